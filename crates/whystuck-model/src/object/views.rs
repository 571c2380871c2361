//! What takes both the metadata and the body of an object to work out.

use super::{
    any::View,
    pod::{Pod, PodVolume},
    workload::Workload,
};

impl<'e> View<'e, Pod> {
    /// Each volume that comes from a claim, with the claim's name.
    pub fn claims(self) -> impl Iterator<Item = (&'e PodVolume, String)> {
        self.body.spec.volumes.iter().filter_map(move |volume| {
            match (&volume.persistent_volume_claim, &volume.ephemeral) {
                (Some(source), _) => Some((volume, source.claim_name.clone())),
                (_, Some(_)) => Some((volume, format!("{}-{}", self.key.name, volume.name))),
                _ => None,
            }
        })
    }

    /// For the API's mirror of a static pod, the UID by which the node knows it.
    pub fn static_uid(self) -> Option<&'e str> {
        self.meta.annotation("kubernetes.io/config.mirror")
    }
}

impl View<'_, Workload> {
    /// How many pods it should have.
    pub fn desired(&self) -> i64 {
        self.status
            .desired_number_scheduled
            .or(self.spec.replicas)
            .unwrap_or(1)
    }

    /// How many of its pods are ready.
    pub fn ready(&self) -> i64 {
        self.status.ready_replicas.max(self.status.number_ready)
    }

    /// For a claim from one of a StatefulSet's templates, the ordinal of its pod.
    pub fn ordinal_of_claim(&self, claim: &str) -> Option<i64> {
        let (stem, ordinal) = claim.rsplit_once('-')?;
        let template = stem.strip_suffix(&self.key.name)?.strip_suffix('-')?;
        let mut names = self
            .spec
            .volume_claim_templates
            .iter()
            .filter_map(|template| template.metadata.name.as_ref());
        if names.any(|name| name == template) {
            ordinal.parse().ok()
        } else {
            None
        }
    }

    /// Whether `kubectl scale` applies to it.
    pub fn scales(&self) -> bool {
        matches!(
            &*self.key.kind.name,
            "Deployment" | "StatefulSet" | "ReplicaSet" | "ReplicationController"
        )
    }
}
