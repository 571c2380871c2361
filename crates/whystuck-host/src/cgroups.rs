//! The cgroup file systems, of either version.

use whystuck_model::host::{Blocked, Mount, Table, beneath, pod_of};

use crate::root::{self, Root};

fn hierarchies(mounts: &Table) -> impl Iterator<Item = &Mount> {
    mounts.0.iter().filter(|mount| {
        mount.filesystem.starts_with("cgroup") && beneath(&mount.point, "/sys/fs/cgroup").is_some()
    })
}

/// Each pod's cgroup in each hierarchy, with the pod's UID.
pub fn of_pods(root: &Root, mounts: &Table) -> Vec<(String, String)> {
    const QUALITIES: [&str; 2] = ["burstable", "besteffort"];
    let mut found = Vec::new();
    let mut left: Vec<_> = hierarchies(mounts)
        .map(|mount| mount.point.clone())
        .collect();
    left.dedup();
    while let Some(folder) = left.pop() {
        for name in root::folders(&root.join(&folder)) {
            let path = format!("{folder}/{name}");
            match pod_of(&name) {
                Some(uid) => found.push((uid, path)),
                None if name.contains("kubepods")
                    || name.starts_with("kubelet")
                    || QUALITIES.contains(&name.as_str()) =>
                {
                    left.push(path)
                }
                None => {}
            }
        }
    }
    found.sort();
    found
}

/// A cgroup and all those under it, the deepest first.
pub fn tree(root: &Root, folder: &str) -> Vec<String> {
    let children =
        root::folders(&root.join(folder)).flat_map(|name| tree(root, &format!("{folder}/{name}")));
    children.chain([folder.to_owned()]).collect()
}

/// The processes in a cgroup or under it.
pub fn members(root: &Root, folder: &str) -> Vec<u32> {
    let lists = tree(root, folder)
        .into_iter()
        .filter_map(|folder| root::text(&root.join(&folder).join("cgroup.procs")));
    let mut pids: Vec<u32> = lists
        .flat_map(|list| {
            list.lines()
                .filter_map(|pid| pid.parse().ok())
                .collect::<Vec<_>>()
        })
        .collect();
    pids.sort_unstable();
    pids.dedup();
    pids
}

/// The folder of each cgroup that `/proc/PID/cgroup` lists, with its controllers.
pub fn folders<'t>(
    mounts: &'t Table,
    membership: &'t str,
) -> impl Iterator<Item = (&'t str, String)> {
    membership.lines().filter_map(|line| {
        let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
        let is_it = |mount: &&Mount| match controllers.trim_start_matches("name=") {
            "" => mount.filesystem == "cgroup2",
            names => mount.point.rsplit('/').next().is_some_and(|own| {
                own.split(',')
                    .any(|own| names.split(',').any(|name| name == own))
            }),
        };
        let mount = hierarchies(mounts).filter(is_it).last()?;
        Some((
            controllers,
            format!(
                "{}{}",
                mount.point,
                beneath(path, &mount.root)
                    .unwrap_or(path)
                    .trim_end_matches('/')
            ),
        ))
    })
}

/// The frozen cgroup that a process is in. Only version 1 counts: under version 2, SIGKILL ends a frozen process.
pub fn frozen(root: &Root, mounts: &Table, membership: &str) -> Option<Blocked> {
    let (_, own) =
        folders(mounts, membership).find(|(controllers, _)| *controllers == "freezer")?;
    let is_set = |folder: &&str| {
        root::text(&root.join(folder).join("freezer.self_freezing"))
            .is_some_and(|flag| flag.trim() == "1")
    };
    let cgroup = std::iter::successors(Some(own.as_str()), |folder| {
        Some(folder.rsplit_once('/')?.0)
    })
    .filter(is_set)
    .last()?;
    Some(Blocked::Frozen {
        cgroup: cgroup.to_owned(),
        members: members(root, cgroup),
    })
}
