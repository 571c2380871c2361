//! Starts from whystuck's own Events.

use whystuck_model::{
    evidence::Filter,
    object::Kind,
    own_events::AGENT,
    report::{State, Subject},
};

use crate::{
    graph::Graph,
    inquiry::Inquiry,
    lookup::agent_events::{anywhere, blocker},
};

/// For a user who may read Events but not pods: every pod that our Events say is stuck, or the one of this name.
pub(crate) fn explore(
    inquiry: &Inquiry<'_>,
    graph: &mut Graph,
    namespace: Option<&str>,
    home: Option<&str>,
    name: Option<&str>,
) {
    let mut events = anywhere(
        inquiry,
        &name.map_or(Filter::All, |name| Filter::About(name.to_owned())),
        namespace.or(home),
    );
    events.sort_by_key(|event| event.source.component.as_deref() != Some(AGENT));
    for event in events {
        let about = &event.involved_object;
        let key =
            Kind::POD.in_namespace(about.namespace.as_deref().unwrap_or_default(), &about.name);
        if about.kind == "Pod"
            && !graph.is_held(&key)
            && !inquiry.evidence.objects.contains_key(&key)
            && namespace.is_none_or(|name| about.namespace.as_deref() == Some(name))
        {
            blocker(inquiry, event).into_iter().for_each(|blocker| {
                graph.attach(
                    Subject::at(key.clone(), about.uid.clone()),
                    State::Stuck,
                    vec![blocker],
                )
            });
        }
    }
}
