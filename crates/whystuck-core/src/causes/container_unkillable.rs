use super::{Cause, Gate};
use crate::{
    hold::Hold,
    host::{Blocked, Part, Process},
    inquiry::Inquiry,
    object::Object,
    phrase::command,
    report::{Confidence, Remedy},
    signature::Signature,
    trace::{
        kubelet::Step,
        messages,
        site::{self, Site},
    },
};

pub static CAUSE: Cause = Cause {
    id: "container-unkillable",
    title: "A container's process outlives SIGKILL",
    manual: "A process that waits in the kernel for I/O (state D) acts on no signal until the I/O ends. Neither does \
        one in a frozen cgroup of version 1, and an AppArmor profile can deny the signal itself.

        The API shows only that the container still runs, and after some minutes a FailedKillPod Event. On the node, \
        whystuck names the process and what it waits for.",
    advice: "restore what the process waits for, such as an NFS server or a frozen disk; reboot the node last",
    avoid: super::AVOID_FORCE,
    signatures: &[
        Signature::new(
            &["unable to signal init", "signaling init process caused"],
            "the runtime is denied the right to signal a container, as AppArmor can do",
        )
        .with(&["permission denied", "operation not permitted"]),
        Signature::new(
            &["apparmor=\"denied\" operation=\"signal\""],
            "AppArmor denies a signal to a container's process",
        )
        .with(&["signal=kill", "signal=term", "signal=quit"]),
        Signature::new(
            &[
                "to be killed",
                "did not receive an exit event",
                "container did not terminate",
                "failed to exit within 10 seconds of kill",
                "did not terminate successfully",
                "container init still running",
                "in uninterruptible sleep",
                "process is in d state",
                "is paused. unpause",
                "cannot kill container",
                "could not kill running container",
                "failed to wait process",
            ],
            "a container did not exit after SIGKILL",
        )
        .unless(&[
            "no such container",
            "is not running",
            "process already finished",
            "not found",
            "needs to be killed",
            "ttrpc: closed",
        ]),
        Signature::new(
            &[
                "killcontainererror",
                "stopcontainer from runtime service failed",
                "container termination failed with graceperiod",
                "kill container failed",
                "killcontainer \"",
                "stopcontainer \"",
                "stopcontainer for",
            ],
            "the runtime fails to stop a container in time",
        )
        .with(&["deadline", "timeout", "timed out"])
        .unless(&["with timeout"])
        .or("runtime-unresponsive"),
        Signature::new(
            &["blocked for more than", "failed to freeze", "unable to freeze"],
            "a process is blocked in the kernel",
        )
        .weak(),
    ],
    gate: Gate::Kubelet(Step::Kill),
    check,
};

fn check(cx: &Inquiry<'_>, object: &Object, _: &[Hold]) -> Vec<Hold> {
    let Some(site) = site::of(cx, object, &[Part::Processes]).filter(|site| site.host.is_live(site.pod)) else {
        return Vec::new();
    };
    // A process passes through state D all the time. Only one that was sent SIGKILL, or is frozen, is stuck there.
    let is_stuck = |process: &Process| match process.blocked {
        Some(Blocked::Frozen { .. }) => process.killed || !object.meta.sketch,
        Some(Blocked::InKernel { .. }) => process.killed,
        None => false,
    };
    let mut stuck: Vec<_> = site.members().filter(|(_, process)| is_stuck(process)).collect();
    // The first process of a container waits for the others as it exits, and is not the cause.
    stuck.sort_by_key(|(_, process)| !matches!(process.blocked, Some(Blocked::InKernel { filesystem: Some(_), .. })));
    let Some(&(pid, process @ Process { blocked: Some(blocked), .. })) = stuck.first() else {
        return stopped_shim(cx, site).or_else(|| denied(cx, site)).into_iter().collect();
    };
    let root = match blocked {
        Blocked::InKernel { filesystem: Some(filesystem), .. } => filesystem.clone(),
        _ => pid.to_string(),
    };
    let hold = site.hold(cx, &CAUSE, root, format!("{} outlives SIGKILL: it {blocked}", site.host.describe(pid)));
    let others =
        stuck.iter().skip(1).take(3).map(|(pid, _)| site.fact(format!("{} is blocked too", site.host.describe(*pid))));
    vec![
        hold.waits(format!("a container of it is still running on {}", site.node))
            .facts(others)
            .remedy(site.dislodge(pid, process)),
    ]
}

/// The runtime signals a container through its parent, the shim.
fn stopped_shim(cx: &Inquiry<'_>, site: Site<'_>) -> Option<Hold> {
    let is_stopped = |pid: &u32| {
        !site.pod.members.contains(pid)
            && site.host.processes.get(pid).is_some_and(|shim| matches!(shim.state, 'T' | 't'))
    };
    let shim =
        site.members().map(|(_, process)| process.parent).find(is_stopped).filter(|_| !site.object.meta.sketch)?;
    let summary = format!("its shim, {}, is stopped by a signal or a debugger", site.host.describe(shim));
    let hold =
        site.hold(cx, &CAUSE, shim, summary).waits(format!("a container of it is still running on {}", site.node));
    Some(hold.remedy(Remedy::manual(
        "continue-shim",
        "let the shim go on",
        Some(command(["kill", "-CONT", &shim.to_string()])),
    )))
}

/// A denied signal leaves no mark on the process, so only a message shows it.
fn denied(cx: &Inquiry<'_>, site: Site<'_>) -> Option<Hold> {
    let (pid, profile) = site.members().find_map(|(pid, process)| Some((pid, process.profile.as_ref()?)))?;
    let is_denial = |fact: &str| fact.contains("permission denied") || fact.contains("DENIED");
    let own = messages::pointing_to(cx, site.object, &CAUSE)
        .map(|message| message.fact)
        .filter(|fact| is_denial(&fact.detail));
    let mut audited =
        cx.evidence.observations.iter().map(|observation| &observation.fact).filter(|_| !site.object.meta.sketch);
    let fact = own
        .or_else(|| audited.rfind(|fact| is_denial(&fact.detail) && fact.detail.contains(profile.as_str())).cloned())?;
    let summary = format!("AppArmor profile {profile} keeps the runtime's signals from {}", site.host.describe(pid));
    let advice =
        format!("let profile {profile} receive signals from runc and crun, and reload it with apparmor_parser -r");
    let hold = Hold::new(&CAUSE, Confidence::Likely, format!("{} {profile}", site.node), summary);
    Some(hold.facts([fact]).remedy(Remedy::manual("allow-signals", advice, None)))
}
