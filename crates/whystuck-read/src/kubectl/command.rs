//! A kubectl command line that stands above its output.

use whystuck_model::object::{Key, Kind};

use crate::shape;

/// A kubectl command line.
pub struct Command {
    pub kind: Option<Kind>,
    pub name: Option<String>,
    pub namespace: Option<String>,
    pub purpose: Purpose,
}

/// What a command is after.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Deleting,
    Creating,
    ShowingFinalizers,
    Showing,
}

impl Command {
    pub fn parse(arguments: &str) -> Self {
        let mut words = arguments
            .split_whitespace()
            .take_while(|word| !word.starts_with(['|', '#', '>']));
        let (mut plain, mut namespace) = (Vec::new(), None);
        while let Some(word) = words.next() {
            match word.split_once('=').unwrap_or((word, "")) {
                ("-n" | "--namespace", "") => namespace = words.next(),
                ("-n" | "--namespace", value) => namespace = Some(value),
                ("-o" | "-l" | "-f" | "--context", "") => drop(words.next()),
                _ if !word.starts_with('-') => plain.extend(word.splitn(2, '/')),
                _ => {}
            }
        }
        let custom = |word: &&str| {
            (*word != "all" && !word.contains(',')).then(|| Kind::from((*word).to_owned()))
        };
        let has_kind = matches!(
            plain.first(),
            Some(&("get" | "describe" | "delete" | "patch"))
        );
        Self {
            kind: match plain.get(1) {
                Some(word) if has_kind => shape::kind_named(word).or_else(|| custom(word)),
                _ => None,
            },
            name: plain.get(2).map(|&name| name.to_owned()),
            namespace: namespace.map(str::to_owned),
            purpose: match plain.first() {
                Some(&("delete" | "patch" | "drain" | "edit")) => Purpose::Deleting,
                Some(&("apply" | "create" | "run")) => Purpose::Creating,
                _ if arguments.contains(".metadata.finalizers") => Purpose::ShowingFinalizers,
                _ => Purpose::Showing,
            },
        }
    }

    pub fn target(&self) -> Option<Key> {
        Some(Key {
            kind: self.kind.clone()?,
            namespace: self.namespace.clone(),
            name: self.name.clone()?,
        })
    }
}
