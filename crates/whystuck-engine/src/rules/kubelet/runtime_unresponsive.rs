//! The container runtime doesn't answer the kubelet.

use whystuck_knowledge::{Described, KubeletStep, Stage};
use whystuck_model::{
    cause::CauseId,
    evidence::{Failure, Need},
    host::Part,
    object::{Condition, Object},
    report::{Confidence, Remedy},
};

use crate::{
    blocker::Blocker,
    inquiry::Inquiry,
    lookup::{
        kubelet::{self, Stopping},
        messages, runtime,
    },
    rule::Rule,
};

const CAUSE: CauseId = CauseId::RUNTIME_UNRESPONSIVE;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, found: &[Blocker]) -> Vec<Blocker> {
    let is_reachable = found
        .iter()
        .all(|blocker| blocker.cause.stage() != Stage::Node);
    let Some(pod) =
        kubelet::stopping(object).filter(|pod| pod.step != KubeletStep::Cleanup && is_reachable)
    else {
        return Vec::new();
    };
    let uid = object.meta.uid.as_deref().unwrap_or_default();
    let blocker = match inquiry.evidence.hosts.get(pod.node) {
        Some(host) if host.runtime.failure.is_some() || host.seen.contains(&Part::Runtime) => {
            runtime::failure(host, pod.node, uid)
        }
        _ => reported(inquiry, pod).or_else(|| from_probe(inquiry, pod)),
    };
    blocker
        .map(|blocker| blocker.waits(pod.progress()))
        .into_iter()
        .collect()
}

fn reported(inquiry: &Inquiry<'_>, pod: Stopping<'_>) -> Option<Blocker> {
    let node = pod.node(inquiry)?;
    let blames_runtime = |ready: &&Condition| {
        !ready.holds()
            && inquiry
                .knowledge
                .recognise(&ready.message)
                .is_some_and(|meaning| meaning.cause == CAUSE)
    };
    let ready = Condition::find(&node.status.conditions, "Ready").filter(blames_runtime)?;
    let blocker = Blocker::new(
        CAUSE,
        Confidence::Confirmed,
        pod.node,
        format!(
            "the container runtime on {} doesn't answer the kubelet",
            pod.node
        ),
    );
    Some(
        blocker
            .facts([messages::condition_fact(node.object, ready)])
            .remedy(Remedy::manual("restart-runtime", CAUSE.advice(), None)),
    )
}

/// A probe pod needs no network and no volume. If it never even gets to its image, the runtime is the likely reason.
fn from_probe(inquiry: &Inquiry<'_>, pod: Stopping<'_>) -> Option<Blocker> {
    let Failure::NotStarted(why) = inquiry
        .evidence
        .failed
        .get(&Need::Host(pod.node.to_owned()))?
    else {
        return None;
    };
    inquiry.lacks(Need::Host(pod.node.to_owned()));
    let runtime = pod
        .node(inquiry)
        .map(|node| node.status.node_info.container_runtime_version.clone())
        .filter(|name| !name.is_empty());
    let runtime = runtime.map(|name| format!(" ({name})")).unwrap_or_default();
    let summary = format!(
        "the container runtime on {}{runtime} neither stops this pod nor starts another, though the kubelet reports",
        pod.node
    );
    let blocker = Blocker::new(CAUSE, Confidence::Likely, pod.node, summary).fact("probe", why);
    Some(
        blocker
            .remedies(pod.closer_look(inquiry))
            .remedy(Remedy::manual("restart-runtime", CAUSE.advice(), None)),
    )
}
