//! Tries mounts that may never answer. A thread that hung there would keep the program from ending, so each try is a
//! child process that can be abandoned.

use std::{
    collections::BTreeMap,
    ffi::CString,
    io,
    os::unix::ffi::OsStringExt,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, WaitOptions};
use whystuck_model::host::{Mount, Process, Table};

use crate::{cgroups, procs::Procs, root::Root};

const PATIENCE: Duration = Duration::from_secs(3);
/// A child's name is this and its mount's id, so that later scans add no more children to a mount that hangs.
pub const CHILD: &str = "whystuck@";

/// The mounts that fail to answer, by id, each with how.
pub fn failures(
    root: &Root,
    table: &Table,
    mounts: &[&Mount],
    processes: &BTreeMap<u32, Process>,
) -> BTreeMap<u64, String> {
    let silent = format!("gives no answer in {}s", PATIENCE.as_secs());
    let mut failed = BTreeMap::new();
    let mut children = Vec::new();
    for mount in mounts {
        let name = format!("{CHILD}{:x}", mount.id & 0xff_ffff);
        if processes
            .values()
            .any(|process| process.name == name && process.state == 'D' && process.killed)
        {
            failed.insert(mount.id, silent.clone());
        } else {
            children.extend(start(root, mount, name).map(|child| (child, mount.id)));
        }
    }
    let deadline = Instant::now() + PATIENCE;
    while !children.is_empty() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(5));
        children.retain(|&(child, id)| {
            let Ok(Some((_, status))) = rustix::process::waitpid(Some(child), WaitOptions::NOHANG)
            else {
                return true;
            };
            if let Some(
                code @ (libc::ESTALE
                | libc::ENOTCONN
                | libc::EIO
                | libc::EHOSTDOWN
                | libc::ECONNABORTED),
            ) = status.exit_status()
            {
                failed.insert(
                    id,
                    format!("is dead: {}", io::Error::from_raw_os_error(code)),
                );
            }
            false
        });
    }
    for (child, id) in children {
        failed.insert(id, silent.clone());
        abandon(root, table, child);
    }
    failed
}

#[expect(
    unsafe_code,
    reason = "no safe API starts a child that is sure not to share our descriptors while it hangs"
)]
fn start(root: &Root, mount: &Mount, name: String) -> Option<Pid> {
    let (path, name) = (
        CString::new(root.join(&mount.point).into_os_string().into_vec()).ok()?,
        CString::new(name).ok()?,
    );
    let open = crate::procs::numbers("/proc/self/fd".as_ref()).ok()?;
    // SAFETY: the child of a threaded process may only make plain system calls, and this one makes no other before it exits.
    match unsafe { libc::fork() } {
        0 => {
            for descriptor in open {
                // SAFETY: nothing in the child uses a descriptor again. Left open, our output would keep its reader waiting.
                unsafe { libc::close(descriptor.cast_signed()) };
            }
            let _ = rustix::thread::set_name(&name);
            let code = rustix::fs::statfs(&path)
                .err()
                .map_or(0, |error| error.raw_os_error());
            // SAFETY: it ends the child without running the parent's exit handlers.
            unsafe { libc::_exit(code) }
        }
        child => Pid::from_raw(child.max(0)),
    }
}

/// Kills a child. One that stays would keep a probe pod from ending, so it is moved out of a pod's cgroups.
fn abandon(root: &Root, table: &Table, child: Pid) {
    let _ = rustix::process::kill_process(child, Signal::KILL);
    std::thread::sleep(Duration::from_millis(50));
    let procs = Procs::of(root);
    let is_gone = matches!(
        rustix::process::waitpid(Some(child), WaitOptions::NOHANG),
        Ok(Some(_))
    );
    if !is_gone
        && procs
            .process(std::process::id())
            .is_some_and(|own| own.within.pod.is_some())
    {
        for (_, folder) in cgroups::folders(table, &procs.text(1, "cgroup").unwrap_or_default()) {
            let _ = std::fs::write(
                root.join(&folder).join("cgroup.procs"),
                child.as_raw_nonzero().to_string(),
            );
        }
    }
}
