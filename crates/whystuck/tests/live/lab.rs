//! Drives `lab/lab` and `lab/fault`.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    process::{Command, Output},
    sync::{Arc, Mutex, OnceLock},
    time::{Duration, Instant},
};

use serde_json::Value;

pub const WHYSTUCK: &str = env!("CARGO_BIN_EXE_whystuck");
/// Longer than the kubelet's longest back-off, on a busy machine.
const PATIENCE: Duration = Duration::from_secs(300);

/// A running cluster, which is taken down when this is dropped.
pub struct Lab {
    pub dir: PathBuf,
    faults: Mutex<HashMap<String, Arc<OnceLock<String>>>>,
}

/// What a program did.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code().unwrap_or(-1),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}\n{}", self.out, self.err);
        self.out.trim().to_owned()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

/// Tries until it succeeds. On a busy machine it tries less often, to leave time for what it waits for.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let began = Instant::now();
        match attempt() {
            Ok(value) => return value,
            Err(why) if Instant::now() > deadline => {
                panic!("still not so after {PATIENCE:?}: {why}")
            }
            Err(_) => std::thread::sleep(
                began
                    .elapsed()
                    .clamp(Duration::from_secs(1), Duration::from_secs(10)),
            ),
        }
    }
}

/// Runs the work for all items at once.
pub fn together<I: Sync, T: Send>(items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items
            .iter()
            .map(|item| scope.spawn(|| work(item)))
            .collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}

impl Lab {
    /// Why no lab can run on this machine, if none can.
    pub fn obstacle() -> Option<String> {
        match Command::new(in_project("lab/lab"))
            .arg("check")
            .output()
            .map(Run::from)
        {
            Ok(check) if check.status == 0 => None,
            Ok(check) => Some(check.err),
            Err(error) => Some(format!("lab/lab can't be run: {error}")),
        }
    }

    pub fn up(name: &str) -> Self {
        let prefix = std::env::var("WHYSTUCK_LABS")
            .unwrap_or_else(|_| format!("/var/tmp/whystuck-test-{}", std::process::id()));
        let lab = Self {
            dir: format!("{prefix}-{name}").into(),
            faults: Mutex::default(),
        };
        lab.script("lab", &["up"]).ok();
        lab
    }

    pub fn command(&self, script: &str, args: &[&str]) -> Command {
        let mut command = Command::new(in_project("lab").join(script));
        command
            .args(args)
            .env("WHYSTUCK_PROBE_IMAGE", "lab.test/busybox:1")
            .env("WHYSTUCK_PROBE_TIMEOUT", "3m")
            .env("LAB_DIR", &self.dir)
            .env("XDG_STATE_HOME", self.dir.join("state"))
            .current_dir("/");
        command
    }

    pub fn script(&self, script: &str, args: &[&str]) -> Run {
        self.command(script, args).output().unwrap().into()
    }

    /// Runs a shell script on the node. In it, `whystuck` is the program under test.
    pub fn sh(&self, script: &str) -> Run {
        let folder = Path::new(WHYSTUCK).parent().unwrap().display();
        self.script(
            "lab",
            &[
                "exec",
                // A loop that waits for a condition must not hang the whole run.
                "timeout",
                "--foreground",
                "20m",
                "bash",
                "-euo",
                "pipefail",
                "-c",
                &format!("PATH='{folder}':'{folder}/examples':$LAB_DIR/bin:$PATH; cd \"$LAB_DIR\"; {script}"),
            ],
        )
    }

    /// Causes a fault, unless another test has, and returns the object that it leaves stuck.
    pub fn make(&self, fault: &str) -> String {
        let target = self
            .faults
            .lock()
            .unwrap()
            .entry(fault.to_owned())
            .or_default()
            .clone();
        target
            .get_or_init(|| self.script("fault", &["make", fault]).ok())
            .clone()
    }

    pub fn cure(&self, fault: &str) {
        self.script("fault", &["cure", fault]).ok();
    }

    /// Waits until a diagnosis has a finding of this cause that is more than waiting, and returns its report.
    pub fn await_finding(&self, arguments: &str, cause: &str) -> Value {
        eventually(|| {
            let report = self.sh(&format!("whystuck {arguments} -o json")).json();
            let is_it =
                |finding: &Value| finding["cause"] == cause && finding["state"] != "waiting";
            if report["findings"].as_array().unwrap().iter().any(is_it) {
                Ok(report)
            } else {
                Err(format!("{report:#}"))
            }
        })
    }

    pub fn await_gone(&self, target: &str, namespace: &str) {
        eventually(|| {
            let run = self.sh(&format!(
                "kubectl get {target} -n {namespace} --ignore-not-found -o name"
            ));
            if run.status == 0 && run.out.is_empty() {
                Ok(())
            } else {
                Err(format!("{namespace}: {run:?}"))
            }
        });
    }

    /// The audit log's entries for whystuck's requests.
    pub fn audit(&self) -> Vec<Value> {
        let log = std::fs::read_to_string(self.dir.join("var/log/audit.log")).unwrap();
        log.lines()
            .filter(|line| line.contains(r#""userAgent":"whystuck/"#))
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect()
    }
}

impl Drop for Lab {
    fn drop(&mut self) {
        if std::env::var_os("WHYSTUCK_KEEP_LABS").is_some() {
            return;
        }
        let down = self.script("lab", &["down"]);
        assert!(down.status == 0 || std::thread::panicking(), "{down:?}");
    }
}
