//! Work on a node, whether this program runs there directly or in a probe pod.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use whystuck_core::{
    evidence::Observation,
    host::{Caller, Host},
    redact::Redacted,
    repair::Repair,
    report::Report,
};

/// The first argument with which a probe runs the program, and the one that keeps its pod alive.
pub const IN_PROBE: &str = "__node";
const IDLE: &str = "__idle";
/// Counts changes to what a probe and its caller say to each other.
const PROTOCOL: u32 = 2;

/// Where things are on a node, for when they can't be found.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[command(next_help_heading = "The node")]
pub struct Layout {
    /// Where the node's root is mounted, with its /proc, if that is not at /
    #[arg(long, global = true, value_name = "DIR")]
    pub root: Option<PathBuf>,
    /// The kubelet's folder, if it is not found
    #[arg(long, global = true, value_name = "DIR", alias = "kubelet-dir")]
    pub kubelet_root: Option<String>,
    /// The runtime's CRI socket, if it is not found
    #[arg(long, global = true, value_name = "PATH")]
    pub cri_socket: Option<String>,
    /// Whom a probe works for. Without one, the program that runs is the caller itself.
    #[arg(skip)]
    pub caller: Option<Caller>,
}

/// A job for the node.
#[derive(Serialize, Deserialize)]
pub enum Task {
    Inspect,
    /// A repair, for the pod with this UID.
    Repair(String, Repair),
}

/// What came of a job.
#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Seen(Box<Host>, Vec<Observation>),
    Done(Redacted),
    Failed(Redacted),
}

/// The argument that asks a probe for a job.
pub fn request(layout: &Layout, task: &Task) -> String {
    serde_json::json!([PROTOCOL, Layout { root: None, caller: Some(platform::caller()), ..layout.clone() }, task])
        .to_string()
}

/// Does a probe's job, if that is what this run is. It must come before any thread is started.
pub fn serve() -> Option<Result<u8, crate::error::Error>> {
    let mut words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let (first, argument) = (words.next()?, words.next()?);
    if first == IDLE {
        std::thread::sleep(std::time::Duration::from_secs(argument.parse().ok()?));
        return Some(Ok(0));
    }
    let work = || match serde_json::from_str(&argument) {
        Ok((PROTOCOL, layout, task)) => {
            platform::enter_host().map_err(|error| format!("can't enter the node's namespaces: {error}"))?;
            Ok(crate::runtime().map_err(|error| error.to_string())?.block_on(perform(&layout, &task)))
        }
        _ => Err(format!(
            "the probe has whystuck {}, which doesn't understand this one; use the same version",
            env!("CARGO_PKG_VERSION")
        )),
    };
    (first == IN_PROBE).then(|| {
        crate::terminal::print(&serde_json::to_string(&work().unwrap_or_else(|why| Outcome::Failed(why.into())))?)
            .map(|()| 0)
    })
}

pub use platform::{holders, perform};

#[cfg(target_os = "linux")]
mod platform {
    pub use whystuck_host::{caller, enter_host};

    use super::*;

    fn settings(layout: &Layout) -> whystuck_host::Settings {
        let Layout { root, kubelet_root, cri_socket, caller: given } = layout.clone();
        whystuck_host::Settings { root, kubelet_root, cri_socket, caller: given.unwrap_or_else(caller) }
    }

    pub async fn perform(layout: &Layout, task: &Task) -> Outcome {
        let settings = settings(layout);
        match task {
            Task::Inspect => match whystuck_host::inspect(&settings).await {
                Ok(host) => {
                    let observations = whystuck_read::observations(&whystuck_host::logs(&settings, &host).await);
                    Outcome::Seen(Box::new(host), observations)
                }
                Err(error) => Outcome::Failed(error.to_string().into()),
            },
            Task::Repair(pod, repair) => whystuck_host::repair(&settings, pod, repair)
                .await
                .map_or_else(|refusal| Outcome::Failed(refusal.0.into()), |outcome| Outcome::Done(outcome.into())),
        }
    }

    pub async fn holders(layout: &Layout, path: &str) -> Result<Report, String> {
        let found = whystuck_host::holders(&settings(layout), path).await.map_err(|error| error.to_string())?;
        Ok(whystuck_core::holders::report(&found.host, &found.path, &found.mounts))
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use super::*;

    const NEEDS_LINUX: &str = "`whystuck host` needs Linux: run it on the node, or use --probe from here";

    pub fn caller() -> Caller {
        Caller::default()
    }

    pub fn enter_host() -> Result<(), &'static str> {
        Err(NEEDS_LINUX)
    }

    pub async fn perform(_: &Layout, _: &Task) -> Outcome {
        Outcome::Failed(NEEDS_LINUX.into())
    }

    pub async fn holders(_: &Layout, _: &str) -> Result<Report, String> {
        Err(NEEDS_LINUX.to_owned())
    }
}
