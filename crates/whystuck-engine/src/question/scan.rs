//! Starts from everything that is being deleted.

use whystuck_model::{
    evidence::{Failure, Query},
    object::{Kind, Object},
    question::{Scope, survey_query},
};

use super::recorded;
use crate::{check::Purpose, graph::Graph, inquiry::Inquiry};

pub fn explore_scope(inquiry: &Inquiry<'_>, graph: &mut Graph, scope: &Scope) {
    explore_suspects(inquiry, graph, survey(inquiry, scope));
    let pods = survey_query(scope, Kind::POD);
    let mut tried = [
        scope.namespace.as_deref(),
        scope.namespace.as_deref().or(scope.home.as_deref()),
    ]
    .into_iter();
    if tried.all(|namespace| {
        inquiry.failure(&pods.clone().within(namespace)) == Some(&Failure::Forbidden)
    }) && scope.labels.is_empty()
    {
        recorded::explore(
            inquiry,
            graph,
            scope.namespace.as_deref(),
            scope.home.as_deref(),
            None,
        );
    }
}

/// A survey may come from a cache, so each suspect is read again, in full.
pub fn explore_suspects(inquiry: &Inquiry<'_>, graph: &mut Graph, suspects: Vec<&Object>) {
    for suspect in suspects {
        if let Some(object) = inquiry
            .object(&suspect.key)
            .found()
            .filter(|object| object.meta.is_deleting())
        {
            graph.explore(inquiry, object, Purpose::Deleting);
        }
    }
}

/// The objects of every kind that are in scope and are being deleted.
pub fn survey<'e>(inquiry: &Inquiry<'e>, scope: &Scope) -> Vec<&'e Object> {
    let query = |kind| survey_query(scope, kind);
    // Events outnumber everything else and have no finalizers. Those of a terminating namespace are still listed.
    let surveyed = |kind| (kind != Kind::EVENT).then(|| query(kind));
    let mut found = inquiry
        .list_every_kind(scope.namespace.as_deref(), surveyed)
        .items;
    let mut namespace = scope.namespace.as_deref();
    if let (None, Some(home)) = (namespace, &scope.home) {
        let forbidden = |query: &Query| inquiry.failure(query) == Some(&Failure::Forbidden);
        found.extend(
            inquiry
                .list_every_kind(Some(home), |kind| surveyed(kind).filter(forbidden))
                .items,
        );
        namespace = forbidden(&query(Kind::NAMESPACE)).then_some(home);
    }
    if let Some(namespace) =
        namespace.and_then(|name| inquiry.metadata(&Kind::NAMESPACE.named(name)).found())
        && namespace.meta.is_deleting()
        && query(Kind::NAMESPACE).admits(namespace)
    {
        found.push(namespace);
    }
    found
}
