//! What a watch is to do, and what it tells its front end.

use std::time::Duration;

use jiff::Timestamp;
use whystuck_model::{
    evidence::Failure,
    report::{Finding, Gap},
};

use crate::error::Error;

/// What to watch, and where to report it.
pub struct Watching {
    /// The address at which to serve metrics.
    pub listen: Option<String>,
    /// Whether to record each cause as an Event.
    pub events: bool,
    /// The name of this node, if that is watched instead of the API.
    pub node: Option<String>,
    /// How often to look again at what is stuck.
    pub interval: Duration,
}

/// What has become of a finding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transition {
    /// It is new.
    Appeared,
    /// Its state, confidence or subjects are new.
    Changed,
    /// It is gone.
    Cleared,
}

/// Something that a watch has noticed.
pub enum WatchEvent<'a> {
    /// A finding has come, changed or gone.
    Finding(Timestamp, Transition, &'a Finding),
    /// Something can't be read that could be before.
    Unread(&'a Gap),
    /// An Event could not be recorded.
    NotRecorded(&'a Failure),
}

/// Takes in events, and returns whether it wants more.
pub type Listener<'a> = dyn Fn(WatchEvent<'_>) -> Result<bool, Error> + 'a;
