//! Volumes in less usual states, holders that are hard to see, and the remedies that restart the kubelet.

use crate::{
    case::{self, Case, pick, stuck},
    lab::{Lab, together},
    suite::{Suite, tests},
};

const CASES: &[Case] = &[
    stuck("csi-folder-gone", "csi-voldata-missing", &["along with its folder"]),
    stuck("block-driver-dead", "csi-driver-missing", &["block-driver-dead.csi.example.com", "refuses"]),
    stuck("block-unpublish", "csi-unpublish-failed", &["the array is read-only"]),
    stuck("csi-voldata", "csi-voldata-missing", &[]),
    stuck("csi-driver-gone", "csi-driver-missing", &[]),
];

const HOLDERS: &[Case] = &[
    stuck("holder-thread", "mount-busy", &["python3 (pid", "namespace"]),
    stuck("holder-zombie", "mount-busy", &["python3 (pid", "namespace"]),
    stuck("holder-socket", "mount-busy", &["nothing was found that would cause this error", "likely"]),
    stuck("holder-loop", "mount-busy", &["guest.img", "losetup --detach"]),
    stuck("holder-guarding", "mount-busy", &["may then erase the files in /holder-guarding.data"]),
    stuck("csi-stray", "csi-voldata-missing", &["also holds vol_data.json.bak"]),
];

pub fn suite() -> Suite {
    Suite::new("volumes", tests![a_volume_that_the_kubelet_has_lost_track_of_is_released])
}

fn a_volume_that_the_kubelet_has_lost_track_of_is_released(lab: &Lab) {
    let made = case::make(lab, &[CASES, HOLDERS].concat());
    case::probe_all(lab, &made);
    let guarded = pick(&made, "holder-guarding").fix(lab, "--probe --allow disruptive");
    assert!(guarded.status == 1 && guarded.out.contains("--allow destructive"), "{guarded:?}");
    ["holder-socket", "holder-loop"].iter().for_each(|fault| lab.cure(fault));
    let gentle = [
        ("csi-folder-gone", "safe"),
        ("csi-stray", "safe"),
        ("holder-thread", "disruptive"),
        ("holder-zombie", "disruptive"),
    ];
    lab.thin_the_log();
    together(&gentle, |(fault, risk)| {
        pick(&made, fault).fix(lab, &format!("--probe --timeout 10m --allow {risk}")).ok()
    });
    for fault in ["block-driver-dead", "block-unpublish"] {
        assert!(pick(&made, fault).fix(lab, "--probe --allow destructive").out.contains("nothing was changed"));
        lab.cure(fault);
    }

    lab.thin_the_log();
    // With no service manager, a bypass stops where a run that was killed would: before the kubelet's restart.
    let fix = |flags: &str| lab.sh(&format!("whystuck host fix {flags} --overdue 2s --yes"));
    let first = fix("csi-driver-gone/db --allow destructive --timeout 5s");
    assert!(first.status == 1 && first.out.contains("so that it forgets the volume"), "{first:?}");
    lab.make("service-manager");
    assert!(fix("csi-driver-gone/db --allow disruptive").ok().contains("systemctl restart kubelet.service"));

    // That kubelet started without this volume's record.
    let both = fix("csi-voldata/db --allow disruptive").ok();
    assert!(both.contains("write vol_data.json") && both.contains("systemctl restart kubelet.service"), "{both}");
    let freed = made.iter().filter(|made| made.case.fault != "holder-guarding");
    freed.for_each(|made| lab.await_gone(&made.target, made.case.fault));
    lab.sh("grep precious /run/holder-guarding.data/rows").ok();
    lab.sh("for disk in csi-driver-gone csi-voldata csi-folder-gone csi-stray; do debugfs -R 'cat rows' /run/$disk.img | grep precious; done").ok();
}
