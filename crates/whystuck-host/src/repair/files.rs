//! Changes in a pod's folder. No file is ever deleted: empty folders go by rmdir, and the rest is renamed. Each folder
//! is opened from its parent without following symlinks, so that nothing which a pod has planted can redirect a change.

use std::{
    collections::BTreeMap,
    fs::File,
    io::Write,
    os::fd::{AsFd, OwnedFd},
};

use rustix::{
    fs::{self, AtFlags, Dir, Mode, OFlags},
    io::Errno,
};
use whystuck_model::{
    host::{CSI_PLUGIN, Record},
    repair::ASIDE,
};

use super::refusal::{Refusal, refuse};
use crate::inspect::Inspection;

const FOLDER: OFlags = OFlags::DIRECTORY
    .union(OFlags::NOFOLLOW)
    .union(OFlags::CLOEXEC);
const RECORD: &str = "vol_data.json";

fn descend(from: impl AsFd, names: &[&str]) -> Result<OwnedFd, Errno> {
    names.iter().try_fold(
        fs::openat(from, ".", FOLDER, Mode::empty())?,
        |parent, name| {
            if matches!(*name, "" | "." | "..") || name.contains('/') {
                Err(Errno::INVAL)
            } else {
                fs::openat(parent, *name, FOLDER, Mode::empty())
            }
        },
    )
}

fn kubelet_root(look: &Inspection) -> Result<OwnedFd, Errno> {
    fs::open(
        look.files.join(&look.host.kubelet_root),
        OFlags::DIRECTORY | OFlags::CLOEXEC,
        Mode::empty(),
    )
}

pub fn write_record(
    look: &Inspection,
    uid: &str,
    volume: &str,
    fields: &BTreeMap<String, String>,
) -> Result<Option<String>, Refusal> {
    let seen = look.host.pods.get(uid).and_then(|pod| {
        pod.volumes
            .iter()
            .find(|own| own.is_csi() && own.name == volume)
    });
    match seen.map(|volume| &volume.record) {
        Some(Record::Unusable(_)) => {}
        Some(Record::Usable { .. }) => return Ok(Some("it was already there".to_owned())),
        Some(Record::Unread) => return refuse("the volume's folder can't be read"),
        None => {
            let volumes = descend(kubelet_root(look)?, &["pods", uid, "volumes", CSI_PLUGIN])?;
            if volume.contains('/') {
                return refuse(format!("{volume:?} is not a volume's name"));
            }
            fs::mkdirat(volumes, volume, Mode::from_raw_mode(0o750))?;
        }
    }
    let folder = descend(
        kubelet_root(look)?,
        &["pods", uid, "volumes", CSI_PLUGIN, volume],
    )?;
    // The kubelet reads the file many times a second, so it must appear whole. A leftover beside it would keep the folder.
    let (root, draft) = (kubelet_root(look)?, format!(".whystuck-{uid}"));
    let flags =
        OFlags::WRONLY | OFlags::CREATE | OFlags::TRUNC | OFlags::NOFOLLOW | OFlags::CLOEXEC;
    let write = |parent: &OwnedFd, name: &str| {
        let mut file = File::from(fs::openat(parent, name, flags, Mode::from_raw_mode(0o644))?);
        writeln!(file, "{}", serde_json::json!(fields)).and_then(|()| file.sync_all())
    };
    write(&root, &draft)?;
    match fs::renameat(&root, &draft, &folder, RECORD) {
        Err(Errno::XDEV) => {
            fs::unlinkat(&root, &draft, AtFlags::empty())?;
            write(&folder, RECORD)?;
        }
        result => result?,
    }
    Ok(None)
}

/// Removes a folder if it holds only empty folders, and moves it aside otherwise.
fn clear(
    root: &OwnedFd,
    kubelet_root: &str,
    parents: &[&str],
    name: &str,
    label: &str,
) -> Result<Option<String>, Refusal> {
    let parent =
        match descend(root, parents).and_then(|parent| descend(&parent, &[name]).map(|_| parent)) {
            Err(Errno::NOENT) => return Ok(Some("it was already gone".to_owned())),
            parent => parent?,
        };
    if remove_if_hollow(&parent, name, 8) {
        return Ok(Some("it held no file, and was removed".to_owned()));
    }
    move_aside(root, kubelet_root, &parent, name, label)
}

fn move_aside(
    root: &OwnedFd,
    kubelet_root: &str,
    parent: &OwnedFd,
    name: &str,
    label: &str,
) -> Result<Option<String>, Refusal> {
    match fs::mkdirat(root, ASIDE, Mode::RWXU) {
        Ok(()) | Err(Errno::EXIST) => {}
        Err(error) => return Err(error.into()),
    }
    let saved = format!(
        "{label}-{}",
        jiff::Timestamp::now().strftime("%Y%m%dT%H%M%S%.3f")
    );
    match fs::renameat(parent, name, descend(root, &[ASIDE])?, &saved) {
        Err(Errno::XDEV) => refuse(format!(
            "{kubelet_root}/{ASIDE} is on another file system; move the files yourself"
        )),
        result => Ok(result.map(|()| {
            Some(format!(
                "the files are now in {kubelet_root}/{ASIDE}/{saved}"
            ))
        })?),
    }
}

