//! Which requests a deletion still needs, and which admission rules apply to them.

use std::fmt;

use crate::{
    evidence::{DryRun, Need},
    inquiry::Inquiry,
    object::{Kind, LabelSelector, Labels, Namespace, Object, Rule},
    redact::Redacted,
    report::Fact,
    signature,
    trace::{
        kubelet::{self, Step},
        messages::{self, Message},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Create,
    Delete,
    Update,
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Create => "CREATE",
            Self::Delete => "DELETE",
            Self::Update => "UPDATE",
        })
    }
}

/// A request that must be admitted before an object can go.
pub struct Request<'o> {
    pub object: &'o Object,
    pub operation: Operation,
    pub subresource: &'static str,
    /// The node whose kubelet sends it, if one does.
    pub node: Option<&'o str>,
}

/// The requests that are still to come. No rule on any other request can hold the object.
pub fn pending(object: &Object) -> Vec<Request<'_>> {
    let request = |operation, subresource, node| Request { object, operation, subresource, node };
    // The API server never sends its own admission configuration to admission.
    if object.key.kind.group == "admissionregistration.k8s.io" {
        return Vec::new();
    }
    if !object.meta.is_deleting() {
        return vec![request(Operation::Delete, "", None)];
    }
    let stopping = kubelet::stopping(object);
    let unfinalized = object.view::<Namespace>().is_some_and(|namespace| !namespace.spec.finalizers.is_empty());
    [
        stopping.map(|pod| request(Operation::Delete, "", Some(pod.node))),
        stopping
            .filter(|pod| pod.step != Step::Cleanup)
            .map(|pod| request(Operation::Update, "status", Some(pod.node))),
        (!object.meta.finalizers.is_empty()).then(|| request(Operation::Update, "", None)),
        unfinalized.then(|| request(Operation::Update, "finalize", None)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

impl Request<'_> {
    /// The request, as the start of a link in a chain.
    pub fn describe(&self) -> &'static str {
        match (self.operation, self.subresource, self.node) {
            (Operation::Create, ..) => "its eviction",
            (Operation::Delete, _, None) => "a DELETE of it",
            (Operation::Delete, _, Some(_)) => "the kubelet's last DELETE",
            (Operation::Update, "", _) => "the UPDATE that removes a finalizer",
            (Operation::Update, _, None) => "the UPDATE that finalizes it",
            (Operation::Update, _, Some(_)) => "the kubelet's UPDATE of its status",
        }
    }

    pub fn namespace<'e>(&self, cx: &Inquiry<'e>) -> Option<&'e Object> {
        cx.metadata(&Kind::NAMESPACE.named(self.object.key.namespace.as_ref()?)).found()
    }

    /// Whether a rule covers this request. With `Exact` matching, only the preferred version is taken to be in use.
    pub fn matches(&self, cx: &Inquiry<'_>, rule: &Rule, match_policy: Option<&str>) -> bool {
        let key = &self.object.key;
        let resource = cx.resource(&key.kind).found();
        let plural =
            resource.map_or_else(|| format!("{}s", key.kind.name.to_lowercase()), |resource| resource.plural.clone());
        let lists = |entries: &[String], wanted: &str| entries.iter().any(|entry| entry == "*" || entry == wanted);
        let versions = if match_policy == Some("Exact") { 1 } else { usize::MAX };
        let names_resource = |entry: &String| {
            let (name, subresource) = entry.split_once('/').unwrap_or((entry, ""));
            (name == "*" || name == plural) && (subresource == "*" || subresource == self.subresource)
        };
        let in_scope = match rule.scope.as_deref() {
            Some("Cluster") => key.namespace.is_none(),
            Some("Namespaced") => key.namespace.is_some(),
            _ => true,
        };
        in_scope
            && lists(&rule.operations, &self.operation.to_string())
            && lists(&rule.api_groups, &key.kind.group)
            && resource
                .is_none_or(|resource| resource.versions.iter().take(versions).any(|v| lists(&rule.api_versions, v)))
            && rule.resources.iter().any(names_resource)
            && (rule.resource_names.is_empty() || rule.resource_names.contains(&key.name))
    }

    /// Whether a rule's selectors take in this object, if that can be told.
    pub fn is_selected(&self, cx: &Inquiry<'_>, namespaces: &LabelSelector, objects: &LabelSelector) -> Option<bool> {
        let object = self.object;
        // An eviction is an object of its own, without labels.
        let unlabelled = Labels::new();
        if !objects.matches(if self.operation == Operation::Create { &unlabelled } else { &object.meta.labels }) {
            Some(false)
        } else if object.key.kind == Kind::NAMESPACE {
            Some(namespaces.matches(&object.meta.labels))
        } else if namespaces.is_empty() || object.key.namespace.is_none() {
            Some(true)
        } else {
            Some(namespaces.matches(&self.namespace(cx)?.meta.labels))
        }
    }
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
pub fn dry_run<'e>(cx: &Inquiry<'e>, request: &Request<'_>) -> Option<Option<&'e Redacted>> {
    let Request { object, operation, subresource: "", .. } = *request else { return None };
    let trial =
        DryRun { key: object.key.clone(), uid: object.meta.uid.clone(), deletes: operation == Operation::Delete };
    let refusal = cx.evidence.refusals.get(&trial);
    let need = Need::DryRun(trial);
    if !cx.evidence.answered.contains(&need) {
        cx.in_passing(|| cx.lacks(need));
        return None;
    }
    Some(refusal)
}

/// A refusal by this webhook or policy that a dry run met, or that a controller has reported on the object or its namespace.
pub fn reported_refusal(cx: &Inquiry<'_>, request: &Request<'_>, culprit: &str) -> Option<Message> {
    let object = request.object;
    let tried = dry_run(cx, request).flatten().and_then(|error| {
        Some(Message {
            meaning: signature::recognise(error)?,
            fact: Fact::new(format!("a dry-run {}", request.operation), error),
        })
    });
    let namespace = object.key.namespace.as_ref().map(|name| Kind::NAMESPACE.named(name));
    let terminating =
        namespace.filter(|key| cx.evidence.objects.get(key).is_some_and(|known| known.meta.is_deleting()));
    let namespace = terminating.and_then(|key| cx.in_passing(|| cx.object(&key)).found());
    let witnesses = namespace.into_iter().chain(object.meta.is_deleting().then_some(object));
    // One condition can list the errors of several webhooks.
    let names_it = |message: &Message| {
        [format!("\"{culprit}\""), format!("'{culprit}'")].iter().any(|name| message.fact.detail.contains(name))
    };
    tried.into_iter().chain(witnesses.flat_map(|witness| messages::about(cx, witness))).find(names_it)
}
