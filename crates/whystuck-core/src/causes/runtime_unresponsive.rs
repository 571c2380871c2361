use super::{Cause, Gate};
use crate::{
    evidence::{Failure, Need},
    hold::Hold,
    host::{Daemon, Host, Part, Runtime},
    inquiry::Inquiry,
    object::{Condition, Object},
    phrase::command,
    report::{Confidence, Remedy, Risk},
    signature::{self, Signature},
    trace::{
        kubelet::{self, Step, Stopping},
        messages, site,
    },
};

pub static CAUSE: Cause = Cause {
    id: "runtime-unresponsive",
    title: "The container runtime doesn't answer the kubelet",
    manual: "The kubelet stops containers and sandboxes through the runtime: containerd, CRI-O or Docker. While the \
        runtime is down or hung, no pod on the node can finish, and the status of its pods goes stale.

        The node says so in its Ready condition, but only after some minutes. On the node, whystuck asks the runtime itself.",
    advice: "restart the container runtime on the node; with containerd and CRI-O the containers keep running",
    avoid: super::AVOID_FORCE,
    signatures: &[
        Signature::new(
            &["pleg is not healthy", "pleg was last seen active", "container runtime is down", "container runtime sanity check failed", "cannot connect to the docker daemon", "genericpleg: unable to retrieve pods"],
            "the container runtime is down, or too slow to answer",
        )
        .unless(&["pleg has yet to be successful"]),
        Signature::new(&["runtime service failed", "container termination failed", "kill container failed", "error killing pod", "killpodsandbox", "killcontainer", "failed to list containers", "failed to list pod sandboxes", "cannot kill container", "stopcontainer", "stoppodsandbox"], "the container runtime's socket doesn't answer")
            .with(&["containerd.sock", "crio.sock", "dockershim.sock", "cri-dockerd.sock", "docker.sock"]),
        Signature::new(
            &["failed to stop sandbox", "stoppodsandbox", "killpodsandbox", "listpodsandbox", "listcontainers", "removecontainer", "removepodsandbox", "version from runtime service", "status from runtime service", "podsandboxstatus", "error determining status", "failed to handle container taskexit event", "failed to handle backoff event", "failed to delete task", "failed to shutdown shim", "get state for"],
            "calls to the container runtime time out",
        )
        .with(&["deadline exceeded", "deadlineexceeded", "operation timeout"])
        .unless(&["to be killed", "network", "cni", "killcontainererror", "exit event"])
        .or("container-unkillable"),
    ],
    gate: Gate::Node,
    check,
};

fn check(cx: &Inquiry<'_>, object: &Object, found: &[Hold]) -> Vec<Hold> {
    let is_reachable = found.iter().all(|hold| hold.cause.gate != Gate::Node);
    let Some(pod) = kubelet::stopping(object).filter(|pod| pod.step != Step::Cleanup && is_reachable) else {
        return Vec::new();
    };
    let uid = object.meta.uid.as_deref().unwrap_or_default();
    let hold = match cx.evidence.hosts.get(pod.node) {
        Some(host) if host.runtime.failure.is_some() || host.seen.contains(&Part::Runtime) => {
            on_node(host, pod.node, uid)
        }
        _ => reported(cx, pod).or_else(|| from_probe(cx, pod)),
    };
    hold.map(|hold| hold.waits(pod.progress())).into_iter().collect()
}

/// The hold on every pod of a node whose runtime was asked and did not answer.
pub fn on_node(host: &Host, node: &str, pod: &str) -> Option<Hold> {
    let Runtime { name, daemon, failure, .. } = &host.runtime;
    let state = match daemon {
        Some(Daemon { pid, state: 'T' | 't', .. }) => {
            format!("(pid {pid}) is stopped by a signal (state T), and doesn't answer")
        }
        Some(Daemon { pid, state, .. }) => format!("(pid {pid}, state {state}) doesn't answer"),
        None => "is not running".to_owned(),
    };
    let hold = Hold::new(&CAUSE, Confidence::Confirmed, node, format!("{name} on {node} {state}"))
        .fact("CRI", failure.as_ref()?);
    let resume = daemon.as_ref().filter(|daemon| daemon.state == 'T');
    let resume = resume.map(|daemon| {
        Remedy::manual(
            "resume-runtime",
            "let it continue, unless someone is debugging it",
            Some(command(["kill", "-CONT", &daemon.pid.to_string()])),
        )
    });
    Some(hold.remedies(resume).remedy(restart(host, node, pod)))
}

/// The remedy that restarts a node's runtime.
pub fn restart(host: &Host, node: &str, pod: &str) -> Remedy {
    let name = &host.runtime.name;
    let is_docker = name.contains("docker");
    let cost = if is_docker { "its containers stop, unless live-restore is on" } else { "its containers keep running" };
    let summary = format!("restart {name} on {node}; {cost}");
    let remedy = site::restart("restart-runtime", node, pod, host.runtime.daemon.as_ref(), summary);
    if is_docker && remedy.risk != Risk::Manual {
        return Remedy::new(remedy.id, Risk::Destructive, remedy.summary, remedy.actions);
    }
    remedy
}

fn reported(cx: &Inquiry<'_>, pod: Stopping<'_>) -> Option<Hold> {
    let node = pod.node(cx)?;
    let blames_runtime = |ready: &&Condition| {
        !ready.holds() && signature::recognise(&ready.message).is_some_and(|meaning| *meaning.cause == CAUSE)
    };
    let ready = Condition::find(&node.status.conditions, "Ready").filter(blames_runtime)?;
    let hold = Hold::new(
        &CAUSE,
        Confidence::Confirmed,
        pod.node,
        format!("the container runtime on {} doesn't answer the kubelet", pod.node),
    );
    Some(hold.facts([messages::condition_fact(node.object, ready)]).remedy(Remedy::manual(
        "restart-runtime",
        CAUSE.advice,
        None,
    )))
}

/// A probe pod needs no network and no volume. If it never even gets to its image, the runtime is the likely reason.
fn from_probe(cx: &Inquiry<'_>, pod: Stopping<'_>) -> Option<Hold> {
    let Failure::NotStarted(why) = cx.evidence.failed.get(&Need::Host(pod.node.to_owned()))? else { return None };
    cx.lacks(Need::Host(pod.node.to_owned()));
    let runtime = pod
        .node(cx)
        .map(|node| node.status.node_info.container_runtime_version.clone())
        .filter(|name| !name.is_empty());
    let runtime = runtime.map(|name| format!(" ({name})")).unwrap_or_default();
    let summary = format!(
        "the container runtime on {}{runtime} neither stops this pod nor starts another, though the kubelet reports",
        pod.node
    );
    let hold = Hold::new(&CAUSE, Confidence::Likely, pod.node, summary).fact("probe", why);
    Some(hold.remedies(pod.closer_look(cx)).remedy(Remedy::manual("restart-runtime", CAUSE.advice, None)))
}
