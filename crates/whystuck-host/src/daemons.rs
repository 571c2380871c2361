//! Finds the kubelet, its folder and the runtime's socket, under kubeadm, k3s, RKE2, MicroK8s and k0s.

use std::collections::BTreeMap;

use jiff::Timestamp;
use whystuck_model::{
    host::{Daemon, KUBELET_FOLDERS, Process, Table},
    pattern::Pattern,
};

use crate::{
    procs::{self, Procs},
    root::{self, Root},
};

pub const KUBELETS: [&str; 6] = [
    "kubelet",
    "kubelite",
    "k3s-agent",
    "k3s-server",
    "k3s",
    "hyperkube",
];
pub const RUNTIMES: [&str; 4] = ["containerd", "crio", "cri-dockerd", "dockerd"];
const SNAP: &str = "/var/snap/microk8s/common";
const K3S_SOCKET: &str = "/run/k3s/containerd/containerd.sock";
const SOCKETS: [&str; 6] = [
    K3S_SOCKET,
    "/run/k0s/containerd.sock",
    "/var/snap/microk8s/common/run/containerd.sock",
    "/run/crio/crio.sock",
    "/run/cri-dockerd.sock",
    "/run/containerd/containerd.sock",
];

static ENDPOINT: Pattern = Pattern::new(r#"containerRuntimeEndpoint"?\s*:\s*["']?([^\s"',]+)"#);
static POD_VOLUME: Pattern = Pattern::new(r"^(.+?)/pods/[0-9a-f-]{32,36}/volumes/");

/// The first process with one of these names that is not in a pod, where another cluster's might run.
pub fn find(processes: &BTreeMap<u32, Process>, names: &[&str]) -> Option<u32> {
    let is = |name: &str, process: &Process| {
        process.name == name && process.within.pod.is_none() && process.state != 'Z'
    };
    names
        .iter()
        .find_map(|name| processes.iter().find(|(_, process)| is(name, process)))
        .map(|(pid, _)| *pid)
}

pub fn describe(root: &Root, pid: u32, process: &Process) -> Daemon {
    const PRODUCTS: [&str; 8] = [
        "kubelet",
        "containerd",
        "crio",
        "docker",
        "k3s",
        "rke2",
        "k0s",
        "microk8s",
    ];
    let boot = root
        .text("/proc/stat")
        .and_then(|stat| procs::field(&stat, "btime")?.parse::<u64>().ok());
    let since = boot.and_then(|boot| {
        i64::try_from(
            boot.saturating_add(process.started / rustix::param::clock_ticks_per_second()),
        )
        .ok()
    });
    // A daemon that was started by hand is in the unit of a login, and restarting that would do harm and no good.
    let is_own = |unit: &String| {
        unit.ends_with(".service") && PRODUCTS.iter().any(|product| unit.contains(product))
    };
    Daemon {
        pid,
        name: process.name.clone(),
        state: process.state,
        since: since.and_then(|since| Timestamp::from_second(since).ok()),
        unit: if root.find("/run/systemd/system").is_dir() {
            process.within.unit.clone().filter(is_own)
        } else {
            None
        },
    }
}

/// The kubelet's command line. Only its paths and its node's name are ever taken from it.
#[derive(Default)]
pub struct Flags(Vec<String>);

impl Flags {
    pub fn read(procs: &Procs, root: &Root, pid: u32) -> Self {
        let (lines, _) = procs.each(vec![pid], |procs, pid| procs.text(pid, "cmdline"));
        let mut flags = Self(
            lines
                .iter()
                .flat_map(|(_, line)| line.split('\0'))
                .map(str::to_owned)
                .collect(),
        );
        if let Some(listed) = flags
            .get("kubelet-args-file")
            .and_then(|path| root.text(path))
        {
            let listed = listed
                .replace("${SNAP_COMMON}", SNAP)
                .replace("${SNAP_DATA}", "/var/snap/microk8s/current");
            flags
                .0
                .extend(listed.split_whitespace().map(|word| word.replace('"', "")));
        }
        flags
    }

    /// The value of `--NAME=VALUE`, `--NAME VALUE`, or k3s's `--kubelet-arg NAME=VALUE`.
    pub fn get(&self, name: &str) -> Option<&str> {
        let value = |(place, word): (usize, &String)| {
            let rest = word
                .trim_start_matches("--kubelet-arg=")
                .trim_start_matches('-')
                .strip_prefix(name)?;
            let (word, rest) = (self.0.get(place)?, rest.len());
            if rest == 0 {
                self.0.get(place + 1).map(String::as_str)
            } else {
                word.get(word.len() - rest..)?.strip_prefix('=')
            }
        };
        self.0.iter().enumerate().rev().find_map(value)
    }

    pub fn kubelet_root(&self, root: &Root, mounts: &Table) -> String {
        let in_use = || {
            mounts
                .0
                .iter()
                .find_map(|mount| POD_VOLUME.find(&mount.point))
        };
        let present = || {
            KUBELET_FOLDERS
                .into_iter()
                .find(|folder| root.find(&format!("{folder}/pods")).is_dir())
        };
        let is_standard = self
            .0
            .first()
            .is_some_and(|program| program.ends_with("kubelet"));
        let standard = || {
            if is_standard {
                KUBELET_FOLDERS.first().copied()
            } else {
                None
            }
        };
        self.get("root-dir")
            .or_else(standard)
            .or_else(in_use)
            .or_else(present)
            .unwrap_or("/var/lib/kubelet")
            .to_owned()
    }

    pub fn cri_socket(&self, root: &Root) -> Option<String> {
        let configured = || {
            ENDPOINT
                .find(&root.text(self.get("config")?)?)
                .map(str::to_owned)
        };
        let is_standard = self
            .0
            .first()
            .is_some_and(|program| program.ends_with("kubelet"));
        let exists = |socket: &&str| root.find(socket).exists();
        let usual = || {
            let standard = if is_standard {
                SOCKETS.last().copied()
            } else {
                None
            };
            standard
                .filter(exists)
                .or(SOCKETS.into_iter().find(exists))
                .map(str::to_owned)
        };
        self.get("container-runtime-endpoint")
            .map(str::to_owned)
            .or_else(configured)
            .or_else(usual)
    }

    pub fn node_name(&self, root: &Root) -> String {
        let given = self
            .get("hostname-override")
            .or(self.get("node-name"))
            .map(str::to_owned);
        given
            .or_else(|| root.text("/proc/sys/kernel/hostname"))
            .unwrap_or_default()
            .trim()
            .to_lowercase()
    }
}

/// The plugins of the CNI configuration that the runtime would pick.
pub fn cni_plugins(root: &Root) -> Vec<String> {
    let folders = [
        "/var/lib/rancher/k3s/agent/etc/cni/net.d",
        "/var/snap/microk8s/current/args/cni-network",
        "/etc/cni/net.d",
    ];
    let first = |folder: &str| {
        let names = root::entries(&root.find(folder)).ok()?;
        let (name, _) = names.iter().find(|(name, _)| {
            [".conf", ".conflist", ".json"]
                .iter()
                .any(|end| name.ends_with(end))
        })?;
        serde_json::from_str::<serde_json::Value>(&root.text(&format!("{folder}/{name}"))?).ok()
    };
    let Some(config) = folders.into_iter().find_map(first) else {
        return Vec::new();
    };
    let plugins = config
        .get("plugins")
        .and_then(|plugins| plugins.as_array())
        .into_iter()
        .flatten()
        .chain([&config]);
    plugins
        .filter_map(|plugin| Some(plugin.get("type")?.as_str()?.to_owned()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_are_read_in_each_spelling() {
        for line in [
            "kubelet --root-dir=/k",
            "kubelet --root-dir /k --root-dirs x",
            "k3s agent --kubelet-arg root-dir=/k",
            "k3s --kubelet-arg=--root-dir=/k",
        ] {
            assert_eq!(
                Flags(line.split(' ').map(str::to_owned).collect()).get("root-dir"),
                Some("/k"),
                "{line}"
            );
        }
    }
}
