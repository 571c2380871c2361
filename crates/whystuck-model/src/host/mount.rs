//! Mount tables, as `/proc/PID/mountinfo` gives them. Everything is decided from this text, since touching a dead
//! mount can hang for good.

use serde::{Deserialize, Serialize};

/// One line of a mount table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Mount {
    /// Unique on the machine while it is mounted.
    pub id: u64,
    /// The mount that it sits on.
    pub parent: u64,
    /// Its file system's device, as `MAJOR:MINOR`.
    pub device: String,
    /// The folder of that file system that it shows.
    pub root: String,
    /// Where it is mounted.
    pub point: String,
    /// The type of its file system.
    pub filesystem: String,
    /// The device file or server.
    pub source: String,
    /// Whether nothing can be written through it.
    pub read_only: bool,
    /// The peer group with which it shares mounts and unmounts.
    pub shared: Option<u64>,
    /// The peer group from which it receives them.
    pub master: Option<u64>,
}

/// The rest of a path that is this folder or is in it, with its leading slash.
pub fn beneath<'p>(path: &'p str, folder: &str) -> Option<&'p str> {
    path.strip_prefix(folder.trim_end_matches('/'))
        .filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Undoes the kernel's octal escapes, such as `\040` for a space.
fn unescape(field: &str) -> String {
    let mut parts = field.split('\\');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part
            .split_at_checked(3)
            .and_then(|(code, rest)| Some((u8::from_str_radix(code, 8).ok()?, rest)))
        {
            Some((byte, rest)) => plain.extend([char::from(byte)].into_iter().chain(rest.chars())),
            None => plain.extend(['\\'].into_iter().chain(part.chars())),
        }
    }
    plain
}

impl Mount {
    /// Reads one line of mountinfo.
    pub fn parse(line: &str) -> Option<Self> {
        let (own, of_filesystem) = line.split_once(" - ")?;
        let (mut fields, mut rest) = (own.split(' '), of_filesystem.split(' '));
        let mut mount = Self {
            id: fields.next()?.parse().ok()?,
            parent: fields.next()?.parse().ok()?,
            device: fields
                .next()
                .filter(|device| device.contains(':'))?
                .to_owned(),
            root: unescape(fields.next()?),
            point: unescape(fields.next()?),
            read_only: fields
                .next()
                .is_some_and(|options| options.split(',').next() == Some("ro")),
            filesystem: rest.next()?.to_owned(),
            source: unescape(rest.next().unwrap_or_default()),
            ..Self::default()
        };
        if mount.source.contains(['@', '=', '?']) {
            mount.source = crate::redact::text(&mount.source).into_owned();
        }
        for (tag, group) in fields.filter_map(|field| field.split_once(':')) {
            match tag {
                "shared" => mount.shared = group.parse().ok(),
                "master" => mount.master = group.parse().ok(),
                _ => {}
            }
        }
        Some(mount)
    }

    /// Whether a block device backs it, which every copy of the mount then keeps busy.
    pub fn is_on_disk(&self) -> bool {
        self.source.starts_with("/dev/") && !self.is_served()
    }

    /// Whether a server or a daemon backs it, which can stop answering.
    pub fn is_served(&self) -> bool {
        const SERVED: [&str; 10] = [
            "nfs", "fuse", "cifs", "smb", "ceph", "9p", "lustre", "gpfs", "beegfs", "virtiofs",
        ];
        self.filesystem != "fusectl"
            && self.filesystem != "nfsd"
            && SERVED.iter().any(|kind| self.filesystem.starts_with(kind))
    }

    /// Whether it shows the same files as another mount, or some of them.
    pub fn shows_part_of(&self, other: &Self) -> bool {
        self.device == other.device && beneath(&self.root, &other.root).is_some()
    }

    /// The file system in a few words: `ext4 on /dev/sdb`, or `/data of ext4 on /dev/sdb` for a bind.
    pub fn describe(&self) -> String {
        let part = if self.root.len() > 1 {
            format!("{} of ", self.root)
        } else {
            String::new()
        };
        if self.source.contains(['/', ':']) {
            format!("{part}{} on {}", self.filesystem, self.source)
        } else {
            part + &self.filesystem
        }
    }
}

/// The mounts of one namespace, in the order in which they were made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table(pub Vec<Mount>);

impl Table {
    /// Reads a whole mountinfo. Lines that make no sense are left out.
    pub fn parse(text: &str) -> Self {
        Self(text.lines().filter_map(Mount::parse).collect())
    }

