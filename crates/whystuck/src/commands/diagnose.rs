//! `whystuck [TYPE/NAME...]`

use std::time::Duration;

use whystuck_core::{evidence::Recording, report::Report};

use crate::{
    cli::{Options, Targets},
    connect,
    error::Error,
    render,
    targets::{self, Namesakes},
};

pub async fn investigate(targets: &Targets, options: &Options) -> Result<(Recording, Report), Error> {
    let pairs = targets::split(&targets.words)?;
    connect::remote(options, Duration::ZERO, async |cluster, sources| {
        let topic = targets::topic(&pairs, cluster, options, Namesakes::All).await?;
        let (recording, report) = sources.investigate(options.ask(topic)).await?;
        targets::require_namespace(&report)?;
        Ok((recording, report))
    })
    .await
}

pub async fn run(targets: &Targets, options: &Options) -> Result<u8, Error> {
    let (recording, report) = investigate(targets, options).await?;
    render::show(&report, &recording, options)
}
