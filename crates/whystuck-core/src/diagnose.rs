//! The engine's entry point: a question picks where to start, and the rules do the rest.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    causes::{self, Role},
    command::ConnectionFlags,
    evidence::{Evidence, Failure, Filter, Need, Query},
    findings,
    forecast::{doctor, drain, merge::Surprise, preflight},
    gaps::Gaps,
    graph::{Graph, Vertex},
    inquiry::{Inquiry, Lookup},
    missing,
    object::{Crd, Key, Kind, LabelSelector, Object},
    pasted, relay,
    report::{GapSort, Missing, Report, State},
    residue,
    risk::{self, Extent},
};

/// What the user wants to know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    /// What it is about.
    pub topic: Topic,
    /// How many seconds late a deletion must be to count as stuck.
    pub overdue: i64,
    /// Whether a plan will be made from the answer.
    #[serde(skip)]
    pub is_for_plan: bool,
    /// The flags that every command in the answer must carry.
    #[serde(skip)]
    pub flags: ConnectionFlags,
}

impl Question {
    /// A question that only asks, about the current cluster.
    pub fn new(topic: Topic, overdue: i64) -> Self {
        Self { topic, overdue, is_for_plan: false, flags: Vec::new() }
    }
}

/// What a question is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// Everything that is being deleted.
    Scan(Scope),
    /// Why these objects won't go, or would come back.
    Objects(Vec<Key>),
    /// What holds pods on this node, and what dead pods have left there.
    Node(String),
    /// Whatever the evidence shows, which came from files.
    Input,
    /// What would block, come back or be lost if these objects were deleted, or these nodes drained.
    Preflight(Vec<Key>),
    /// Standing hazards.
    Doctor(Scope),
    /// What applying some manifests would do that their author doesn't expect.
    Manifests(Vec<Surprise>),
}

/// The part of a cluster to look at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scope {
    /// `None` for the whole cluster.
    pub namespace: Option<String>,
    /// Only objects with these labels.
    pub labels: LabelSelector,
    /// Where to look for the kinds that the user may not list across the cluster.
    pub home: Option<String>,
}

/// A report, and what would improve it.
#[derive(Debug)]
pub struct Diagnosis {
    /// The best answer from the evidence so far.
    pub report: Report,
    /// What the rules lacked, and nobody has tried to fetch yet.
    pub needs: Vec<Need>,
}

/// Answers a question from the evidence. The same input always gives the same output.
pub fn diagnose(evidence: &Evidence, question: &Question, now: Timestamp) -> Diagnosis {
    let cx = Inquiry::new(evidence, now, question.overdue);
    let mut graph = Graph::default();
    let mut absent = Vec::new();
    match &question.topic {
        Topic::Scan(scope) => {
            explore_scope(&cx, &mut graph, scope);
            if graph.vertices.is_empty() {
                absent.extend(missing::scope(&cx, scope));
            }
        }
        Topic::Objects(keys) => {
            for key in keys {
                absent.extend(explore_named(&cx, &mut graph, key));
            }
        }
        Topic::Node(name) => residue::explore_node(&cx, &mut graph, name),
        Topic::Input => pasted::explore(&cx, &mut graph),
        Topic::Preflight(keys) => absent = preflight::explore(&cx, &mut graph, keys),
        Topic::Doctor(scope) => {
            doctor::explore(&cx, &mut graph, scope);
            let is_in_scope =
                |vertex: &Vertex| scope.namespace.is_some() && vertex.subject.namespace == scope.namespace;
            if !graph.vertices.iter().any(is_in_scope) {
                absent.extend(missing::scope(&cx, scope));
            }
        }
        Topic::Manifests(surprises) => doctor::explore_manifests(&mut graph, surprises),
    }
    let mut findings = findings::from_graph(&graph);
    let is_whole_cluster =
        matches!(&question.topic, Topic::Scan(scope) if scope.namespace.is_none() && scope.labels.is_empty());
    risk::rate(&cx, &mut findings, Extent { is_whole_cluster, is_for_plan: question.is_for_plan });
    for remedy in findings.iter_mut().flat_map(|finding| &mut finding.remedies) {
        remedy.command = remedy.command.take().map(|command| command.with(&question.flags));
    }
    if let Topic::Preflight(keys) = &question.topic {
        // What is already on its way out, and on time, is no hazard.
        findings.retain(|finding| {
            finding.state != State::Waiting || !["grace-period", "kubelet-pending"].contains(&finding.cause.id)
        });
        findings.iter_mut().for_each(|finding| finding.state = State::Hazard);
        preflight::order(&findings, keys).into_iter().for_each(|order| cx.note(order));
    }

    let lists_every_kind = matches!(question.topic, Topic::Scan(_) | Topic::Doctor(_))
        || graph
            .vertices
            .iter()
            .any(|vertex| vertex.subject.kind == "Namespace" && vertex.subject.deleted_at.is_some());
    let mut gaps = Gaps::default();
    for (group, why) in evidence.discovery.iter().flat_map(|discovery| &discovery.broken) {
        // Pods, claims and namespaces have a part in every answer.
        if lists_every_kind || group == "v1" {
            let what = if group == "*" { "the API groups".to_owned() } else { format!("API {group}") };
            gaps.add(what, why.clone(), GapSort::Api, true);
        }
    }
    for (what, why) in &evidence.unread {
        gaps.add(what.clone(), why.clone(), GapSort::Other, true);
    }
    for (what, why, sort) in cx.gaps.take() {
        gaps.add(what, why, sort, true);
    }
    for (node, host) in &evidence.hosts {
        for (what, why) in &host.gaps {
            gaps.add(format!("{what} on {node}"), why.clone(), GapSort::Other, true);
        }
    }
    let (unmet, notes) = cx.finish();
    for (need, &affects_answer) in &unmet {
        gaps.add_unmet(evidence, need, affects_answer);
    }
    Diagnosis {
        report: Report { missing: absent, ..Report::new(findings, gaps.finish(), notes) },
        needs: unmet.into_keys().filter(|need| !evidence.failed.contains_key(need)).collect(),
    }
}

