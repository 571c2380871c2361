//! Fixes in the API.

use serde_json::Value;

use crate::{
    case::{self, Case, Made, pick, recreated, stuck, waiting},
    lab::{Lab, together},
    suite::{Suite, tests},
};

const CASES: &[Case] = &[
    recreated("job-respawn", &[]),
    recreated("cronjob", &[]),
    stuck("pvc-in-use", "pvc-in-use", &[]),
    stuck("pvc-finished", "pvc-in-use", &[]),
    stuck("finalizer", "finalizer-pending", &[]),
    stuck("foreground", "finalizer-pending", &[]),
    stuck("crd", "finalizer-pending", &[]),
    stuck("namespace-pod", "finalizer-pending", &[]),
    stuck("namespace-spec", "finalizer-pending", &["namespace-spec.example.com/quota", "finalize-namespace"]),
    stuck("load-balancer", "finalizer-pending", &[]),
    stuck("hostile", "finalizer-pending", &[]),
    stuck("webhook", "webhook-blocking", &[]),
    stuck("unknown-owner", "gc-stalled", &[]),
    waiting("prestop", "prestop-hook", &[]),
];

pub fn suite() -> Suite {
    Suite::new("fixes", tests![causes_in_the_api_are_removed_with_no_more_force_than_is_allowed])
}

fn causes_in_the_api_are_removed_with_no_more_force_than_is_allowed(lab: &Lab) {
    let made = case::make(lab, CASES);
    case::diagnose_all(lab, &made);
    let (gentle, grave): (Vec<_>, Vec<_>) =
        made.iter().partition(|made| ["job-respawn", "cronjob", "pvc-in-use", "finalizer"].contains(&made.case.fault));

    assert!(lab.sh("whystuck fix pvc/data -n pvc-in-use --overdue 2s --allow disruptive").out.contains("no terminal"));
    assert_eq!(pick(&made, "crd").fix(lab, "--allow destructive --dry-run").status, 1);
    for made in &grave {
        let run = made.fix(lab, "--allow disruptive");
        assert!(run.status == 1 && run.out.contains("--allow destructive") && made.exists(lab), "{run:?}");
    }
    assert!(
        lab.sh("whystuck fix --all -n crd --overdue 2s --yes --allow destructive").out.contains("needs a named target")
    );
    assert!(lab.audit().iter().all(|entry| entry["verb"] == "get" || entry["verb"] == "list"));

    let first = pick(&made, "finalizer").fix(lab, "--allow destructive --timeout 15s");
    assert!(
        first.status == 1 && first.out.contains("--replicas=0") && first.out.contains("is still there"),
        "{first:?}"
    );
    lab.sh("kubectl -n finalizer rollout status deployment/backup-operator
        kubectl patch validatingwebhookconfiguration webhook-policy --type json -p \"$(kubectl get validatingwebhookconfiguration webhook-policy -o json |
          jq -c '[{op: \"add\", path: \"/webhooks/0\", value: (.webhooks[0] | .name = \"other.example.com\" | .rules = [])}]')\"")
        .ok();
    together(&[gentle, grave].concat(), |made: &&Made| {
        let risk = if ["job-respawn", "cronjob", "pvc-in-use"].contains(&made.case.fault) {
            "disruptive"
        } else {
            "destructive"
        };
        // An owner is stopped, and a running operator overruled, only on request.
        let remedy = match made.case.fault {
            "job-respawn" => "--remedy delete-owner",
            "cronjob" => "--remedy suspend-owner",
            "finalizer" => "--remedy remove-finalizer",
            _ => "",
        };
        made.fix(lab, &format!("--probe --allow {risk} {remedy}")).ok();
        assert!(!made.exists(lab));
    });
    let webhooks = "kubectl get validatingwebhookconfiguration webhook-policy -o 'jsonpath={.webhooks[*].name}'";
    assert_eq!(lab.sh(webhooks).ok(), "other.example.com");
    the_journal_can_undo(lab);
    assert_eq!(lab.sh(webhooks).ok(), "other.example.com validate.policy.example.com");
    races_lose_nothing(lab);
}

fn the_journal_can_undo(lab: &Lab) {
    assert_eq!(lab.sh("stat -c %a state/whystuck/* | sort -u").ok(), "600");
    let journal = lab.sh("cat state/whystuck/journal.jsonl").ok();
    assert!(journal.contains("\"login\"") && !journal.contains("hunter2") && !journal.contains("aHVudGVy"));
    let entries = journal.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    for entry in entries.filter(|entry| entry["event"] == "begin") {
        assert!(entry["version"] == 1 && entry["prior"].is_object(), "{entry}");
        entry["undo"].as_str().map(|undo| lab.sh(undo).ok());
    }
}

/// Each change is made while `fix` waits for its answer, on a terminal.
fn races_lose_nothing(lab: &Lab) {
    let race = |name: &str, change: &str| {
        lab.sh(&format!(
            r#"make() {{ kubectl create -f - <<<"{{\"apiVersion\": \"v1\", \"kind\": \"ConfigMap\", \"metadata\": {{\"name\": \"{name}\", \"finalizers\": [$1]}}}}"; kubectl delete cm {name} --wait=false; }} >&2
            strip() {{ kubectl patch cm {name} --type json -p '[{{"op": "remove", "path": "/metadata/finalizers/0"}}]'; }} >&2
            make "$FINALIZERS"
            {{ until grep -qs 'Type yes' {name}.out; do sleep .1; done; {change}; echo yes; until [ $(grep -c -e 'Type yes' -e Result {name}.out) -gt 1 ]; do sleep .1; done; echo no; }} |
              script -qfc 'whystuck fix cm/{name} --overdue 0s --allow destructive --remedy remove-finalizer --timeout 10s' {name}.out >&2 || :
            kubectl get cm {name} -o 'jsonpath={{.metadata.finalizers}}'"#
        ).replace("$FINALIZERS", if name == "shifted" { r#"\"a.example/x\", \"b.example/x\""# } else { r#"\"a.example/x\""# }))
        .ok()
    };
    assert_eq!(race("replaced", r#"strip; make '"a.example/x"'"#), r#"["a.example/x"]"#);
    assert_eq!(race("shifted", "strip"), r#"["b.example/x"]"#);
}
