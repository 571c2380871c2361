//! Asks each CSI driver whether it is there, in the way that the kubelet finds it.

use std::collections::BTreeMap;

use futures::future::join_all;
use prost::Message;

use crate::{
    grpc::{self, Empty, PATIENCE, Socket},
    root::{self, Root},
};

#[derive(Message)]
struct PluginInfo {
    #[prost(string, tag = "1")]
    kind: String,
    #[prost(string, tag = "2")]
    name: String,
    #[prost(string, tag = "3")]
    endpoint: String,
}

/// Each driver that has a registration socket, with its failure to answer, if it fails.
pub async fn drivers(
    root: &Root,
    kubelet_root: &str,
) -> std::io::Result<BTreeMap<String, Option<String>>> {
    let registry = format!("{kubelet_root}/plugins_registry");
    let sockets = root::entries(&root.join(&registry))?
        .into_iter()
        .filter(|(name, is_folder)| !is_folder && !name.starts_with('.'));
    let ask = async |(file, _): (String, bool)| {
        let path = format!("{registry}/{file}");
        match call::<PluginInfo>(root, &path, "/pluginregistration.Registration/GetInfo").await {
            Ok(info) if info.kind != "CSIPlugin" => None,
            Ok(info) => Some((
                info.name,
                silence(
                    root,
                    if info.endpoint.is_empty() {
                        &path
                    } else {
                        &info.endpoint
                    },
                )
                .await,
            )),
            Err(failure) => {
                // The registrar is a sidecar, and a driver that is registered works without it.
                let name = file
                    .trim_end_matches(".sock")
                    .trim_end_matches("-reg")
                    .to_owned();
                let is_down = silence(root, &format!("{kubelet_root}/plugins/{name}/csi.sock"))
                    .await
                    .is_some();
                Some((name, is_down.then_some(failure)))
            }
        }
    };
    let mut answers: Vec<_> = join_all(sockets.map(ask))
        .await
        .into_iter()
        .flatten()
        .collect();
    // Of two sockets of one driver, the one that answers counts.
    answers.sort_by_key(|(_, failure)| failure.is_none());
    Ok(answers.into_iter().collect())
}

async fn silence(root: &Root, endpoint: &str) -> Option<String> {
    call::<Empty>(
        root,
        endpoint.trim_start_matches("unix://"),
        "/csi.v1.Node/NodeGetCapabilities",
    )
    .await
    .err()
}

async fn call<R: Message + Default + 'static>(
    root: &Root,
    path: &str,
    method: &str,
) -> Result<R, String> {
    let socket = Socket::connect(&root.find(path))
        .await
        .map_err(|error| match error.kind() {
            std::io::ErrorKind::ConnectionRefused => {
                format!("its socket {path} refuses connections")
            }
            _ => format!("its socket {path} can't be reached: {error}"),
        })?;
    match socket.call(method, Empty {}, PATIENCE).await {
        Err(status) if grpc::is_silence(&status) => Err(format!(
            "its socket {path} doesn't answer: {}",
            grpc::words(&status)
        )),
        answer => Ok(answer.unwrap_or_default()),
    }
}
