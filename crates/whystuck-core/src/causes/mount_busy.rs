use std::collections::BTreeSet;

use super::{Cause, Gate};
use crate::{
    hold::Hold,
    host::{HostVolume, Mount, Part, Spared, Use, beneath},
    inquiry::Inquiry,
    object::Object,
    pattern::Pattern,
    phrase,
    report::{Remedy, Risk},
    signature::Signature,
    trace::{
        kubelet::Step,
        owners,
        site::{self, Site},
    },
};

pub static VOLUME: Pattern = Pattern::new(r#"for volume "([^"]+)"|/volumes/kubernetes\.io~[\w-]+/([\w.-]+)"#);

pub static CAUSE: Cause = Cause {
    id: "mount-busy",
    title: "A process, or another mount, keeps a volume from being unmounted",
    manual: "An unmount fails while any process has a file open, a working directory, a root or a memory map on the \
        mount, or on a copy that would be unmounted with it. It also fails while another mount is nested in it, and a \
        mount that is stacked on another leaves the folder busy.

        whystuck traces each holder to its container, pod and workload, or its systemd unit. A process that merely sees \
        the mount is no holder.",
    advice: "end the process that holds the mount, or unmount what is nested in it; the kubelet then finishes",
    avoid: Some("deleting the pod's folder or umount --lazy: the volume is still mounted, so rm -rf would erase its data"),
    signatures: &[
        Signature::new(&["target is busy", "device is busy"], "volume {} can't be unmounted, since a process or a nested mount keeps it busy")
            .naming(&VOLUME, "(unnamed)"),
        Signature::new(&["device or resource busy"], "volume {} is busy: a mount is stacked or nested there, or on a kernel before 3.18 has leaked into another namespace")
            .with(&["unmount", "umount", "teardown", "unpublish", "subpath", "/volumes/kubernetes.io", "kubelet/pods/"])
            .unless(&["cgroup"])
            .naming(&VOLUME, "(unnamed)")
            .or("mount-leaked"),
    ],
    gate: Gate::Kubelet(Step::Cleanup),
    check,
};

fn check(cx: &Inquiry<'_>, object: &Object, _: &[Hold]) -> Vec<Hold> {
    let Some(site) = site::stopped(cx, object, &[Part::Mounts, Part::Uses]) else { return Vec::new() };
    let (host, mounts) = (site.host, site.mounts());
    // The kernel refuses an unmount if a copy that would go with it is busy.
    let original = |used: &Use| {
        let followed = || {
            let copy = host
                .copies
                .iter()
                .find(|copy| copy.mount.id == used.mount && copy.follows && copy.pod.as_deref() == Some(site.uid))?;
            mounts.iter().find(|mount| mount.point.ends_with(&copy.place))
        };
        mounts.iter().find(|mount| mount.id == used.mount).or_else(followed).copied()
    };
    let mut seen = BTreeSet::new();
    let holders =
        host.uses.iter().filter_map(|used| Some((used, original(used)?))).filter(|(used, _)| seen.insert(used.pid));
    let mut holders: Vec<_> = holders.collect();
    // whystuck, and the rest of its pipeline, inherit the shell's folder. All of them go with it.
    let is_caller =
        |used: &Use| host.processes.get(&used.pid).is_some_and(|process| process.spared == Some(Spared::Caller));
    if let Some(&caller) = holders.iter().filter(|(used, _)| is_caller(used)).min_by_key(|(used, _)| used.pid) {
        holders = vec![caller];
    }
    let mut holds: Vec<_> = holders.into_iter().filter_map(|(used, mount)| holder(cx, site, used, mount)).collect();
    holds.extend(site.pod.volumes.iter().filter_map(|volume| extra_mounts(cx, site, volume)));
    let loops = host.loops.iter().filter(|(_, file)| beneath(file, &site.folder()).is_some());
    holds.extend(loops.map(|(device, file)| loop_device(cx, site, device, file)));
    holds
}

fn holder(cx: &Inquiry<'_>, site: Site<'_>, used: &Use, mount: &Mount) -> Option<Hold> {
    let process = site.host.processes.get(&used.pid)?;
    let who = site.describe(cx, used.pid);
    let hold = site.hold(cx, &CAUSE, used.pid, format!("{who} keeps {} busy", site.volume_at(&mount.point)));
    let blocked = process.blocked.as_ref().map(|blocked| site.fact(format!("it {blocked}")));
    let agent = site.pod_of(cx, used.pid).filter(|pod| pod.object.key != site.object.key);
    let prevent = agent.map(|pod| {
        format!("if {} takes the volume up again, stop it until the pod has gone", owners::top(cx, pod.object))
    });
    let hold = Hold { prevent, ..hold }
        .waits(site.waits_for(&mount.point))
        .steps([format!("{} (pid {}) {used}", process.name, used.pid)])
        .facts(blocked);
    let mut remedy = site.dislodge(used.pid, process);
    // The kubelet unmounts one layer of a scratch volume, and then erases whatever shows there, through any mount.
    let volume = site.pod.volumes.iter().find(|volume| beneath(&mount.point, &volume.folder(&site.folder())).is_some());
    if let Some(volume) = volume.filter(|volume| volume.is_scratch() && remedy.risk < Risk::Manual) {
        let (target, extra) = (volume.target(&site.folder()), extra_on(site, volume));
        let top = extra.iter().position(|mount| mount.point == target);
        let exposed = top.and_then(|top| extra.iter().skip(top + 1).find(|mount| !mount.read_only));
        if let Some(exposed) = exposed {
            (remedy.risk, remedy.is_last_resort) = (Risk::Destructive, true);
            remedy.summary += &format!(
                "; the kubelet may then erase the files in {}, which is mounted underneath",
                exposed.describe()
            );
        }
    }
    Some(hold.remedy(remedy))
}

/// Mounts on or in a volume that its plugin didn't make, and so doesn't unmount. The topmost is first.
fn extra_on<'a>(site: Site<'a>, volume: &HostVolume) -> Vec<&'a Mount> {
    // The kubelet unmounts only memory at a scratch volume. Any other mount there is someone else's.
    let own = site
        .mount_of(volume)
        .filter(|mount| !volume.is_scratch() || ["tmpfs", "hugetlbfs"].contains(&mount.filesystem.as_str()));
    let stays = |mount: &Mount| Some(mount.id) == own.map(|own| own.id) || site.host.hung.contains_key(&mount.id);
    site.host.mounts.peel(&volume.folder(&site.folder()), stays)
}

