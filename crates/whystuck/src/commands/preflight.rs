//! `whystuck preflight TYPE/NAME`

use std::time::Duration;

use whystuck_core::diagnose::Topic;

use crate::{
    cli::{Options, Targets},
    connect,
    error::Error,
    render,
    targets::{self, Namesakes},
};

pub async fn run(targets: &Targets, options: &Options) -> Result<u8, Error> {
    let pairs = targets::split(&targets.words)?;
    if pairs.is_empty() {
        return Err(Error::Usage("name what would be deleted, as TYPE/NAME".to_owned()));
    }
    let (recording, report) = connect::remote(options, Duration::ZERO, async |cluster, sources| {
        let keys = targets::keys(&pairs, cluster, options, Namesakes::All).await?;
        sources.investigate(options.ask(Topic::Preflight(keys))).await
    })
    .await?;
    targets::require_namespace(&report)?;
    render::show(&report, &recording, options)
}
