//! The processes that are never signalled, though the node could run without them.

use std::collections::{BTreeMap, BTreeSet};

use whystuck_model::host::{Caller, Process, Spared};

use crate::{procs::Procs, root::Root};

const BOOT_ID: &str = "/proc/sys/kernel/random/boot_id";
/// Shims that share a cgroup with their container, and so can be told only by name.
const SHIMS: [&str; 2] = ["containerd-shim", "conmon"];

/// This process and its ancestors.
pub fn caller() -> Caller {
    let root = Root("/".into());
    let procs = Procs::of(&root);
    let mut lineage = Vec::new();
    let mut next = procs.process(std::process::id());
    // A pid that is reused meanwhile could make a circle.
    while let Some(process) = next
        && lineage.len() < 1000
    {
        next = procs.process(process.parent);
        lineage.push((process.name, process.started));
    }
    Caller {
        boot: root.text(BOOT_ID).unwrap_or_default(),
        lineage,
    }
}

pub(crate) fn mark(everyone: &mut BTreeMap<u32, Process>, root: &Root, caller: &Caller) {
    let mut shims = BTreeSet::new();
    for child in everyone
        .values()
        .filter(|child| child.within.container.is_some() && child.state != 'Z')
    {
        let is_shim = |parent: &Process| {
            parent.within.container != child.within.container
                || SHIMS.iter().any(|name| parent.name.starts_with(name))
        };
        if everyone.get(&child.parent).is_some_and(is_shim) {
            shims.insert(child.parent);
        }
    }
    let is_here = root.text(BOOT_ID).is_none_or(|boot| boot == caller.boot);
    for (pid, process) in everyone {
        if shims.contains(pid) {
            process.spared = Some(Spared::Shim);
        }
        if is_here
            && caller
                .lineage
                .iter()
                .any(|(name, started)| (name, *started) == (&process.name, process.started))
        {
            process.spared = Some(Spared::Caller);
        }
    }
}

#[cfg(test)]
mod tests {
    use whystuck_model::host::Membership;

    use super::*;

    #[test]
    fn the_callers_ancestors_and_the_parents_of_containers_are_spared() {
        let process = |name: &str, parent, container: Option<&str>| Process {
            name: name.into(),
            parent,
            within: Membership {
                container: container.map(Into::into),
                ..Membership::default()
            },
            ..Process::default()
        };
        let shell = Procs("/proc".into())
            .process(std::os::unix::process::parent_id())
            .unwrap();
        let mut everyone = BTreeMap::from([
            (2, process("any-shim", 0, None)),
            (3, process("app", 2, Some("a"))),
            (4, process("worker", 3, Some("a"))),
            (5, process("conmon", 0, Some("b"))),
            (6, process("app", 5, Some("b"))),
            (7, process("containerd-shim", 0, None)),
            (
                8,
                Process {
                    parent: 0,
                    within: Membership::default(),
                    ..shell.clone()
                },
            ),
            (
                9,
                Process {
                    parent: 0,
                    within: Membership::default(),
                    started: shell.started + 1_000_000,
                    ..shell
                },
            ),
        ]);
        mark(&mut everyone, &Root("/".into()), &caller());
        let spared: Vec<_> = everyone
            .iter()
            .filter_map(|(pid, process)| Some((*pid, process.spared?)))
            .collect();
        assert_eq!(
            spared,
            [(2, Spared::Shim), (5, Spared::Shim), (8, Spared::Caller)]
        );
    }
}
