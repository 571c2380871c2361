//! What a rule is.

use whystuck_model::{cause::CauseId, object::Object};

use crate::{blocker::Blocker, inquiry::Inquiry};

/// The check for one cause. The cause's data file says at which stage of a deletion it applies.
pub struct Rule {
    pub cause: CauseId,
    /// Answers "what would hold this object?", given what the earlier rules found.
    pub check: fn(&Inquiry<'_>, &Object, &[Blocker]) -> Vec<Blocker>,
}
