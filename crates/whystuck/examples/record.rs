//! The program, which also saves its evidence in the file that `$RECORDING` names. The live tests record with it.

use std::{env, fs, process::ExitCode};

use whystuck_model::recording::Recording;

fn keep(recording: &Recording) {
    let saved = match (env::var_os("RECORDING"), serde_json::to_vec(recording)) {
        (Some(path), Ok(json)) => fs::write(path, json).is_ok(),
        _ => false,
    };
    assert!(saved, "can't save the evidence; set RECORDING to a file");
}

fn main() -> ExitCode {
    whystuck::main_keeping(Some(keep))
}
