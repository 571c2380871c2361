//! Recognises a cause in the text that programs print: Events, conditions, errors and log lines.

use std::collections::{BTreeMap, BTreeSet};

use aho_corasick::AhoCorasick;
use regex::Regex;
use whystuck_model::{cause::CauseId, evidence::Recognised, phrase, redact};

use crate::{format::Message, stage::Stage};

/// A kind of message, with the cause that it points to.
#[derive(Clone)]
pub struct Signature {
    pub cause: CauseId,
    pub stage: Stage,
    pub message: Message,
}

/// Finds all phrases in one pass. Case is ignored: programs have changed their capitals over the years.
pub struct Classifier {
    search: Option<AhoCorasick>,
    /// Each word that is searched for, with the places of the signatures that have it as a phrase.
    words: Vec<(String, Vec<usize>)>,
}

impl Classifier {
    pub fn new(signatures: &[Signature], starting: &[String]) -> Self {
        let mut words: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for word in signatures
            .iter()
            .flat_map(|signature| signature.message.words())
            .chain(starting)
        {
            words.entry(word.clone()).or_default();
        }
        for (place, signature) in signatures.iter().enumerate() {
            for phrase in &signature.message.phrase {
                words.entry(phrase.text.clone()).or_default().push(place);
            }
        }
        let search = AhoCorasick::builder()
            .ascii_case_insensitive(true)
            .prefilter(false)
            .build(words.keys())
            .ok();
        Self {
            search,
            words: words.into_iter().collect(),
        }
    }

    /// The meaning of the first signature that fits.
    pub fn recognise(
        &self,
        text: &str,
        signatures: &[Signature],
        starting: &[String],
    ) -> Option<Recognised> {
        let mut found = Vec::new();
        let mut candidates = BTreeSet::<usize>::new();
        for hit in self.search.as_ref()?.find_overlapping_iter(text) {
            let (word, places) = self.words.get(hit.pattern().as_usize())?;
            if !found.contains(&word) {
                found.push(word);
                candidates.extend(places);
            }
        }
        let has_any = |words: &[String]| words.iter().any(|word| found.contains(&word));
        let is_starting = text.starts_with("MountVolume.") || has_any(starting);
        for place in candidates {
            let Signature {
                cause,
                stage,
                message,
            } = signatures.get(place)?;
            if is_starting && matches!(stage, Stage::Kubelet(_) | Stage::AnyStep | Stage::Node) {
                continue;
            }
            if (message.with.is_empty() || has_any(&message.with)) && !has_any(&message.unless) {
                return Some(meaning(*cause, message, text));
            }
        }
        None
    }
}

fn meaning(cause: CauseId, message: &Message, text: &str) -> Recognised {
    let culprit = match message.culprit() {
        Some(Ok(regex)) => find_culprit(regex, text),
        _ => None,
    };
    let name = culprit
        .as_deref()
        .or(message.unnamed.as_deref())
        .unwrap_or("(unnamed)");
    Recognised {
        cause,
        summary: message.says.replace("{}", &phrase::clip(name, 200)),
        culprit,
        also: message.also,
        state: message.state,
        weak: message.weak,
    }
}

/// A culprit that is more than a name is taken from the redacted message, where what shows a credential is still
/// beside it.
fn find_culprit(regex: &Regex, text: &str) -> Option<String> {
    let first_group = |text: &str| {
        Some(
            regex
                .captures(text)?
                .iter()
                .skip(1)
                .flatten()
                .next()?
                .as_str()
                .to_owned(),
        )
    };
    let found = first_group(text)?;
    let is_name = found
        .chars()
        .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_./~".contains(c));
    if is_name && !found.contains("//") {
        return Some(found);
    }
    first_group(&redact::text(text))
}