/// Whether a folder holds nothing but folders, down to a depth.
fn is_hollow(
    parent: &OwnedFd,
    name: &str,
    depth: u32,
    each: &mut dyn FnMut(&OwnedFd, &str) -> bool,
) -> bool {
    let folder = if depth > 0 {
        descend(parent, &[name]).ok()
    } else {
        None
    };
    let Some((folder, entries)) = folder.and_then(|folder| {
        Dir::read_from(&folder)
            .ok()
            .map(|entries| (folder, entries))
    }) else {
        return false;
    };
    // On another device there is a mount that came after the check of the mount table.
    let device = |folder| fs::fstat(folder).map(|about| about.st_dev).ok();
    let names: Result<Vec<_>, _> = entries
        .map(|entry| entry.map(|entry| entry.file_name().to_string_lossy().into_owned()))
        .collect();
    let is_clear = |names: Vec<String>| {
        names
            .iter()
            .filter(|name| !matches!(name.as_str(), "." | ".."))
            .all(|name| is_hollow(&folder, name, depth - 1, each))
    };
    device(&folder) == device(parent) && names.is_ok_and(is_clear) && each(parent, name)
}

fn remove_if_hollow(parent: &OwnedFd, name: &str, depth: u32) -> bool {
    is_hollow(parent, name, depth, &mut |_, _| true)
        && is_hollow(parent, name, depth, &mut |parent, name| {
            fs::unlinkat(parent, name, AtFlags::REMOVEDIR).is_ok()
        })
}

pub fn move_volume_aside(
    look: &Inspection,
    uid: &str,
    plugin: &str,
    volume: &str,
    with_record: bool,
) -> Result<Option<String>, Refusal> {
    let (root, shown, label) = (
        kubelet_root(look)?,
        &look.host.kubelet_root,
        format!("{uid}-{volume}"),
    );
    // A CSI volume keeps its record, so that its driver can still finish.
    if plugin == CSI_PLUGIN && !with_record {
        return clear(
            &root,
            shown,
            &["pods", uid, "volumes", plugin, volume],
            "mount",
            &label,
        );
    }
    clear(
        &root,
        shown,
        &["pods", uid, "volumes", plugin],
        volume,
        &label,
    )
}

pub fn move_stray(
    look: &Inspection,
    uid: &str,
    volume: &str,
    name: &str,
) -> Result<Option<String>, Refusal> {
    let mut volumes = look
        .host
        .pods
        .get(uid)
        .into_iter()
        .flat_map(|pod| &pod.volumes);
    if !volumes.any(|own| own.name == volume && own.strays.iter().any(|stray| stray == name)) {
        return Ok(Some("it was already gone".to_owned()));
    }
    let root = kubelet_root(look)?;
    let folder = descend(&root, &["pods", uid, "volumes", CSI_PLUGIN, volume])?;
    move_aside(
        &root,
        &look.host.kubelet_root,
        &folder,
        name,
        &format!("{uid}-{volume}-{name}"),
    )
}

pub fn clear_folder(look: &Inspection, uid: &str) -> Result<Option<String>, Refusal> {
    clear(
        &kubelet_root(look)?,
        &look.host.kubelet_root,
        &["pods"],
        uid,
        uid,
    )
}

#[cfg(test)]
mod tests {
    use std::{fs::create_dir_all, os::unix::fs::symlink};

    use super::*;

    #[test]
    fn no_file_is_deleted_and_no_symlink_is_followed() {
        let top = tempfile::tempdir().unwrap();
        let at = |path: &str| top.path().join(path);
        for folder in [
            "pods/hollow/a/b",
            "pods/full/a",
            "pods/linked",
            "outside/empty",
        ] {
            create_dir_all(at(folder)).unwrap();
        }
        std::fs::write(at("pods/full/a/rows"), "precious").unwrap();
        symlink(at("outside"), at("pods/linked/volumes")).unwrap();
        let root = fs::open(top.path(), FOLDER, Mode::empty()).unwrap();
        let clear = |parents: &[&str], name| {
            clear(&root, top.path().to_str().unwrap(), parents, name, name)
        };

        assert!(
            clear(&["pods", "linked", "volumes"], "empty").is_err()
                && clear(&["pods", ".."], "outside").is_err()
        );
        assert!(
            clear(&["pods"], "hollow")
                .unwrap()
                .unwrap()
                .contains("removed")
                && !at("pods/hollow").exists()
        );
        let said = clear(&["pods"], "full").unwrap().unwrap();
        assert_eq!(
            std::fs::read_to_string(format!("{}/a/rows", said.rsplit(' ').next().unwrap()))
                .unwrap(),
            "precious"
        );
        assert!(
            clear(&["pods"], "linked").unwrap().unwrap().contains(ASIDE)
                && at("outside/empty").exists()
        );
    }
}
