//! What would hold an object if it were deleted.

use whystuck_model::{
    object::Object,
    report::{State, Subject},
};

use crate::{
    blocker::Blocker,
    check::{self, Purpose},
    graph::Graph,
    inquiry::Inquiry,
};

/// Adds an object as it would be once its deletion had been accepted.
pub fn suppose(
    inquiry: &Inquiry<'_>,
    graph: &mut Graph,
    object: &Object,
    mut blockers: Vec<Blocker>,
) {
    let is_plain = object.meta.finalizers.is_empty()
        && ![
            "Namespace",
            "Pod",
            "PersistentVolumeClaim",
            "Deployment",
            "StatefulSet",
            "DaemonSet",
        ]
        .contains(&&*object.key.kind.name);
    let object = if is_plain {
        object
    } else {
        inquiry.object(&object.key).found().unwrap_or(object)
    };
    if object.meta.is_deleting() {
        return graph.explore(inquiry, object, Purpose::Deleting);
    }
    let mut deleted = object.clone();
    (deleted.meta.terminating, deleted.meta.supposed) = (true, true);
    blockers.extend(check::blockers(
        inquiry,
        object,
        Purpose::Doomed,
        State::Hazard,
    ));
    blockers.extend(check::blockers(
        inquiry,
        &deleted,
        Purpose::Supposed,
        State::Hazard,
    ));
    graph.attach(Subject::of(object), State::Hazard, blockers);
}
