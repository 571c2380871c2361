//! What is wrong behind a Service.

use whystuck_model::{
    object::{IntOrString, Pod, ServicePort, View},
    report::Remedy,
};

use crate::blocker::Blocker;

/// What is wrong with a Service.
#[derive(Clone)]
pub struct Fault {
    pub summary: String,
    /// What was found beyond the summary, as links of a chain.
    pub(super) steps: Vec<String>,
    pub(super) remedies: Vec<Remedy>,
    /// Whether nothing is left of the backend, so that removing its caller is an option.
    pub is_gone: bool,
}

impl Fault {
    pub fn new(summary: String, remedy: Remedy) -> Self {
        Self {
            summary,
            steps: Vec::new(),
            remedies: vec![remedy],
            is_gone: false,
        }
    }

    pub fn step(mut self, step: String) -> Self {
        self.steps.push(step);
        self
    }

    /// Extends the blocker of the Service's caller down to this fault.
    pub fn explain(&self, blocker: Blocker) -> Blocker {
        blocker
            .steps([self.summary.clone()])
            .steps(self.steps.clone())
            .remedies(self.remedies.clone())
    }
}

/// Whether a pod declares the port that the Service sends to.
pub fn declares(pod: View<'_, Pod>, port: &ServicePort) -> bool {
    pod.spec
        .all_containers()
        .flat_map(|container| &container.ports)
        .any(|declared| match &port.target_port {
            Some(IntOrString::String(name)) => declared.name.as_ref() == Some(name),
            Some(IntOrString::Int(number)) => declared.container_port == *number,
            None => declared.container_port == port.port,
        })
}
