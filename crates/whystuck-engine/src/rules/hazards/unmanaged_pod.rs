//! The pod has no controller, so nothing would replace it after a drain.

use whystuck_knowledge::Described;
use whystuck_model::{
    cause::CauseId,
    command::kubectl,
    object::{Object, Pod},
    report::{Confidence, Remedy},
};

use crate::{blocker::Blocker, inquiry::Inquiry, rule::Rule};

const CAUSE: CauseId = CauseId::UNMANAGED_POD;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(_: &Inquiry<'_>, object: &Object, _: &[Blocker]) -> Vec<Blocker> {
    let is_bare = object.meta.controller().is_none()
        && object.view::<Pod>().is_some_and(|pod| !pod.is_finished());
    let blocker = Blocker::new(
        CAUSE,
        Confidence::Confirmed,
        "drain",
        "kubectl drain refuses a pod that has no controller, and with --force nothing replaces it",
    );
    let save = Remedy::manual(
        "save-manifest",
        CAUSE.advice(),
        Some(kubectl("get", &object.key, &["-o", "yaml"])),
    );
    Vec::from_iter(is_bare.then(|| blocker.waits("it has no controller").remedy(save)))
}
