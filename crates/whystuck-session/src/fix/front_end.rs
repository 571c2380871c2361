//! What a run of `fix` tells and asks its front end.

use std::path::Path;

use whystuck_engine::plan::{Look, Outcome, Step};
use whystuck_model::{action::Action, command::Command, object::Key, redact::Redacted};

use crate::error::Error;

/// Something that has happened in a run.
pub enum FixEvent<'a> {
    /// The diagnosis at the start, or at the end of a run that has changed something and is unfinished.
    Diagnosed(&'a Look),
    /// The plan of a dry run.
    WouldRun(&'a [Step]),
    /// The journal is at this path. This comes before the first change.
    JournalOpened(&'a Path),
    /// A change was made: what there is to say about that, and the command that undoes it.
    Done(&'a Action, Option<&'a Redacted>, Option<&'a Command>),
    /// A change failed, for this reason.
    Failed(&'a Action, &'a Redacted),
    /// The run still waits for these objects to go, or with none, for things to settle.
    Waiting(&'a [Key]),
    /// The run is over.
    Ended {
        /// What came of it.
        outcome: &'a Outcome,
        /// The steps that were not run.
        left: &'a [Step],
        /// The last diagnosis.
        look: &'a Look,
        /// Whether anything was changed.
        has_acted: bool,
    },
    /// What stays suspended or scaled down, each with the command that restores it. This comes however the run ends.
    LeftStopped(&'a [(Action, Command)]),
}

/// Shows a run to the user, and speaks for them.
pub trait FrontEnd {
    /// Takes in an event. An error ends the run.
    fn tell(&self, event: FixEvent<'_>) -> Result<(), Error>;

    /// Shows a plan, and returns whether its changes may be made. A later plan follows changes that were made already.
    fn approve(&self, steps: &[Step], is_later: bool) -> impl Future<Output = Result<bool, Error>>;
}
