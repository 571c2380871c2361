//! What whystuck's own agents have recorded as Events. Anyone who may create an Event could have written one, and it
//! may be minutes old, so it names a cause but never leads to a change.

use whystuck_knowledge::{Described, Knowledge};
use whystuck_model::{
    command::kubectl,
    evidence::{Failure, Filter, Query},
    object::{Event, Kind, Labels, Object, View},
    own_events::{AGENT, CAUSE_ANNOTATION, LABEL, REFRESH, WATCHER, is_ours},
    report::{Confidence, Fact, Remedy},
    time,
};

use super::messages;
use crate::{blocker::Blocker, inquiry::Inquiry};

/// Our Events anywhere, or, for a user who may not list those, in the namespace of the chart's usual release.
pub fn anywhere<'e>(
    inquiry: &Inquiry<'e>,
    filter: &Filter,
    namespace: Option<&str>,
) -> Vec<View<'e, Event>> {
    let query = Query::all(Kind::EVENT)
        .filter(filter.clone())
        .labelled(Labels::from([(LABEL.0.to_owned(), LABEL.1.to_owned())]));
    inquiry.optional(|| match inquiry.failure(&query) {
        Some(Failure::Forbidden) => namespace
            .into_iter()
            .chain([WATCHER])
            .flat_map(|name| inquiry.list_of(query.clone().within(Some(name))).items)
            .collect(),
        _ => inquiry.list_of(query).items,
    })
}

pub fn blocker(inquiry: &Inquiry<'_>, event: View<'_, Event>) -> Option<Blocker> {
    let is_current = event.severity == "Warning"
        && event
            .last_seen()
            .is_some_and(|seen| time::between(seen, inquiry.now) <= 2 * REFRESH + 60);
    let cause = Knowledge::cause(event.meta.annotation(CAUSE_ANNOTATION)?)?;
    if !is_current || !is_ours(&event) {
        return None;
    }
    let summary = event
        .message
        .strip_prefix(cause.as_str())?
        .trim_start_matches([':', ' ']);
    let about = &event.involved_object;
    let key = Kind::POD.in_namespace(about.namespace.as_deref().unwrap_or_default(), &about.name);
    let look = event
        .source
        .host
        .as_ref()
        .map(|_| kubectl("whystuck", &key, &["--probe"]));
    let blocker = Blocker::new(
        cause,
        Confidence::Likely,
        format!("{:?} {summary}", event.source.host),
        summary,
    );
    Some(
        blocker
            .facts([Fact {
                is_own_event: true,
                ..messages::event_fact(event)
            }])
            .remedy(Remedy::manual("repair", cause.advice(), look)),
    )
}

/// What the agent on a pod's node says holds it.
pub(crate) fn from_agent(inquiry: &Inquiry<'_>, pod: &Object) -> Vec<Blocker> {
    let mut events = messages::all_events(inquiry, pod);
    let namespace = pod.key.namespace.as_deref().and_then(|name| {
        inquiry
            .optional(|| inquiry.metadata(&Kind::NAMESPACE.named(name)))
            .found()
    });
    if namespace.is_some_and(|namespace| namespace.meta.is_deleting()) {
        events.extend(
            anywhere(inquiry, &Filter::About(pod.key.name.clone()), None)
                .into_iter()
                .filter(|event| event.key.namespace != pod.key.namespace),
        );
    }
    let is_it = |event: &View<'_, Event>| {
        event.source.component.as_deref() == Some(AGENT)
            && pod.meta.uid.is_some()
            && event.involved_object.uid == pod.meta.uid
    };
    events
        .into_iter()
        .filter(is_it)
        .filter_map(|event| blocker(inquiry, event))
        .collect()
}
