//! Chooses what `fix` does, and when. Nothing here sleeps, prints or makes a change.

mod goals;
mod pace;
mod run;
mod steps;

pub use self::{
    goals::names_pod,
    run::{Decision, Ending, Outcome, Run},
    steps::{Obstacle, Step},
};
use crate::{
    action::Action,
    evidence::Recording,
    object::Kind,
    report::{Report, Risk},
};

/// What the user has allowed.
#[derive(Clone, Debug)]
pub struct Consent {
    /// The worst risk.
    pub allow: Risk,
    /// Only the remedy with this id.
    pub remedy: Option<String>,
    /// On a node: only the pods with these names or UIDs.
    pub pods: Vec<String>,
    /// The nodes that the user says are switched off.
    pub off: Vec<String>,
    /// Whether changes can be made on nodes.
    pub reaches_nodes: bool,
    /// Whether a person reads each plan and answers.
    pub is_prompted: bool,
}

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
            finding
                .subjects
                .retain(|subject| pods.iter().any(|word| names_pod(word, &subject.key(), subject.uid.as_deref())));
            let uids: Vec<_> = finding.subjects.iter().filter_map(|subject| subject.uid.as_ref()).collect();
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
        self.report.findings.retain(|finding| !finding.subjects.is_empty());
        self
    }
}
