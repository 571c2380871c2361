//! Finds the few lines of a log that are worth parsing.

use aho_corasick::{
    Anchored,
    automaton::{Automaton, StateID},
    dfa::DFA,
};

/// Each step of an automaton waits for the one before. The processor overlaps the steps of this many stretches.
const LANES: usize = 6;

pub struct Search(Option<(DFA, StateID)>);

impl Search {
    pub fn new<'p>(phrases: impl Iterator<Item = &'p str>) -> Self {
        // A line with colour codes or odd spaces has to be cleaned before it can be searched, and one may hold an object.
        let heads = phrases.chain(["\x1b", "\u{a0}", "\"metadata\":{"]);
        let automaton = DFA::builder()
            .ascii_case_insensitive(true)
            .prefilter(false)
            .build(heads)
            .ok();
        let start = automaton
            .as_ref()
            .and_then(|automaton| automaton.start_state(Anchored::No).ok());
        Self(automaton.zip(start))
    }

    /// The place of the last byte of each phrase in the text, in order.
    pub fn hits(&self, text: &[u8]) -> Vec<usize> {
        let Some((automaton, start)) = &self.0 else {
            return Vec::new();
        };
        let mut hits = Vec::new();
        let mut step = |state: &mut StateID, at: usize| {
            *state = automaton.next_state(
                Anchored::No,
                *state,
                text.get(at).copied().unwrap_or_default(),
            );
            if automaton.is_special(*state) {
                hits.push(at);
            }
        };
        let length = text.len().div_ceil(LANES);
        let mut states = [*start; LANES];
        // Each lane runs on into the next, for a phrase that lies across their border.
        for offset in 0..length + automaton.max_pattern_len() {
            for (lane, state) in states.iter_mut().enumerate() {
                step(state, lane * length + offset);
            }
        }
        hits.sort_unstable();
        hits.dedup();
        hits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_is_found_wherever_it_stands() {
        let phrase = "Target Is Busy";
        let search = Search::new(["target is busy"].into_iter());
        let hits = |text: &[u8]| search.hits(text);
        for before in 0..400 {
            let text = format!("{}{phrase}{}", ".".repeat(before), ".".repeat(400 - before));
            assert_eq!(hits(text.as_bytes()), [before + phrase.len() - 1]);
        }
        assert_eq!(hits(phrase.as_bytes()), [phrase.len() - 1]);
        assert!(hits(b"").is_empty());
    }
}
