//! What is known about common finalizers. The facts are in `finalizers.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

/// A family of finalizers with one controller.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// Names, in which `*` stands for any text.
    names: Vec<String>,
    pub controller: String,
    #[serde(default)]
    pub runs: Runs,
    /// Names that prove a workload to be the controller: that of its image, or the value of its name label.
    #[serde(default)]
    pub exact: Vec<String>,
    /// Words in the name, image or container name of a workload that only suggest it.
    #[serde(default)]
    pub workloads: Vec<String>,
    /// What the controller does before it removes the finalizer.
    pub task: Option<String>,
    /// Whether that deletes other objects, to which no owner reference leads.
    #[serde(default)]
    pub prunes: bool,
    /// What happens if the finalizer is stripped.
    pub leak: String,
}

/// Where a controller runs.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Runs {
    #[default]
    Workload,
    ControllerManager,
    ApiServer,
    /// Often outside the cluster, where its health can't be seen.
    Elsewhere,
}

#[derive(Deserialize)]
struct Catalogue {
    finalizer: Vec<Entry>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    toml::from_str::<Catalogue>(include_str!("finalizers.toml"))
        .map(|catalogue| catalogue.finalizer)
        .unwrap_or_default()
});

pub fn entry(finalizer: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.names.iter().any(|name| fits(name, finalizer)))
}

fn fits(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let Some(text) = text.strip_prefix(start) else { return false };
    (0..=text.len()).filter_map(|at| text.get(at..)).any(|tail| fits(rest, tail))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_parses_and_no_entry_hides_another() {
        let catalogue: Catalogue = toml::from_str(include_str!("finalizers.toml")).unwrap();
        for listed in &catalogue.finalizer {
            for name in &listed.names {
                assert_eq!(entry(&name.replace('*', "x")).unwrap().names, listed.names, "{name}");
            }
        }
        assert!(entry("example.com/unheard-of").is_none());
    }
}
