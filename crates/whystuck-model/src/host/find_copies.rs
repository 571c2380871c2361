//! Finds the copies of a node's mounts in other mount namespaces.

use std::collections::{BTreeSet, HashSet};

use super::{
    cgroup::is_uid,
    copies::{MountCopy, Namespace},
    mount::{Mount, Table, beneath},
    node::Host,
};

/// The mounts whose copies are looked for.
pub enum Sought<'a> {
    /// Those of these pods, whether or not the kubelet's namespace still has them.
    Pods(&'a BTreeSet<String>),
    /// Those of some mounts, and whatever is mounted at or under one folder.
    Mounts {
        /// The mounts.
        originals: &'a [Mount],
        /// The folder's device, and its path in that file system.
        folder: Option<(&'a str, &'a str)>,
    },
}

/// The pod's UID and the rest of the path, for a path that leads through a pod's volumes.
fn through_pod(path: &str) -> Option<(&str, &str)> {
    let at = ["/volumes/", "/volume-subpaths/"]
        .iter()
        .filter_map(|part| path.find(part))
        .min()?;
    let (folder, place) = path.split_at_checked(at)?;
    Some((
        folder.rsplit('/').next().filter(|name| is_uid(name))?,
        place,
    ))
}

impl Host {
    /// Finds the copies in these namespaces. A copy may sit under any path, so it is known by the folder that it
    /// covers, or by having the device and root of another that is known.
    pub fn find_copies(&self, namespaces: &[Namespace], sought: &Sought<'_>) -> Vec<MountCopy> {
        let elsewhere =
            |mount: &Mount| beneath(&mount.point, &self.kubelet_root).is_none_or(str::is_empty);
        let common: HashSet<_> = self
            .mounts
            .0
            .iter()
            .filter(|mount| elsewhere(mount))
            .map(|mount| &mount.device)
            .collect();
        let on_host: HashSet<_> = self.mounts.0.iter().map(|mount| &mount.device).collect();
        let origin = |table: &Table, mount: &Mount| {
            let uids = match sought {
                Sought::Pods(uids) => uids,
                Sought::Mounts { folder, .. } => {
                    let (device, folder) = (*folder)?;
                    let covered = table
                        .parent(mount)
                        .filter(|parent| parent.device == device)
                        .and(table.covered(mount))?;
                    return beneath(&covered, folder).map(|_| (None, String::new()));
                }
            };
            let is_candidate = mount.point.contains('~')
                || mount.point.contains("/volume-subpaths/")
                || mount.is_on_disk();
            let covered = is_candidate
                .then(|| table.covered(mount))
                .flatten()
                .unwrap_or_default();
            let (uid, place) = through_pod(&covered).or_else(|| through_pod(&mount.point))?;
            uids.contains(uid)
                .then(|| (Some(uid.to_owned()), place.to_owned()))
        };
        let tables = || {
            std::iter::once(&self.mounts)
                .chain(namespaces.iter().map(|namespace| &namespace.mounts))
        };
        let mut known: Vec<_> = match sought {
            Sought::Mounts { originals, .. } => originals
                .iter()
                .map(|mount| (mount, (None, String::new())))
                .collect(),
            Sought::Pods(_) => tables()
                .flat_map(|table| {
                    table
                        .0
                        .iter()
                        .filter_map(|mount| Some((mount, origin(table, mount)?)))
                })
                .collect(),
        };
        // A file system that the node itself or another pod uses says nothing about whose a mount is.
        if let Sought::Pods(uids) = sought {
            let of_others = |mount: &&Mount| {
                through_pod(&mount.point).is_some_and(|(uid, _)| !uids.contains(uid))
            };
            let shared: HashSet<_> = self
                .mounts
                .0
                .iter()
                .filter(of_others)
                .map(|mount| &mount.device)
                .collect();
            known.retain(|(mount, _)| {
                !common.contains(&mount.device) && !shared.contains(&mount.device)
            });
        }
        let groups: HashSet<_> = self
            .mounts
            .0
            .iter()
            .filter_map(|mount| mount.shared)
            .collect();
        let mut copies = Vec::new();
        for Namespace {
            inode,
            keeper,
            mounts,
        } in namespaces
        {
            for mount in &mounts.0 {
                let alike = || {
                    known
                        .iter()
                        .find(|(original, _)| mount.shows_part_of(original))
                        .map(|(_, origin)| origin.clone())
                };
                let is_stranded = matches!(sought, Sought::Pods(_))
                    && mount.is_on_disk()
                    && mount.point != "/"
                    && !on_host.contains(&mount.device);
                let origin = origin(mounts, mount);
                let covers_same = |original: &Mount| {
                    mount.shows_part_of(original)
                        && self.mounts.covered(original) == mounts.covered(mount)
                };
                let is_in_place = origin.is_some()
                    || matches!(sought, Sought::Mounts { originals, .. } if originals.iter().any(covers_same));
                let Some((pod, place)) =
                    origin.or_else(alike).or(is_stranded.then(Default::default))
                else {
                    continue;
                };
                let parent = mounts.parent(mount);
                let is_linked = parent.is_some_and(|parent| {
                    [parent.shared, parent.master]
                        .iter()
                        .flatten()
                        .any(|group| groups.contains(group))
                });
                let has_peer = |group| {
                    let mut others = tables()
                        .flat_map(|table| &table.0)
                        .filter(|other| other.id != mount.parent);
                    others.any(|other| other.shared == Some(group) || other.master == Some(group))
                };
                copies.push(MountCopy {
                    namespace: *inode,
                    keeper: keeper.clone(),
                    mount: mount.clone(),
                    pod,
                    place,
                    in_place: is_in_place,
                    follows: is_in_place && is_linked,
                    spreads: parent.is_none_or(|parent| parent.shared.is_some_and(has_peer)),
                });
            }
        }
        copies
    }
}
