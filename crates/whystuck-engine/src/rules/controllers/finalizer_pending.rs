//! A controller has not removed its finalizer.

use whystuck_knowledge::{Described, Runs, Stage};
use whystuck_model::{cause::CauseId, object::Object, report::Confidence};

use crate::{
    blocker::Blocker,
    inquiry::Inquiry,
    lookup::{
        controller::{self, Status},
        finalizers::{foreseen, pending},
        kubelet, timing,
    },
    rule::Rule,
};

const CAUSE: CauseId = CauseId::FINALIZER_PENDING;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, found: &[Blocker]) -> Vec<Blocker> {
    if object.meta.supposed {
        return object
            .meta
            .finalizers
            .iter()
            .filter_map(|name| foreseen(inquiry, object, name))
            .collect();
    }
    let is_late = timing::is_late(inquiry, object);
    let with_kubelet = kubelet::stopping(object).is_some();
    let is_refused = found.iter().any(|blocker| {
        blocker.cause.stage() == Stage::Admission && blocker.confidence > Confidence::Possible
    });
    let unexplained = object.meta.finalizers.iter().filter(|name| {
        !found
            .iter()
            .any(|blocker| blocker.finalizers.contains(name))
    });
    let held = unexplained.filter(|name| {
        let is_built_in = inquiry
            .knowledge
            .finalizer(name)
            .is_some_and(|entry| matches!(entry.runs, Runs::ControllerManager | Runs::ApiServer));
        // A controller that works can't be blamed while the pod still runs, or while its request would be refused.
        let is_excused = || match controller::of_finalizer(inquiry, object, name).status {
            Status::Running => true,
            Status::Unseen => is_built_in,
            Status::Down => false,
        };
        let is_early = with_kubelet
            && (!is_late
                || found
                    .iter()
                    .any(|blocker| blocker.cause.stage() == Stage::Grace));
        !is_early && !((with_kubelet || is_refused) && is_excused())
    });
    held.map(|name| pending(inquiry, object, name, is_late))
        .collect()
}
