//! What would happen if an object were deleted.

use std::collections::HashSet;

use crate::{
    action::Cascade,
    causes::{self, Role, data_loss, dependents_blocking, namespace_content_remaining, owner_recreates},
    graph::Graph,
    hold::Hold,
    impact::{self, Impact, Loss, Lost, Reach, Start},
    inquiry::{Inquiry, Lookup},
    missing,
    object::{Key, Kind, Object},
    phrase,
    report::{Confidence, Finding, GapSort, Missing, State, Subject},
};

/// Adds what would hold these objects, or be lost with them, and returns those that are not there.
pub fn explore(cx: &Inquiry<'_>, graph: &mut Graph, keys: &[Key]) -> Vec<Missing> {
    let (mut targets, mut absent) = (Vec::new(), Vec::new());
    for key in keys {
        match cx.object(key) {
            Lookup::Found(node) if key.kind == Kind::NODE => super::drain::foresee(cx, graph, node),
            Lookup::Found(object) if object.body.is_some() => targets.push(object),
            Lookup::Absent => {
                cx.gap(key.to_string(), "it does not exist, so nothing was checked".into(), GapSort::Name);
                absent.extend(missing::object(cx, key));
            }
            _ => {}
        }
    }
    let starts: Vec<_> = targets.iter().map(|target| Start::Deleted(target, Cascade::Background)).collect();
    // What has two owners goes only if both do, so the targets are followed together.
    let impact = impact::of(cx, &starts, Reach::Dependents);
    cx.suppose(impact.taken.iter().chain(&targets).map(|object| object.key.clone()));
    let (hazards, expected): (Vec<_>, Vec<_>) = impact.losses.iter().cloned().partition(|loss| is_hazard(loss, keys));
    let mut is_listed = HashSet::new();
    for object in &impact.taken {
        let own = hazards.iter().filter(|loss| loss.key == object.key && !object.meta.is_deleting());
        is_listed.extend(own.clone().map(|loss| &loss.key));
        suppose(cx, graph, object, own.map(data_loss::hold).collect());
    }
    for (target, start) in targets.iter().zip(&starts) {
        let own = impact::of(cx, std::slice::from_ref(start), Reach::Dependents);
        // What only the targets together take is told with the last of them.
        let is_last = targets.last().is_some_and(|last| last.key == target.key);
        let mut holds = Vec::from_iter(link_to_taken(cx, graph, target, &own));
        for loss in hazards.iter().filter(|loss| is_last || own.losses.contains(loss)) {
            if is_listed.insert(&loss.key) {
                holds.push(data_loss::hold(loss));
            }
        }
        if !target.meta.is_deleting() {
            holds.splice(0..0, (owner_recreates::CAUSE.check)(cx, target, &[]));
        }
        suppose(cx, graph, target, holds);
    }
    let expected: Vec<_> =
        expected.into_iter().filter(|loss| !keys.contains(&loss.key) && !loss.is_assumed()).collect();
    if !expected.is_empty() {
        cx.note(format!("{}: {}", data_loss::CAUSE.id, impact::describe(&expected)));
    }
    absent
}

/// A volume's data is always a hazard. The rest is what anyone expects of the target itself, or of a namespace's content.
fn is_hazard(loss: &Loss, targets: &[Key]) -> bool {
    let is_content = loss.key.namespace.as_ref().is_some_and(|name| targets.contains(&Kind::NAMESPACE.named(name)));
    match loss.what {
        Lost::Volume(..) | Lost::UnreadVolume => true,
        Lost::LocalData(_) => !is_content,
        Lost::Secret | Lost::LoadBalancer => !is_content && !targets.contains(&loss.key),
        // What could not be read is a gap already.
        Lost::Work | Lost::Managed | Lost::Content | Lost::Unread => false,
    }
}

/// Notes what a target takes with it, and returns its hold on those of them that would be held.
fn link_to_taken(cx: &Inquiry<'_>, graph: &Graph, target: &Object, own: &Impact<'_>) -> Option<Hold> {
    if !own.taken.is_empty() {
        let kinds = namespace_content_remaining::by_kinds(&own.taken, usize::MAX);
        cx.note(format!("{} takes with it: {kinds}", target.key));
    }
    let cause = if target.key.kind == Kind::NAMESPACE {
        &namespace_content_remaining::CAUSE
    } else {
        &dependents_blocking::CAUSE
    };
    let held: Vec<_> = own.taken.iter().map(|object| object.key.clone()).filter(|key| graph.is_held(key)).collect();
    if held.is_empty() {
        return None;
    }
    Some(Hold::new(cause, Confidence::Confirmed, &target.key, "its deletion takes other objects with it").behind(held))
}

/// Adds an object as it would be once its deletion had been accepted.
pub fn suppose(cx: &Inquiry<'_>, graph: &mut Graph, object: &Object, mut holds: Vec<Hold>) {
    let is_plain = object.meta.finalizers.is_empty()
        && !["Namespace", "Pod", "PersistentVolumeClaim", "Deployment", "StatefulSet", "DaemonSet"]
            .contains(&&*object.key.kind.name);
    let object = if is_plain { object } else { cx.object(&object.key).found().unwrap_or(object) };
    if object.meta.is_deleting() {
        return graph.explore(cx, object, Role::Deleting);
    }
    let mut deleted = object.clone();
    (deleted.meta.terminating, deleted.meta.supposed) = (true, true);
    holds.extend(causes::holds(cx, object, Role::Doomed, State::Hazard));
    holds.extend(causes::holds(cx, &deleted, Role::Supposed, State::Hazard));
    graph.attach(Subject::of(object), State::Hazard, holds);
}

/// The order of deletion that avoids these findings: save the data, repair what is broken, remove what depends on the
/// target, and only then the target.
pub fn order(findings: &[Finding], keys: &[Key]) -> Option<String> {
    let mut steps: Vec<_> = findings.iter().filter_map(|finding| Some((finding, finding.remedies.first()?))).collect();
    steps.sort_by_key(|(finding, remedy)| match (finding.cause.id, remedy.id) {
        ("data-loss", _) => 0,
        ("breaks-dependents", _) => 3,
        (_, "delete-first") => 2,
        _ => 1,
    });
    // No order leads to a deletion that the API server never accepts.
    if steps.iter().any(|(_, remedy)| remedy.id == "delete-content") {
        return None;
    }
    let mut seen = HashSet::new();
    let steps = steps.into_iter().map(|(_, remedy)| remedy.summary.clone()).filter(|step| seen.insert(step.clone()));
    let verb = if keys.iter().all(|key| key.kind == Kind::NODE) { "drain" } else { "delete" };
    let numbered: Vec<_> = steps
        .chain([format!("{verb} {}", phrase::list(keys, 4))])
        .zip(1..)
        .map(|(step, number)| format!("({number}) {step}"))
        .collect();
    (numbered.len() > 1).then(|| format!("the order that avoids these: {}", numbered.join("; ")))
}
