//! The drain of a node: what would hold it, or does.

use crate::{
    action::Cascade,
    causes::{self, Role, data_loss, dependents_blocking, node_unreachable, unmanaged_pod},
    evidence::{Filter, Query},
    graph::Graph,
    hold::Hold,
    impact::{self, Lost, Reach, Start},
    inquiry::Inquiry,
    object::{Kind, Node, Object, Pod, View},
    phrase,
    report::{Confidence, State, Subject},
};

/// The pods that a drain evicts.
fn pods<'e>(cx: &Inquiry<'e>, node: &Object) -> Vec<View<'e, Pod>> {
    let mut pods = cx.list_of::<Pod>(Query::all(Kind::POD).filter(Filter::OnNode(node.key.name.clone()))).items;
    pods.retain(|pod| {
        pod.static_uid().is_none() && pod.meta.controller().is_none_or(|owner| owner.kind != "DaemonSet")
    });
    pods
}

fn attach_node(graph: &mut Graph, node: &Object, pods: &[View<'_, Pod>], state: State, own: Option<Hold>) {
    let held: Vec<_> = pods.iter().map(|pod| pod.key.clone()).filter(|key| graph.is_held(key)).collect();
    let link = Hold::new(
        &dependents_blocking::CAUSE,
        Confidence::Confirmed,
        &node.key,
        "its drain must evict each of its pods",
    );
    graph.attach(
        Subject::of(node),
        state,
        (!held.is_empty()).then(|| link.behind(held)).into_iter().chain(own).collect(),
    );
}

/// What a drain would meet.
pub fn foresee(cx: &Inquiry<'_>, graph: &mut Graph, node: &Object) {
    let pods = pods(cx, node);
    cx.note(format!(
        "a drain of {} evicts {}; static pods and those of DaemonSets stay",
        node.key,
        phrase::count(pods.len(), "pod")
    ));
    cx.suppose(pods.iter().map(|pod| pod.key.clone()));
    for pod in &pods {
        let evicted = (!pod.meta.is_deleting()).then(|| causes::holds(cx, pod.object, Role::Evicted, State::Hazard));
        let local = (!pod.is_finished()).then(|| data_loss::local(cx, *pod));
        let mut holds: Vec<_> = evicted.into_iter().chain(local).flatten().collect();
        let owns_claims = pod.claims().any(|(volume, _)| volume.ephemeral.is_some());
        let reach = if owns_claims { Reach::Dependents } else { Reach::Contents };
        let eviction = impact::of(cx, &[Start::Deleted(pod.object, Cascade::Background)], reach);
        let erased = eviction.losses.iter().filter(|loss| matches!(loss.what, Lost::Volume(..) | Lost::UnreadVolume));
        holds.extend(erased.map(data_loss::hold));
        super::preflight::suppose(cx, graph, pod.object, holds);
    }
    attach_node(
        graph,
        node,
        &pods,
        State::Hazard,
        node_unreachable::of_node(cx, &node.key.name).filter(|_| pods.is_empty()),
    );
}

/// Why the drain of a cordoned node hangs. Returns whether the node is cordoned.
pub fn explain(cx: &Inquiry<'_>, graph: &mut Graph, node: &Object) -> bool {
    if node.view::<Node>().is_none_or(|node| !node.spec.unschedulable) {
        return false;
    }
    let pods = pods(cx, node);
    for pod in &pods {
        if pod.meta.is_deleting() {
            graph.explore(cx, pod.object, Role::Deleting);
            continue;
        }
        // Whether the drain was given --force can't be seen.
        let rate = |hold: Hold| if *hold.cause == unmanaged_pod::CAUSE { hold.state(State::Hazard) } else { hold };
        let holds = causes::holds(cx, pod.object, Role::Evicted, State::Stuck);
        graph.attach(Subject::of(pod.object), State::Stuck, holds.into_iter().map(rate).collect());
    }
    cx.note(format!("{} is cordoned; a drain has {} left to evict", node.key, phrase::count(pods.len(), "pod")));
    attach_node(graph, node, &pods, State::Stuck, None);
    true
}
