//! Lines of inquiry that several causes share.

pub mod admission;
pub mod backend;
pub mod catalogue;
pub mod cel;
pub mod controller;
pub mod gitops;
pub mod kubelet;
pub mod messages;
pub mod namespaces;
pub mod owners;
pub mod site;
pub mod storage;
pub mod timing;
