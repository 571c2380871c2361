//! Keeps credentials out of the text that other programs wrote: messages, logs and command lines.
//!
//! A credential is known by the place in which it stands, or by looking random. Each module finds one kind of place.
//! UIDs, container ids, names and file paths stay.

mod arguments;
mod pairs;
mod random;
mod urls;
mod value;
mod words;

use std::{borrow::Cow, fmt, ops::Range};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::words::mentions_credential;

/// What stands in the place of a credential.
pub const MARK: &str = "REDACTED";

/// Text from outside, without its credentials. Every way to make one redacts, decoding included.
#[derive(
    Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(from = "String")]
#[schemars(inline, with = "String")]
pub struct Redacted(String);

impl Redacted {
    /// The text on one line, with its middle left out if it is long. A cut could part a credential from its name, so
    /// text is always redacted first.
    pub fn clipped(&self, most: usize) -> Self {
        Self(crate::phrase::clip(&self.0, most))
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Redacted {
    fn from(outside: &str) -> Self {
        Self(text(outside).into_owned())
    }
}

impl From<String> for Redacted {
    fn from(outside: String) -> Self {
        match text(&outside) {
            Cow::Borrowed(_) => Self(outside),
            Cow::Owned(clean) => Self(clean),
        }
    }
}

impl std::ops::Deref for Redacted {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl PartialEq<&str> for Redacted {
    fn eq(&self, other: &&str) -> bool {
        self.0 == *other
    }
}

impl fmt::Display for Redacted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Redacted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text, with each credential replaced.
pub fn text(text: &str) -> Cow<'_, str> {
    let mut found: Vec<Range<usize>> = Vec::new();
    urls::find(text, &mut found);
    pairs::find(text, &mut found);
    arguments::find(text, &mut found);
    random::find(text, &mut found);
    found.retain(|span| !span.is_empty());
    if found.is_empty() {
        return Cow::Borrowed(text);
    }
    found.sort_by_key(|span| span.start);
    let mut clean = String::with_capacity(text.len());
    let mut copied = 0;
    for span in found {
        if span.start > copied || clean.is_empty() {
            clean.push_str(value::between(text, copied, span.start));
            clean.push_str(MARK);
        }
        copied = copied.max(span.end);
    }
    clean.push_str(value::after(text, copied));
    Cow::Owned(clean)
}
