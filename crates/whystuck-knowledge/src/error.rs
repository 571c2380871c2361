//! Why knowledge can't be loaded.

/// A data file that can't be used.
#[derive(Debug, thiserror::Error)]
#[error("can't use {file}: {why}")]
pub struct Error {
    file: String,
    why: String,
}

impl Error {
    pub(crate) fn new(file: impl ToString, why: impl ToString) -> Self {
        Self {
            file: file.to_string(),
            why: why.to_string(),
        }
    }
}
