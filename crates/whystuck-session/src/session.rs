//! What the user has chosen for a run.

use std::{path::PathBuf, time::Duration};

use whystuck_cluster::Settings;
use whystuck_knowledge::Knowledge;
use whystuck_model::{
    command::ConnectionFlags,
    object::LabelSelector,
    question::{Question, Topic},
};

use crate::{event::Observer, node::Layout};

/// The settings of one run, and whom it tells what happens.
pub struct Session {
    /// How to reach the cluster.
    pub connection: Settings,
    /// The flags that make a printed command reach the same cluster.
    pub flags: ConnectionFlags,
    /// The namespace that the user gave.
    pub namespace: Option<String>,
    /// Whether a name is looked for in all namespaces.
    pub all_namespaces: bool,
    /// The labels of the objects to scan.
    pub selector: Option<LabelSelector>,
    /// How late a deletion must be to count as stuck.
    pub overdue: Duration,
    /// How to probe nodes, if that is allowed.
    pub probe: Option<Probe>,
    /// Where things are on a node.
    pub layout: Layout,
    /// The messages and operators that are known.
    pub knowledge: &'static Knowledge,
    /// Is told what happens.
    pub observer: Box<Observer>,
}

/// What the user has said about probe pods.
pub struct Probe {
    /// Their image.
    pub image: Option<String>,
    /// The program to send to them.
    pub binary: Option<PathBuf>,
    /// Where they run.
    pub namespace: Option<String>,
    /// How long one may take to start.
    pub timeout: Duration,
}

impl Session {
    /// The namespace that the user gave, or else this one.
    pub fn namespace_or<'a>(&'a self, home: &'a str) -> &'a str {
        self.namespace.as_deref().unwrap_or(home)
    }

    /// The question about a topic.
    pub fn ask(&self, topic: Topic) -> Question {
        let overdue = i64::try_from(self.overdue.as_secs()).unwrap_or(i64::MAX);
        Question {
            flags: self.flags.clone(),
            ..Question::new(topic, overdue)
        }
    }
}
