use super::{Cause, Gate};
use crate::{
    action::{Action, Change},
    evidence::Query,
    graph::Graph,
    hold::Hold,
    inquiry::Inquiry,
    object::{Condition, Key, Kind, Meta, Object, Pod, View, Workload},
    phrase::kubectl,
    report::{Confidence, Remedy, Risk, State, Subject},
    trace::{
        gitops::{self, Source},
        messages,
        owners::{self, Lineage},
        storage,
    },
};

pub static CAUSE: Cause = Cause {
    id: "owner-recreates",
    title: "The object goes, but something creates it again",
    manual: "The deletion works, and a successor with a new UID takes its place. The creator is the top controller in \
        the chain of owners, the kubelet for a static pod, or a GitOps tool that restores what its source has.

        whystuck follows the owners to the top, and names the Helm release, Argo CD application or Flux object behind \
        that. Helm runs no controller, so an object that only Helm made returns on the next upgrade and not before. \
        Asked about a pod that is gone, whystuck looks for its successor, if an Event shows that the pod existed.",
    advice: "delete, scale or suspend the top owner, or change the source that it comes from",
    avoid: Some("deleting it again, with or without --force: another takes its place"),
    signatures: &[],
    gate: Gate::Return,
    check,
};

fn check(cx: &Inquiry<'_>, object: &Object, _: &[Hold]) -> Vec<Hold> {
    let hold = static_pod(object)
        .or_else(|| in_every_namespace(object))
        .or_else(|| from_template(cx, object))
        .or_else(|| by_owner(cx, object));
    hold.map(|hold| hold.state(State::Recreated)).into_iter().collect()
}

fn static_pod(object: &Object) -> Option<Hold> {
    let pod = object.view::<Pod>().filter(|pod| pod.static_uid().is_some())?;
    let node = pod.spec.node_name.as_deref().unwrap_or("its node");
    let advice =
        format!("on {node}, move its manifest out of the kubelet's staticPodPath, usually /etc/kubernetes/manifests");
    let hold = Hold::new(
        &CAUSE,
        Confidence::Confirmed,
        &object.key,
        format!("it is a static pod, which the kubelet on {node} runs from a file"),
    );
    Some(hold.waits("it only mirrors a static pod; deleting it stops nothing").remedy(Remedy::manual(
        "remove-manifest",
        advice,
        None,
    )))
}

fn in_every_namespace(object: &Object) -> Option<Hold> {
    let is = |kind, name| object.key.kind == kind && object.key.name == name;
    (is(Kind::SERVICE_ACCOUNT, "default") || is(Kind::CONFIG_MAP, "kube-root-ca.crt")).then(|| {
        Hold::new(&CAUSE, Confidence::Confirmed, &object.key, "kube-controller-manager keeps one in every namespace")
            .remedy(Remedy::manual("leave", "leave it; it goes with its namespace", None))
    })
}

/// A StatefulSet makes any missing claim of its pods, whether or not it owns them.
fn from_template(cx: &Inquiry<'_>, claim: &Object) -> Option<Hold> {
    let (set, _) = storage::template_of(cx, claim).filter(|(set, ordinal)| *ordinal < set.desired())?;
    let summary = format!("{} creates it again, empty, when it next makes its pod", set.key);
    let advice = format!("scale {} down first, unless an empty claim is what you want", set.key);
    let hold = Hold::new(&CAUSE, Confidence::Confirmed, set.key, summary);
    Some(hold.waits(format!("it comes from a claim template of {}", set.key)).remedy(Remedy::manual(
        "scale-down",
        advice,
        None,
    )))
}

/// Whether an owner would make another dependent in this one's place.
fn replaces(owner: &Object, dependent: &Object) -> bool {
    let Some(workload) = owner.view::<Workload>() else { return !owner.meta.is_deleting() };
    let is = |name| Condition::find(&workload.status.conditions, name).is_some_and(Condition::holds);
    let finished = dependent.view::<Pod>().is_some_and(|pod| pod.is_finished());
    !owner.meta.is_deleting()
        && !workload.spec.suspend
        && match &*owner.key.kind.name {
            // Only the current revision is made again.
            _ if dependent.key.kind.name == "ControllerRevision" => {
                workload.status.update_revision.as_ref() == Some(&dependent.key.name)
            }
            // A Job counts a deleted pod as a failed one.
            "Job" => {
                !finished
                    && !is("Complete")
                    && !is("Failed")
                    && workload.status.failed < workload.spec.backoff_limit.unwrap_or(6)
            }
            "ReplicaSet" | "ReplicationController" => !finished && workload.desired() > 0,
            "Deployment" => dependent.view::<Workload>().is_none_or(|set| set.desired() > 0 || workload.desired() == 0),
            _ => true,
        }
}

