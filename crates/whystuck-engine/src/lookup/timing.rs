//! When a deletion is due, and whether it is late.

use jiff::Timestamp;
use whystuck_model::{
    object::{Object, Pod},
    time,
};

use crate::inquiry::Inquiry;

/// When the object should be gone. A pod has no use for the rest of its grace once its containers have exited.
fn due(object: &Object) -> Option<Timestamp> {
    let deadline = object.meta.deletion_timestamp?;
    let exited = object.view::<Pod>().and_then(|pod| {
        let times = pod
            .body
            .statuses()
            .map(|status| status.state.terminated.as_ref()?.finished_at);
        times.collect::<Option<Vec<_>>>()?.into_iter().max()
    });
    Some(exited.map_or(deadline, |exited| {
        deadline.min(exited.max(object.meta.deletion_requested().unwrap_or(exited)))
    }))
}

/// Whether a deletion is late enough to count as stuck.
pub fn is_late(inquiry: &Inquiry<'_>, object: &Object) -> bool {
    if inquiry.is_pasted() {
        // The text may have been taken at any later time, so only a grace period that is still in use excuses it.
        let may_run = |pod: whystuck_model::object::View<'_, Pod>| {
            pod.running().next().is_some()
                || (pod.statuses().next().is_none() && !pod.is_finished())
        };
        let is_graceful = object
            .meta
            .deletion_grace_period_seconds
            .is_some_and(|grace| grace > 0)
            && object.view().is_some_and(may_run);
        if object.meta.in_grace || !is_graceful {
            return !object.meta.in_grace;
        }
    }
    due(object).is_none_or(|due| inquiry.now >= time::plus(due, inquiry.overdue))
}
