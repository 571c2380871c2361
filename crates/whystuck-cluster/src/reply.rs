//! A response, and the ways in which it can fail to arrive.

use std::time::Duration;

use bytes::Bytes;
use http_body_util::BodyExt;
use kube::client::Body;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout_at};
use whystuck_model::{evidence::Failure, redact::Redacted};

/// A response whose body is still to be read.
pub(crate) struct Reply {
    pub content_type: String,
    pub body: Body,
    pub deadline: Instant,
}

impl Reply {
    /// The next part of the body. Each megabyte earns a second, so a large answer may take long but a trickle may not.
    pub async fn chunk(&mut self) -> Result<Option<Bytes>, Failure> {
        loop {
            let Some(frame) = timeout_at(self.deadline, self.body.frame())
                .await
                .map_err(|_| Failure::TimedOut)?
            else {
                return Ok(None);
            };
            if let Ok(data) = frame.map_err(|error| transport(&error))?.into_data() {
                self.deadline += Duration::from_micros(data.len() as u64);
                return Ok(Some(data));
            }
        }
    }

    /// Allows more time, for an answer that is meant to take long.
    pub fn extend(&mut self, time: Duration) {
        self.deadline += time;
    }

    pub async fn bytes(mut self) -> Result<Vec<u8>, Failure> {
        let mut all = Vec::new();
        while let Some(chunk) = self.chunk().await? {
            all.extend_from_slice(&chunk);
            if all.len() > LARGEST_BODY {
                return Err(malformed("it is too large"));
            }
        }
        Ok(all)
    }

    pub async fn json<T: DeserializeOwned>(self) -> Result<T, Failure> {
        serde_json::from_slice(&self.bytes().await?).map_err(malformed)
    }
}

pub(crate) fn malformed(why: impl std::fmt::Display) -> Failure {
    Failure::other(format!(
        "the server's answer can't be read: {}",
        Redacted::from(why.to_string()).clipped(200)
    ))
}

/// The innermost error is the one that says what happened.
pub(crate) fn transport(error: &(dyn std::error::Error + 'static)) -> Failure {
    Failure::other(
        std::iter::successors(Some(error), |error| error.source())
            .last()
            .unwrap_or(error)
            .to_string(),
    )
}

/// The most that is read of a response that is not streamed.
pub const LARGEST_BODY: usize = 64 << 20;
