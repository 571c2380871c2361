//! Starts from whatever the input shows, since nobody has named an object and no list is known to be complete.

use std::collections::{BTreeMap, HashSet};

use crate::{
    causes::{
        self, Role, apiservice_unavailable, finalizer_pending, kubelet_pending, namespace_content_remaining,
        owner_recreates,
    },
    evidence::{About, Observation},
    graph::Graph,
    hold::Hold,
    inquiry::Inquiry,
    object::{Key, Kind, Object, UNNAMED},
    phrase::{self, command, kubectl},
    report::{Confidence, Remedy, State, Subject},
    residue,
    trace::messages::Message,
};

pub(crate) fn explore(cx: &Inquiry<'_>, graph: &mut Graph) {
    let evidence = cx.evidence;
    for object in evidence.objects.values().filter(|object| object.meta.is_deleting()) {
        graph.explore(cx, object, Role::Deleting);
    }
    let listed: HashSet<_> = evidence.objects.values().filter_map(|object| object.meta.uid.as_ref()).collect();
    for (node, host) in &evidence.hosts {
        for (uid, pod) in host.pods.iter().filter(|(uid, _)| !listed.contains(uid)) {
            residue::explore_traces(cx, graph, host, node, uid, pod.key(uid), false);
        }
    }
    returns(cx, graph);
    let has_apiservice =
        graph.vertices.iter().flat_map(|vertex| &vertex.holds).any(|hold| *hold.cause == apiservice_unavailable::CAUSE);
    let is_news = !has_apiservice && evidence.objects.keys().any(|key| key.kind == Kind::API_SERVICE);
    for (subject, hold) in is_news.then(|| cx.in_passing(|| apiservice_unavailable::standing(cx))).into_iter().flatten()
    {
        graph.attach(subject, State::Hazard, vec![hold]);
    }
    loose_messages(cx, graph);
    for vertex in graph.vertices.iter_mut().filter(|vertex| {
        vertex.holds.is_empty()
            && evidence.objects.get(&vertex.subject.key()).is_some_and(|object| object.meta.is_deleting())
    }) {
        let hold = Hold::new(
            &finalizer_pending::CAUSE,
            Confidence::Possible,
            "unseen",
            "it is being deleted, and the input doesn't show its finalizers",
        );
        vertex.holds.push(hold.remedy(Remedy::manual(
            "inspect",
            "see its finalizers",
            Some(kubectl("get", &vertex.subject.key(), &["-o", "yaml"])),
        )));
    }
    for vertex in &mut graph.vertices {
        let key = vertex.subject.key();
        let is_settled = |hold: &Hold| {
            hold.confidence == Confidence::Confirmed || hold.remedies.iter().any(|remedy| remedy.id == "inspect-node")
        };
        for hold in vertex.holds.iter_mut().filter(|hold| !is_settled(hold)) {
            let is_named =
                key.kind.is_built_in() && key.name != UNNAMED && vertex.subject.uid.as_ref() != Some(&key.name);
            let command = match (hold.cause.is_on_node(), is_named) {
                (true, true) => kubectl("whystuck", &key, &["--probe"]),
                (true, false) => command(["sudo", "whystuck", "host"]),
                (false, true) => kubectl("whystuck", &key, &[]),
                (false, false) => command(["kubectl", "whystuck"]),
            };
            hold.remedies.push(Remedy::manual(
                "confirm",
                "the input stops short of proof; this would settle it",
                Some(command),
            ));
        }
    }
}

