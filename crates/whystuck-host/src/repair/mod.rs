//! Carries out repairs. Each begins with a fresh look at the node, and its guards are here, whoever planned it.

use std::{process::Stdio, time::Duration};

use tokio::process::Command;
use whystuck_model::{command::command, redact::Redacted, repair::Repair};

use self::refusal::refuse;
use crate::{
    cgroups,
    cri::Cri,
    inspect::{Inspection, Settings},
};

mod files;
mod guards;
mod mounts;
mod refusal;
mod signals;

pub use self::refusal::Refusal;

/// Makes one repair for the pod with this UID, and says what came of it. One that is already made succeeds.
pub async fn repair(
    settings: &Settings,
    uid: &str,
    repair: &Repair,
) -> Result<Option<String>, Refusal> {
    let look = Inspection::complete(settings).await?;
    if let Repair::EndProcess { pid, started, .. } = repair
        && !signals::is_alive(&look.procs, *pid, *started)
    {
        return Ok(Some("it had already ended".to_owned()));
    }
    guards::check(&look.host, uid, repair)?;
    let cri = || {
        look.cri
            .as_ref()
            .ok_or_else(|| Refusal("the runtime doesn't answer".to_owned()))
    };
    let pod = look.host.pods.get(uid).cloned().unwrap_or_default();
    let has_sandbox = |id: &str| pod.sandboxes.iter().any(|sandbox| sandbox.id == id);
    match repair {
        Repair::Unmount {
            namespace,
            id,
            force,
            ..
        } => mounts::unmount(&look, *namespace, *id, *force),
        Repair::EndProcess { pid, started, .. } => {
            if settings.root.is_some()
                && look.procs.link(1, "ns/pid").ok()
                    != crate::procs::Procs("/proc".into())
                        .link(std::process::id(), "ns/pid")
                        .ok()
            {
                return refuse(
                    "the node's process ids are not ours; run it in the node's PID namespace",
                );
            }
            signals::end(&look.procs, *pid, *started)
        }
        Repair::WriteRecord { volume, fields } => files::write_record(&look, uid, volume, fields),
        Repair::MoveAside {
            plugin,
            volume,
            with_record,
        } => files::move_volume_aside(&look, uid, plugin, volume, *with_record),
        Repair::MoveStray { volume, name } => files::move_stray(&look, uid, volume, name),
        Repair::ClearFolder => files::clear_folder(&look, uid),
        Repair::Restart { unit } => run(&look, "systemctl", &["restart", "--", unit])
            .await
            .map(|()| None),
        Repair::RemoveSandbox { id } | Repair::DropSandbox { id } if !has_sandbox(id) => {
            Ok(Some("it was already gone".to_owned()))
        }
        Repair::RemoveSandbox { id } => Ok(cri()?.remove_sandbox(id).await.map(|()| None)?),
        Repair::DropSandbox { id } => {
            let socket = look.host.runtime.socket.as_deref().unwrap_or_default();
            match run(
                &look,
                "ctr",
                &[
                    "--address",
                    socket,
                    "--namespace",
                    "k8s.io",
                    "containers",
                    "delete",
                    id,
                ],
            )
            .await
            {
                // CRI lists the sandbox until containerd restarts.
                Err(Refusal(said)) if said.contains(": not found") => {
                    Ok(Some("it was already gone".to_owned()))
                }
                result => result.map(|()| None),
            }
        }
        Repair::StopContainers => stop_containers(cri()?, &pod).await.map(|()| None),
        Repair::Thaw { cgroup, members } => {
            if let Some(new) = cgroups::members(&look.root, cgroup)
                .into_iter()
                .find(|pid| !members.contains(pid))
            {
                return refuse(format!(
                    "pid {new} has joined {cgroup} since the plan was made"
                ));
            }
            Ok(
                std::fs::write(look.root.join(cgroup).join("freezer.state"), "THAWED")
                    .map(|()| None)?,
            )
        }
        // The kernel refuses to remove a cgroup that has a process.
        Repair::RemoveCgroups => {
            let mut all = pod
                .cgroups
                .iter()
                .flat_map(|cgroup| cgroups::tree(&look.root, cgroup));
            Ok(all
                .try_for_each(|cgroup| std::fs::remove_dir(look.root.join(&cgroup)))
                .map(|()| None)?)
        }
    }
}

async fn stop_containers(cri: &Cri, pod: &whystuck_model::host::HostPod) -> Result<(), Refusal> {
    let running = pod.containers.iter().filter(|container| container.running);
    Ok(
        futures::future::try_join_all(running.map(|container| cri.stop_container(&container.id)))
            .await
            .map(drop)?,
    )
}

/// Runs one of the node's own programs.
async fn run(look: &Inspection, program: &str, arguments: &[&str]) -> Result<(), Refusal> {
    const PATIENCE: Duration = Duration::from_secs(120);
    if look.root.0.as_os_str() != "/" {
        return refuse(format!(
            "{program} can't be run through --root; on the node, run: {program} {}",
            command(arguments.iter().copied())
        ));
    }
    let output = Command::new(program)
        .args(arguments)
        .stdin(Stdio::null())
        .kill_on_drop(true)
        .output();
    match tokio::time::timeout(PATIENCE, output).await {
        Ok(Ok(output)) if output.status.success() => Ok(()),
        Ok(Ok(output)) => refuse(format!(
            "{program} failed: {}",
            Redacted::from(&*String::from_utf8_lossy(&output.stderr)).clipped(300)
        )),
        Ok(Err(error)) => refuse(format!("{program} can't be run: {error}")),
        Err(_) => refuse(format!(
            "{program} did not finish in {}s",
            PATIENCE.as_secs()
        )),
    }
}
