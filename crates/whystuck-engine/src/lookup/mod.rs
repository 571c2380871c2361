//! What several rules need to know.

pub mod admission;
pub mod agent_events;
pub mod api_services;
pub mod backend;
pub mod cel;
pub mod cni;
pub mod controller;
pub mod copies;
pub mod finalizers;
pub mod gitops;
pub mod grace;
pub mod kinds;
pub mod kubelet;
pub mod messages;
pub mod namespaces;
pub mod nodes;
pub mod on_node;
pub mod owners;
pub mod request;
pub mod runtime;
pub mod storage;
pub mod timing;
pub mod webhooks;
