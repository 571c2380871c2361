use super::{Cause, Gate};
use crate::{
    action::{Action, Change},
    evidence::Query,
    hold::Hold,
    impact,
    inquiry::{Inquiry, Lookup},
    object::{Kind, Object, Pod, View, Volume},
    pattern::Pattern,
    phrase::kubectl,
    report::{Confidence, Remedy, Risk},
    signature::Signature,
    trace::{owners, storage},
};

static POD: Pattern = Pattern::new(r#"pod="?([\w./-]+)|used by pod "?([\w./-]+)"#);

pub static CAUSE: Cause = Cause {
    id: "pvc-in-use",
    title: "A pod still names the claim, or a claim is still bound to the volume",
    manual: "The finalizer kubernetes.io/pvc-protection keeps a claim for as long as any scheduled pod names it, even \
        one that finished long ago. In the same way kubernetes.io/pv-protection keeps a volume while its claim exists.

        Once the claim is free it goes at once. If its volume has the reclaim policy Delete, the data goes with it.",
    advice: "delete the pods that name the claim, finished ones too",
    avoid: Some("stripping the protection finalizer: the volume can be reclaimed while a pod still writes to it"),
    signatures: &[Signature::new(
        &["pod uses pvc", "keeping pvc", "pvc is still in use", "claim is still in use"],
        "the claim is still used by {}",
    )
    .naming(&POD, "a pod")],
    gate: Gate::Controller,
    check,
};

const CLAIM_PROTECTION: &str = "kubernetes.io/pvc-protection";

fn check(cx: &Inquiry<'_>, object: &Object, _: &[Hold]) -> Vec<Hold> {
    if let Some(volume) = object.view::<Volume>() {
        return bound(cx, volume).into_iter().collect();
    }
    if object.key.kind != Kind::CLAIM || !object.meta.has_finalizer(CLAIM_PROTECTION) {
        return Vec::new();
    }
    let pods = cx.list_of::<Pod>(Query::all(Kind::POD).within(object.key.namespace.as_deref()));
    let uses = |pod: &View<'_, Pod>| {
        // A pod that the kubelet has let go of no longer holds the claim of its own ephemeral volume.
        let released = pod.meta.deletion_grace_period_seconds == Some(0);
        pod.spec.node_name.is_some()
            && !cx.is_doomed(pod.key)
            && pod.claims().any(|(volume, claim)| claim == object.key.name && !(released && volume.ephemeral.is_some()))
    };
    let mut holds: Vec<_> = pods.items.into_iter().filter(uses).map(|pod| used_by(cx, object, pod)).collect();
    if holds.is_empty() && !pods.complete {
        let hold = Hold::new(
            &CAUSE,
            Confidence::Possible,
            &object.key,
            format!("a pod may still name {}; pods could not be read", object.key),
        );
        holds.push(hold.remedy(Remedy::manual(
            "find-pods",
            "see \"Used By\", and delete those pods",
            Some(kubectl("describe", &object.key, &[])),
        )));
    }
    holds.into_iter().map(|hold| hold.accounts_for(CLAIM_PROTECTION)).collect()
}

fn used_by(cx: &Inquiry<'_>, claim: &Object, pod: View<'_, Pod>) -> Hold {
    let phase = pod.status.phase.as_deref().unwrap_or("unknown");
    let how = if pod.is_finished() { "has finished, but still names" } else { "is using" };
    let top = owners::top(cx, pod.object);
    let is_replaced = top != *pod.key && !pod.is_finished();
    let successor = match storage::template_of(cx, claim) {
        _ if pod.is_finished() || pod.meta.is_deleting() => String::new(),
        _ if !is_replaced => ", which nothing replaces".to_owned(),
        Some(_) => format!("; {top} will replace it, and give it a new, empty claim"),
        None => format!("; {top} will replace it, with a pod that has no claim to start with"),
    };
    // An eviction leaves the last word to the pod's disruption budget.
    let (verb, action) = if pod.is_finished() || pod.meta.is_deleting() {
        ("delete", Action::delete(pod.object, None))
    } else {
        ("evict", Action::on(pod.object, Change::Evict))
    };
    // Until the claim is deleted, a successor would only take it up again.
    let remedy = if is_replaced && claim.meta.supposed {
        Remedy::manual("stop-owner", format!("scale {top} to 0, or delete it"), None)
    } else {
        Remedy::new("delete-pod", Risk::Disruptive, format!("{verb} {}{successor}", pod.key), vec![action])
    };
    let namespace_goes = || {
        let key = Kind::NAMESPACE.named(pod.key.namespace.as_deref().unwrap_or_default());
        cx.evidence.objects.get(&key).is_some_and(|namespace| namespace.meta.is_deleting())
    };
    Hold::new(&CAUSE, Confidence::Confirmed, pod.key, format!("{} {how} {}", pod.key, claim.key))
        .waits(format!("{CLAIM_PROTECTION} keeps it while {} names it", pod.key))
        .fact(pod.key, format!("phase {phase}, on node {}", pod.spec.node_name.as_deref().unwrap_or_default()))
        .behind((pod.meta.is_deleting() || namespace_goes()).then(|| pod.key.clone()))
        .remedy(remedy)
}

/// A volume keeps all its finalizers while it is bound.
fn bound(cx: &Inquiry<'_>, volume: View<'_, Volume>) -> Option<Hold> {
    let reference = volume.spec.claim_ref.as_ref().filter(|_| volume.status.phase.as_deref() == Some("Bound"))?;
    let key = Kind::CLAIM.in_namespace(reference.namespace.as_ref()?, &reference.name);
    let claim = cx.object(&key);
    if matches!(claim, Lookup::Absent) || cx.is_doomed(&key) {
        return None;
    }
    // In a forecast, data-loss says so.
    let loss = cx
        .in_passing(|| impact::of_claim(cx, &key))
        .filter(|_| !volume.meta.supposed)
        .map(|loss| format!("; then {}", impact::describe(&[loss])))
        .unwrap_or_default();
    let confidence = if volume.meta.sketch { Confidence::Likely } else { Confidence::Confirmed };
    let hold = Hold::new(&CAUSE, confidence, &key, format!("{} is still bound to {key}", volume.key))
        .waits(format!("kubernetes.io/pv-protection keeps it while it is bound to {key}"))
        .behind(claim.found().filter(|claim| claim.meta.is_deleting()).map(|claim| claim.key.clone()))
        .remedy(Remedy::manual(
            "delete-claim",
            format!("delete {key}, if nothing needs it{loss}"),
            Some(kubectl("describe", &key, &[])),
        ));
    Some(
        volume
            .meta
            .finalizers
            .iter()
            .filter(|name| super::volume_attached::is_storage_finalizer(name))
            .fold(hold, |hold, name| hold.accounts_for(name)),
    )
}
