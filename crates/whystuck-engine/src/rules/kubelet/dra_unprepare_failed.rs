//! The DRA driver fails to release the pod's devices.

use whystuck_model::{cause::CauseId, object::Object};

use crate::{blocker::Blocker, inquiry::Inquiry, rule::Rule};

const CAUSE: CauseId = CauseId::DRA_UNPREPARE_FAILED;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

/// No state shows this cause, so only a message can.
fn check(inquiry: &Inquiry<'_>, _: &Object, _: &[Blocker]) -> Vec<Blocker> {
    inquiry.cannot_tell();
    Vec::new()
}