fn by_owner(cx: &Inquiry<'_>, object: &Object) -> Option<Hold> {
    let Lineage { owners, unread } = owners::lineage(cx, object);
    if owners.first().is_some_and(|owner| !replaces(owner, object)) {
        return None;
    }
    let top = owners.last().copied().unwrap_or(object);
    let sources = if unread.is_none() { gitops::sources(cx, top) } else { Vec::new() };
    let restorer = sources.first().filter(|source| source.restores.is_some());
    let chain: Vec<&Key> = owners.iter().map(|owner| &owner.key).chain(&unread).collect();
    let origin = |source: &Source| format!("{} comes from {}, which {}", top.key, source.name, source.effect);
    let Some(&creator) = chain.last() else {
        let Some(source) = restorer else {
            sources.iter().for_each(|source| cx.note(origin(source)));
            return None;
        };
        let hold = Hold::new(&CAUSE, source.restores?, &source.name, format!("{} {}", source.name, source.effect));
        let pause = source.pause_then(deletion(object));
        return Some(
            hold.waits(format!("it comes from {}", source.name)).remedies(pause).remedy(source.remedy.clone()),
        );
    };
    // What an operator does with a missing dependent can't be read from the API.
    let is_certain =
        owners.first().is_some_and(|owner| owner.view::<Workload>().is_some() && owner.key.kind != Kind::CRON_JOB);
    let from = sources.first().map(|source| format!(", from {},", source.name)).unwrap_or_default();
    let verb = if creator.kind == Kind::CRON_JOB && chain.len() == 1 {
        "starts another on its schedule"
    } else {
        "creates it again"
    };
    let hold = Hold::new(
        &CAUSE,
        if is_certain { Confidence::Confirmed } else { Confidence::Likely },
        creator,
        format!("{creator}{from} {verb}"),
    )
    .waits(format!("it is controlled by {}", chain.first()?))
    .steps(chain.iter().zip(chain.iter().skip(1)).map(|(below, above)| format!("{below} is controlled by {above}")))
    .steps(sources.iter().map(origin));
    let remedies = match (&unread, restorer) {
        (Some(key), _) => vec![Remedy::manual(
            "inspect-owner",
            format!("delete or scale {key}, or its own owner"),
            Some(kubectl("whystuck", key, &[])),
        )],
        (None, None) => stop(top, &owners, object),
        (None, Some(source)) => {
            let first = stop(top, &owners, object).into_iter().next();
            first.and_then(|stop| source.pause_then(stop)).into_iter().collect()
        }
    };
    Some(hold.remedies(remedies).remedies(sources.first().map(|source| source.remedy.clone())))
}

fn deletion(object: &Object) -> Remedy {
    let summary = format!("delete {}, and all that it owns", object.key);
    Remedy::new("delete-owner", Risk::Disruptive, summary, vec![Action::delete(object, None)])
}

/// The ways to stop the top owner from making more, the one that is easiest to undo first.
fn stop(top: &Object, owners: &[&Object], object: &Object) -> Vec<Remedy> {
    let mut remedies = Vec::new();
    if let Some(workload) = top.view::<Workload>().filter(View::scales)
        && object.key.kind == Kind::POD
    {
        let action = Action::on(top, Change::Scale { from: workload.desired(), to: 0 });
        let summary = format!("scale {} to 0: all its pods stop", top.key);
        remedies.push(Remedy::new("scale-down", Risk::Disruptive, summary, vec![action]));
    }
    if top.key.kind == Kind::CRON_JOB {
        let job = owners.iter().copied().rev().nth(1).unwrap_or(object);
        let actions = vec![Action::on(top, Change::Suspend), Action::delete(job, None)];
        let summary = format!("suspend {}, and delete {}", top.key, job.key);
        remedies.push(Remedy::new("suspend-owner", Risk::Disruptive, summary, actions));
    }
    remedies.push(deletion(top));
    remedies
}

/// For a pod that is gone: points to the newest pod that its creator has made since.
pub fn find_successor(cx: &Inquiry<'_>, graph: &mut Graph, gone: &Key) -> Option<()> {
    // The API server adds five characters to the creator's prefix.
    let (prefix, _) =
        gone.name.split_at_checked(gone.name.len().saturating_sub(5)).filter(|_| gone.kind == Kind::POD)?;
    let ghost = Object::from_meta(
        &Kind::POD,
        Meta { name: gone.name.clone(), namespace: gone.namespace.clone(), ..Meta::default() },
    );
    // A mistyped name has the same prefix as a real one, so an Event must show that the pod existed.
    let existed = messages::events(cx, &ghost).pop()?;
    let pods = cx.in_passing(|| cx.list(Query::all(Kind::POD).within(gone.namespace.as_deref()).metadata())).items;
    let same_creator = |pod: &&Object| {
        pod.meta
            .generate_name
            .as_deref()
            .is_some_and(|own| own == prefix || (prefix.len() == 58 && own.starts_with(prefix)))
    };
    // After a rollout, the successor belongs to another ReplicaSet of the same Deployment.
    let same_deployment = |pod: &&Object| {
        let set = gone.sibling(Kind::REPLICA_SET, prefix.trim_end_matches('-'));
        let set = cx.in_passing(|| cx.metadata(&set)).found();
        let Some(deployment) = set.and_then(|set| set.meta.controller()) else { return false };
        pod.key.name.starts_with(&deployment.name)
            && owners::top(cx, pod) == gone.sibling(Kind::DEPLOYMENT, &deployment.name)
    };
    let newest = |test: &dyn Fn(&&Object) -> bool| {
        pods.iter()
            .copied()
            .filter(|pod| !pod.meta.is_deleting())
            .filter(test)
            .max_by_key(|pod| pod.meta.creation_timestamp)
    };
    let successor =
        newest(&same_creator).or_else(|| newest(&same_deployment)).and_then(|pod| cx.object(&pod.key).found())?;
    let hold = check(cx, successor, &[]).pop()?;
    let age =
        successor.meta.creation_timestamp.map(|created| format!(", created {}", cx.ago(created))).unwrap_or_default();
    let mut steps = vec![format!("{}: {}", successor.key, hold.waits)];
    steps.extend(hold.steps.iter().cloned());
    let hold = Hold { steps, ..hold }
        .waits(format!("it is gone; in its place is {}{age}", successor.key))
        .facts([messages::event_fact(existed)]);
    graph.attach(Subject::of(&ghost), State::Recreated, vec![hold]);
    Some(())
}
