//! The folder of a pod that is gone is still on the node.

use whystuck_model::{
    cause::CauseId,
    host::Part,
    object::Object,
    phrase,
    repair::{ASIDE, Repair},
    report::{Confidence, Risk},
};

use crate::{blocker::Blocker, inquiry::Inquiry, lookup::on_node, rule::Rule};

const CAUSE: CauseId = CauseId::new("orphaned-pod-dir");

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, found: &[Blocker]) -> Vec<Blocker> {
    let is_explained = found
        .iter()
        .any(|blocker| blocker.confidence > Confidence::Possible);
    let local = on_node::stopped(inquiry, object, &[Part::Folders, Part::Mounts]);
    let Some(local) = local.filter(|local| local.pod.has_folder && !is_explained) else {
        return Vec::new();
    };
    let (folder, mounts) = (local.folder(), local.mounts());
    let volumes = local.pod.volumes.iter().map(|volume| {
        local.fact(format!(
            "it holds volumes/{}/{}",
            volume.plugin, volume.name
        ))
    });
    let unmounts = mounts.iter().map(|mount| local.unmount(mount, None));
    let (risk, first) = match mounts.as_slice() {
        [] => (Risk::Safe, String::new()),
        all if all.iter().all(|mount| mount.filesystem == "tmpfs") => {
            (Risk::Disruptive, "unmount its memory volumes, ".to_owned())
        }
        all => (
            Risk::Destructive,
            format!(
                "unmount {} without the volume's plugin, ",
                phrase::list(all.iter().map(|mount| mount.describe()), 2)
            ),
        ),
    };
    let summary = format!(
        "{first}rmdir what is empty and move the rest to {}/{ASIDE}; no file is deleted",
        local.host.kubelet_root
    );
    let mounted = if mounts.is_empty() {
        String::new()
    } else {
        format!(", with {}", phrase::count(mounts.len(), "mount"))
    };
    let root = if mounts.is_empty() {
        "folders"
    } else {
        local.uid
    };
    let blocker = local
        .blocker(
            inquiry,
            CAUSE,
            root,
            format!("the pod is gone, but {folder} is still there{mounted}"),
        )
        .facts(volumes.take(4));
    let is_sure = [Part::Runtime, Part::Mounts]
        .iter()
        .all(|&part| local.sees(part));
    let confidence = if is_sure {
        Confidence::Confirmed
    } else {
        Confidence::Possible
    };
    vec![
        Blocker {
            confidence,
            ..blocker
        }
        .remedy(local.remedy(
            "clear-folder",
            risk,
            summary,
            unmounts.chain([Repair::ClearFolder]),
        )),
    ]
}
