//! Why a finalizer stays, or would, and what to do about it.

use whystuck_knowledge::Runs;
use whystuck_model::{
    action::Action,
    cause::CauseId,
    command::kubectl,
    object::{Condition, Kind, Object},
    report::{Confidence, Fact, Remedy, Risk},
    time,
};

use super::{
    controller::{self, Health, Status},
    messages,
};
use crate::{blocker::Blocker, inquiry::Inquiry};

/// The blocker of a finalizer that would not be removed: its controller is down or unseen, or would be deleted first.
pub fn foreseen(inquiry: &Inquiry<'_>, object: &Object, name: &str) -> Option<Blocker> {
    let controller = controller::of_finalizer(inquiry, object, name);
    let runs = inquiry.knowledge.finalizer(name).map(|entry| entry.runs);
    let doomed = controller
        .workload
        .as_ref()
        .filter(|workload| inquiry.is_doomed(workload));
    let may_be_doomed = controller
        .candidates
        .iter()
        .any(|workload| inquiry.is_doomed(workload));
    let mut blocker = pending(inquiry, object, name, false);
    blocker
        .remedies
        .retain(|remedy| remedy.risk != Risk::Destructive);
    let (confidence, why) = match (controller.status, doomed) {
        (Status::Down, _) => (Confidence::Confirmed, controller.summary.clone()),
        (_, Some(workload)) => {
            let advice = format!(
                "delete {} first and wait until it is gone, while {workload} still runs",
                object.key
            );
            blocker.remedies = vec![Remedy::manual(
                "delete-first",
                advice,
                Some(kubectl("delete", &object.key, &[])),
            )];
            blocker.steps.clear();
            (
                Confidence::Likely,
                format!("its controller, {workload}, would be deleted first"),
            )
        }
        (Status::Unseen, _) if runs == Some(Runs::Elsewhere) && !may_be_doomed => {
            inquiry.note(format!(
                "finalizer {name} must be removed too; {}",
                controller.summary
            ));
            return None;
        }
        (Status::Unseen, _) if may_be_doomed || runs.is_none_or(|runs| runs == Runs::Workload) => {
            (Confidence::Possible, controller.summary.clone())
        }
        _ => return None,
    };
    Some(Blocker {
        confidence,
        summary: format!("finalizer {name} would not be removed: {why}"),
        ..blocker
    })
}

pub fn pending(inquiry: &Inquiry<'_>, object: &Object, name: &str, is_late: bool) -> Blocker {
    let entry = inquiry.knowledge.finalizer(name);
    let controller = controller::of_finalizer(inquiry, object, name);
    let task = entry.and_then(|entry| {
        Some(format!(
            "; {} must first {}",
            entry.controller,
            entry.task.as_ref()?
        ))
    });
    let leak = entry.map_or(
        "whatever its controller would clean up is left behind",
        |entry| &entry.leak,
    );
    let manager = object.meta.finalizer_managers.get(name);
    let added =
        manager.map(|manager| Fact::new("managedFields", format!("{name} was added by {manager}")));
    let troubled = |condition: &&Condition| {
        let text = format!(
            "{} {} {}",
            condition.name, condition.reason, condition.message
        )
        .to_lowercase();
        object.key.kind != Kind::NAMESPACE
            && !condition.message.is_empty()
            && ["delet", "finaliz", "error", "fail", "block"]
                .iter()
                .any(|word| text.contains(word))
    };
    let conditions = object
        .conditions()
        .iter()
        .filter(troubled)
        .take(2)
        .map(|condition| messages::condition_fact(object, condition));
    // A pod's warnings are the kubelet's, and say nothing about its finalizers.
    let warning = (is_late && object.key.kind != Kind::POD)
        .then(|| messages::warnings(inquiry, object).next())
        .flatten();
    let strip = format!("remove finalizer {name}: {leak}");
    let actions = Vec::from_iter(Action::remove_finalizer(object, name));
    let strip = Remedy {
        only_on_request: sign_of_work(inquiry, object, &controller),
        ..Remedy::new("remove-finalizer", Risk::Destructive, strip, actions)
    };
    let root = format!("{name} {}", controller.summary);
    Blocker::new(
        CauseId::FINALIZER_PENDING,
        if controller.candidates.is_empty() {
            Confidence::Confirmed
        } else {
            Confidence::Possible
        },
        root,
        format!(
            "finalizer {name} has not been removed: {}",
            controller.summary
        ),
    )
    .waits(format!(
        "it has the finalizer {name}{}",
        task.unwrap_or_default()
    ))
    .steps(
        controller
            .workload
            .iter()
            .map(|_| controller.summary.clone())
            .chain(controller.steps.clone()),
    )
    .facts(
        conditions
            .chain(warning.map(messages::event_fact))
            .chain(added),
    )
    .remedies(controller.remedies.clone())
    .remedy(strip)
    .avoid(format!(
        "stripping it first: that can't be undone, and {leak}"
    ))
}

/// What suggests that the controller may still finish its clean-up. One that runs outside the cluster shows only in
/// what it writes.
fn sign_of_work(inquiry: &Inquiry<'_>, object: &Object, controller: &Health) -> Option<String> {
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
        times.extend(
            messages::events(inquiry, object)
                .iter()
                .map(|event| event.last_seen()),
        );
        times.extend(
            object
                .conditions()
                .iter()
                .map(|condition| condition.last_transition_time),
        );
    }
    let last = times.into_iter().flatten().max()?;
    // Times have whole seconds, and a controller often answers within the second of the deletion.
    let is_since_deletion =
        last >= object.meta.deletion_requested()? && Some(last) > object.meta.creation_timestamp;
    let is_at_work = is_since_deletion && time::between(last, inquiry.now) < LONGEST_PAUSE;
    is_at_work.then(|| {
        format!(
            "a controller reported on it {}, and may be at work",
            inquiry.ago(last)
        )
    })
}
