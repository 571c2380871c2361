//! Starts from whatever the input shows, since nobody has named an object and no list is known to be complete.

use std::collections::{BTreeMap, HashSet};

use whystuck_knowledge::Described;
use whystuck_model::{
    cause::{CauseId, RemedyId},
    command::{command, kubectl},
    evidence::{About, Observation},
    object::{Key, Kind, Object, UNNAMED},
    phrase,
    report::{Confidence, Remedy, State, Subject},
};

use super::residue;
use crate::{
    blocker::Blocker,
    check::{self, Purpose},
    graph::Graph,
    inquiry::Inquiry,
    lookup::{api_services, messages::Message},
};

pub(crate) fn explore(inquiry: &Inquiry<'_>, graph: &mut Graph) {
    let evidence = inquiry.evidence;
    for object in evidence
        .objects
        .values()
        .filter(|object| object.meta.is_deleting())
    {
        graph.explore(inquiry, object, Purpose::Deleting);
    }
    let listed: HashSet<_> = evidence
        .objects
        .values()
        .filter_map(|object| object.meta.uid.as_ref())
        .collect();
    for (node, host) in &evidence.hosts {
        for (uid, pod) in host.pods.iter().filter(|(uid, _)| !listed.contains(uid)) {
            residue::explore_traces(inquiry, graph, host, node, uid, pod.key(uid), false);
        }
    }
    returns(inquiry, graph);
    let has_apiservice = graph
        .vertices
        .iter()
        .flat_map(|vertex| &vertex.blockers)
        .any(|blocker| blocker.cause == CauseId::APISERVICE_UNAVAILABLE);
    let is_news = !has_apiservice
        && evidence
            .objects
            .keys()
            .any(|key| key.kind == Kind::API_SERVICE);
    for (subject, blocker) in is_news
        .then(|| inquiry.optional(|| api_services::standing(inquiry)))
        .into_iter()
        .flatten()
    {
        graph.attach(subject, State::Hazard, vec![blocker]);
    }
    loose_messages(inquiry, graph);
    for vertex in graph.vertices.iter_mut().filter(|vertex| {
        vertex.blockers.is_empty()
            && evidence
                .objects
                .get(&vertex.subject.key())
                .is_some_and(|object| object.meta.is_deleting())
    }) {
        let blocker = Blocker::new(
            CauseId::FINALIZER_PENDING,
            Confidence::Possible,
            "unseen",
            "it is being deleted, and the input doesn't show its finalizers",
        );
        vertex.blockers.push(blocker.remedy(Remedy::manual(
            "inspect",
            "see its finalizers",
            Some(kubectl("get", &vertex.subject.key(), &["-o", "yaml"])),
        )));
    }
    for vertex in &mut graph.vertices {
        let key = vertex.subject.key();
        let is_settled = |blocker: &Blocker| {
            blocker.confidence == Confidence::Confirmed
                || blocker
                    .remedies
                    .iter()
                    .any(|remedy| remedy.id == RemedyId::INSPECT_NODE)
        };
        for blocker in vertex
            .blockers
            .iter_mut()
            .filter(|blocker| !is_settled(blocker))
        {
            let is_named = key.kind.is_built_in()
                && key.name != UNNAMED
                && vertex.subject.uid.as_ref() != Some(&key.name);
            let command = match (blocker.cause.is_on_node(), is_named) {
                (true, true) => kubectl("whystuck", &key, &["--probe"]),
                (true, false) => command(["sudo", "whystuck", "host"]),
                (false, true) => kubectl("whystuck", &key, &[]),
                (false, false) => command(["kubectl", "whystuck"]),
            };
            blocker.remedies.push(Remedy::manual(
                "confirm",
                "the input stops short of proof; this would settle it",
                Some(command),
            ));
        }
    }
}

