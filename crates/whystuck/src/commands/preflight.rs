//! `whystuck preflight TYPE/NAME`

use std::time::Duration;

use whystuck_model::question::Topic;
use whystuck_session::{
    connect,
    error::Error,
    targets::{self, Namesakes},
};

use crate::{
    cli::{Options, Targets},
    render, setup,
};

pub async fn run(targets: &Targets, options: &Options) -> Result<u8, Error> {
    let pairs = targets::split(&targets.words)?;
    if pairs.is_empty() {
        return Err(Error::Usage(
            "name what would be deleted, as TYPE/NAME".to_owned(),
        ));
    }
    let session = &setup::session(options)?;
    let (recording, report) = connect::remote(session, Duration::ZERO, async |cluster, sources| {
        let keys = targets::keys(&pairs, cluster, session, Namesakes::All).await?;
        sources
            .investigate(session.ask(Topic::Preflight(keys)))
            .await
    })
    .await?;
    targets::require_namespace(&report)?;
    render::show(&report, &recording, options)
}
