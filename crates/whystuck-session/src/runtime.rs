//! The runtime that a session runs on.

use crate::error::Error;

/// A runtime with one thread, since the work is all waiting.
pub fn runtime() -> Result<tokio::runtime::Runtime, Error> {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(Error::Start)
}
