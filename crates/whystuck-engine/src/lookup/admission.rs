//! Which requests a deletion still needs, and which admission rules apply to them.

use whystuck_knowledge::KubeletStep;
use whystuck_model::{
    evidence::{DryRun, Need},
    object::{Kind, Namespace, Object},
    redact::Redacted,
    report::Fact,
};

use super::{
    kubelet,
    messages::{self, Message},
    request::{Operation, Request},
};
use crate::inquiry::Inquiry;

/// The requests that are still to come. No rule on any other request can hold the object.
pub fn pending(object: &Object) -> Vec<Request<'_>> {
    let request = |operation, subresource, node| Request {
        object,
        operation,
        subresource,
        node,
    };
    // The API server never sends its own admission configuration to admission.
    if object.key.kind.group == "admissionregistration.k8s.io" {
        return Vec::new();
    }
    if !object.meta.is_deleting() {
        return vec![request(Operation::Delete, "", None)];
    }
    let stopping = kubelet::stopping(object);
    let unfinalized = object
        .view::<Namespace>()
        .is_some_and(|namespace| !namespace.spec.finalizers.is_empty());
    [
        stopping.map(|pod| request(Operation::Delete, "", Some(pod.node))),
        stopping
            .filter(|pod| pod.step != KubeletStep::Cleanup)
            .map(|pod| request(Operation::Update, "status", Some(pod.node))),
        (!object.meta.finalizers.is_empty()).then(|| request(Operation::Update, "", None)),
        unfinalized.then(|| request(Operation::Update, "finalize", None)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// "All of these", where any of them may be unknown.
pub fn all_hold(tests: &[&dyn Fn() -> Option<bool>]) -> Option<bool> {
    let mut known = true;
    for test in tests {
        match test() {
            Some(false) => return Some(false),
            Some(true) => {}
            None => known = false,
        }
    }
    known.then_some(true)
}

/// What admission said to a dry run of this request: `Some(None)` if it let it by.
pub fn dry_run<'e>(inquiry: &Inquiry<'e>, request: &Request<'_>) -> Option<Option<&'e Redacted>> {
    let Request {
        object,
        operation,
        subresource: "",
        ..
    } = *request
    else {
        return None;
    };
    let trial = DryRun {
        key: object.key.clone(),
        uid: object.meta.uid.clone(),
        deletes: operation == Operation::Delete,
    };
    let refusal = inquiry.evidence.refusals.get(&trial);
    let need = Need::DryRun(trial);
    if !inquiry.evidence.answered.contains(&need) {
        inquiry.optional(|| inquiry.lacks(need));
        return None;
    }
    Some(refusal)
}

/// A refusal by this webhook or policy that a dry run met, or that a controller has reported on the object or its namespace.
pub fn reported_refusal(
    inquiry: &Inquiry<'_>,
    request: &Request<'_>,
    culprit: &str,
) -> Option<Message> {
    let object = request.object;
    let tried = dry_run(inquiry, request).flatten().and_then(|error| {
        Some(Message {
            meaning: inquiry.knowledge.recognise(error)?,
            fact: Fact::new(format!("a dry-run {}", request.operation), error),
        })
    });
    let namespace = object
        .key
        .namespace
        .as_ref()
        .map(|name| Kind::NAMESPACE.named(name));
    let terminating = namespace.filter(|key| {
        inquiry
            .evidence
            .objects
            .get(key)
            .is_some_and(|known| known.meta.is_deleting())
    });
    let namespace = terminating.and_then(|key| inquiry.optional(|| inquiry.object(&key)).found());
    let witnesses = namespace
        .into_iter()
        .chain(object.meta.is_deleting().then_some(object));
    // One condition can list the errors of several webhooks.
    let names_it = |message: &Message| {
        [format!("\"{culprit}\""), format!("'{culprit}'")]
            .iter()
            .any(|name| message.fact.detail.contains(name))
    };
    tried
        .into_iter()
        .chain(witnesses.flat_map(|witness| messages::about(inquiry, witness)))
        .find(names_it)
}