fn extra_mounts(cx: &Inquiry<'_>, site: Site<'_>, volume: &HostVolume) -> Option<Hold> {
    let (host, target, extra) = (site.host, volume.target(&site.folder()), extra_on(site, volume));
    let place = |mount: &&Mount| match mount.point.strip_prefix(&target) {
        Some("") | None => format!("{} is stacked on it", mount.describe()),
        Some(rest) => format!("{} is nested in it, at .{rest}", mount.describe()),
    };
    let what = site.volume_at(&target);
    let summary =
        format!("{what} can't be removed: {}", phrase::list(extra.iter().map(place).collect::<BTreeSet<_>>(), 3));
    let hold = (!extra.is_empty())
        .then(|| site.hold(cx, &CAUSE, &target, summary))?
        .waits(site.waits_for(&target))
        .facts([site.fact(format!("the volume is at {target}"))]);
    let is_used = |mount: &&Mount| host.uses.iter().any(|used| used.mount == mount.id);
    let unmount = format!(
        "unmount the {} on {what}, the topmost first; no process uses them",
        phrase::count(extra.len(), "extra mount")
    );
    // What is only in memory is gone once its last mount is.
    let is_last_of_memory = |mount: &&Mount| {
        mount.filesystem == "tmpfs" && host.mounts.0.iter().filter(|other| other.device == mount.device).count() == 1
    };
    let (risk, unmount) = match extra.iter().any(is_last_of_memory) {
        true => (Risk::Disruptive, unmount + ", but whatever is in the tmpfs is lost"),
        false => (Risk::Safe, unmount),
    };
    let remedy = match extra.iter().find_map(|mount| host.also_unmounted(site.uid, mount)) {
        Some(other) => {
            let advice = format!(
                "an unmount there would also unmount {}; make the mounts private first, and ask again",
                other.point
            );
            Remedy::manual("make-private", advice, Some(phrase::command(["mount", "--make-rprivate", &target])))
        }
        None if extra.iter().any(is_used) => {
            Remedy::manual("end-holder-first", "a process uses them; that goes first", None)
        }
        None => site.remedy("unmount-extra", risk, unmount, extra.iter().map(|mount| site.unmount(mount, None))),
    };
    Some(hold.remedy(remedy))
}

fn loop_device(cx: &Inquiry<'_>, site: Site<'_>, device: &str, file: &str) -> Hold {
    let advice = format!("stop whatever uses {device}, and detach it");
    site.hold(cx, &CAUSE, device, format!("loop device {device} keeps {} busy", site.volume_at(file)))
        .waits(site.waits_for(file))
        .steps([format!("{device} is backed by {file}")])
        .remedy(Remedy::manual("detach-loop", advice, Some(phrase::command(["losetup", "--detach", device]))))
}
