//! Faults that hold more than their own object, and so take turns.

use crate::{
    case::{self, Case, Made, findings, stuck},
    lab::{Lab, eventually},
    probe,
    suite::{Suite, in_turn, tests},
};

const API_SERVICES: &[Case] = &[
    stuck(
        "apiservice",
        "apiservice-unavailable",
        &[
            "Service kube-system/metrics-server has no selector",
            "pod kube-system/metrics-server",
            "k8s-app",
        ],
    ),
    stuck(
        "apiservice-typo",
        "apiservice-unavailable",
        &[
            "app=adaptor,tier=api, matches no pod",
            "pod default/adapter-0",
            "set-selector",
        ],
    ),
    stuck(
        "apiservice-port",
        "apiservice-unavailable",
        &["sends to port 8443, but pod default/reports declares only 4443"],
    ),
    stuck(
        "apiservice-gone",
        "apiservice-unavailable",
        &[
            "Service default/uninstalled does not exist",
            "delete-apiservice",
        ],
    ),
];

const BYSTANDERS: &[Case] = &[
    stuck("finalizer", "finalizer-pending", &["backup-operator"]),
    stuck("cni-del", "cni-teardown-failed", &["bridge"]),
];

pub fn suite() -> Suite {
    let tests = tests![
        api_services_and_a_queued_pull,
        a_stopped_shim,
        a_hung_runtime,
        a_runtime_that_is_down,
        a_node_that_is_down,
        a_node_that_is_gone
    ];
    Suite::new("wide", in_turn(tests).collect())
}

fn api_services_and_a_queued_pull(lab: &Lab) {
    let mut made = case::make(lab, &[BYSTANDERS, &API_SERVICES[..1]].concat());
    case::diagnose_all(lab, &made);
    let pasted = lab.sh("{ kubectl describe apiservice v1beta1.metrics.k8s.io; kubectl -n kube-system get service metrics-server -o yaml; } | whystuck read -");
    assert!(
        pasted.out.contains("apiservice-unavailable")
            && pasted.out.contains("metrics-server has no selector"),
        "{pasted:?}"
    );
    assert!(
        lab.sh("whystuck preflight namespace/default")
            .out
            .contains("metrics-server has no selector")
    );
    assert!(
        lab.sh("whystuck doctor")
            .out
            .contains("metrics-server has no selector")
    );
    lab.sh("RECORDING=demo.json record --overdue 2s || :").ok();
    case::keep_demo(lab);

    made.extend(case::make(lab, &API_SERVICES[1..]));
    made.extend(case::make(
        lab,
        &[stuck(
            "image-pull",
            "image-pull-queued",
            &["pod image-pull/first is ahead", "big:1"],
        )],
    ));
    case::diagnose_all(lab, &made);
    let scan = lab.sh("whystuck --overdue 0s -o json").json();
    let apis: Vec<_> = findings(&scan)
        .iter()
        .filter(|finding| finding["cause"] == "apiservice-unavailable")
        .collect();
    assert_eq!(
        apis.iter()
            .map(|finding| finding["subjects"].as_array().unwrap().len())
            .collect::<Vec<_>>(),
        [4; 4]
    );
    probe::never_queues_behind_a_pull(lab);
    let pull = case::pick(&made, "image-pull");
    pull.check(&lab.sh("whystuck host --overdue 2s -o json").json())
        .unwrap();
    let warned = pull.fix(lab, "--probe --allow disruptive");
    assert!(
        warned.status == 1 && warned.out.contains("won't help"),
        "{warned:?}"
    );

    made.iter()
        .filter(|made| !["apiservice", "apiservice-typo"].contains(&made.case.fault))
        .for_each(|made| lab.cure(made.case.fault));
    case::pick(&made, "apiservice")
        .fix(lab, "--allow disruptive")
        .ok();
    made.iter()
        .for_each(|made| lab.await_gone(&made.target, made.case.fault));

    lab.sh("kubectl delete apiservice v1beta1.metrics.k8s.io v1.{typo,port}.example.com")
        .ok();
}

fn a_stopped_shim(lab: &Lab) {
    let shim = case::make(
        lab,
        &[stuck(
            "shim-stopped",
            "container-unkillable",
            &["its shim", "kill -CONT"],
        )],
    );
    shim[0].await_diagnosis(lab, "--probe", "shim-stopped-probed");
    case::cured(lab, &shim[0]);
}

fn a_hung_runtime(lab: &Lab) {
    lab.make("service-manager");
    let hung = case::make(
        lab,
        &[stuck(
            "runtime-hung",
            "runtime-unresponsive",
            &["containerd"],
        )],
    );
    hung[0].await_diagnosis(lab, "--probe --probe-timeout 5s", "runtime-hung-probed");
    let on_host = lab.sh("whystuck host -o json --overdue 0s").json();
    hung[0]
        .expecting(
            "runtime-unresponsive",
            &["containerd", "stopped by a signal"],
        )
        .check(&on_host)
        .unwrap();
    lab.sh("whystuck host fix --overdue 0s --yes --allow disruptive")
        .ok();
    assert!(!hung[0].exists(lab));
}

fn a_runtime_that_is_down(lab: &Lab) {
    let runtime = case::make(
        lab,
        &[stuck(
            "runtime-down",
            "runtime-unresponsive",
            &["container runtime is down"],
        )],
    );
    case::diagnose_all(lab, &runtime);
    case::cured(lab, &runtime[0]);
}

fn a_node_that_is_down(lab: &Lab) {
    lab.sh("kubectl create deployment many --image lab.test/busybox:1 --replicas 5; kubectl rollout status deployment/many").ok();
    let down = case::make(
        lab,
        &[stuck(
            "node-down",
            "node-unreachable",
            &["node lab-node", "last heartbeat", "confirmed"],
        )],
    );
    lab.sh("kubectl delete deployment many --wait=false").ok();
    case::diagnose_all(lab, &down);
    eventually(|| {
        let scan = lab.sh("whystuck --overdue 0s -o json").json();
        let is_one =
            matches!(findings(&scan), [only] if only["subjects"].as_array().unwrap().len() == 6);
        if is_one {
            Ok(())
        } else {
            Err(format!("{scan:#}"))
        }
    });

    assert!(
        down[0]
            .fix(lab, "--allow destructive")
            .out
            .contains("--node-is-off lab-node")
            && down[0].exists(lab)
    );
    down[0]
        .fix(lab, "--allow destructive --node-is-off lab-node")
        .ok();
}

fn a_node_that_is_gone(lab: &Lab) {
    let gone = case::make(
        lab,
        &[stuck(
            "node-gone",
            "node-unreachable",
            &["node spot-7 no longer exists"],
        )],
    );
    case::diagnose_all(lab, &gone);
    let parent = Made {
        case: stuck("node-gone", "gc-stalled", &["ConfigMap node-gone/child"]),
        target: "cm/parent".into(),
    };
    parent.await_diagnosis(lab, "", "collector-down");
    lab.sh("kubectl delete namespace node-gone --wait=false")
        .ok();
    let namespace = stuck(
        "node-gone",
        "namespace-content-remaining",
        &["has not deleted"],
    );
    lab.sh("kubectl create namespace idle; kubectl -n idle create configmap left; kubectl delete namespace idle --wait=false").ok();
    Made {
        case: namespace,
        target: "ns/idle".into(),
    }
    .await_diagnosis(lab, "", "namespace-controller-down");
}
