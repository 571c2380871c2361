//! One look at the cluster, during a run.

use whystuck_model::{
    action::Action,
    object::{Key, Kind},
    recording::Recording,
    report::Report,
};

/// One diagnosis, with what it was made from.
#[derive(Clone, Debug)]
pub struct Look {
    /// The question and the evidence.
    pub recording: Recording,
    /// The answer.
    pub report: Report,
}

impl Look {
    /// Leaves out the pods that were not named, which may share a finding with those that were.
    pub fn narrowed_to(mut self, pods: &[String]) -> Self {
        if pods.is_empty() {
            return self;
        }
        for finding in &mut self.report.findings {
            finding.subjects.retain(|subject| {
                pods.iter()
                    .any(|word| names_pod(word, &subject.key(), subject.uid.as_deref()))
            });
            let uids: Vec<_> = finding
                .subjects
                .iter()
                .filter_map(|subject| subject.uid.as_ref())
                .collect();
            let is_for_another = |action: &Action| match action {
                Action::Host { pod, .. } => !uids.contains(&pod),
                Action::Api { key, uid, .. } => {
                    key.kind == Kind::POD && uid.as_ref().is_none_or(|uid| !uids.contains(&uid))
                }
            };
            for remedy in &mut finding.remedies {
                remedy.actions.retain(|action| !is_for_another(action));
            }
        }
        self.report
            .findings
            .retain(|finding| !finding.subjects.is_empty());
        self
    }
}

/// Whether a word is a pod's UID, its name, or `NAMESPACE/NAME`.
pub fn names_pod(word: &str, key: &Key, uid: Option<&str>) -> bool {
    let (namespace, name) = word.split_once('/').unwrap_or(("pod", word));
    uid == Some(word)
        || (key.name == name && (namespace == "pod" || key.namespace.as_deref() == Some(namespace)))
}
