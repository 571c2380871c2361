//! The node's kernel or kubelet has a known mount or cgroup leak.

use whystuck_model::{
    cause::CauseId,
    object::{Node, Object},
    report::{Confidence, Remedy},
};

use crate::{blocker::Blocker, inquiry::Inquiry, rule::Rule};

const CAUSE: CauseId = CauseId::new("known-leak");

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(_: &Inquiry<'_>, object: &Object, _: &[Blocker]) -> Vec<Blocker> {
    let Some(info) = object
        .view::<Node>()
        .map(|node| &node.body.status.node_info)
        .filter(|info| info.operating_system != "windows")
    else {
        return Vec::new();
    };
    let (kernel, kubelet) = (&info.kernel_version, &info.kubelet_version);
    let numbers: Vec<u32> = kernel
        .split(['.', '-'])
        .map_while(|number| number.parse().ok())
        .collect();
    let [major, minor, rest @ ..] = numbers.as_slice() else {
        return Vec::new();
    };
    let blocker = |confidence, summary: String, advice: &str| {
        let blocker = Blocker::new(CAUSE, confidence, &summary, &summary)
            .fact(&object.key, format!("kernel {kernel}, kubelet {kubelet}"));
        blocker.remedy(Remedy::manual("upgrade", advice, None))
    };
    let pins = format!(
        "on kernel {kernel}, a copy of a mount in any container keeps the kubelet from removing the volume"
    );
    let mounts = ((*major, *minor) < (3, 18)).then(|| match rest {
        [_, build, ..] if *build >= 693 && kernel.contains("el7") => blocker(
            Confidence::Possible,
            pins + ", unless fs.may_detach_mounts is 1",
            "set fs.may_detach_mounts=1 on the node",
        ),
        _ => blocker(Confidence::Likely, pins, "upgrade the kernel"),
    });
    let is_unfixed = matches!(
        info.kubelet_release(),
        Some((..24, _) | (24, ..14) | (25, ..10) | (26, ..5) | (27, ..2))
    );
    let leaks = format!(
        "kubelet {kubelet} leaves each pod's cgroup behind in the misc hierarchy, if the node has cgroup v1"
    );
    let cgroups = (is_unfixed && (*major, *minor) >= (5, 13)).then(|| {
        blocker(
            Confidence::Possible,
            leaks,
            "upgrade the kubelet, or move the node to cgroup v2",
        )
    });
    mounts.into_iter().chain(cgroups).collect()
}
