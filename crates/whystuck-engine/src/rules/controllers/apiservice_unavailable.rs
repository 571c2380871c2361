//! An aggregated API is unavailable, so no namespace can finish deleting.

use whystuck_model::{
    cause::CauseId,
    object::{Namespace, Object},
};

use crate::{blocker::Blocker, inquiry::Inquiry, lookup::api_services::unavailable, rule::Rule};

const CAUSE: CauseId = CauseId::APISERVICE_UNAVAILABLE;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, _: &[Blocker]) -> Vec<Blocker> {
    if object
        .view::<Namespace>()
        .is_none_or(|namespace| namespace.spec.finalizers.is_empty())
    {
        return Vec::new();
    }
    unavailable(inquiry)
        .into_iter()
        .map(|(version, blocker)| {
            blocker.waits(format!(
                "it can't finish while API {version} can't be listed"
            ))
        })
        .collect()
}
