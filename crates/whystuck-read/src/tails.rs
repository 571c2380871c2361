//! Reads the ends of a node's logs.

use whystuck_knowledge::Knowledge;
use whystuck_model::evidence::Observation;

use crate::reader::Reader;

/// What the ends of some logs say. Their lines have no numbers, since their starts are missing.
pub fn observations(knowledge: &'static Knowledge, logs: &[(String, Vec<u8>)]) -> Vec<Observation> {
    let mut reader = Reader::new(knowledge);
    // Whatever was read before a limit was hit still counts.
    logs.iter()
        .for_each(|(source, text)| drop(crate::text::read(&mut reader, source, text.as_slice())));
    let mut all = reader.logs.finish();
    all.iter_mut()
        .for_each(|observation| observation.fact.line = None);
    all
}
