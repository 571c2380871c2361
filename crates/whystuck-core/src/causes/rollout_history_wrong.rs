use super::{Cause, Gate};
use crate::{
    command::Command,
    hold::Hold,
    object,
    report::{Confidence, Remedy},
};

pub static CAUSE: Cause = Cause {
    id: "rollout-history-wrong",
    title: "This kubectl prints the live object for every revision",
    manual: "Before kubectl 1.26, `rollout history --revision N` with -o yaml or -o json prints the live object, whatever \
        N is. Anyone who restores from that output gets what they already have. The revision itself is intact, in its ReplicaSet.",
    advice: "upgrade kubectl, or read the revision from its ReplicaSet",
    avoid: None,
    signatures: &[],
    gate: Gate::Standing,
    check: super::unchecked,
};

/// The command that prints a revision from its ReplicaSet.
fn true_revision() -> Command {
    const FILTER: &str = r#".items[] | select(.metadata.ownerReferences[0].name == $name and .metadata.annotations["deployment.kubernetes.io/revision"] == $revision) | .spec.template"#;
    let select = Command::new(["jq", "--arg", "name", "DEPLOYMENT", "--arg", "revision", "REVISION", FILTER]);
    Command::new(["kubectl", "get", "replicasets", "-o", "json"]).pipe(select)
}

/// The hazard of a kubectl of this version.
pub fn of_version(version: &str) -> Option<Hold> {
    object::release(version).filter(|(minor, _)| *minor < 26)?;
    let hold = Hold::new(
        &CAUSE,
        Confidence::Confirmed,
        "kubectl",
        format!(
            "with kubectl {version}, `rollout history --revision N -o yaml` prints the live object instead of revision N"
        ),
    );
    let advice = "upgrade kubectl to 1.26 or later; until then this prints the true revision, given your DEPLOYMENT and REVISION";
    Some(hold.fact("kubectl version --client", version).remedy(Remedy::manual(
        "read-replicaset",
        advice,
        Some(true_revision()),
    )))
}