/// The query with which a scan finds the objects of one kind that are being deleted, in all namespaces.
pub fn survey_query(scope: &Scope, kind: Kind) -> Query {
    Query::all(kind).filter(Filter::Deleting).labelled(scope.labels.clone()).metadata()
}

fn explore_scope(cx: &Inquiry<'_>, graph: &mut Graph, scope: &Scope) {
    explore_suspects(cx, graph, survey(cx, scope));
    let pods = survey_query(scope, Kind::POD);
    let mut tried = [scope.namespace.as_deref(), scope.namespace.as_deref().or(scope.home.as_deref())].into_iter();
    if tried.all(|namespace| cx.failure(&pods.clone().within(namespace)) == Some(&Failure::Forbidden))
        && scope.labels.is_empty()
    {
        relay::explore(cx, graph, scope.namespace.as_deref(), scope.home.as_deref(), None);
    }
}

/// A survey may come from a cache, so each suspect is read again, in full.
fn explore_suspects(cx: &Inquiry<'_>, graph: &mut Graph, suspects: Vec<&Object>) {
    for suspect in suspects {
        if let Some(object) = cx.object(&suspect.key).found().filter(|object| object.meta.is_deleting()) {
            graph.explore(cx, object, Role::Deleting);
        }
    }
}

/// The objects of every kind that are in scope and are being deleted.
fn survey<'e>(cx: &Inquiry<'e>, scope: &Scope) -> Vec<&'e Object> {
    let query = |kind| survey_query(scope, kind);
    // Events outnumber everything else and have no finalizers. Those of a terminating namespace are still listed.
    let surveyed = |kind| (kind != Kind::EVENT).then(|| query(kind));
    let mut found = cx.list_every_kind(scope.namespace.as_deref(), surveyed).items;
    let mut namespace = scope.namespace.as_deref();
    if let (None, Some(home)) = (namespace, &scope.home) {
        let forbidden = |query: &Query| cx.failure(query) == Some(&Failure::Forbidden);
        found.extend(cx.list_every_kind(Some(home), |kind| surveyed(kind).filter(forbidden)).items);
        namespace = forbidden(&query(Kind::NAMESPACE)).then_some(home);
    }
    if let Some(namespace) = namespace.and_then(|name| cx.metadata(&Kind::NAMESPACE.named(name)).found())
        && namespace.meta.is_deleting()
        && query(Kind::NAMESPACE).admits(namespace)
    {
        found.push(namespace);
    }
    found
}

fn explore_named(cx: &Inquiry<'_>, graph: &mut Graph, key: &Key) -> Vec<Missing> {
    match cx.object(key) {
        Lookup::Found(object) => {
            graph.explore(cx, object, Role::Named);
            if key.kind == Kind::NODE {
                residue::explore_node(cx, graph, &key.name);
            }
            if !drain::explain(cx, graph, object) && !object.meta.is_deleting() {
                cx.note(format!(
                    "{key} is not being deleted: no deletion of it has been accepted; preflight tells what would hold one"
                ));
                explore_suspects(cx, graph, deleting_within(cx, object));
            }
            Vec::new()
        }
        Lookup::Absent => {
            let has_successor = causes::owner_recreates::find_successor(cx, graph, key).is_some();
            if residue::explore_gone(cx, graph, key) || has_successor {
                return Vec::new();
            }
            missing::object(cx, key)
        }
        Lookup::Unknown => {
            if key.kind == Kind::POD && cx.failure(&Query::one(key)) == Some(&Failure::Forbidden) {
                relay::explore(cx, graph, key.namespace.as_deref(), None, Some(&key.name));
            }
            Vec::new()
        }
    }
}

/// The objects that are being deleted in a namespace, or among the instances of a CRD.
fn deleting_within<'e>(cx: &Inquiry<'e>, object: &Object) -> Vec<&'e Object> {
    if object.key.kind == Kind::NAMESPACE {
        return survey(cx, &Scope { namespace: Some(object.key.name.clone()), ..Scope::default() });
    }
    match object.view::<Crd>() {
        Some(crd) => cx.list(survey_query(&Scope::default(), crd.kind())).items,
        None => Vec::new(),
    }
}