/// Objects that were deleted and replaced, or that are shown by themselves with an owner that would replace them.
fn returns(cx: &Inquiry<'_>, graph: &mut Graph) {
    let find = |key: &Key| cx.evidence.objects.values().find(|object| object.key.may_be(key));
    let by_owner = |object: &Object| cx.in_passing(|| (owner_recreates::CAUSE.check)(cx, object, &[]).pop());
    for (gone, successor) in &cx.evidence.successors {
        let Some(successor) = find(successor) else { continue };
        let is_sibling = |object: &&Object| {
            object.key.name.rsplit_once('-').map(|(stem, _)| stem) == gone.name.rsplit_once('-').map(|(stem, _)| stem)
        };
        let known = cx
            .evidence
            .objects
            .values()
            .filter(is_sibling)
            .filter(|object| object.key.kind == gone.kind)
            .find_map(by_owner);
        let hold = known.unwrap_or_else(|| {
            let hold = Hold::new(
                &owner_recreates::CAUSE,
                Confidence::Likely,
                gone,
                format!("something creates it again: after {gone} was deleted, {} appeared", successor.key),
            );
            hold.remedy(Remedy::manual(
                "inspect-owner",
                owner_recreates::CAUSE.advice,
                Some(kubectl("whystuck", &successor.key, &[])),
            ))
        });
        let hold = hold.state(State::Recreated).waits(format!("it was deleted; in its place is {}", successor.key));
        graph.attach(Subject::at(gone.clone(), None), State::Recreated, vec![hold]);
    }
    for object in cx.evidence.singled_out.iter().filter_map(find).filter(|_| cx.evidence.successors.is_empty()) {
        let holds =
            by_owner(object).map(|hold| hold.fact("not shown", "a deletion of it; this is what would follow one"));
        graph.attach(Subject::of(object), State::Recreated, Vec::from_iter(holds));
    }
}

/// The subject of a message, by the best name that it gives.
fn named_by(about: &About, on_node: bool) -> Subject {
    let name = about.uid.clone().or(about.container.as_ref().map(|id| phrase::short_id(id).to_owned()));
    let kind = match (&about.uid, &about.container) {
        (Some(_), _) => Kind::POD,
        (None, Some(_)) => Kind::new("", "Container"),
        _ if on_node => Kind::POD,
        _ => Kind::new("", "Object"),
    };
    Subject::at(about.key.clone().unwrap_or_else(|| kind.named(name.as_deref().unwrap_or(UNNAMED))), about.uid.clone())
}

