//! Finds the processes that keep mounts busy. Links are read and never followed, so no file system is touched.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use rustix::fs::{Dir, Mode, OFlags};
use whystuck_model::host::{How, Keeper, Table, Use, beneath};

use crate::{
    hung,
    namespaces::{self, Census},
    procs::Procs,
    root::{self, Root},
};

/// What the processes hold.
#[derive(Default)]
pub struct Held {
    pub uses: Vec<Use>,
    /// The mount namespaces that they have open.
    pub namespaces: Vec<(u64, Keeper)>,
    /// The processes that could not be looked into.
    pub hidden: Vec<u32>,
}

struct Search {
    ids: BTreeSet<u64>,
    /// For each namespace that has a sought mount: its table, and where those mounts are.
    places: BTreeMap<u64, (Table, Vec<String>)>,
    of_process: BTreeMap<u32, u64>,
    home: u64,
}

/// Looks for the users of the mounts with these ids.
pub fn find(procs: &Procs, census: &Census, home: &Table, ids: BTreeSet<u64>) -> Held {
    let tables = census
        .others
        .iter()
        .map(|namespace| (namespace.inode, &namespace.mounts))
        .chain([(census.home, home)]);
    let place = |(inode, table): (u64, &Table)| {
        let points: Vec<_> = table
            .0
            .iter()
            .filter(|mount| ids.contains(&mount.id))
            .map(|mount| mount.point.clone())
            .collect();
        (!points.is_empty()).then(|| (inode, (table.clone(), points)))
    };
    let search = Search {
        places: tables.filter_map(place).collect(),
        ids,
        of_process: census.of_process.clone(),
        home: census.home,
    };
    let pids = census
        .of_process
        .keys()
        .copied()
        .filter(|&pid| pid != std::process::id())
        .collect();
    let (found, hidden) = procs.each(pids, move |procs, pid| Some(search.in_process(procs, pid)));
    let mut held = Held {
        hidden,
        ..Held::default()
    };
    for (pid, result) in found {
        match result {
            Ok(own) => {
                held.uses.extend(own.uses);
                held.namespaces.extend(own.namespaces);
            }
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => held.hidden.push(pid),
            Err(_) => {}
        }
    }
    held
}

impl Search {
    /// The sought mount that a path is on, in a namespace.
    fn mount_at(&self, namespace: Option<u64>, path: &str) -> Option<u64> {
        let (table, points) = self.places.get(&namespace?)?;
        points.iter().find(|point| beneath(path, point).is_some())?;
        table
            .holding(path)
            .map(|mount| mount.id)
            .filter(|id| self.ids.contains(id))
    }

