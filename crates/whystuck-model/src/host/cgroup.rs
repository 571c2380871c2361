//! What a cgroup's path says about its members, under the cgroupfs and the systemd driver.

use serde::{Deserialize, Serialize};

/// What a process is part of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Membership {
    /// The UID of its pod.
    pub pod: Option<String>,
    /// The id of its container.
    pub container: Option<String>,
    /// Its systemd unit, if it is in no container.
    pub unit: Option<String>,
}

/// Whether this is the UID of a pod: dashed from the API, or a bare hash for a static pod.
pub fn is_uid(text: &str) -> bool {
    matches!(text.len(), 32 | 36)
        && text
            .bytes()
            .all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

/// The UID in the name of a pod's cgroup: `podUID`, or `kubepods-burstable-podU_I_D.slice`.
pub fn pod_of(name: &str) -> Option<String> {
    let (_, uid) = name.trim_end_matches(".slice").rsplit_once("pod")?;
    Some(uid.replace('_', "-")).filter(|uid| is_uid(uid))
}

/// The id in the name of a container's cgroup: `ID`, or `crio-ID.scope` and the like.
fn container_of(name: &str) -> Option<&str> {
    let id = name.trim_end_matches(".scope").rsplit('-').next()?;
    (id.len() == 64 && id.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(id)
}

impl Membership {
    /// Reads `/proc/PID/cgroup`. With version 1 a process may be in a pod's cgroup in only some hierarchies.
    pub fn parse(text: &str) -> Self {
        let mut found = Self::default();
        for path in text.lines().filter_map(|line| line.splitn(3, ':').nth(2)) {
            // The innermost counts, since a node can itself be a container.
            let names = || path.rsplit(['/', ':']);
            if found.pod.is_none() {
                found.pod = names().find_map(pod_of);
            }
            if found.container.is_none() {
                let own = names()
                    .take_while(|name| pod_of(name).is_none() && !name.ends_with(".service"));
                found.container = own.into_iter().find_map(container_of).map(str::to_owned);
            }
            if found.unit.is_none() {
                found.unit = names()
                    .find(|name| name.ends_with(".service") || name.ends_with(".scope"))
                    .map(str::to_owned);
            }
        }
        if found.pod.is_some() || found.container.is_some() {
            found.unit = None;
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_driver_and_runtime_names_its_pod_and_container() {
        let (uid, id) = ("0b1c2d3e-0000-4000-8000-00000000000a", "c".repeat(64));
        let slice = format!("kubepods-burstable-pod{}.slice", uid.replace('-', "_"));
        for text in [
            format!("3:cpu,cpuacct:/\n2:memory:/kubepods/burstable/pod{uid}/{id}"),
            format!(
                "0::/kubepods.slice/kubepods-burstable.slice/{slice}/cri-containerd-{id}.scope"
            ),
            format!(
                "0::/kubepods.slice/kubepods-burstable.slice/{slice}/crio-{id}.scope/container"
            ),
            format!("1:name=systemd:/kubepods.slice/{slice}/docker-{id}.scope"),
            format!("0::/system.slice/containerd.service/{slice}:cri-containerd:{id}"),
            format!(
                "0::/docker/{}/kubelet.slice/kubelet-{slice}/crio-conmon-{id}.scope",
                "d".repeat(64)
            ),
        ] {
            let expected = Membership {
                pod: Some(uid.into()),
                container: Some(id.clone()),
                unit: None,
            };
            assert_eq!(Membership::parse(&text), expected, "{text}");
        }
        assert_eq!(
            Membership::parse("0::/system.slice/clamd.service")
                .unit
                .as_deref(),
            Some("clamd.service")
        );
    }
}
