//! Ends one process, and no other that has taken its id.

use std::time::{Duration, Instant};

use rustix::{
    io::Errno,
    process::{self, Pid, PidfdFlags, Signal},
};

use super::refusal::{Refusal, refuse};
use crate::procs::Procs;

/// How long a process gets to act on each signal.
const PATIENCE: Duration = Duration::from_secs(10);

/// Whether the process that started at this time still runs under this id.
pub fn is_alive(procs: &Procs, pid: u32, started: u64) -> bool {
    procs.process(pid).is_some_and(|now| {
        now.started == started && (now.state != 'Z' || procs.threads(pid).len() > 1)
    })
}

pub fn end(procs: &Procs, pid: u32, started: u64) -> Result<Option<String>, Refusal> {
    let Some(target) = i32::try_from(pid)
        .ok()
        .filter(|&pid| pid > 1)
        .and_then(Pid::from_raw)
    else {
        return refuse(format!("pid {pid} is never signalled"));
    };
    // The handle is taken first and the start time checked after, so the handle is known to be of the right process.
    let handle = match process::pidfd_open(target, PidfdFlags::empty()) {
        Ok(handle) => Some(handle),
        Err(Errno::NOSYS | Errno::SRCH) => None,
        Err(error) => return Err(error.into()),
    };
    let mut outcome = "it had already ended";
    for (signal, after) in [
        (Signal::TERM, "it ended on SIGTERM"),
        (Signal::KILL, "it ended on SIGKILL"),
    ] {
        if !is_alive(procs, pid, started) {
            break;
        }
        match handle.as_ref().map_or_else(
            || process::kill_process(target, signal),
            |handle| process::pidfd_send_signal(handle, signal),
        ) {
            Ok(()) | Err(Errno::SRCH) => outcome = after,
            Err(error) => return Err(error.into()),
        }
        let deadline = Instant::now() + PATIENCE;
        while is_alive(procs, pid, started) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(20));
        }
    }
    if is_alive(procs, pid, started) {
        refuse(format!("pid {pid} outlives SIGKILL"))
    } else {
        Ok(Some(outcome.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_process_with_another_start_time_is_not_signalled() {
        let mut child = std::process::Command::new("sleep")
            .arg("600")
            .spawn()
            .unwrap();
        let procs = Procs("/proc".into());
        let started = procs.process(child.id()).unwrap().started;
        assert_eq!(
            end(&procs, child.id(), started - 1).unwrap().unwrap(),
            "it had already ended"
        );
        assert!(child.try_wait().unwrap().is_none());
        assert_eq!(
            end(&procs, child.id(), started).unwrap().unwrap(),
            "it ended on SIGTERM"
        );
        child.wait().unwrap();
    }
}
