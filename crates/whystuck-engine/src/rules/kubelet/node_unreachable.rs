//! The pod's node has stopped reporting, or no longer exists.

use whystuck_knowledge::Described;
use whystuck_model::{
    action::Action,
    cause::CauseId,
    evidence::Query,
    object::{Kind, Node, Object, UNKNOWN_NODE},
    report::{Confidence, Remedy, Risk},
};

use crate::{
    blocker::Blocker,
    inquiry::Inquiry,
    lookup::{
        kubelet,
        nodes::{of_node, silent},
    },
    rule::Rule,
};

const CAUSE: CauseId = CauseId::NODE_UNREACHABLE;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, _: &[Blocker]) -> Vec<Blocker> {
    let Some(pod) = kubelet::stopping(object) else {
        return Vec::new();
    };
    let force = || {
        let summary = format!(
            "force-delete {}, only if its machine is off: its processes and mounts are not cleaned up",
            object.key
        );
        Remedy::new(
            "force-delete",
            Risk::Destructive,
            summary,
            vec![Action::delete(object, Some(0))],
        )
    };
    let blocker = of_node(inquiry, pod.node)
        .or_else(|| inferred(inquiry, pod))
        .map(|blocker| {
            blocker.waits(format!(
                "it waits for the kubelet on {} to confirm that it has stopped",
                pod.node
            ))
        });
    blocker
        .map(|blocker| blocker.remedy(force()))
        .into_iter()
        .collect()
}

/// Without the node's own object: the marks that a lost node leaves on its pods, or the only silent node in the input.
fn inferred(inquiry: &Inquiry<'_>, pod: kubelet::Stopping<'_>) -> Option<Blocker> {
    if !inquiry.is_pasted() || pod.node(inquiry).is_some() {
        return None;
    }
    let status = &pod.pod.status;
    let is_evicted = status.conditions.iter().any(|condition| {
        condition.reason == "DeletionByTaintManager" || condition.reason == "NodeNotReady"
    });
    if status.reason.as_deref() == Some("NodeLost") || is_evicted {
        let blocker = Blocker::new(
            CAUSE,
            Confidence::Likely,
            pod.node,
            format!(
                "the pod's status shows that {} had stopped reporting, or was tainted",
                pod.node
            ),
        );
        return Some(blocker.remedy(Remedy::manual("revive-node", CAUSE.advice(), None)));
    }
    let mut nodes = inquiry
        .list_of::<Node>(Query::all(Kind::NODE))
        .items
        .into_iter()
        .filter_map(|node| silent(inquiry, node));
    let blocker = nodes.next()?;
    (pod.node == UNKNOWN_NODE).then_some(Blocker {
        confidence: Confidence::Possible,
        ..blocker
    })
}
