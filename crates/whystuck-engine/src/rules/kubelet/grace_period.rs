//! The pod's containers are still within their grace period.

use whystuck_knowledge::{Described, KubeletStep};
use whystuck_model::{
    cause::CauseId,
    object::Object,
    report::{Confidence, Remedy, State},
    time,
};

use crate::{
    blocker::Blocker,
    inquiry::Inquiry,
    lookup::{
        grace::{running_until, time_left, waiting},
        kubelet,
    },
    rule::Rule,
};

const CAUSE: CauseId = CauseId::GRACE_PERIOD;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, _: &[Blocker]) -> Vec<Blocker> {
    if object.meta.supposed {
        return Vec::from_iter(long_wait(object));
    }
    if let Some(pod) = kubelet::stopping(object)
        && object.meta.in_grace
    {
        let grace = object
            .meta
            .deletion_grace_period_seconds
            .map(|seconds| format!(" of {}", time::span(seconds)))
            .unwrap_or_default();
        let blocker = Blocker::new(
            CAUSE,
            Confidence::Likely,
            &object.key,
            format!("its grace period{grace} has not ended, or has only just"),
        );
        return vec![
            blocker
                .waits(pod.progress())
                .state(State::Waiting)
                .remedy(Remedy::manual("wait", CAUSE.advice(), None)),
        ];
    }
    let Some((pod, end)) = running_until(inquiry, object) else {
        return Vec::new();
    };
    let left = time_left(inquiry, end);
    let blocker = waiting(
        CAUSE,
        pod,
        Confidence::Confirmed,
        format!("the containers are stopping; {left}"),
        end,
    );
    vec![blocker.waits(pod.progress())]
}

/// A grace period so long that a deletion which uses it looks stuck.
fn long_wait(object: &Object) -> Option<Blocker> {
    const LONG: i64 = 300;
    let pod = kubelet::stopping(object)
        .filter(|pod| pod.step == KubeletStep::Containers)?
        .pod;
    let grace = time::span(
        pod.spec
            .termination_grace_period_seconds
            .filter(|&seconds| seconds > LONG)?,
    );
    let has_hook = pod.spec.all_containers().any(|container| {
        container
            .lifecycle
            .as_ref()
            .is_some_and(|hooks| hooks.pre_stop.is_some())
    });
    let unless = if has_hook {
        "its preStop hook ends and its containers exit"
    } else {
        "its containers exit"
    };
    let blocker = Blocker::new(
        CAUSE,
        Confidence::Likely,
        &grace,
        format!("it may take its whole grace period of {grace}, unless {unless} sooner"),
    );
    Some(blocker.remedy(Remedy::manual(
        "allow-time",
        "allow for that time, or delete it with a shorter --grace-period",
        None,
    )))
}
