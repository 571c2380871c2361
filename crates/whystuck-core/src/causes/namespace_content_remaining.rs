use std::collections::BTreeMap;

use super::{Cause, Gate};
use crate::{
    action::{Action, Change},
    hold::Hold,
    inquiry::{Inquiry, Listing},
    object::{Kind, Namespace, Object},
    pattern::Pattern,
    phrase::{self, kubectl},
    report::{Confidence, Remedy, Risk, State},
    signature::Signature,
    time,
    trace::{
        controller::{self, Status},
        messages, namespaces,
    },
};

static CONTENT: Pattern = Pattern::new(
    r"(?:resources are remaining|finalizers remaining): (.{1,200}? (?:has|in) \d+ resource instances)|Resource=(\w+)",
);

pub static CAUSE: Cause = Cause {
    id: "namespace-content-remaining",
    title: "The namespace controller has not finished with the namespace",
    manual: "A namespace goes when everything in it has gone. Usually this is one link in a chain, and the cause is \
        whatever holds the content. It is the cause itself when the content has not been deleted, can't be read, or is \
        already gone.

        whystuck lists the content kind by kind. The namespace's conditions are not enough: since Kubernetes 1.33 pods \
        go first, and while one remains the conditions can say that everything is gone. After the pods, the controller \
        pauses for up to half of their grace period, so for ten minutes a namespace without an error is only waiting.",
    advice: "list what remains in the namespace, and ask whystuck about each object",
    avoid: Some(
        "finalizing the namespace by hand: whatever is still in it stays stored, and returns if the name is reused",
    ),
    signatures: &[Signature::new(
        &[
            "some resources are remaining",
            "unexpected items still remain in namespace",
            "some content remains in the namespace",
        ],
        "the namespace still has content: {}",
    )
    .unless(&["has finalizers remaining: "])
    .naming(&CONTENT, "the message doesn't say which")],
    gate: Gate::Cascade,
    check,
};

const RETRIES: &str =
    "the controller tries again within a minute, or after half of the longest grace period that it saw";

/// `2 Pods and 1 ConfigMap`.
pub fn by_kind(objects: &[&Object]) -> String {
    by_kinds(objects, 6)
}

/// As `by_kind`, with up to this many kinds.
pub fn by_kinds(objects: &[&Object], most: usize) -> String {
    let mut kinds: BTreeMap<&str, usize> = BTreeMap::new();
    objects.iter().for_each(|object| *kinds.entry(&object.key.kind.name).or_default() += 1);
    phrase::list(kinds.into_iter().map(|(kind, number)| phrase::count(number, kind)), most)
}

fn finalize(namespace: &Object, name: &str, summary: String) -> Remedy {
    let action = Action::on(namespace, Change::FinalizeNamespace(name.to_owned()));
    Remedy::new("finalize-namespace", Risk::Destructive, summary, vec![action])
}

