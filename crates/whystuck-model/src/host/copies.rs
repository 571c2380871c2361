//! Finds the copies that other mount namespaces keep of the kubelet's mounts.

use serde::{Deserialize, Serialize};

use super::mount::{Mount, Table};

/// What keeps a mount namespace alive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Keeper {
    /// A process runs in it.
    Process(u32),
    /// One thread of a process does: the process, and the thread.
    Thread(u32, u32),
    /// A process has it open: the process, and the descriptor.
    Descriptor(u32, u32),
    /// It is bound to this path.
    Bind(String),
}

impl Keeper {
    /// The process, if one keeps it.
    pub fn pid(&self) -> Option<u32> {
        match *self {
            Self::Process(pid) | Self::Thread(pid, _) | Self::Descriptor(pid, _) => Some(pid),
            Self::Bind(_) => None,
        }
    }

    /// The file through which the namespace can be entered.
    pub fn file(&self) -> String {
        match self {
            Self::Process(pid) => format!("/proc/{pid}/ns/mnt"),
            Self::Thread(pid, thread) => format!("/proc/{pid}/task/{thread}/ns/mnt"),
            Self::Descriptor(pid, descriptor) => format!("/proc/{pid}/fd/{descriptor}"),
            Self::Bind(path) => path.clone(),
        }
    }
}

/// A mount namespace other than the kubelet's.
#[derive(Clone, Debug)]
pub struct Namespace {
    /// Its inode number, or 0 where that is unknown.
    pub inode: u64,
    /// What keeps it alive.
    pub keeper: Keeper,
    /// Its mounts.
    pub mounts: Table,
}

/// A mount in another namespace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MountCopy {
    /// Its namespace's inode number.
    pub namespace: u64,
    /// What keeps that alive.
    pub keeper: Keeper,
    /// The mount.
    pub mount: Mount,
    /// The UID of the pod whose volume it is. With none, it is a disk that the kubelet's namespace no longer has.
    pub pod: Option<String>,
    /// Its original's path in that pod's folder, such as `/volumes/PLUGIN/NAME`.
    pub place: String,
    /// Whether it covers the same folder as its original, and so came with a parent folder rather than on purpose.
    pub in_place: bool,
    /// Whether it is unmounted along with its original.
    pub follows: bool,
    /// Whether unmounting it would reach other namespaces.
    pub spreads: bool,
}
