//! Starts from a name that is gone, and finds what has taken its place.

use whystuck_model::{
    cause::CauseId,
    evidence::Query,
    object::{Key, Kind, Meta, Object},
    report::{State, Subject},
};

use crate::{
    blocker::Blocker,
    check,
    graph::Graph,
    inquiry::Inquiry,
    lookup::{messages, owners},
};

/// For a pod that is gone: points to the newest pod that its creator has made since.
pub fn find_successor(inquiry: &Inquiry<'_>, graph: &mut Graph, gone: &Key) -> Option<()> {
    let prefix = gone.generated_prefix()?;
    let ghost = Object::from_meta(
        &Kind::POD,
        Meta {
            name: gone.name.clone(),
            namespace: gone.namespace.clone(),
            ..Meta::default()
        },
    );
    // A mistyped name has the same prefix as a real one, so an Event must show that the pod existed.
    let existed = messages::events(inquiry, &ghost).pop()?;
    let pods = inquiry
        .optional(|| {
            inquiry.list(
                Query::all(Kind::POD)
                    .within(gone.namespace.as_deref())
                    .metadata(),
            )
        })
        .items;
    let same_creator = |pod: &&Object| {
        pod.meta
            .generate_name
            .as_deref()
            .is_some_and(|own| own == prefix || (prefix.len() == 58 && own.starts_with(prefix)))
    };
    // After a rollout, the successor belongs to another ReplicaSet of the same Deployment.
    let same_deployment = |pod: &&Object| {
        let set = gone.sibling(Kind::REPLICA_SET, prefix.trim_end_matches('-'));
        let set = inquiry.optional(|| inquiry.metadata(&set)).found();
        let Some(deployment) = set.and_then(|set| set.meta.controller()) else {
            return false;
        };
        pod.key.name.starts_with(&deployment.name)
            && owners::top(inquiry, pod) == gone.sibling(Kind::DEPLOYMENT, &deployment.name)
    };
    let newest = |test: &dyn Fn(&&Object) -> bool| {
        pods.iter()
            .copied()
            .filter(|pod| !pod.meta.is_deleting())
            .filter(test)
            .max_by_key(|pod| pod.meta.creation_timestamp)
    };
    let successor = newest(&same_creator)
        .or_else(|| newest(&same_deployment))
        .and_then(|pod| inquiry.object(&pod.key).found())?;
    let blocker = check::by_rule(inquiry, CauseId::OWNER_RECREATES, successor).pop()?;
    let age = successor
        .meta
        .creation_timestamp
        .map(|created| format!(", created {}", inquiry.ago(created)))
        .unwrap_or_default();
    let mut steps = vec![format!("{}: {}", successor.key, blocker.link())];
    steps.extend(blocker.steps.iter().cloned());
    let blocker = Blocker { steps, ..blocker }
        .waits(format!(
            "it is gone; in its place is {}{age}",
            successor.key
        ))
        .facts([messages::event_fact(existed)]);
    graph.attach(Subject::of(&ghost), State::Recreated, vec![blocker]);
    Some(())
}
