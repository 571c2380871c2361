//! Why input can't be read.

/// Why input can't be read.
#[derive(Debug, thiserror::Error)]
#[error("can't read {source_name}: {why}")]
pub struct Error {
    /// The file, or the entry of an archive.
    pub source_name: String,
    /// What is wrong with it.
    pub why: String,
}

impl Error {
    pub(crate) fn new(source_name: &str, why: impl ToString) -> Self {
        Self {
            source_name: source_name.to_owned(),
            why: why.to_string(),
        }
    }
}
