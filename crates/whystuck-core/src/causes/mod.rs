//! The causes: one file each, with its manual page, its signatures, its check and its remedies.

use serde::{Deserialize, Serialize};

pub use self::sandbox_stale::has_running_namesake;
use crate::{
    evidence::{Need, Query},
    hold::Hold,
    inquiry::Inquiry,
    object::Object,
    relay,
    report::{Confidence, State},
    signature::Signature,
    trace::{
        kubelet::{self, Step},
        messages,
    },
};

macro_rules! registry {
    ($($module:ident,)*) => {
        $(pub(crate) mod $module;)*

        /// Every cause. Checks run in this order and see what the earlier ones found, and the first signature that
        /// fits a message wins. So an exact cause comes before the general one that would also fit.
        pub static ALL: &[&Cause] = &[$(&$module::CAUSE),*];
    };
}

registry! {
    node_unreachable,
    prestop_hook,
    grace_period,
    conversion_webhook_down,
    webhook_blocking,
    policy_denies,
    eviction_blocked,
    runtime_unresponsive,
    image_pull_queued,
    container_unkillable,
    sandbox_stale,
    cni_teardown_failed,
    dra_unprepare_failed,
    mount_hung,
    csi_voldata_missing,
    csi_driver_missing,
    mount_leaked,
    mount_busy,
    volume_dir_not_empty,
    csi_unpublish_failed,
    cgroup_leaked,
    orphaned_pod_dir,
    kubelet_pending,
    apiservice_unavailable,
    namespace_content_remaining,
    dependents_blocking,
    gc_stalled,
    pvc_in_use,
    volume_attached,
    finalizer_pending,
    cause_unknown,
    owner_recreates,
    data_loss,
    breaks_dependents,
    unmanaged_pod,
    stranded_object,
    known_leak,
    serial_image_pulls,
    apply_merge_surprise,
    rollout_history_wrong,
}

/// One reason why an object won't go.
pub struct Cause {
    /// Its identifier. Scripts depend on it.
    pub id: &'static str,
    /// What it is, in one line.
    pub title: &'static str,
    /// Its manual page: what happens, and how whystuck tells. Blank lines separate the paragraphs.
    pub manual: &'static str,
    /// The proper fix, in general.
    pub advice: &'static str,
    /// The tempting shortcut, and its cost.
    pub avoid: Option<&'static str>,
    /// The messages that point to it.
    pub signatures: &'static [Signature],
    pub(crate) gate: Gate,
    /// Answers "what would hold this object?", given what the earlier checks found.
    pub(crate) check: fn(&Inquiry<'_>, &Object, &[Hold]) -> Vec<Hold>,
}

/// The point in a deletion at which a cause can hold it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gate {
    /// Any request to the API server.
    Request,
    /// The eviction of a pod.
    Eviction,
    /// The deletion of what the object contains or owns.
    Cascade,
    /// Nowhere: it is what a deletion would cost.
    Cost,
    /// Nowhere: it is a weakness of the cluster or of the client.
    Standing,
    /// A pod's whole node.
    Node,
    /// A pod's grace period.
    Grace,
    /// One step of the kubelet's work.
    Kubelet(Step),
    /// The kubelet, at whichever step.
    AnyStep,
    /// Nowhere: it is what a pod leaves on its node.
    Residue,
    /// A finalizer.
    Controller,
    /// Wherever no other cause was found.
    Unexplained,
    /// After the deletion.
    Return,
}

/// Why an object is being looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// Its deletion has been accepted.
    Deleting,
    /// The user asked about it, and it is not being deleted.
    Named,
    /// Something waits for it to go, and it is not being deleted.
    Doomed,
    /// It is a pod that only its node shows.
    Traced,
    /// The user asks what would happen if it were deleted.
    Supposed,
    /// It is a pod that a drain must evict.
    Evicted,
    /// The user asks whether anything is wrong with it.
    Examined,
}

impl Cause {
    /// Whether it holds a pod on its node.
    pub fn is_on_node(&self) -> bool {
        matches!(self.gate, Gate::Node | Gate::Grace | Gate::Kubelet(_) | Gate::AnyStep | Gate::Residue)
    }

    /// Whether it holds a pod before its containers and sandboxes have stopped.
    pub fn is_before_cleanup(&self) -> bool {
        matches!(self.gate, Gate::Node | Gate::Grace | Gate::Kubelet(Step::Sync | Step::Kill | Step::Sandbox))
    }

    /// Whether it is admission's refusal of a request.
    pub fn is_refusal(&self) -> bool {
        self.gate == Gate::Request
    }

    /// The cause with this identifier.
    pub fn named(id: &str) -> Option<&'static Self> {
        ALL.iter().copied().find(|cause| cause.id == id)
    }
}

impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Cause {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

impl Serialize for Cause {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for &'static Cause {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Cause::named(&id).ok_or_else(|| serde::de::Error::custom(format!("cause {id} is unknown to this version")))
    }
}