    /// The mount that this one sits on.
    pub fn parent(&self, mount: &Mount) -> Option<&Mount> {
        self.0
            .iter()
            .find(|parent| parent.id == mount.parent && parent.id != mount.id)
    }

    /// The mounts at this folder or in it.
    pub fn within<'t>(&'t self, folder: &str) -> impl Iterator<Item = &'t Mount> {
        self.0
            .iter()
            .filter(move |mount| beneath(&mount.point, folder).is_some())
    }

    /// The mounts at this folder or in it, in an order in which each can be unmounted: whatever covers it goes first.
    pub fn top_down(&self, folder: &str) -> Vec<&Mount> {
        let mut order = self.peel(folder, |_| false);
        // Only a table that contradicts itself has any left.
        let tangled: Vec<_> = self
            .within(folder)
            .filter(|mount| !order.iter().any(|done| std::ptr::eq(*done, *mount)))
            .collect();
        order.extend(tangled);
        order
    }

    /// As `top_down`, if some mounts are to stay. Whatever those hide or sit on must stay too.
    pub fn peel(&self, folder: &str, stays: impl Fn(&Mount) -> bool) -> Vec<&Mount> {
        let mut left: Vec<_> = self.within(folder).collect();
        let is_free = |mount: &Mount, left: &[&Mount]| {
            !stays(mount)
                && left.iter().all(|other| other.parent != mount.id)
                && reached(left.iter().copied(), &mount.point) == Some(mount)
        };
        std::iter::from_fn(|| {
            left.iter()
                .rposition(|mount| is_free(mount, &left))
                .map(|place| left.remove(place))
        })
        .collect()
    }

    /// The mount that a path is on.
    pub fn holding(&self, path: &str) -> Option<&Mount> {
        reached(self.0.iter(), path)
    }

    /// The folder that a mount covers, as a path in its parent's file system. That is the same in every namespace.
    pub fn covered(&self, mount: &Mount) -> Option<String> {
        let parent = self.parent(mount)?;
        Some(format!(
            "{}{}",
            parent.root.trim_end_matches('/'),
            beneath(&mount.point, &parent.point)?
        ))
    }
}

/// Walks down a path as the kernel does, so that a mount which a later one hides is passed over.
fn reached<'t>(mounts: impl Iterator<Item = &'t Mount>, path: &str) -> Option<&'t Mount> {
    let mut above: Vec<_> = mounts
        .filter(|mount| beneath(path, &mount.point).is_some())
        .collect();
    above.sort_by_key(|mount| mount.point.len());
    let sits_on =
        |mount: &Mount, parent: &Mount| mount.parent == parent.id && mount.id != parent.id;
    let first = above
        .iter()
        .copied()
        .find(|mount| !above.iter().any(|other| sits_on(mount, other)));
    std::iter::successors(first, |at| {
        above.iter().copied().find(|mount| sits_on(mount, at))
    })
    .take(above.len())
    .last()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = r"1 1 8:1 / / rw shared:1 - ext4 /dev/sda1 rw
2 1 0:9 /a\040b /v/x\134y\011 rw master:4 shared:7 - cifs //u:hunter2@files/s rw
3 1 0:3 / /m/deep rw - tmpfs tmpfs rw
4 1 0:4 / /m rw - tmpfs tmpfs rw
5 4 0:5 / /m/in rw - tmpfs tmpfs rw
6 4 0:6 / /m rw - tmpfs tmpfs rw
7 6 0:7 / /m/top rw - tmpfs tmpfs rw
cut short";

    #[test]
    fn escapes_and_propagation_are_read_and_passwords_are_not() {
        let mount = &Table::parse(TABLE).0[1];
        assert_eq!(
            (mount.root.as_str(), mount.point.as_str()),
            ("/a b", "/v/x\\y\t")
        );
        assert_eq!(
            (mount.master, mount.shared, mount.source.as_str()),
            (Some(4), Some(7), "//REDACTED@files/s")
        );
    }

    #[test]
    fn hidden_mounts_hold_no_path_and_are_unmounted_last() {
        let table = Table::parse(TABLE);
        assert_eq!(
            ["/m/deep/f", "/m/in", "/m/top/f", "/mm"].map(|path| table.holding(path).unwrap().id),
            [6, 6, 7, 1]
        );
        assert_eq!(
            table
                .top_down("/m")
                .iter()
                .map(|mount| mount.id)
                .collect::<Vec<_>>(),
            [7, 6, 5, 4, 3]
        );
    }
}
