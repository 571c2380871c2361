//! Finds out why a process doesn't act on signals.

use std::{fs::File, os::unix::fs::FileExt};

use whystuck_model::host::{Blocked, Mount, Process, Table};

use crate::{
    cgroups,
    procs::{self, Procs},
    root::Root,
};

/// Adds whether the process has been sent SIGKILL, what blocks it, and its AppArmor profile.
pub fn examine(
    procs: &Procs,
    root: &Root,
    mounts: &Table,
    pid: u32,
    mut process: Process,
) -> Process {
    const SIGKILL: u64 = 1 << 8;
    let status = procs.text(pid, "status").unwrap_or_default();
    let pending = |label| {
        procs::field(&status, label)
            .and_then(|mask| u64::from_str_radix(mask, 16).ok())
            .unwrap_or(0)
    };
    process.killed = (pending("SigPnd:") | pending("ShdPnd:")) & SIGKILL != 0;
    process.profile = procs
        .text(pid, "attr/current")
        .and_then(|label| Some(label.trim_end().strip_suffix(" (enforce)")?.to_owned()));
    // The first thread of a dying process turns into a zombie while another one is still stuck.
    if process.killed || matches!(process.state, 'D' | 'Z') {
        let frozen = procs
            .text(pid, "cgroup")
            .and_then(|text| cgroups::frozen(root, mounts, &text));
        process.blocked = frozen.or_else(|| in_kernel(procs, mounts, pid));
    }
    process
}

fn in_kernel(procs: &Procs, host: &Table, pid: u32) -> Option<Blocked> {
    let state = |thread: &u32| {
        Process::parse(&procs.text(pid, &format!("task/{thread}/stat"))?)
            .map(|(thread, _)| thread.state)
    };
    let thread = procs
        .threads(pid)
        .into_iter()
        .find(|thread| state(thread) == Some('D'))?;
    let function = procs
        .text(pid, &format!("task/{thread}/wchan"))
        .filter(|name| name.len() > 1);
    let filesystem = awaited_mount(procs, thread).map(|mount| {
        let on_host = host
            .0
            .iter()
            .filter(|own| own.device == mount.device)
            .min_by_key(|own| own.point.len());
        format!(
            "the file system at {} ({})",
            on_host.unwrap_or(&mount).point,
            mount.describe()
        )
    });
    Some(Blocked::InKernel {
        function,
        filesystem,
    })
}

/// The mount that a thread's system call is about. Calls on files begin with a descriptor, a path, or both.
fn awaited_mount(procs: &Procs, thread: u32) -> Option<Mount> {
    const WORKING_DIRECTORY: u32 = libc::AT_FDCWD.cast_unsigned();
    let call = procs
        .text(thread, "syscall")
        .filter(|call| !call.starts_with('-'))?;
    let mut arguments = call
        .split(' ')
        .skip(1)
        .map(|argument| u64::from_str_radix(argument.strip_prefix("0x")?, 16).ok());
    let (first, second) = (arguments.next()??, arguments.next()??);
    let table = procs.mounts(thread)?;
    let address = match u32::try_from(first & u64::from(u32::MAX)).ok()? {
        WORKING_DIRECTORY => second,
        descriptor if first < 1 << 16 => {
            let id = procs.mount_of(thread, descriptor)?;
            return table.0.into_iter().find(|mount| mount.id == id);
        }
        _ => first,
    };
    let mut bytes = [0; 256];
    File::open(procs.path(thread, "mem"))
        .ok()?
        .read_at(&mut bytes, address)
        .ok()?;
    let path = std::str::from_utf8(bytes.split(|&byte| byte == 0).next()?)
        .ok()
        .filter(|path| !path.is_empty() && !path.contains(char::is_control))?;
    let path = if path.starts_with('/') {
        path.to_owned()
    } else {
        format!(
            "{}/{path}",
            procs.link(thread, "cwd").ok()?.trim_end_matches('/')
        )
    };
    table.holding(&path).cloned()
}
