//! The drain of a node: what would hold it, or does.

use whystuck_model::{
    action::Cascade,
    cause::CauseId,
    evidence::{Filter, Query},
    object::{Kind, Node, Object, Pod, View},
    phrase,
    report::{Confidence, State, Subject},
};

use super::{losses, supposed::suppose};
use crate::{
    blocker::Blocker,
    check::{self, Purpose},
    graph::Graph,
    impact::{self, Lost, Reach, Start},
    inquiry::Inquiry,
    lookup::nodes,
};

/// The pods that a drain evicts.
fn pods<'e>(inquiry: &Inquiry<'e>, node: &Object) -> Vec<View<'e, Pod>> {
    let mut pods = inquiry
        .list_of::<Pod>(Query::all(Kind::POD).filter(Filter::OnNode(node.key.name.clone())))
        .items;
    pods.retain(|pod| {
        pod.static_uid().is_none()
            && pod
                .meta
                .controller()
                .is_none_or(|owner| owner.kind != "DaemonSet")
    });
    pods
}

fn attach_node(
    graph: &mut Graph,
    node: &Object,
    pods: &[View<'_, Pod>],
    state: State,
    own: Option<Blocker>,
) {
    let held: Vec<_> = pods
        .iter()
        .map(|pod| pod.key.clone())
        .filter(|key| graph.is_held(key))
        .collect();
    let link = Blocker::new(
        CauseId::DEPENDENTS_BLOCKING,
        Confidence::Confirmed,
        &node.key,
        "its drain must evict each of its pods",
    );
    graph.attach(
        Subject::of(node),
        state,
        (!held.is_empty())
            .then(|| link.behind(held))
            .into_iter()
            .chain(own)
            .collect(),
    );
}

/// What a drain would meet.
pub fn foresee(inquiry: &Inquiry<'_>, graph: &mut Graph, node: &Object) {
    let pods = pods(inquiry, node);
    inquiry.note(format!(
        "a drain of {} evicts {}; static pods and those of DaemonSets stay",
        node.key,
        phrase::count(pods.len(), "pod")
    ));
    inquiry.suppose(pods.iter().map(|pod| pod.key.clone()));
    for pod in &pods {
        let evicted = (!pod.meta.is_deleting())
            .then(|| check::blockers(inquiry, pod.object, Purpose::Evicted, State::Hazard));
        let local = (!pod.is_finished()).then(|| losses::local(inquiry, *pod));
        let mut blockers: Vec<_> = evicted.into_iter().chain(local).flatten().collect();
        let owns_claims = pod.claims().any(|(volume, _)| volume.ephemeral.is_some());
        let reach = if owns_claims {
            Reach::Dependents
        } else {
            Reach::Contents
        };
        let eviction = impact::of(
            inquiry,
            &[Start::Deleted(pod.object, Cascade::Background)],
            reach,
        );
        let erased = eviction
            .losses
            .iter()
            .filter(|loss| matches!(loss.what, Lost::Volume(..) | Lost::UnreadVolume));
        blockers.extend(erased.map(losses::blocker));
        suppose(inquiry, graph, pod.object, blockers);
    }
    let silence = nodes::of_node(inquiry, &node.key.name);
    attach_node(
        graph,
        node,
        &pods,
        State::Hazard,
        if pods.is_empty() { silence } else { None },
    );
}

/// Why the drain of a cordoned node hangs. Returns whether the node is cordoned.
pub fn explain(inquiry: &Inquiry<'_>, graph: &mut Graph, node: &Object) -> bool {
    if node
        .view::<Node>()
        .is_none_or(|node| !node.spec.unschedulable)
    {
        return false;
    }
    let pods = pods(inquiry, node);
    for pod in &pods {
        if pod.meta.is_deleting() {
            graph.explore(inquiry, pod.object, Purpose::Deleting);
            continue;
        }
        // Whether the drain was given --force can't be seen.
        let rate = |blocker: Blocker| {
            if blocker.cause == CauseId::UNMANAGED_POD {
                blocker.state(State::Hazard)
            } else {
                blocker
            }
        };
        let blockers = check::blockers(inquiry, pod.object, Purpose::Evicted, State::Stuck);
        graph.attach(
            Subject::of(pod.object),
            State::Stuck,
            blockers.into_iter().map(rate).collect(),
        );
    }
    inquiry.note(format!(
        "{} is cordoned; a drain has {} left to evict",
        node.key,
        phrase::count(pods.len(), "pod")
    ));
    attach_node(graph, node, &pods, State::Stuck, None);
    true
}
