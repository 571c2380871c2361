//! Recognises a cause in the text that programs print: Events, conditions, errors and log lines.

use std::{collections::BTreeSet, sync::LazyLock};

use aho_corasick::AhoCorasick;
use serde::{Deserialize, Serialize};

use crate::{
    causes::{self, Cause, Gate},
    pattern::Pattern,
    redact,
    report::State,
};

/// A kind of message that points to a cause.
#[derive(Debug)]
pub struct Signature {
    /// The message has one of these phrases. They are what a fast search looks for.
    pub any: &'static [&'static str],
    /// And, unless this is empty, one of these.
    pub with: &'static [&'static str],
    /// And none of these.
    pub unless: &'static [&'static str],
    /// What it means. `{}` stands for the name that `names` finds.
    pub says: &'static str,
    /// Finds the name of the culprit, and gives the words to use where there is none.
    pub names: Option<(&'static Pattern, &'static str)>,
    /// The identifier of another cause that prints the same.
    pub also: Option<&'static str>,
    /// The state that it shows, if that is not `stuck`.
    pub state: Option<State>,
    /// Whether it also occurs where nothing is being deleted, and so counts only beside a sign of a deletion.
    pub weak: bool,
}

impl Signature {
    pub(crate) const fn new(any: &'static [&'static str], says: &'static str) -> Self {
        Self { any, with: &[], unless: &[], says, names: None, also: None, state: None, weak: false }
    }

    pub(crate) const fn with(self, with: &'static [&'static str]) -> Self {
        Self { with, ..self }
    }

    pub(crate) const fn unless(self, unless: &'static [&'static str]) -> Self {
        Self { unless, ..self }
    }

    pub(crate) const fn naming(self, pattern: &'static Pattern, otherwise: &'static str) -> Self {
        Self { names: Some((pattern, otherwise)), ..self }
    }

    pub(crate) const fn or(self, cause: &'static str) -> Self {
        Self { also: Some(cause), ..self }
    }

    pub(crate) const fn showing(self, state: State) -> Self {
        Self { state: Some(state), ..self }
    }

    pub(crate) const fn weak(self) -> Self {
        Self { weak: true, ..self }
    }

    /// Whether a message that has these phrases is of this kind.
    fn matches(&self, found: &[&str]) -> bool {
        let has = |phrases: &[&str]| phrases.iter().any(|phrase| found.contains(phrase));
        has(self.any) && (self.with.is_empty() || has(self.with)) && !has(self.unless)
    }
}

/// The phrases of any signature that occur in a text. Case is ignored: programs have changed their capitals over the years.
fn phrases_in(text: &str) -> Vec<&'static str> {
    static SEARCH: LazyLock<(Vec<&str>, Option<AhoCorasick>)> = LazyLock::new(|| {
        let signatures = causes::ALL.iter().flat_map(|cause| cause.signatures);
        let phrases = signatures
            .flat_map(|signature| [signature.any, signature.with, signature.unless])
            .flatten()
            .chain(&STARTING);
        let phrases = Vec::from_iter(phrases.copied().collect::<BTreeSet<_>>());
        let search = AhoCorasick::builder().ascii_case_insensitive(true).prefilter(false).build(&phrases).ok();
        (phrases, search)
    });
    let (phrases, search) = &*SEARCH;
    let hits = search.iter().flat_map(|search| search.find_overlapping_iter(text));
    let mut found: Vec<_> = hits.filter_map(|hit| phrases.get(hit.pattern().as_usize()).copied()).collect();
    found.sort_unstable();
    found.dedup();
    found
}

/// What a message says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recognised {
    /// The cause that it points to.
    pub cause: &'static Cause,
    /// The webhook, driver, plugin or the like that it names.
    #[serde(default, deserialize_with = "redacted_if_any")]
    pub culprit: Option<String>,
    /// Its meaning, in our words.
    #[serde(deserialize_with = "redacted")]
    pub summary: String,
    /// Another cause that prints the same.
    pub also: Option<&'static Cause>,
    /// The state that it shows, if that is not `stuck`.
    pub state: Option<State>,
    /// Whether it counts only beside a sign of a deletion.
    pub weak: bool,
}

/// A pod that fails to start prints many of the same errors, some of them from undoing the attempt.
const STARTING: [&str; 19] = [
    "failedcreatepodsandbox",
    "failed to create pod sandbox",
    "failed create pod sandbox",
    "failed to create sandbox",
    "createpodsandbox",
    "runpodsandbox",
    "failed to setup network",
    "failed to set up ",
    "failed (add)",
    "failedmount",
    " mountvolume.",
    "\"mountvolume.",
    ".mountvolume ",
    "unable to attach or mount",
    "unable to mount volumes",
    "nodepublishvolume",
    "nodestagevolume",
    "startcontainer",
    "createcontainer",
];

/// The cause that a message points to. The registry's order settles which, so the more exact causes come first.
pub fn recognise(message: &str) -> Option<Recognised> {
    recognise_plain(&unescape(message))
}

/// As `recognise`, for a message that `unescape` has been through.
pub fn recognise_plain(text: &str) -> Option<Recognised> {
    let found = phrases_in(text);
    let is_starting = || text.starts_with("MountVolume.") || STARTING.iter().any(|phrase| found.contains(phrase));
    causes::ALL.iter().find_map(|&cause| {
        let signature = cause.signatures.iter().find(|signature| signature.matches(&found))?;
        if matches!(cause.gate, Gate::Kubelet(_) | Gate::AnyStep | Gate::Node) && is_starting() {
            return None;
        }
        let culprit = signature.names.and_then(|(pattern, _)| find_culprit(pattern, text));
        let name = culprit.as_deref().or(signature.names.map(|(_, otherwise)| otherwise)).unwrap_or_default();
        Some(Recognised {
            cause,
            summary: signature.says.replace("{}", &crate::phrase::clip(name, 200)),
            culprit,
            also: signature.also.and_then(Cause::named),
            state: signature.state,
            weak: signature.weak,
        })
    })
}

/// A culprit that is more than a name is taken from the redacted message, where what shows a credential is still beside it.
fn find_culprit(pattern: &Pattern, text: &str) -> Option<String> {
    let found = pattern.find(text)?;
    let is_name = found.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_./~".contains(c));
    if is_name && !found.contains("//") {
        return Some(found.to_owned());
    }
    pattern.find(&redact::text(text)).map(str::to_owned)
}

fn redacted<'de, D: serde::Deserializer<'de>>(stored: D) -> Result<String, D::Error> {
    Ok(redact::Redacted::deserialize(stored)?.to_string())
}

fn redacted_if_any<'de, D: serde::Deserializer<'de>>(stored: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<redact::Redacted>::deserialize(stored)?.map(|text| text.to_string()))
}

/// A message on one line, without the backslashes that each layer of quoting added.
pub fn unescape(message: &str) -> String {
    let mut plain = String::with_capacity(message.len());
    let mut characters = message.chars().peekable();
    while let Some(mut c) = characters.next() {
        if c == '\\' {
            while characters.next_if_eq(&'\\').is_some() {}
            c = match characters.next_if(|next| matches!(next, '"' | '\'' | 'n' | 't' | 'r')) {
                Some(quote @ ('"' | '\'')) => quote,
                Some(_) => ' ',
                None => '\\',
            };
        }
        if !c.is_whitespace() {
            plain.push(c);
        } else if !plain.is_empty() && !plain.ends_with(' ') {
            plain.push(' ');
        }
    }
    plain.truncate(plain.trim_end().len());
    plain
}
