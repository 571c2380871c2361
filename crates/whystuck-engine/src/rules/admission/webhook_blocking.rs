//! An admission webhook refuses a request that the deletion needs.

use whystuck_model::{cause::CauseId, object::Object};

use crate::{
    blocker::Blocker,
    inquiry::Inquiry,
    lookup::{admission, webhooks::refusals},
    rule::Rule,
};

const CAUSE: CauseId = CauseId::WEBHOOK_BLOCKING;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, _: &[Blocker]) -> Vec<Blocker> {
    refusals(inquiry, &admission::pending(object))
}
