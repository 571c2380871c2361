//! The points in a deletion at which a cause can hold it.

use serde::Deserialize;

/// Where a cause holds a deletion.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// Any request to the API server.
    Admission,
    /// The eviction of a pod.
    Eviction,
    /// The deletion of what the object contains or owns.
    Cascade,
    /// Nowhere: it is what a deletion would cost.
    Cost,
    /// Nowhere: it is a weakness of the cluster or of the client.
    Standing,
    /// A pod's whole node.
    Node,
    /// A pod's grace period.
    Grace,
    /// The kubelet, at whichever step.
    #[serde(rename = "kubelet")]
    AnyStep,
    /// Nowhere: it is what a pod leaves on its node.
    Residue,
    /// A finalizer.
    Finalizer,
    /// Wherever no other cause was found.
    Unexplained,
    /// After the deletion.
    Recreation,
    /// One step of the kubelet's work.
    #[serde(untagged)]
    Kubelet(KubeletStep),
}

/// A step of the kubelet's work on a deleted pod. They run in this order, and each keeps the API object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KubeletStep {
    /// Finishing the start-up work that was under way, such as a pull.
    StartUp,
    /// Stopping the containers.
    Containers,
    /// Stopping the sandboxes, and unpreparing devices.
    Sandbox,
    /// Unmounting the volumes, removing the cgroup, and sending the last DELETE.
    #[serde(rename = "clean-up")]
    Cleanup,
}