    fn in_process(&self, procs: &Procs, pid: u32) -> io::Result<Held> {
        let own = self.of_process.get(&pid).copied();
        let threads = procs.other_threads(pid);
        let mut held = Held::default();
        // One use of each kind and mount is enough to name a holder.
        let mut add = |mount: u64, how: How, path: &str| {
            if !held
                .uses
                .iter()
                .any(|known| (known.mount, known.how) == (mount, how))
            {
                held.uses.push(Use {
                    mount,
                    pid,
                    how,
                    path: path.to_owned(),
                });
            }
        };
        for task in with_own(DESCRIPTORS, pid, &threads) {
            let open = |number: u32, link: &str| {
                held.namespaces.extend(
                    namespaces::inode(link).map(|inode| (inode, Keeper::Descriptor(task, number))),
                );
                let path = link.trim_end_matches(" (deleted)");
                // A descriptor may have come from the host's namespace, or be on a mount that has since been covered.
                let places = [own, Some(self.home)]
                    .into_iter()
                    .filter_map(|namespace| self.places.get(&namespace?));
                if places
                    .flat_map(|(_, points)| points)
                    .any(|point| beneath(path, point).is_some())
                {
                    let mount = procs
                        .mount_of(task, number)
                        .or_else(|| self.mount_at(own, path));
                    mount
                        .filter(|id| self.ids.contains(id))
                        .into_iter()
                        .for_each(|mount| add(mount, How::OpenFile, path));
                }
            };
            // A thread may exit at any moment.
            descriptors(procs, task, open)
                .or_else(|error| if task == pid { Err(error) } else { Ok(()) })?;
        }
        if own.is_none_or(|own| !self.places.contains_key(&own)) {
            return Ok(held);
        }
        for task in with_own(FOLDERS, pid, &threads) {
            for (file, how) in [("cwd", How::WorkingDirectory), ("root", How::Root)] {
                let link = procs.link(task, file).unwrap_or_default();
                let path = link.trim_end_matches(" (deleted)");
                self.mount_at(own, path)
                    .into_iter()
                    .for_each(|mount| add(mount, how, path));
            }
        }
        let maps = [pid]
            .iter()
            .chain(threads.first())
            .filter_map(|task| procs.text(*task, "maps"))
            .find(|maps| !maps.is_empty());
        for path in maps
            .iter()
            .flat_map(|maps| maps.lines())
            .filter_map(|line| line.get(line.find('/')?..))
        {
            let path = path.trim_end_matches(" (deleted)");
            self.mount_at(own, path)
                .into_iter()
                .for_each(|mount| add(mount, How::MemoryMap, path));
        }
        if !held.uses.is_empty()
            && procs
                .text(pid, "comm")
                .is_some_and(|name| name.starts_with(hung::CHILD))
        {
            held.uses.clear();
        }
        Ok(held)
    }
}

/// Goes through a task's descriptors, each with its number and what it links to.
fn descriptors(procs: &Procs, task: u32, mut each: impl FnMut(u32, &str)) -> io::Result<()> {
    let folder = rustix::fs::open(
        procs.path(task, "fd"),
        OFlags::DIRECTORY | OFlags::CLOEXEC,
        Mode::empty(),
    )?;
    let mut entries = Dir::new(folder)?;
    while let Some(Ok(entry)) = entries.read() {
        let Some(number) = entry
            .file_name()
            .to_str()
            .ok()
            .and_then(|name| name.parse().ok())
        else {
            continue;
        };
        if let Ok(link) = rustix::fs::readlinkat(entries.fd()?, entry.file_name(), Vec::new()) {
            each(number, &link.to_string_lossy());
        }
    }
    Ok(())
}

/// What kcmp compares: the table of descriptors, and the root and working directory.
const DESCRIPTORS: libc::c_int = 2;
const FOLDERS: libc::c_int = 3;

/// A process, and those of its threads that don't share one of these with an earlier one. Where the kernel can't
/// compare them, they are taken to share it.
#[expect(
    unsafe_code,
    reason = "no crate wraps kcmp, and reading each thread's descriptors would take many times as long"
)]
fn with_own(resource: libc::c_int, pid: u32, threads: &[u32]) -> Vec<u32> {
    // SAFETY: for these two resources the call takes only numbers, and changes nothing.
    let differ = |a: u32, b: u32| unsafe { libc::syscall(libc::SYS_kcmp, a, b, resource, 0usize, 0usize) } > 0;
    let mut apart = vec![pid];
    for &thread in threads {
        if apart.iter().take(8).all(|&known| differ(known, thread)) {
            apart.push(thread);
        }
    }
    apart
}

/// Each loop device, with the file that backs it.
pub fn loop_devices(root: &Root) -> BTreeMap<String, String> {
    let names = root::entries(&root.join("/sys/block"))
        .into_iter()
        .flatten()
        .map(|(name, _)| name);
    let backed = |name: String| {
        let file = root::text(&root.join(&format!("/sys/block/{name}/loop/backing_file")))?;
        Some((
            format!("/dev/{name}"),
            file.trim_end().trim_end_matches(" (deleted)").to_owned(),
        ))
    };
    names
        .filter(|name| name.starts_with("loop"))
        .filter_map(backed)
        .collect()
}