/// The messages that no object in the input accounts for.
fn loose_messages(cx: &Inquiry<'_>, graph: &mut Graph) {
    let evidence = cx.evidence;
    let address = |observation: &Observation| std::ptr::from_ref(observation);
    let explained: HashSet<_> =
        graph.vertices.iter().filter(|vertex| !vertex.holds.is_empty()).map(|vertex| vertex.subject.key()).collect();
    let traced: HashSet<_> = graph
        .vertices
        .iter()
        .filter(|vertex| !vertex.holds.is_empty())
        .filter_map(|vertex| vertex.subject.uid.clone())
        .collect();
    let mut spoken_for = HashSet::new();
    for object in evidence.objects.values() {
        // The pod's own state is the later word: if it isn't being deleted, an error about stopping it is from a restart.
        let is_fine = |observation: &&Observation| {
            object.key.kind == Kind::POD && !object.meta.sketch && observation.meaning.cause.is_on_node()
        };
        let own = cx
            .observations(object)
            .into_iter()
            .filter(|observation| explained.contains(&object.key) || is_fine(observation));
        spoken_for.extend(own.map(address));
    }
    let is_vague = |hold: &Hold| hold.confidence == Confidence::Possible || *hold.cause == kubelet_pending::CAUSE;
    let mut unexplained: Vec<_> = graph
        .vertices
        .iter_mut()
        .filter(|vertex| !vertex.holds.is_empty() && vertex.holds.iter().all(is_vague))
        .collect();
    let has_pods =
        evidence.objects.values().filter(|object| object.key.kind == Kind::POD && !object.meta.sketch).nth(1).is_some();
    let mut subjects: BTreeMap<_, (Subject, Vec<&Observation>)> = BTreeMap::new();
    for observation in evidence.observations.iter().filter(|observation| !spoken_for.contains(&address(observation))) {
        let Observation { meaning, about, fact } = observation;
        // An Event outlives its pod by an hour.
        let is_history =
            has_pods && fact.first.is_some() && fact.detail.starts_with("Failed") && meaning.cause.is_on_node();
        if (meaning.weak && unexplained.is_empty())
            || is_history
            || about.uid.as_ref().is_some_and(|uid| traced.contains(uid))
        {
            continue;
        }
        let subject = named_by(about, meaning.cause.is_on_node());
        subjects.entry((subject.uid.clone(), subject.key())).or_insert((subject, Vec::new())).1.push(observation);
    }
    // A message that names nothing belongs with one of the same cause that does.
    let nameless = subjects.keys().filter(|(_, key)| key.name == UNNAMED).cloned().collect::<Vec<_>>();
    for (place, (subject, observations)) in
        nameless.into_iter().filter_map(|place| subjects.remove_entry(&place)).collect::<Vec<_>>()
    {
        for observation in observations {
            let is_alike = |(named, others): &&mut (Subject, Vec<&Observation>)| {
                named.name != UNNAMED && others.iter().any(|other| other.meaning.cause == observation.meaning.cause)
            };
            match subjects.values_mut().find(is_alike) {
                Some((_, others)) => others.insert(0, observation),
                None => subjects.entry(place.clone()).or_insert((subject.clone(), Vec::new())).1.push(observation),
            }
        }
    }
    let lone = subjects.len() == 1;
    let mut attached = Vec::new();
    for (subject, observations) in subjects.into_values() {
        let holds = holds_from(&observations);
        // One stuck object, and errors that name no other: they were pasted together for a reason.
        let is_nameless = observations.iter().all(|observation| observation.about.key.is_none());
        match unexplained.as_mut_slice() {
            [only]
                if is_nameless
                    && (lone || subject.uid.is_none())
                    && (only.subject.uid.is_none() || subject.uid.is_none())
                    && holds.iter().all(|hold| {
                        hold.state != Some(State::Residue) && hold.cause.is_on_node() == (only.subject.kind == "Pod")
                    }) =>
            {
                only.holds.retain(|hold| !is_vague(hold));
                only.holds.extend(holds);
            }
            _ => attached.push((subject, holds)),
        }
    }
    attached.into_iter().for_each(|(subject, holds)| graph.attach(subject, State::Stuck, holds));
}

/// One hold for each cause, leaving out those that a more exact one makes needless.
fn holds_from(observations: &[&Observation]) -> Vec<Hold> {
    let is_general = |observation: &Observation| {
        let meaning = &observation.meaning;
        [kubelet_pending::CAUSE.id, namespace_content_remaining::CAUSE.id].contains(&meaning.cause.id)
            || meaning.state.is_some()
            || meaning.weak
    };
    let has_exact = observations.iter().any(|observation| !is_general(observation));
    let mut holds: Vec<Hold> = Vec::new();
    let mut general = Vec::new();
    for observation in observations.iter().rev() {
        let (meaning, fact) = (&observation.meaning, observation.fact.clone());
        let is_doubled = meaning.also.is_some_and(|also| {
            observations.iter().any(|other| other.meaning.cause == also && other.meaning.also.is_none())
        });
        match holds.iter_mut().find(|hold| hold.cause == meaning.cause) {
            _ if (has_exact && is_general(observation)) || is_doubled => general.push(fact),
            Some(hold) => hold.evidence.push(fact),
            None => {
                let mut hold = Hold { state: meaning.state, ..Message::of(observation).hold("") };
                // The messages of a runtime that is down differ, but it is one runtime.
                if *meaning.cause == causes::runtime_unresponsive::CAUSE {
                    hold.root.clear();
                }
                holds.push(hold);
            }
        }
    }
    holds.iter_mut().take(1).for_each(|hold| hold.evidence.append(&mut general));
    holds
}
