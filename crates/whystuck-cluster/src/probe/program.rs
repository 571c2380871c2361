//! The files that make this program run in an image that has nothing but busybox.

use std::{io, path::Path, process::Command};

use whystuck_model::object::NodeInfo;

const FOLDER: &str = "/tmp/whystuck";

/// A program to send.
pub struct Program {
    /// Each file's path in the pod, and its content.
    pub files: Vec<(String, Vec<u8>)>,
    /// The words that run it there.
    pub command: Vec<String>,
}

/// Whether this very program can run on a node.
pub fn fits(node: &NodeInfo) -> bool {
    let ours = match std::env::consts::ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "powerpc64" => "ppc64le",
        other => other,
    };
    cfg!(target_os = "linux") && (node.architecture.is_empty() || node.architecture == ours)
}

impl Program {
    /// A static build that the user has named.
    pub fn given(path: &Path) -> io::Result<Self> {
        let main = format!("{FOLDER}/whystuck");
        Ok(Self {
            files: vec![(main.clone(), std::fs::read(path)?)],
            command: vec![main],
        })
    }

    /// This program, with its loader and libraries if it has any.
    pub fn own() -> io::Result<Self> {
        let path = std::env::current_exe()?;
        let mut program = Self::given(&path)?;
        // With this variable the loader lists what it would load. A static program just prints its version.
        let listing = Command::new(path)
            .arg("--version")
            .env("LD_TRACE_LOADED_OBJECTS", "1")
            .output()?
            .stdout;
        for line in String::from_utf8_lossy(&listing).lines() {
            let Some((entry, _)) = line.trim().rsplit_once(" (") else {
                continue;
            };
            let (name, source) = entry.split_once(" => ").unwrap_or((entry, entry));
            if !source.starts_with('/') {
                continue;
            }
            let copy = format!("{FOLDER}/{}", name.rsplit('/').next().unwrap_or(name));
            if name.contains("/ld") {
                program.command.splice(
                    ..0,
                    [copy.clone(), "--library-path".to_owned(), FOLDER.to_owned()],
                );
            }
            program.files.push((copy, std::fs::read(source)?));
        }
        Ok(program)
    }
}

/// The command that takes one file from its input. Older servers can't signal the input's end, so it counts bytes.
pub fn receiver(path: &str, length: usize) -> Vec<String> {
    let script = format!(r#"mkdir -p {FOLDER} && head -c {length} >"$0" && chmod +x "$0""#);
    ["sh", "-c", &script, path].map(str::to_owned).to_vec()
}
