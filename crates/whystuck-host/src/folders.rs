//! The kubelet's pod folders. Nothing here touches a mount point or follows a symlink.

use std::{fs, io, os::unix::fs::MetadataExt, path::Path};

use jiff::Timestamp;
use serde::Deserialize;
use whystuck_model::{
    host::{CSI_PLUGIN, Host, HostPod, HostVolume, Record, is_uid},
    repair::ASIDE,
};

use crate::root::{self, Root};

/// Notes each pod that has a folder, and the names in the folders of the pods' logs.
pub fn list(root: &Root, host: &mut Host) -> io::Result<()> {
    for (uid, _) in root::entries(&root.join(&host.kubelet_root).join("pods"))?
        .into_iter()
        .filter(|(uid, is_folder)| *is_folder && is_uid(uid))
    {
        host.pods.entry(uid).or_default().has_folder = true;
    }
    for name in root::folders(&root.find("/var/log/pods")) {
        if let [namespace, name, uid] = name.split('_').collect::<Vec<_>>()[..]
            && let Some(pod) = host.pods.get_mut(uid).filter(|pod| pod.name.is_none())
        {
            (pod.name, pod.namespace) = (Some(name.to_owned()), Some(namespace.to_owned()));
        }
    }
    Ok(())
}

fn modified(path: &Path) -> Option<Timestamp> {
    fs::symlink_metadata(path)
        .ok()?
        .modified()
        .ok()?
        .try_into()
        .ok()
}

/// A small plain file. A pod can put anything in place of one, such as a pipe that never ends.
fn plain_text(path: &Path) -> io::Result<String> {
    let kind = fs::symlink_metadata(path)?;
    if kind.is_file() && kind.len() < 1 << 20 {
        fs::read_to_string(path)
    } else {
        Err(io::ErrorKind::InvalidData.into())
    }
}

/// Reads the folder of a pod that has stopped.
pub fn examine(root: &Root, host: &Host, uid: &str, pod: &mut HostPod) {
    let folder = host.folder(uid);
    let is_mounted = |path: &str| host.mounts.0.iter().any(|mount| mount.point == path);
    if is_mounted(&folder) || !pod.has_folder {
        return;
    }
    pod.has_run = root.join(&folder).join("containers").exists();
    let volumes = format!("{folder}/volumes");
    let below = |path: &str| {
        (!is_mounted(path))
            .then(|| root::folders(&root.join(path)))
            .into_iter()
            .flatten()
    };
    for plugin in below(&volumes) {
        for name in below(&format!("{volumes}/{plugin}")) {
            let mut volume = HostVolume {
                plugin: plugin.clone(),
                name,
                ..HostVolume::default()
            };
            let (own, target) = (volume.folder(&folder), volume.target(&folder));
            if !is_mounted(&own) {
                volume.changed = modified(&root.join(&own));
                let has_target = !volume.is_csi() || below(&own).any(|name| name == "mount");
                if has_target && !is_mounted(&target) && !volume.is_scratch() {
                    volume.files = root::entries(&root.join(&target))
                        .unwrap_or_default()
                        .into_iter()
                        .take(8)
                        .map(|(name, _)| name)
                        .collect();
                }
                if volume.is_csi() {
                    volume.record = record(&root.join(&own).join("vol_data.json"));
                    let names = root::entries(&root.join(&own))
                        .into_iter()
                        .flatten()
                        .map(|(name, _)| name);
                    volume.strays = names
                        .filter(|name| name != "mount" && name != "vol_data.json")
                        .take(8)
                        .collect();
                }
            }
            pod.volumes.push(volume);
        }
    }
    pod.devices = devices(root, host, uid);
    pod.bypassed = bypassed(root, host, uid);
    if pod.name.is_none() {
        name_from_files(root, host, &folder, pod);
    }
}

/// A driver publishes a raw block volume at `publish/VOLUME/UID`.
fn devices(root: &Root, host: &Host, uid: &str) -> Vec<HostVolume> {
    let top = root
        .join(&host.kubelet_root)
        .join("plugins/kubernetes.io/csi/volumeDevices");
    let is_published = |name: &String| {
        root::entries(&top.join("publish").join(name))
            .is_ok_and(|pods| pods.iter().any(|(pod, _)| pod == uid))
    };
    let device = |name: String| HostVolume {
        plugin: CSI_PLUGIN.to_owned(),
        record: record(&top.join(&name).join("data/vol_data.json")),
        name,
        ..HostVolume::default()
    };
    root::folders(&top.join("publish"))
        .filter(is_published)
        .map(device)
        .collect()
}

fn bypassed(root: &Root, host: &Host, uid: &str) -> Option<Timestamp> {
    let aside = root.join(&host.kubelet_root).join(ASIDE);
    let moved = |name: String| {
        let folder = aside.join(name);
        fs::symlink_metadata(folder.join("vol_data.json")).ok()?;
        // A rename sets the time of change.
        Timestamp::from_second(fs::symlink_metadata(folder).ok()?.ctime()).ok()
    };
    root::folders(&aside)
        .filter(|name| name.starts_with(uid))
        .filter_map(moved)
        .max()
}

/// Once the runtime has forgotten a pod, its hosts file and its token volume may still say who it was.
fn name_from_files(root: &Root, host: &Host, folder: &str, pod: &mut HostPod) {
    let hosts = plain_text(&root.join(folder).join("etc-hosts")).unwrap_or_default();
    let own = hosts
        .lines()
        .skip_while(|line| !line.contains("ip6-allrouters"))
        .nth(1);
    let is_name = |name: &&str| {
        !name.is_empty()
            && name
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte))
    };
    pod.name = own
        .and_then(|line| line.split('\t').next_back())
        .filter(is_name)
        .map(str::to_owned);
    let in_memory = |volume: &&HostVolume| {
        host.mounts
            .holding(&volume.folder(folder))
            .is_some_and(|mount| mount.filesystem == "tmpfs")
    };
    let tokens = pod
        .volumes
        .iter()
        .filter(|volume| volume.name.starts_with("kube-api-access-"))
        .find(in_memory);
    pod.namespace = tokens.and_then(|volume| {
        let volume = root.join(&volume.folder(folder));
        let current = root::folders(&volume).find(|name| name.starts_with("..2"))?;
        plain_text(&volume.join(current).join("namespace"))
            .ok()
            .filter(|name| is_name(&name.as_str()))
    });
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct VolData {
    driver_name: String,
    volume_handle: String,
}

pub fn record(path: &Path) -> Record {
    let unusable = |how: &str| Record::Unusable(how.to_owned());
    match plain_text(path).map(|text| (serde_json::from_str(&text), text)) {
        Ok((
            Ok(VolData {
                driver_name,
                volume_handle,
            }),
            _,
        )) if !driver_name.is_empty() && !volume_handle.is_empty() => Record::Usable {
            driver: driver_name,
            handle: volume_handle,
            written: modified(path),
        },
        Ok((_, text)) if text.trim().is_empty() => unusable("empty"),
        Err(error) if error.kind() == io::ErrorKind::NotFound => unusable("missing"),
        Err(error) if error.kind() != io::ErrorKind::InvalidData => Record::Unread,
        _ => unusable("garbled"),
    }
}
