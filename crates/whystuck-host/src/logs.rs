//! The ends of the logs of the kubelet and the runtime.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{Read, Seek, SeekFrom},
    os::unix::fs::MetadataExt,
    path::Path,
    process::Stdio,
    time::Duration,
};

use whystuck_model::host::Host;

use crate::{inspect::Settings, procs::Procs, root::Root};

/// How much of the end of each log is read.
const TAIL: u64 = 8 << 20;
const JOURNAL_PATIENCE: Duration = Duration::from_secs(5);
const FILES: [&str; 7] = [
    "/var/log/containerd.log",
    "/var/lib/rancher/k3s/agent/containerd/containerd.log",
    "/var/lib/rancher/rke2/agent/containerd/containerd.log",
    "/var/log/kubelet.log",
    "/var/log/k3s.log",
    "/var/log/k3s-agent.log",
    "/var/lib/rancher/rke2/agent/logs/kubelet.log",
];

/// Each log that can be found, with its name. Logs only corroborate, so a missing one is no gap.
pub async fn logs(settings: &Settings, host: &Host) -> Vec<(String, Vec<u8>)> {
    let root = Root(settings.root.clone().unwrap_or_else(|| "/".into()));
    let daemons: Vec<_> = host.runtime.daemon.iter().chain(&host.kubelet).collect();
    let outputs = daemons
        .iter()
        .filter_map(|daemon| Procs::of(&root).link(daemon.pid, "fd/2").ok())
        .filter(|path| path.starts_with('/'));
    let mut seen = BTreeSet::new();
    let paths = outputs.chain(FILES.map(str::to_owned));
    let mut logs: Vec<_> = paths
        .filter_map(|path| Some((tail(&root.find(&path), &mut seen)?, path)))
        .map(|(text, path)| (path, text))
        .collect();
    let units: BTreeSet<_> = daemons
        .iter()
        .filter_map(|daemon| daemon.unit.as_ref())
        .map(|unit| format!("--unit={unit}"))
        .collect();
    // AppArmor reports a denied signal only in the kernel's log.
    let kernel = (!units.is_empty()
        && host
            .processes
            .values()
            .any(|process| process.profile.is_some()))
    .then(|| "--dmesg".to_owned());
    for source in units.into_iter().chain(kernel) {
        logs.extend(
            journal(settings, &source)
                .await
                .map(|text| (format!("journalctl {source}"), text)),
        );
    }
    logs
}

fn tail(path: &Path, seen: &mut BTreeSet<(u64, u64)>) -> Option<Vec<u8>> {
    let about = path
        .metadata()
        .ok()
        .filter(|about| about.is_file() && seen.insert((about.dev(), about.ino())))?;
    let (mut file, mut text) = (File::open(path).ok()?, Vec::new());
    file.seek(SeekFrom::Start(about.len().saturating_sub(TAIL)))
        .ok()?;
    file.take(TAIL).read_to_end(&mut text).ok()?;
    Some(text)
}

async fn journal(settings: &Settings, source: &str) -> Option<Vec<u8>> {
    let mut command = tokio::process::Command::new("journalctl");
    command.args([
        source,
        "--no-pager",
        "--quiet",
        "--output=short-iso",
        "--lines=20000",
    ]);
    command.args(
        settings
            .root
            .iter()
            .map(|root| format!("--root={}", root.display())),
    );
    let output = command
        .stdin(Stdio::null())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .output();
    Some(
        tokio::time::timeout(JOURNAL_PATIENCE, output)
            .await
            .ok()?
            .ok()?
            .stdout,
    )
}
