//! Standing hazards: what would hold a deletion that nobody has asked for yet.

use std::collections::BTreeMap;

use whystuck_knowledge::Described;
use whystuck_model::{
    cause::CauseId,
    command::{Command, command, kubectl},
    evidence::{Need, Query},
    object::{self, Kind, Object, Pod},
    phrase,
    question::{Outcome, Scope, Surprise},
    report::{Confidence, Remedy, State, Subject},
};

use crate::{
    blocker::Blocker,
    check::{self, Purpose},
    graph::Graph,
    inquiry::Inquiry,
    lookup::{
        api_services,
        controller::{self, Status},
        copies, finalizers, nodes, owners, webhooks,
    },
};

pub fn explore(inquiry: &Inquiry<'_>, graph: &mut Graph, scope: &Scope) {
    let namespace = scope.namespace.as_deref();
    let mut add = |subject: Subject, blockers: Vec<Blocker>| {
        if !blockers.is_empty() {
            graph.attach(subject, State::Hazard, blockers);
        }
    };
    for (subject, blocker) in api_services::standing(inquiry) {
        add(subject, vec![blocker]);
    }
    for hook in webhooks::all(inquiry).filter(|hook| !hook.webhook.rules.is_empty()) {
        let dead = hook.dead(inquiry).map(|blocker| {
            blocker.waits(format!(
                "webhook {} refuses every request that it matches",
                hook.webhook.name
            ))
        });
        add(Subject::of(hook.configuration.object), Vec::from_iter(dead));
    }
    let nodes = inquiry.list(Query::all(Kind::NODE)).items;
    let query = |kind: Kind| {
        (kind != Kind::EVENT && kind != Kind::NODE)
            .then(|| Query::all(kind).labelled(scope.labels.clone()))
    };
    for object in inquiry
        .list_every_kind(namespace, query)
        .items
        .into_iter()
        .chain(nodes.iter().copied())
    {
        let mut blockers = check::blockers(inquiry, object, Purpose::Examined, State::Hazard);
        blockers.extend(stopped_controllers(inquiry, object));
        add(Subject::of(object), blockers);
    }
    let mut leaky = BTreeMap::new();
    for workload in controller::workloads(inquiry, namespace).items {
        leaky.extend(
            copies::prone(workload.key, &workload.spec.template.spec)
                .map(|blocker| (workload.key.clone(), blocker)),
        );
    }
    for pod in inquiry
        .list_of::<Pod>(Query::all(Kind::POD).within(namespace))
        .items
    {
        if !pod.is_finished() && copies::prone(pod.key, &pod.spec).is_some() {
            let top = owners::top(inquiry, pod.object);
            leaky.extend(copies::prone(&top, &pod.spec).map(|blocker| (top, blocker)));
        }
    }
    leaky
        .into_iter()
        .for_each(|(key, blocker)| add(Subject::at(key, None), vec![blocker]));
    let is_alive = |node: &&Object| nodes::of_node(inquiry, &node.key.name).is_none();
    note_serial_pulls(
        inquiry,
        &inquiry.optional(|| nodes.into_iter().filter(is_alive).collect::<Vec<_>>()),
    );
    let old_client = inquiry.evidence.kubectl.as_deref().and_then(of_old_client);
    add(
        Subject::at(Kind::new("", "Program").named("kubectl"), None),
        Vec::from_iter(old_client),
    );
}

fn stopped_controllers(inquiry: &Inquiry<'_>, object: &Object) -> Vec<Blocker> {
    let stopped = object
        .meta
        .finalizers
        .iter()
        .filter(|name| controller::of_listed(inquiry, object, name).status == Status::Down);
    stopped
        .filter_map(|name| {
            finalizers::foreseen(
                inquiry,
                inquiry.optional(|| inquiry.object(&object.key)).found()?,
                name,
            )
        })
        .collect()
}

pub fn explore_manifests(graph: &mut Graph, surprises: &[Surprise]) {
    for surprise in surprises {
        graph.attach(
            Subject::at(surprise.key.clone(), None),
            State::Hazard,
            vec![of_surprise(surprise)],
        );
    }
}

