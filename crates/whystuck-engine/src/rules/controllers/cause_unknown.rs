//! The deletion is late, and nothing that whystuck knows explains it.

use whystuck_knowledge::Described;
use whystuck_model::{
    cause::CauseId,
    command::kubectl,
    object::Object,
    phrase,
    report::{Confidence, Remedy},
};

use crate::{blocker::Blocker, inquiry::Inquiry, lookup::timing, rule::Rule};

const CAUSE: CauseId = CauseId::CAUSE_UNKNOWN;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, found: &[Blocker]) -> Vec<Blocker> {
    // Pasted text seldom shows enough to call an object unexplained. In a forecast, its holder may be about to go.
    if !found.is_empty()
        || !timing::is_late(inquiry, object)
        || inquiry.is_pasted()
        || inquiry.is_doomed(&object.key)
    {
        return Vec::new();
    }
    let waits = match object.meta.finalizers.as_slice() {
        [] => "it is being deleted, and has no finalizer".to_owned(),
        names => format!(
            "it is being deleted, and still has {}",
            phrase::list(names, 4)
        ),
    };
    let blocker = Blocker::new(
        CAUSE,
        Confidence::Possible,
        &object.key.kind,
        "the deletion is late, and no cause was found",
    );
    let look = Remedy::manual(
        "inspect",
        CAUSE.advice(),
        Some(kubectl("get", &object.key, &["-o", "yaml"])),
    );
    vec![blocker.waits(waits).remedy(look)]
}