fn check(cx: &Inquiry<'_>, object: &Object, found: &[Hold]) -> Vec<Hold> {
    let Some(namespace) = object.view::<Namespace>() else { return Vec::new() };
    let key = &object.key;
    let is_emptied = !namespace.spec.finalizers.iter().any(|name| name == "kubernetes");
    let foreign = namespace.spec.finalizers.iter().filter(|name| *name != "kubernetes").map(|name| {
        let summary = format!("finalizer {name}, in the namespace's spec, has not been removed");
        let advice =
            format!("get the controller behind {name} to finish; only the finalize subresource can change this list");
        let cost = format!(
            "finalize {key}, which is empty, without {name}: whatever its controller would clean up is left behind"
        );
        Hold::new(&super::finalizer_pending::CAUSE, Confidence::Confirmed, name, summary)
            .remedy(Remedy::manual("restore-controller", advice, None))
            .remedies(is_emptied.then(|| finalize(object, name, cost)))
    });
    let mut holds: Vec<_> = foreign.collect();
    if is_emptied {
        return holds;
    }
    let Listing { items, complete } = namespaces::content(cx, &key.name);
    let is_explained = found.iter().any(|hold| hold.confidence > Confidence::Possible && hold.cause.gate != Gate::Node);
    let conditions = object.conditions().iter().filter(|condition| condition.holds());
    let hold = |confidence, summary| {
        Hold::new(&CAUSE, confidence, key, summary)
            .facts(conditions.clone().map(|condition| messages::condition_fact(object, condition)))
    };
    // Where the content can't be listed, the condition is all there is.
    let is_leading = |object: &&Object| object.meta.is_deleting() || complete || !cx.is_pasted();
    let items: Vec<_> = items.into_iter().filter(is_leading).collect();
    let reported =
        messages::pointing_to(cx, object, &super::finalizer_pending::CAUSE).filter(|_| items.is_empty() && !complete);
    if let Some(message) = reported {
        let content = messages::pointing_to(cx, object, &CAUSE).map(|message| message.meaning.summary);
        holds.push(message.hold("").waits(content.unwrap_or_else(|| "it still has content".to_owned())));
    } else if !items.is_empty() {
        // Pods go first. What the controller has not got to yet is not what holds it.
        let has_pods = items.iter().any(|object| object.key.kind == Kind::POD);
        let due = items.iter().filter(|object| !has_pods || object.key.kind == Kind::POD || object.meta.is_deleting());
        let controller = controller::controller_manager(cx);
        let summary = format!(
            "the namespace controller has not deleted {}",
            phrase::list(items.iter().map(|object| &object.key), 3)
        );
        let hold = hold(Confidence::Confirmed, summary)
            .waits(format!("it still has {}", by_kind(&items)))
            .steps([RETRIES.to_owned()]);
        let hold = hold.behind(due.map(|object| object.key.clone())).fact("namespace controller", controller.summary);
        holds.push(if is_between_turns(cx, object, &items) {
            on_time(hold)
        } else {
            hold.remedies(controller.remedies)
        });
    } else if !is_explained && complete && cx.evidence.discovery.as_ref().is_some_and(|all| all.broken.is_empty()) {
        let controller = controller::controller_manager(cx);
        let summary = format!("finalize {key}, which is empty: the namespace controller's own check is skipped");
        let hold = hold(
            Confidence::Likely,
            "the namespace is empty, but the namespace controller has not finished it".to_owned(),
        )
        .waits("nothing is left in it")
        .steps([RETRIES.to_owned()])
        .fact("namespace controller", controller.summary);
        holds.push(if is_between_turns(cx, object, &items) {
            on_time(hold)
        } else {
            hold.remedies(controller.remedies).remedy(finalize(object, "kubernetes", summary))
        });
    } else if !is_explained {
        let remedy = Remedy::manual(
            "list-content",
            "ask again with the right to list everything in it",
            Some(kubectl("describe", key, &[])),
        );
        holds.push(
            hold(Confidence::Possible, "the namespace may have content that could not be read".to_owned())
                .remedy(remedy),
        );
    }
    holds
}

/// Whether the namespace controller may only be waiting for its next turn. While pods stop, it pauses for half of their
/// longest grace period, and nothing records when they went.
fn is_between_turns(cx: &Inquiry<'_>, namespace: &Object, content: &[&Object]) -> bool {
    /// This covers a bare pod with a grace period of six minutes.
    const LEAST_PATIENCE: i64 = 600;
    let conditions = namespace.conditions();
    // The controller sets its conditions on its first turn.
    let Some(last_news) = conditions.iter().filter_map(|condition| condition.last_transition_time).max() else {
        return false;
    };
    let has_failed = conditions.iter().any(|condition| condition.holds() && condition.name.ends_with("Failure"));
    if has_failed || cx.is_pasted() || controller::controller_manager(cx).status == Status::Down {
        return false;
    }
    let mut patience = LEAST_PATIENCE;
    if content.iter().any(|object| controller::WORKLOADS.contains(&object.key.kind)) {
        for workload in cx.in_passing(|| controller::workloads(cx, Some(&namespace.key.name))).items {
            let grace = workload.spec.template.spec.termination_grace_period_seconds.unwrap_or_default();
            patience = patience.max(grace.saturating_add(grace / 2));
        }
    }
    time::between(last_news, cx.now) < patience.saturating_add(cx.overdue)
}

fn on_time(hold: Hold) -> Hold {
    let summary = "the namespace controller reports no error, and has yet to take its next turn".to_owned();
    let wait = Remedy::manual("wait", "wait; the namespace controller finishes by itself", None);
    Hold { summary, confidence: Confidence::Likely, avoid: None, ..hold }.state(State::Waiting).remedy(wait)
}
