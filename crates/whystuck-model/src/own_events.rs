//! How whystuck's own Events are told from others.

use crate::object::Event;

/// The reporter of the watcher's Events.
pub const WATCHER: &str = "whystuck";

/// The reporter of a node agent's Events.
pub const AGENT: &str = "whystuck-node";

/// The label on all of them.
pub const LABEL: (&str, &str) = ("app.kubernetes.io/managed-by", "whystuck");

/// The annotation that holds the cause's identifier.
pub const CAUSE_ANNOTATION: &str = "whystuck/cause";

/// How many seconds pass before a standing cause is recorded again. One that has missed two turns is out of date.
pub const REFRESH: i64 = 300;

/// Whether whystuck recorded an Event.
pub fn is_ours(event: &Event) -> bool {
    matches!(event.source.component.as_deref(), Some(WATCHER | AGENT))
}