/// Objects that were deleted and replaced, or that are shown by themselves with an owner that would replace them.
fn returns(inquiry: &Inquiry<'_>, graph: &mut Graph) {
    let find = |key: &Key| {
        inquiry
            .evidence
            .objects
            .values()
            .find(|object| object.key.may_be(key))
    };
    let by_owner = |object: &Object| {
        inquiry.optional(|| check::by_rule(inquiry, CauseId::OWNER_RECREATES, object).pop())
    };
    for (gone, successor) in &inquiry.evidence.successors {
        let Some(successor) = find(successor) else {
            continue;
        };
        let is_sibling =
            |object: &&Object| object.key.name == gone.name || object.key.is_sibling_of(gone);
        let known = inquiry
            .evidence
            .objects
            .values()
            .filter(is_sibling)
            .filter(|object| object.key.kind == gone.kind)
            .find_map(by_owner);
        let blocker = known.unwrap_or_else(|| {
            let blocker = Blocker::new(
                CauseId::OWNER_RECREATES,
                Confidence::Likely,
                gone,
                format!(
                    "something creates it again: after {gone} was deleted, {} appeared",
                    successor.key
                ),
            );
            blocker.remedy(Remedy::manual(
                "inspect-owner",
                CauseId::OWNER_RECREATES.advice(),
                Some(kubectl("whystuck", &successor.key, &[])),
            ))
        });
        let blocker = blocker
            .state(State::Recreated)
            .waits(format!("it was deleted; in its place is {}", successor.key));
        graph.attach(
            Subject::at(gone.clone(), None),
            State::Recreated,
            vec![blocker],
        );
    }
    let singled_out = if inquiry.evidence.successors.is_empty() {
        inquiry.evidence.singled_out.as_slice()
    } else {
        &[]
    };
    for object in singled_out.iter().filter_map(find) {
        let blockers = by_owner(object).map(|blocker| {
            blocker.fact(
                "not shown",
                "a deletion of it; this is what would follow one",
            )
        });
        graph.attach(
            Subject::of(object),
            State::Recreated,
            Vec::from_iter(blockers),
        );
    }
}

/// The subject of a message, by the best name that it gives.
fn named_by(about: &About, on_node: bool) -> Subject {
    let name = about.uid.clone().or(about
        .container
        .as_ref()
        .map(|id| phrase::short_id(id).to_owned()));
    let kind = match (&about.uid, &about.container) {
        (Some(_), _) => Kind::POD,
        (None, Some(_)) => Kind::new("", "Container"),
        _ if on_node => Kind::POD,
        _ => Kind::new("", "Object"),
    };
    Subject::at(
        about
            .key
            .clone()
            .unwrap_or_else(|| kind.named(name.as_deref().unwrap_or(UNNAMED))),
        about.uid.clone(),
    )
}

