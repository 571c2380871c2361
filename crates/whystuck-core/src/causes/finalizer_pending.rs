use super::{Cause, Gate};
use crate::{
    action::Action,
    hold::Hold,
    inquiry::Inquiry,
    object::{Condition, Kind, Object},
    pattern::Pattern,
    phrase::kubectl,
    report::{Confidence, Fact, Remedy, Risk},
    signature::Signature,
    time,
    trace::{
        catalogue::{self, Runs},
        controller::{self, Health, Status},
        kubelet, messages, timing,
    },
};

static NAME: Pattern = Pattern::new(r#"(?i)finalizers?[:=]? ?\[?"?((?:[a-z0-9-]+\.)+[a-z]+(?:/[\w.-]*\w)?)"#);

static REMAINING: Pattern = Pattern::new(r"finalizers remaining: (.{1,200} in [0-9]+ resource instances|[^ ]+)");

pub static CAUSE: Cause = Cause {
    id: "finalizer-pending",
    title: "A controller has not removed its finalizer",
    manual: "A finalizer is a controller's note that it has clean-up to do. The object stays until that controller \
        removes the note. Nothing records which controller that is, and a finalizer can't be put back once deletion \
        has begun.

        whystuck finds the controller from the manager that added the finalizer, from a catalogue of common finalizers, \
        and from the roles that name its resource. A workload that only resembles it makes the finding possible. Finding no workload doesn't show that the controller is gone: \
        many run outside the cluster.",
    advice: "clear what the controller waits for, make it healthy, or reinstall it; only then remove that one finalizer",
    avoid: Some("stripping the finalizer: its clean-up is skipped for good"),
    signatures: &[
        Signature::new(&["has finalizers remaining"], "content of the namespace still has the finalizer {}").naming(&REMAINING, "(unnamed)"),
        Signature::new(
            &["failed to remove finalizer", "failed removing finalizer", "error removing finalizer", "unable to remove finalizer", "could not remove finalizer", "cannot remove finalizer", "waiting for finalizer", "waiting on finalizer", "blocked by finalizer", "failed to finalize", "error finalizing", "finalizer failed", "no new finalizers can be added", "removing tracking finalizer", "pending finalizers"],
            "a controller has not removed finalizer {}",
        )
        .unless(&["the object has been modified"])
        .naming(&NAME, "(unnamed)"),
        Signature::new(
            &["delete failed", "deletion failed", "failed to delete", "cannot delete external", "error deleting", "deletefailed", "deletionfailed", "faileddelete", "faileddraining", "failed to clean up", "failed to cleanup", "snapshotdeletepending"],
            "a controller's clean-up fails, so it keeps its finalizer",
        )
        .with(&["reconcile", "synced", "finaliz", "dependencyviolation", "load balancer", "loadbalancer", "volumefaileddelete", "faileddraining", "snapshot", "external resource"]),
    ],
    gate: Gate::Controller,
    check,
};

fn check(cx: &Inquiry<'_>, object: &Object, found: &[Hold]) -> Vec<Hold> {
    if object.meta.supposed {
        return object.meta.finalizers.iter().filter_map(|name| foreseen(cx, object, name)).collect();
    }
    let is_late = timing::is_late(cx, object);
    let with_kubelet = kubelet::stopping(object).is_some();
    let is_refused =
        found.iter().any(|hold| hold.cause.gate == Gate::Request && hold.confidence > Confidence::Possible);
    let unexplained =
        object.meta.finalizers.iter().filter(|name| !found.iter().any(|hold| hold.finalizers.contains(name)));
    let held = unexplained.filter(|name| {
        let is_built_in =
            catalogue::entry(name).is_some_and(|entry| matches!(entry.runs, Runs::ControllerManager | Runs::ApiServer));
        // A controller that works can't be blamed while the pod still runs, or while its request would be refused.
        let is_excused = || match controller::of_finalizer(cx, object, name).status {
            Status::Running => true,
            Status::Unseen => is_built_in,
            Status::Down => false,
        };
        let is_early = with_kubelet && (!is_late || found.iter().any(|hold| hold.cause.gate == Gate::Grace));
        !is_early && !((with_kubelet || is_refused) && is_excused())
    });
    held.map(|name| pending(cx, object, name, is_late)).collect()
}

/// The hold of a finalizer that would not be removed: its controller is down or unseen, or would be deleted first.
pub fn foreseen(cx: &Inquiry<'_>, object: &Object, name: &str) -> Option<Hold> {
    let controller = controller::of_finalizer(cx, object, name);
    let runs = catalogue::entry(name).map(|entry| entry.runs);
    let doomed = controller.workload.as_ref().filter(|workload| cx.is_doomed(workload));
    let may_be_doomed = controller.candidates.iter().any(|workload| cx.is_doomed(workload));
    let mut hold = pending(cx, object, name, false);
    hold.remedies.retain(|remedy| remedy.risk != Risk::Destructive);
    let (confidence, why) = match (controller.status, doomed) {
        (Status::Down, _) => (Confidence::Confirmed, controller.summary.clone()),
        (_, Some(workload)) => {
            let advice = format!("delete {} first and wait until it is gone, while {workload} still runs", object.key);
            hold.remedies = vec![Remedy::manual("delete-first", advice, Some(kubectl("delete", &object.key, &[])))];
            hold.steps.clear();
            (Confidence::Likely, format!("its controller, {workload}, would be deleted first"))
        }
        (Status::Unseen, _) if runs == Some(Runs::Elsewhere) && !may_be_doomed => {
            cx.note(format!("finalizer {name} must be removed too; {}", controller.summary));
            return None;
        }
        (Status::Unseen, _) if may_be_doomed || runs.is_none_or(|runs| runs == Runs::Workload) => {
            (Confidence::Possible, controller.summary.clone())
        }
        _ => return None,
    };
    Some(Hold { confidence, summary: format!("finalizer {name} would not be removed: {why}"), ..hold })
}

fn pending(cx: &Inquiry<'_>, object: &Object, name: &str, is_late: bool) -> Hold {
    let entry = catalogue::entry(name);
    let controller = controller::of_finalizer(cx, object, name);
    let task = entry.and_then(|entry| Some(format!("; {} must first {}", entry.controller, entry.task.as_ref()?)));
    let leak = entry.map_or("whatever its controller would clean up is left behind", |entry| &entry.leak);
    let manager = object.meta.finalizer_managers.get(name);
    let added = manager.map(|manager| Fact::new("managedFields", format!("{name} was added by {manager}")));
    let troubled = |condition: &&Condition| {
        let text = format!("{} {} {}", condition.name, condition.reason, condition.message).to_lowercase();
        object.key.kind != Kind::NAMESPACE
            && !condition.message.is_empty()
            && ["delet", "finaliz", "error", "fail", "block"].iter().any(|word| text.contains(word))
    };
    let conditions = object
        .conditions()
        .iter()
        .filter(troubled)
        .take(2)
        .map(|condition| messages::condition_fact(object, condition));
    // A pod's warnings are the kubelet's, and say nothing about its finalizers.
    let warning = (is_late && object.key.kind != Kind::POD).then(|| messages::warnings(cx, object).next()).flatten();
    let strip = format!("remove finalizer {name}: {leak}");
    let actions = Vec::from_iter(Action::remove_finalizer(object, name));
    let strip = Remedy {
        only_on_request: sign_of_work(cx, object, &controller),
        ..Remedy::new("remove-finalizer", Risk::Destructive, strip, actions)
    };
    let root = format!("{name} {}", controller.summary);
    Hold::new(
        &CAUSE,
        if controller.candidates.is_empty() { Confidence::Confirmed } else { Confidence::Possible },
        root,
        format!("finalizer {name} has not been removed: {}", controller.summary),
    )
    .waits(format!("it has the finalizer {name}{}", task.unwrap_or_default()))
    .steps(controller.workload.iter().map(|_| controller.summary.clone()).chain(controller.steps.clone()))
    .facts(conditions.chain(warning.map(messages::event_fact)).chain(added))
    .remedies(controller.remedies.clone())
    .remedy(strip)
    .avoid(format!("stripping it first: that can't be undone, and {leak}"))
}

/// What suggests that the controller may still finish its clean-up. One that runs outside the cluster shows only in
/// what it writes.
fn sign_of_work(cx: &Inquiry<'_>, object: &Object, controller: &Health) -> Option<String> {
    /// Controllers back off for up to 1000 seconds.
    const LONGEST_PAUSE: i64 = 1200;
    match controller.status {
        Status::Running => return Some("its controller is running, and may be at work".to_owned()),
        Status::Down => return None,
        Status::Unseen if !controller.candidates.is_empty() => {
            return Some("its controller may be among those workloads".to_owned());
        }
        Status::Unseen => {}
    }
    let mut times = vec![object.meta.last_reconciled];
    // A pod's Events are the kubelet's, and a namespace's conditions are not its finalizers'.
    if object.key.kind != Kind::POD && object.key.kind != Kind::NAMESPACE {
        times.extend(messages::events(cx, object).iter().map(|event| event.last_seen()));
        times.extend(object.conditions().iter().map(|condition| condition.last_transition_time));
    }
    let last = times.into_iter().flatten().max()?;
    // Times have whole seconds, and a controller often answers within the second of the deletion.
    let is_since_deletion = last >= object.meta.deletion_requested()? && Some(last) > object.meta.creation_timestamp;
    let is_at_work = is_since_deletion && time::between(last, cx.now) < LONGEST_PAUSE;
    is_at_work.then(|| format!("a controller reported on it {}, and may be at work", cx.ago(last)))
}
