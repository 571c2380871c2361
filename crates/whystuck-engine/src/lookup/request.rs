//! A request to the API server, as admission sees it.

use std::fmt;

use whystuck_model::object::{Kind, LabelSelector, Labels, Object, ResourceRule};

use crate::{blocker::Blocker, inquiry::Inquiry};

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

    pub fn namespace<'e>(&self, inquiry: &Inquiry<'e>) -> Option<&'e Object> {
        inquiry
            .metadata(&Kind::NAMESPACE.named(self.object.key.namespace.as_ref()?))
            .found()
    }

    /// Whether a rule covers this request. With `Exact` matching, only the preferred version is taken to be in use.
    pub fn matches(
        &self,
        inquiry: &Inquiry<'_>,
        rule: &ResourceRule,
        match_policy: Option<&str>,
    ) -> bool {
        let key = &self.object.key;
        let resource = inquiry.resource(&key.kind).found();
        let plural = resource.map_or_else(
            || format!("{}s", key.kind.name.to_lowercase()),
            |resource| resource.plural.clone(),
        );
        let lists = |entries: &[String], wanted: &str| {
            entries.iter().any(|entry| entry == "*" || entry == wanted)
        };
        let versions = if match_policy == Some("Exact") {
            1
        } else {
            usize::MAX
        };
        let names_resource = |entry: &String| {
            let (name, subresource) = entry.split_once('/').unwrap_or((entry, ""));
            (name == "*" || name == plural)
                && (subresource == "*" || subresource == self.subresource)
        };
        let in_scope = match rule.scope.as_deref() {
            Some("Cluster") => key.namespace.is_none(),
            Some("Namespaced") => key.namespace.is_some(),
            _ => true,
        };
        in_scope
            && lists(&rule.operations, &self.operation.to_string())
            && lists(&rule.api_groups, &key.kind.group)
            && resource.is_none_or(|resource| {
                resource
                    .versions
                    .iter()
                    .take(versions)
                    .any(|v| lists(&rule.api_versions, v))
            })
            && rule.resources.iter().any(names_resource)
            && (rule.resource_names.is_empty() || rule.resource_names.contains(&key.name))
    }

    /// Whether a rule's selectors take in this object, if that can be told.
    pub fn is_selected(
        &self,
        inquiry: &Inquiry<'_>,
        namespaces: &LabelSelector,
        objects: &LabelSelector,
    ) -> Option<bool> {
        let object = self.object;
        // An eviction is an object of its own, without labels.
        let unlabelled = Labels::new();
        if !objects.matches(if self.operation == Operation::Create {
            &unlabelled
        } else {
            &object.meta.labels
        }) {
            Some(false)
        } else if object.key.kind == Kind::NAMESPACE {
            Some(namespaces.matches(&object.meta.labels))
        } else if namespaces.is_empty() || object.key.namespace.is_none() {
            Some(true)
        } else {
            Some(namespaces.matches(&self.namespace(inquiry)?.meta.labels))
        }
    }
}

impl Blocker {
    /// Says that a request must pass this webhook or policy.
    pub fn refusing(self, request: &Request<'_>, gatekeeper: &str) -> Self {
        let hides_status = request.subresource == "status";
        Self {
            hides_status,
            ..self.waits(format!("{} must pass {gatekeeper}", request.describe()))
        }
    }
}
