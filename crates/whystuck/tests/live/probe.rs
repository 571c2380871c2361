//! The probe pod.

use crate::lab::Lab;

const NONE_LEFT: &str =
    "test -z \"$(kubectl get pods -A -l app.kubernetes.io/name=whystuck-probe -o name)\"";

/// It needs the `mount-busy` fault.
pub fn is_removed_however_it_ends(lab: &Lab) {
    lab.sh(NONE_LEFT).ok();
    let interrupted = lab.sh(&format!(
        "set -m; kill -STOP $(cat /run/kubelet.pid); whystuck pod/app -n mount-busy --overdue 2s --probe --probe-timeout 5m &
         while {NONE_LEFT}; do sleep .1; done; kill -INT $!; wait $! || :; kill -CONT $(cat /run/kubelet.pid); {NONE_LEFT}"
    ));
    assert!(
        interrupted.status == 0 && interrupted.err.contains("interrupted"),
        "{interrupted:?}"
    );

    let refused = lab.sh(
        "kubectl create namespace strict; kubectl label namespace strict pod-security.kubernetes.io/enforce=baseline
        until kubectl -n strict get serviceaccount default; do sleep .1; done
        whystuck pod/app -n mount-busy --overdue 2s --probe --probe-namespace strict",
    );
    assert!(
        refused.out.contains("violates PodSecurity") && refused.out.contains("sudo whystuck host"),
        "{refused:?}"
    );
}

/// It needs the `image-pull` fault.
pub fn never_queues_behind_a_pull(lab: &Lab) {
    let run = lab.sh("whystuck pod/second -n image-pull --overdue 2s --probe --probe-image 127.0.0.1:5999/busybox:1");
    assert!(
        run.out.contains("image-pull-queued") && run.out.contains("could queue behind"),
        "{run:?}"
    );
    lab.sh(NONE_LEFT).ok();
}
