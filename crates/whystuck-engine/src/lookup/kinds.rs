//! Counts objects by kind.

use std::collections::BTreeMap;

use whystuck_model::{object::Object, phrase};

/// `2 Pods and 1 ConfigMap`.
pub fn by_kind(objects: &[&Object]) -> String {
    by_kinds(objects, 6)
}

/// As `by_kind`, with up to this many kinds.
pub fn by_kinds(objects: &[&Object], most: usize) -> String {
    let mut kinds: BTreeMap<&str, usize> = BTreeMap::new();
    objects
        .iter()
        .for_each(|object| *kinds.entry(&object.key.kind.name).or_default() += 1);
    phrase::list(
        kinds
            .into_iter()
            .map(|(kind, number)| phrase::count(number, kind)),
        most,
    )
}
