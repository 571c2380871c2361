//! Objects that create pods, and the budgets that protect them.

use super::{Condition, IntOrString, LabelSelector, Labels, PodSpec, View};

shapes! {
    /// Any of the built-in kinds that have a pod template.
    struct Workload {
        spec: WorkloadSpec,
        status: WorkloadStatus,
    }

    struct WorkloadSpec {
        replicas: Option<i64>,
        suspend: bool,
        backoff_limit: Option<i64>,
        template: PodTemplate,
        volume_claim_templates: Vec<Template>,
        persistent_volume_claim_retention_policy: Option<ClaimRetention>,
    }

    struct PodTemplate {
        metadata: TemplateMeta,
        spec: PodSpec,
    }

    struct Template {
        metadata: TemplateMeta,
    }

    struct TemplateMeta {
        name: Option<String>,
        labels: Labels,
    }

    struct ClaimRetention {
        when_deleted: String,
        when_scaled: String,
    }

    struct WorkloadStatus {
        ready_replicas: i64,
        desired_number_scheduled: Option<i64>,
        number_ready: i64,
        failed: i64,
        update_revision: Option<String>,
        conditions: Vec<Condition>,
    }

    struct Budget {
        spec: BudgetSpec,
        status: BudgetStatus,
    }

    struct BudgetSpec {
        selector: Option<LabelSelector>,
        min_available: Option<IntOrString>,
        max_unavailable: Option<IntOrString>,
        unhealthy_pod_eviction_policy: Option<String>,
    }

    struct BudgetStatus {
        disruptions_allowed: i64,
        current_healthy: i64,
        desired_healthy: i64,
        expected_pods: i64,
        conditions: Vec<Condition>,
    }
}

impl View<'_, Workload> {
    /// How many pods it should have.
    pub fn desired(&self) -> i64 {
        self.status.desired_number_scheduled.or(self.spec.replicas).unwrap_or(1)
    }

    /// How many of its pods are ready.
    pub fn ready(&self) -> i64 {
        self.status.ready_replicas.max(self.status.number_ready)
    }

    /// For a claim from one of a StatefulSet's templates, the ordinal of its pod.
    pub fn ordinal_of_claim(&self, claim: &str) -> Option<i64> {
        let (stem, ordinal) = claim.rsplit_once('-')?;
        let template = stem.strip_suffix(&self.key.name)?.strip_suffix('-')?;
        let mut names = self.spec.volume_claim_templates.iter().filter_map(|template| template.metadata.name.as_ref());
        if names.any(|name| name == template) { ordinal.parse().ok() } else { None }
    }

    /// Whether `kubectl scale` applies to it.
    pub fn scales(&self) -> bool {
        matches!(&*self.key.kind.name, "Deployment" | "StatefulSet" | "ReplicaSet" | "ReplicationController")
    }
}
