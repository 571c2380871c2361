//! Evidence with its question and its time: what a bundle holds.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::evidence::Evidence;

/// What a diagnosis was made from, for replaying it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// The time of the diagnosis.
    pub time: Timestamp,
    /// What was asked.
    pub question: crate::question::Question,
    /// What was known.
    pub evidence: Evidence,
}