/// The messages that no object in the input accounts for.
fn loose_messages(inquiry: &Inquiry<'_>, graph: &mut Graph) {
    let evidence = inquiry.evidence;
    let address = |observation: &Observation| std::ptr::from_ref(observation);
    let explained: HashSet<_> = graph
        .vertices
        .iter()
        .filter(|vertex| !vertex.blockers.is_empty())
        .map(|vertex| vertex.subject.key())
        .collect();
    let traced: HashSet<_> = graph
        .vertices
        .iter()
        .filter(|vertex| !vertex.blockers.is_empty())
        .filter_map(|vertex| vertex.subject.uid.clone())
        .collect();
    let mut spoken_for = HashSet::new();
    for object in evidence.objects.values() {
        // The pod's own state is the later word: if it isn't being deleted, an error about stopping it is from a restart.
        let is_fine = |observation: &&Observation| {
            object.key.kind == Kind::POD
                && !object.meta.is_pieced_together
                && observation.meaning.cause.is_on_node()
        };
        let own = inquiry
            .observations(object)
            .into_iter()
            .filter(|observation| explained.contains(&object.key) || is_fine(observation));
        spoken_for.extend(own.map(address));
    }
    let is_vague = |blocker: &Blocker| {
        blocker.confidence == Confidence::Possible || blocker.cause == CauseId::KUBELET_PENDING
    };
    let mut unexplained: Vec<_> = graph
        .vertices
        .iter_mut()
        .filter(|vertex| !vertex.blockers.is_empty() && vertex.blockers.iter().all(is_vague))
        .collect();
    let has_pods = evidence
        .objects
        .values()
        .filter(|object| object.key.kind == Kind::POD && !object.meta.is_pieced_together)
        .nth(1)
        .is_some();
    let mut subjects: BTreeMap<_, (Subject, Vec<&Observation>)> = BTreeMap::new();
    for observation in evidence
        .observations
        .iter()
        .filter(|observation| !spoken_for.contains(&address(observation)))
    {
        let Observation {
            meaning,
            about,
            fact,
        } = observation;
        // An Event outlives its pod by an hour.
        let is_history = has_pods
            && fact.first.is_some()
            && fact.detail.starts_with("Failed")
            && meaning.cause.is_on_node();
        if (meaning.weak && unexplained.is_empty())
            || is_history
            || about.uid.as_ref().is_some_and(|uid| traced.contains(uid))
        {
            continue;
        }
        let subject = named_by(about, meaning.cause.is_on_node());
        subjects
            .entry((subject.uid.clone(), subject.key()))
            .or_insert((subject, Vec::new()))
            .1
            .push(observation);
    }
    // A message that names nothing belongs with one of the same cause that does.
    let nameless = subjects
        .keys()
        .filter(|(_, key)| key.name == UNNAMED)
        .cloned()
        .collect::<Vec<_>>();
    for (place, (subject, observations)) in nameless
        .into_iter()
        .filter_map(|place| subjects.remove_entry(&place))
        .collect::<Vec<_>>()
    {
        for observation in observations {
            let is_alike = |(named, others): &&mut (Subject, Vec<&Observation>)| {
                named.name != UNNAMED
                    && others
                        .iter()
                        .any(|other| other.meaning.cause == observation.meaning.cause)
            };
            match subjects.values_mut().find(is_alike) {
                Some((_, others)) => others.insert(0, observation),
                None => subjects
                    .entry(place.clone())
                    .or_insert((subject.clone(), Vec::new()))
                    .1
                    .push(observation),
            }
        }
    }
    let lone = subjects.len() == 1;
    let mut attached = Vec::new();
    for (subject, observations) in subjects.into_values() {
        let blockers = blockers_from(&observations);
        // One stuck object, and errors that name no other: they were pasted together for a reason.
        let is_nameless = observations
            .iter()
            .all(|observation| observation.about.key.is_none());
        match unexplained.as_mut_slice() {
            [only]
                if is_nameless
                    && (lone || subject.uid.is_none())
                    && (only.subject.uid.is_none() || subject.uid.is_none())
                    && blockers.iter().all(|blocker| {
                        blocker.state != Some(State::Residue)
                            && blocker.cause.is_on_node() == (only.subject.kind == "Pod")
                    }) =>
            {
                only.blockers.retain(|blocker| !is_vague(blocker));
                only.blockers.extend(blockers);
            }
            _ => attached.push((subject, blockers)),
        }
    }
    attached
        .into_iter()
        .for_each(|(subject, blockers)| graph.attach(subject, State::Stuck, blockers));
}

/// One blocker for each cause, leaving out those that a more exact one makes needless.
fn blockers_from(observations: &[&Observation]) -> Vec<Blocker> {
    let is_general = |observation: &Observation| {
        let meaning = &observation.meaning;
        [
            CauseId::KUBELET_PENDING,
            CauseId::NAMESPACE_CONTENT_REMAINING,
        ]
        .contains(&meaning.cause)
            || meaning.state.is_some()
            || meaning.weak
    };
    let has_exact = observations
        .iter()
        .any(|observation| !is_general(observation));
    let mut blockers: Vec<Blocker> = Vec::new();
    let mut general = Vec::new();
    for observation in observations.iter().rev() {
        let (meaning, fact) = (&observation.meaning, observation.fact.clone());
        let is_doubled = meaning.also.is_some_and(|also| {
            observations
                .iter()
                .any(|other| other.meaning.cause == also && other.meaning.also.is_none())
        });
        match blockers
            .iter_mut()
            .find(|blocker| blocker.cause == meaning.cause)
        {
            _ if (has_exact && is_general(observation)) || is_doubled => general.push(fact),
            Some(blocker) => blocker.evidence.push(fact),
            None => {
                let mut blocker = Blocker {
                    state: meaning.state,
                    ..Message::of(observation).blocker("")
                };
                // The messages of a runtime that is down differ, but it is one runtime.
                if meaning.cause == CauseId::RUNTIME_UNRESPONSIVE {
                    blocker.root.clear();
                }
                blockers.push(blocker);
            }
        }
    }
    blockers
        .iter_mut()
        .take(1)
        .for_each(|blocker| blocker.evidence.append(&mut general));
    blockers
}
