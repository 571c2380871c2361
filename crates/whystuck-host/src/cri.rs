//! The container runtime's interface, version 1. The messages have only the fields that are read here.

use std::{collections::BTreeMap, time::Duration};

use futures::future::join_all;
use jiff::Timestamp;
use prost::Message;
use tonic::{Code, Status};
use whystuck_model::host::{HostContainer, HostPod, Sandbox};

use crate::grpc::{self, Empty, PATIENCE, Socket};

/// How long the runtime may take to stop something.
const LONG_PATIENCE: Duration = Duration::from_secs(60);
const SANDBOX_READY: i32 = 0;
const CONTAINER_RUNNING: i32 = 1;

#[derive(Message)]
struct Version {
    #[prost(string, tag = "2")]
    runtime_name: String,
}

#[derive(Message)]
struct Id {
    #[prost(string, tag = "1")]
    id: String,
}

#[derive(Message)]
struct Stop {
    #[prost(string, tag = "1")]
    id: String,
    #[prost(int64, tag = "2")]
    grace: i64,
}

#[derive(Message)]
struct Sandboxes {
    #[prost(message, repeated, tag = "1")]
    items: Vec<PodSandbox>,
}

#[derive(Message)]
struct PodSandbox {
    #[prost(string, tag = "1")]
    id: String,
    #[prost(message, required, tag = "2")]
    metadata: SandboxMetadata,
    #[prost(int32, tag = "3")]
    state: i32,
    #[prost(btree_map = "string, string", tag = "6")]
    annotations: BTreeMap<String, String>,
}

#[derive(Message)]
struct SandboxMetadata {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(string, tag = "2")]
    uid: String,
    #[prost(string, tag = "3")]
    namespace: String,
    #[prost(uint32, tag = "4")]
    attempt: u32,
}

#[derive(Message)]
struct SandboxReply {
    #[prost(message, required, tag = "1")]
    status: SandboxStatus,
}

#[derive(Message)]
struct SandboxStatus {
    /// Its first field is the address.
    #[prost(message, required, tag = "5")]
    network: Id,
}

#[derive(Message)]
struct Containers {
    #[prost(message, repeated, tag = "1")]
    items: Vec<Container>,
}

#[derive(Message)]
struct Container {
    #[prost(string, tag = "1")]
    id: String,
    #[prost(string, tag = "2")]
    sandbox: String,
    /// Its first field is the name.
    #[prost(message, required, tag = "3")]
    metadata: Id,
    #[prost(int32, tag = "6")]
    state: i32,
    #[prost(btree_map = "string, string", tag = "8")]
    labels: BTreeMap<String, String>,
}

#[derive(Message)]
struct ContainerReply {
    #[prost(message, required, tag = "1")]
    status: ContainerStatus,
}

#[derive(Message)]
struct ContainerStatus {
    #[prost(int64, tag = "6")]
    finished_at: i64,
}

/// A connection to the runtime.
pub struct Cri(pub Socket);

impl Cri {
    async fn call<R: Message + Default + 'static>(
        &self,
        method: &str,
        request: impl Message + 'static,
        patience: Duration,
    ) -> Result<R, Status> {
        self.0
            .call(
                &format!("/runtime.v1.RuntimeService/{method}"),
                request,
                patience,
            )
            .await
    }

    pub async fn name(&self) -> Result<String, Status> {
        Ok(self
            .call::<Version>("Version", Empty {}, PATIENCE)
            .await?
            .runtime_name)
    }

    /// Every pod that the runtime knows, by UID.
    pub async fn pods(&self) -> Result<BTreeMap<String, HostPod>, Status> {
        let mut sandboxes = self
            .call::<Sandboxes>("ListPodSandbox", Empty {}, PATIENCE)
            .await?
            .items;
        let containers = self
            .call::<Containers>("ListContainers", Empty {}, PATIENCE)
            .await?
            .items;
        sandboxes.sort_by_key(|sandbox| sandbox.metadata.attempt);
        let mut pods: BTreeMap<String, HostPod> = BTreeMap::new();
        for Container {
            id,
            sandbox,
            metadata,
            state,
            labels,
        } in containers
        {
            let by_sandbox = || {
                sandboxes
                    .iter()
                    .find(|own| own.id == sandbox)
                    .map(|own| &own.metadata.uid)
            };
            let Some(uid) = labels.get("io.kubernetes.pod.uid").or_else(by_sandbox) else {
                continue;
            };
            let container = HostContainer {
                id,
                name: metadata.id,
                running: state == CONTAINER_RUNNING,
                finished: None,
            };
            pods.entry(uid.clone())
                .or_default()
                .containers
                .push(container);
        }
        for PodSandbox {
            id,
            metadata,
            state,
            annotations,
        } in sandboxes
        {
            let pod = pods.entry(metadata.uid).or_default();
            (pod.name, pod.namespace) = (Some(metadata.name), Some(metadata.namespace));
            pod.is_static |= annotations
                .get("kubernetes.io/config.source")
                .is_some_and(|source| source != "api");
            pod.sandboxes.push(Sandbox {
                id,
                attempt: metadata.attempt,
                ready: state == SANDBOX_READY,
                ..Sandbox::default()
            });
        }
        Ok(pods)
    }

    /// Adds what only a question about each sandbox and container tells.
    pub async fn examine(&self, pod: &mut HostPod) {
        let sandboxes = pod.sandboxes.iter_mut().map(async |sandbox| {
            match self
                .call::<SandboxReply>(
                    "PodSandboxStatus",
                    Id {
                        id: sandbox.id.clone(),
                    },
                    PATIENCE,
                )
                .await
            {
                Ok(reply) => {
                    sandbox.address =
                        Some(reply.status.network.id).filter(|address| !address.is_empty())
                }
                // It may have been collected since it was listed.
                Err(status) if status.code() == Code::NotFound || grpc::is_silence(&status) => {}
                Err(status) => sandbox.lost = Some(grpc::words(&status)),
            }
        });
        let containers = pod.containers.iter_mut().map(async |container| {
            let reply = self
                .call::<ContainerReply>(
                    "ContainerStatus",
                    Id {
                        id: container.id.clone(),
                    },
                    PATIENCE,
                )
                .await;
            let nanoseconds = reply
                .ok()
                .map(|reply| reply.status.finished_at)
                .filter(|&at| at > 0);
            container.finished =
                nanoseconds.and_then(|at| Timestamp::from_nanosecond(at.into()).ok());
        });
        futures::join!(join_all(sandboxes), join_all(containers));
    }

    pub async fn stop_container(&self, id: &str) -> Result<(), Status> {
        self.call::<Empty>(
            "StopContainer",
            Stop {
                id: id.to_owned(),
                grace: 1,
            },
            LONG_PATIENCE,
        )
        .await
        .map(drop)
    }

    pub async fn remove_sandbox(&self, id: &str) -> Result<(), Status> {
        for method in ["StopPodSandbox", "RemovePodSandbox"] {
            self.call::<Empty>(method, Id { id: id.to_owned() }, LONG_PATIENCE)
                .await?;
        }
        Ok(())
    }
}
