//! `whystuck read PATH...`

use std::path::PathBuf;

use whystuck_core::diagnose::{Topic, diagnose};
use whystuck_read::Reader;

use crate::{cli::Options, error::Error, progress::Progress, render};

pub fn run(paths: &[PathBuf], options: &Options) -> Result<u8, Error> {
    let mut reader = Reader::default();
    for path in paths {
        if path.as_os_str() == "-" {
            reader.stream("standard input", std::io::stdin().lock())?;
        } else {
            let _progress = Progress::start(&format!("Reading {}", path.display()));
            reader.path(path)?;
        }
    }
    let question = options.ask(Topic::Input);
    let mut recording = reader.finish(question.overdue);
    recording.question.flags = question.flags;
    render::show(&diagnose(&recording.evidence, &recording.question, recording.time).report, &recording, options)
}
