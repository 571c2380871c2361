//! Each row of "Risk" in `docs/fixing.md` that a node shows.

use serde_json::json;
use whystuck_model::{
    host::{Host, HostVolume, Keeper, MountCopy, Table},
    report::Risk::{Destructive, Disruptive, Safe},
};

use crate::risks::{rated, with_stuck_pod};

/// The UID of the pod that is being deleted, and its folder.
fn stuck_pod(host: &Host) -> (String, String) {
    let (uid, _) = host
        .pods
        .iter()
        .find(|(_, pod)| pod.name.as_deref() == Some("app"))
        .unwrap();
    (uid.clone(), format!("/k/pods/{uid}"))
}

/// Stacks mounts on the stuck pod's emptyDir. Their IDs count from 90.
fn stack(host: &mut Host, file_systems: &[&str]) {
    let (uid, folder) = stuck_pod(host);
    let volume = HostVolume {
        plugin: "kubernetes.io~empty-dir".into(),
        name: "work".into(),
        ..HostVolume::default()
    };
    let (point, mut parent) = (volume.target(&folder), 1);
    host.pods.get_mut(&uid).unwrap().volumes.push(volume);
    for (id, file_system) in (90..).zip(file_systems) {
        host.mounts.0.extend(
            Table::parse(&format!(
                "{id} {parent} 8:{id} / {point} rw - {file_system} rw\n"
            ))
            .0,
        );
        parent = id;
    }
}

/// Leaves the holder with nothing but a copy of one of the stuck pod's disks.
fn leak(host: &mut Host, is_in_place: bool) {
    host.uses.clear();
    host.copies.push(MountCopy {
        namespace: 7,
        keeper: Keeper::Process(*host.processes.keys().next().unwrap()),
        mount: Table::parse("91 80 8:32 / /backup rw - ext4 /dev/sdc rw\n")
            .0
            .remove(0),
        pod: Some(stuck_pod(host).0),
        place: "/volumes/kubernetes.io~csi/data/mount".into(),
        in_place: is_in_place,
        follows: false,
        spreads: false,
    });
}

#[test]
fn ending_a_holder_is_destructive_above_a_writable_mount_in_scratch_space() {
    let (mut world, pod) = with_stuck_pod();
    world.on_node = Some(|host| {
        stack(host, &["ext4 /dev/sdc", "ext4 /dev/sdd"]);
        host.uses[0].mount = 91;
    });
    rated(
        &world,
        &pod,
        "end-holder",
        Destructive,
        "which is mounted underneath",
    );
}

#[test]
fn restarting_docker_is_destructive() {
    let (mut world, pod) = with_stuck_pod();
    world.get(&pod)["status"] =
        json!({"phase": "Running", "containerStatuses": [{"state": {"running": {}}}]});
    world.is_runtime_silent = true;
    rated(
        &world,
        &pod,
        "restart-runtime",
        Disruptive,
        "its containers keep running",
    );
    world.on_node = Some(|host| host.runtime.name = "dockerd".into());
    rated(
        &world,
        &pod,
        "restart-runtime",
        Destructive,
        "its containers stop",
    );
}

#[test]
fn a_copy_under_another_path_may_be_there_on_purpose() {
    let (mut world, pod) = with_stuck_pod();
    world.on_node = Some(|host| leak(host, true));
    rated(
        &world,
        &pod,
        "unmount-copy",
        Safe,
        "its holder keeps running",
    );
    world.on_node = Some(|host| leak(host, false));
    rated(
        &world,
        &pod,
        "unmount-copy",
        Disruptive,
        "but without /backup",
    );

    let backup = world.pod("ops", "backup", &[]);
    world
        .holders
        .values_mut()
        .for_each(|holder| holder.within = Some(backup.clone()));
    rated(
        &world,
        &pod,
        "unmount-copy",
        Destructive,
        "what it writes to /backup afterwards is lost",
    );
}

#[test]
fn the_last_mount_of_a_tmpfs_takes_its_files_with_it() {
    let (mut world, pod) = with_stuck_pod();
    world.holders.clear();
    world.on_node = Some(|host| stack(host, &["ext4 /dev/sdc"]));
    rated(&world, &pod, "unmount-extra", Safe, "no process uses them");
    world.on_node = Some(|host| stack(host, &["tmpfs tmpfs", "tmpfs tmpfs"]));
    rated(
        &world,
        &pod,
        "unmount-extra",
        Disruptive,
        "whatever is in the tmpfs is lost",
    );
}