fn of_surprise(surprise: &Surprise) -> Blocker {
    let Surprise {
        key,
        file,
        place,
        outcome,
    } = surprise;
    let replace = || {
        let words = ["kubectl", "replace", "--save-config", "-f", file]
            .into_iter()
            .chain(key.namespace.iter().flat_map(|name| ["-n", name]));
        Remedy::manual(
            "replace",
            "replace the object once instead; that also drops whatever others have set on it",
            Some(command(words)),
        )
    };
    let (summary, remedy) = match outcome {
        Outcome::Kept {
            entries,
            removal,
            clash,
        } => {
            let remove = |removal: &serde_json::Value| {
                let patch = kubectl(
                    "patch",
                    key,
                    &["--type", "json", "-p", &removal.to_string()],
                );
                Remedy::manual(
                    "remove-entry",
                    "remove it first, and then apply",
                    Some(patch),
                )
            };
            let clash = clash
                .as_ref()
                .map(|name| format!("; the API server then refuses two ports named {name}"));
            (
                format!(
                    "apply would keep {} in {place}, which the manifest doesn't have and the last-applied record doesn't list{}",
                    phrase::list(entries, 4),
                    clash.unwrap_or_default()
                ),
                removal.as_ref().map_or_else(replace, remove),
            )
        }
        Outcome::Dropped(entries) => {
            let add = Remedy::manual(
                "add-entry",
                "add it to the manifest, if it is still wanted",
                None,
            );
            (
                format!(
                    "apply would drop all of {place}, including {}, which was added by hand",
                    phrase::list(entries, 4)
                ),
                add,
            )
        }
        Outcome::Confused(entry) => (
            format!(
                "{place} has two entries with {entry}, which apply takes for one: it would merge, duplicate or drop them"
            ),
            replace(),
        ),
        Outcome::Collides(old, new) => (
            format!(
                "apply would leave {old} beside {new} in {place}, and the API server refuses both together"
            ),
            replace(),
        ),
    };
    Blocker::new(
        CauseId::APPLY_MERGE_SURPRISE,
        Confidence::Confirmed,
        format!("{key} {summary}"),
        summary,
    )
    .fact(file, format!("compared with the live {key}"))
    .remedy(remedy)
}

/// The command that prints a revision from its ReplicaSet.
fn true_revision() -> Command {
    const FILTER: &str = r#".items[] | select(.metadata.ownerReferences[0].name == $name and .metadata.annotations["deployment.kubernetes.io/revision"] == $revision) | .spec.template"#;
    let select = Command::new([
        "jq",
        "--arg",
        "name",
        "DEPLOYMENT",
        "--arg",
        "revision",
        "REVISION",
        FILTER,
    ]);
    Command::new(["kubectl", "get", "replicasets", "-o", "json"]).pipe(select)
}

/// The hazard of a kubectl of this version.
fn of_old_client(version: &str) -> Option<Blocker> {
    object::release(version).filter(|(minor, _)| *minor < 26)?;
    let blocker = Blocker::new(
        CauseId::ROLLOUT_HISTORY_WRONG,
        Confidence::Confirmed,
        "kubectl",
        format!(
            "with kubectl {version}, `rollout history --revision N -o yaml` prints the live object instead of revision N"
        ),
    );
    let advice = "upgrade kubectl to 1.26 or later; until then this prints the true revision, given your DEPLOYMENT and REVISION";
    Some(
        blocker
            .fact("kubectl version --client", version)
            .remedy(Remedy::manual(
                "read-replicaset",
                advice,
                Some(true_revision()),
            )),
    )
}

/// One note for all these nodes.
fn note_serial_pulls(inquiry: &Inquiry<'_>, nodes: &[&Object]) {
    let is_serial = |name: &&String| {
        let known = inquiry.evidence.serial_pulls.get(*name);
        if known.is_none() {
            inquiry.optional(|| inquiry.lacks(Need::Configuration((*name).clone())));
        }
        known == Some(&true)
    };
    let serial: Vec<_> = nodes
        .iter()
        .map(|node| &node.key.name)
        .filter(is_serial)
        .collect();
    if !serial.is_empty() {
        inquiry.note(format!(
            "{}: on {} the kubelet pulls one image at a time, so one hung pull holds other pods; {}",
            CauseId::SERIAL_IMAGE_PULLS,
            phrase::list(serial, 3),
            CauseId::SERIAL_IMAGE_PULLS.advice()
        ));
    }
}
