//! Finds every mount namespace, and reads the mounts of each once.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Read},
    os::{fd::AsFd, unix::fs::MetadataExt},
    path::Path,
};

use rustix::{
    fs::{Mode, OFlags},
    thread::{LinkNameSpaceType, UnshareFlags},
};
use whystuck_model::host::{Keeper, Namespace, Table};

use crate::{procs::Procs, root::Root};

/// The inode number in `mnt:[4026531840]`.
pub fn inode(link: &str) -> Option<u64> {
    link.strip_prefix("mnt:[")?.strip_suffix(']')?.parse().ok()
}

/// The namespaces of a node.
#[derive(Default)]
pub struct Census {
    /// Those other than the kubelet's.
    pub others: Vec<Namespace>,
    /// The namespace of each process.
    pub of_process: BTreeMap<u32, u64>,
    /// The kubelet's.
    pub home: u64,
    /// How many processes or namespaces could not be looked into.
    pub hidden: usize,
}

impl Census {
    /// Finds the namespaces that processes, threads and bind mounts keep.
    pub fn take(
        procs: &Procs,
        root: &Root,
        pids: Vec<u32>,
        home: u64,
        home_mounts: &Table,
    ) -> Self {
        let (found, stalled) = procs.each(pids, |procs, pid| {
            let own = procs
                .link(pid, "ns/mnt")
                .map(|link| inode(&link))
                .map_err(|error| error.kind());
            let threads = procs.other_threads(pid);
            let apart = |thread| {
                Some((
                    thread,
                    inode(&procs.link(pid, &format!("task/{thread}/ns/mnt")).ok()?)?,
                ))
                .filter(|(_, theirs)| Ok(Some(*theirs)) != own)
            };
            Some((
                own,
                threads.into_iter().filter_map(apart).collect::<Vec<_>>(),
            ))
        });
        let mut census = Self {
            home,
            hidden: stalled.len(),
            ..Self::default()
        };
        let mut keepers: BTreeMap<u64, Vec<Keeper>> = BTreeMap::new();
        for (pid, (own, threads)) in found {
            census.hidden += usize::from(own == Err(io::ErrorKind::PermissionDenied));
            if let Ok(Some(own)) = own {
                census.of_process.insert(pid, own);
                keepers.entry(own).or_default().push(Keeper::Process(pid));
            }
            // A process whose first thread has exited lives on in the others.
            if let (Err(_), Some((_, theirs))) = (own, threads.first()) {
                census.of_process.insert(pid, *theirs);
            }
            threads.into_iter().for_each(|(thread, theirs)| {
                keepers
                    .entry(theirs)
                    .or_default()
                    .push(Keeper::Thread(pid, thread))
            });
        }
        keepers.remove(&home);
        let task = |keeper: &Keeper| {
            if let Keeper::Thread(_, thread) = keeper {
                Some(*thread)
            } else {
                keeper.pid()
            }
        };
        let mut chosen = BTreeMap::new();
        for (inode, keepers) in keepers {
            // A process in a chroot lists only the mounts under its root.
            let sees_all = |keeper: &&Keeper| {
                task(keeper)
                    .is_some_and(|task| procs.link(task, "root").is_ok_and(|root| root == "/"))
            };
            match keepers
                .iter()
                .find(sees_all)
                .and_then(|keeper| Some((task(keeper)?, keeper)))
            {
                Some((task, keeper)) => drop(chosen.insert(task, (inode, keeper.clone()))),
                None => keepers
                    .into_iter()
                    .take(1)
                    .for_each(|keeper| census.visit(root, inode, keeper)),
            }
        }
        let (tables, stalled) = procs.each(chosen.keys().copied().collect(), Procs::mounts);
        census.hidden += stalled.len();
        for (task, mounts) in tables {
            census
                .others
                .extend(chosen.remove(&task).map(|(inode, keeper)| Namespace {
                    inode,
                    keeper,
                    mounts,
                }));
        }
        let binds = |prefix: String, table: &Table| {
            let bound = table.0.iter().filter(|mount| mount.filesystem == "nsfs");
            bound
                .filter_map(|mount| {
                    Some((
                        inode(&mount.root)?,
                        Keeper::Bind(format!("{prefix}{}", mount.point)),
                    ))
                })
                .collect::<Vec<_>>()
        };
        let inner = census.others.iter().filter_map(|namespace| {
            Some(binds(
                format!("/proc/{}/root", task(&namespace.keeper)?),
                &namespace.mounts,
            ))
        });
        for (inode, keeper) in binds(String::new(), home_mounts)
            .into_iter()
            .chain(inner.flatten())
            .collect::<Vec<_>>()
        {
            census.visit(root, inode, keeper);
        }
        census
    }

    /// Adds a namespace that has no process to read its mounts through, unless it is known.
    pub fn visit(&mut self, root: &Root, inode: u64, keeper: Keeper) {
        if inode == self.home || self.others.iter().any(|known| known.inode == inode) {
            return;
        }
        match within(&root.join(&keeper.file()), inode, Ok) {
            Ok(mounts) => self.others.push(Namespace {
                inode,
                keeper,
                mounts,
            }),
            Err(error) => self.hidden += usize::from(error.kind() != io::ErrorKind::NotFound),
        }
    }
}

#[expect(
    unsafe_code,
    reason = "a thread can change its mount namespace only once it has a root and a working directory of its own"
)]
fn detach_thread() -> io::Result<()> {
    // SAFETY: only the root and the working directory are unshared. The danger of this call is in unsharing descriptors.
    Ok(unsafe { rustix::thread::unshare_unsafe(UnshareFlags::FS) }?)
}

/// Does some work inside a mount namespace, on a thread of its own. The work is given the namespace's mounts.
pub fn within<T: Send>(
    file: &Path,
    inode: u64,
    work: impl FnOnce(Table) -> io::Result<T> + Send,
) -> io::Result<T> {
    let (namespace, own_proc) = (File::open(file)?, File::open("/proc")?);
    if namespace.metadata()?.ino() != inode {
        return Err(io::Error::new(
            io::ErrorKind::NotFound,
            "the namespace is gone",
        ));
    }
    let inside = || {
        detach_thread()?;
        rustix::thread::move_into_link_name_space(
            namespace.as_fd(),
            Some(LinkNameSpaceType::Mount),
        )?;
        let path = format!(
            "self/task/{}/mountinfo",
            rustix::thread::gettid().as_raw_nonzero()
        );
        let mut bytes = Vec::new();
        File::from(rustix::fs::openat(
            &own_proc,
            path,
            OFlags::CLOEXEC,
            Mode::empty(),
        )?)
        .read_to_end(&mut bytes)?;
        work(Table::parse(&String::from_utf8_lossy(&bytes)))
    };
    std::thread::scope(|scope| scope.spawn(inside).join())
        .unwrap_or_else(|_| Err(io::Error::other("the work in the namespace failed")))
}

/// Moves a probe, which shares the node's processes, into the node's own view of mounts and cgroups. No other thread
/// may have been started yet.
pub fn enter_host() -> io::Result<()> {
    let (mounts, cgroups) = (
        File::open("/proc/1/ns/mnt")?,
        File::open("/proc/1/ns/cgroup"),
    );
    // Kernels before 4.6 have no cgroup namespaces.
    if let Ok(cgroups) = cgroups {
        rustix::thread::move_into_link_name_space(cgroups.as_fd(), None)?;
    }
    Ok(rustix::thread::move_into_link_name_space(
        mounts.as_fd(),
        Some(LinkNameSpaceType::Mount),
    )?)
}
