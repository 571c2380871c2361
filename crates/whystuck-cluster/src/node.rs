//! What a kubelet serves through the API server. All of it is optional, and often forbidden or turned off.

use std::time::Duration;

use whystuck_model::{evidence::Failure, object::Kind};

use crate::{
    api::{Call, Cluster},
    reply::malformed,
};

/// How much of the end of a log is asked for.
const TAIL: u64 = 4 << 20;
/// A log only corroborates, so it is not waited for long.
const PATIENCE: Duration = Duration::from_secs(4);

impl Cluster {
    async fn ask_kubelet(
        &self,
        node: &str,
        path: &str,
        tail: Option<u64>,
    ) -> Result<Vec<u8>, Failure> {
        let path = format!("{}/proxy/{path}", self.path(&Kind::NODE.named(node))?);
        let read = async {
            self.send(Call {
                tail,
                patient: false,
                ..Call::get(&path, "*/*")
            })
            .await?
            .bytes()
            .await
        };
        tokio::time::timeout(PATIENCE, read)
            .await
            .map_err(|_| Failure::TimedOut)?
    }

    /// Whether a node's kubelet pulls one image at a time.
    pub async fn pulls_serially(&self, node: &str) -> Result<bool, Failure> {
        let configuration: serde_json::Value =
            serde_json::from_slice(&self.ask_kubelet(node, "configz", None).await?)
                .map_err(malformed)?;
        configuration
            .pointer("/kubeletconfig/serializeImagePulls")
            .and_then(|serial| serial.as_bool())
            .ok_or_else(|| malformed("it lacks serializeImagePulls"))
    }

    /// The end of a node's kubelet log, from its file or from its journal.
    pub async fn kubelet_log(&self, node: &str) -> Result<Vec<u8>, Failure> {
        match self.ask_kubelet(node, "logs/kubelet.log", Some(TAIL)).await {
            Err(
                Failure::Other(_)
                | Failure::Refused {
                    code: 404 | 405, ..
                },
            ) => {}
            result => return result,
        }
        // Where log queries are off, the answer is a page that lists the files.
        let journal = self
            .ask_kubelet(node, "logs/?query=kubelet&tailLines=10000", None)
            .await
            .ok();
        journal
            .filter(|text| !text.starts_with(b"<"))
            .ok_or_else(|| Failure::other("the node doesn't serve it"))
    }
}
