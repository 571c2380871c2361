//! The reasons why the program could not run.

use whystuck_cluster::ConnectError;

/// Why a command could not run.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum Error {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Connect(#[from] ConnectError),
    #[error("the cluster has no type {word:?}{hint}")]
    UnknownType { word: String, hint: String },
    #[error(transparent)]
    Knowledge(#[from] whystuck_knowledge::Error),
    #[error("can't write {what}: {source}")]
    Write {
        what: String,
        source: std::io::Error,
    },
    #[error("can't encode the output: {0}")]
    Encode(String),
    #[error("{0}")]
    Node(String),
    #[error(transparent)]
    Read(#[from] whystuck_read::Error),
    #[error("interrupted")]
    Interrupted,
    #[error("can't start: {0}")]
    Start(std::io::Error),
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Encode(error.to_string())
    }
}
