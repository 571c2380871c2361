//! Unmounts one mount, inside its own namespace.

use std::{io, sync::mpsc, time::Duration};

use rustix::mount::UnmountFlags;
use whystuck_model::host::Keeper;

use super::refusal::{Refusal, refuse};
use crate::{inspect::Inspection, namespaces};

/// An unmount writes out what is cached, which can take long, or for ever if the server is gone.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn unmount(
    look: &Inspection,
    namespace: Option<u64>,
    id: u64,
    force: bool,
) -> Result<Option<String>, Refusal> {
    let gone = || Ok(Some("it was already unmounted".to_owned()));
    let keeper = match namespace {
        None => Keeper::Process(look.anchor),
        Some(inode) => match look
            .host
            .copies
            .iter()
            .find(|copy| (copy.namespace, copy.mount.id) == (inode, id))
        {
            Some(copy) => copy.keeper.clone(),
            None => return gone(),
        },
    };
    let home = || namespaces::inode(&look.procs.link(look.anchor, "ns/mnt").ok()?);
    let Some(inode) = namespace.or_else(home) else {
        return refuse("the kubelet's mount namespace can't be read");
    };
    let file = look.root.join(&keeper.file());
    let (sender, outcome) = mpsc::channel();
    std::thread::spawn(move || {
        sender.send(namespaces::within(&file, inode, |table| {
            let Some(mount) = table.0.iter().find(|mount| mount.id == id) else {
                return Ok(false);
            };
            // The call takes a path, and so acts on whatever is on top there.
            if table.holding(&mount.point).is_none_or(|top| top.id != id) {
                return Err(io::Error::other("another mount covers it"));
            }
            let flags = flags(force);
            let mut result = rustix::mount::unmount(&mount.point, flags);
            // A forced unmount aborts the calls that hang, but they take a moment to let go.
            for _ in 0..if force { 20 } else { 0 } {
                if result == Err(rustix::io::Errno::BUSY) {
                    std::thread::sleep(Duration::from_millis(100));
                    result = rustix::mount::unmount(&mount.point, flags);
                }
            }
            Ok(result.map(|()| true)?)
        }))
    });
    match outcome.recv_timeout(PATIENCE) {
        Ok(Ok(true)) => Ok(None),
        Ok(Ok(false)) => gone(),
        Ok(Err(error)) => Err(error.into()),
        Err(_) => refuse(format!(
            "the unmount did not return in {}s",
            PATIENCE.as_secs()
        )),
    }
}

/// A lazy unmount would hide a mount that is still being written to.
fn flags(force: bool) -> UnmountFlags {
    if force {
        UnmountFlags::NOFOLLOW | UnmountFlags::FORCE
    } else {
        UnmountFlags::NOFOLLOW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_unmount_is_lazy_or_follows_a_symlink() {
        for force in [false, true] {
            assert!(
                !flags(force).contains(UnmountFlags::DETACH)
                    && flags(force).contains(UnmountFlags::NOFOLLOW)
            );
        }
    }
}