/// Everything that holds an object.
pub(crate) fn holds(cx: &Inquiry<'_>, object: &Object, role: Role, state: State) -> Vec<Hold> {
    let mut found = Vec::new();
    let is_on_its_way = object.body.is_none() && cx.failure(&Query::one(&object.key)).is_none();
    if matches!(role, Role::Deleting | Role::Named) && is_on_its_way {
        return found;
    }
    let mut relayed = Vec::new();
    if let Some(pod) = kubelet::stopping(object).filter(|_| role == Role::Deleting && state != State::Waiting) {
        if !cx.evidence.hosts.contains_key(pod.node) {
            relayed.extend(relay::from_agent(cx, object).into_iter().map(|hold| hold.waits(pod.progress())));
        }
        let logs = Need::Logs(pod.node.to_owned());
        // A node that is silent would only make the request wait.
        let is_worth_asking =
            cx.in_passing(|| pod.node(cx).is_some() && node_unreachable::of_node(cx, pod.node).is_none());
        if is_worth_asking && !cx.evidence.answered.contains(&logs) && !cx.evidence.hosts.contains_key(pod.node) {
            cx.in_passing(|| cx.lacks(logs));
        }
    }
    for &cause in ALL {
        if !is_open(cx, cause.gate, object, role, state, &found) {
            continue;
        }
        let (mut holds, settled) = cx.settled(|| (cause.check)(cx, object, &found));
        if relayed.iter().any(|hold| hold.cause == cause) {
            found.extend(relayed.extract_if(.., |hold| hold.cause == cause));
            continue;
        }
        // State decides. Messages stand in only where the check met something unknown.
        let undecided =
            !settled && holds.iter().all(|hold| hold.confidence == Confidence::Possible && hold.next.is_empty());
        let is_going = matches!(role, Role::Deleting | Role::Traced) && state != State::Waiting;
        if undecided && is_going && !cause.signatures.is_empty() {
            let pod = kubelet::stopping(object).filter(|_| cause.is_on_node());
            // A timeout names whichever step it hit, so it adds nothing to a cause that is already known.
            let adds =
                |message: &messages::Message| message.meaning.also.is_none() || pod.is_none() || found.is_empty();
            if let Some(message) = messages::pointing_to(cx, object, cause).filter(adds) {
                let finalizers = holds.into_iter().flat_map(|hold| hold.finalizers).collect();
                let hold = Hold { finalizers, ..message.hold(pod.map(|pod| pod.node).unwrap_or_default()) };
                holds = vec![match pod {
                    Some(pod) => hold.waits(pod.progress()).remedies(pod.closer_look(cx)),
                    None => hold,
                }];
            }
        }
        found.extend(holds);
    }
    found
}

fn is_open(cx: &Inquiry<'_>, gate: Gate, object: &Object, role: Role, state: State, found: &[Hold]) -> bool {
    let pod = kubelet::stopping(object);
    let kubelet_is_free = !found.iter().any(|hold| matches!(hold.cause.gate, Gate::Node | Gate::Grace));
    match (role, gate) {
        (Role::Deleting | Role::Named | Role::Doomed | Role::Supposed, Gate::Request) => true,
        (Role::Deleting | Role::Supposed, Gate::Node) => pod.is_some(),
        (Role::Deleting, Gate::Grace | Gate::AnyStep) | (Role::Supposed, Gate::Grace) => {
            pod.is_some() && kubelet_is_free
        }
        // On time, whatever is seen on the node is just the kubelet at work.
        (Role::Deleting, Gate::Kubelet(step)) => {
            kubelet_is_free && state != State::Waiting && pod.is_some_and(|pod| pod.may_be_at(cx, step))
        }
        (Role::Deleting, Gate::Controller | Gate::Cascade | Gate::Unexplained) | (Role::Named, Gate::Return) => true,
        (Role::Traced, Gate::Kubelet(step)) => step != Step::Sync,
        (Role::Traced, Gate::Residue) => state == State::Residue,
        (Role::Supposed, Gate::Controller | Gate::Cost | Gate::Kubelet(Step::Cleanup)) => true,
        (Role::Evicted, Gate::Eviction) | (Role::Examined, Gate::Standing) => true,
        _ => false,
    }
}

/// The check of a cause that no single object shows.
fn unchecked(_: &Inquiry<'_>, _: &Object, _: &[Hold]) -> Vec<Hold> {
    Vec::new()
}

/// The warning for every cause that makes the kubelet keep a pod.
const AVOID_FORCE: Option<&str> =
    Some("--force: it removes only the record, and leaves the processes, mounts and address on the node");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_signature_can_match_lowered_text_and_its_pattern_compiles() {
        for signature in ALL.iter().flat_map(|cause| cause.signatures) {
            for phrase in [signature.any, signature.with, signature.unless].concat() {
                assert_eq!(phrase, phrase.to_lowercase());
            }
            let groups = signature.names.map_or(1, |(pattern, _)| pattern.regex().captures_len());
            assert_eq!(groups > 1, signature.says.contains("{}"), "{}", signature.says);
            assert_eq!(signature.also.and_then(Cause::named).is_some(), signature.also.is_some());
        }
    }
}
