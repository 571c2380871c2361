//! Regular expressions that are written in the source and compiled on first use.

use std::{borrow::Cow, sync::OnceLock};

use regex::{Captures, Regex};

/// A regular expression for a `static`.
#[derive(Debug)]
pub struct Pattern {
    source: &'static str,
    compiled: OnceLock<Regex>,
}

impl Pattern {
    /// A pattern that is not compiled yet.
    pub const fn new(source: &'static str) -> Self {
        Self {
            source,
            compiled: OnceLock::new(),
        }
    }

    /// The compiled expression.
    #[expect(
        clippy::expect_used,
        reason = "the source is a literal, so no outside data can make it fail"
    )]
    pub fn regex(&self) -> &Regex {
        self.compiled
            .get_or_init(|| Regex::new(self.source).expect("a pattern in the source is valid"))
    }

    /// Whether it occurs in the text.
    pub fn is_match(&self, text: &str) -> bool {
        self.regex().is_match(text)
    }

    /// The first group that took part in the first match.
    pub fn find<'t>(&self, text: &'t str) -> Option<&'t str> {
        Some(
            self.captures(text)?
                .iter()
                .skip(1)
                .flatten()
                .next()?
                .as_str(),
        )
    }

    /// The first `N` groups that took part in the first match.
    pub fn groups<'t, const N: usize>(&self, text: &'t str) -> Option<[&'t str; N]> {
        let groups: Vec<_> = self
            .captures(text)?
            .iter()
            .skip(1)
            .flatten()
            .take(N)
            .map(|group| group.as_str())
            .collect();
        groups.try_into().ok()
    }

    /// The groups of the first match.
    pub fn captures<'t>(&self, text: &'t str) -> Option<Captures<'t>> {
        self.regex().captures(text)
    }

    /// The text with every match replaced.
    pub fn replace<'t>(&self, text: &'t str, with: &str) -> Cow<'t, str> {
        self.regex().replace_all(text, with)
    }
}
