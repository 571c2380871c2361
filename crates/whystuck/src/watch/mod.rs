//! `whystuck watch`: the same diagnosis, again and again. It never fixes anything.

mod board;
mod fleet;
mod metrics;

use std::{cell::RefCell, time::Duration};

use whystuck_cluster::Cluster;
use whystuck_core::{diagnose::Topic, host::Host, report::Report};

use self::{board::Board, metrics::Gauges};
use crate::{
    cli::{Format, Options, Watching},
    connect,
    error::Error,
    investigate::Nodes,
    node::{Outcome, Task},
    progress::Progress,
    targets,
};

pub async fn run(watching: &Watching, options: &Options) -> Result<u8, Error> {
    if !matches!(options.output, Format::Text | Format::Json) || options.probe.allowed {
        return Err(Error::Usage("watch prints text or json, and doesn't probe; on a node, use --node".to_owned()));
    }
    let listener =
        futures::future::OptionFuture::from(watching.listen.as_deref().map(metrics::bind)).await.transpose()?;
    let cluster = connect::cluster(options).await?;
    targets::require_given_namespace(&cluster, options).await?;
    let gauges = RefCell::new(Gauges::default());
    let mut board = Board::new(watching, options, &gauges);
    let work = async {
        match &watching.node {
            Some(node) => on_node(&cluster, node, watching.interval, options, &mut board).await,
            None => fleet::run(&cluster, watching.interval, options, &mut board).await,
        }
    };
    tokio::select! {
        result = work => result.map(|()| 0),
        () = metrics::serve(listener, &gauges) => Ok(0),
        () = connect::interruption() => Ok(0),
    }
}

/// Whether every pod on a node runs, so that the API needn't be asked.
fn is_calm(host: &Host) -> bool {
    host.runtime.failure.is_none()
        && host.gaps.is_empty()
        && host.copies.is_empty()
        && host.pods.values().all(|pod| host.is_live(pod))
        && host.processes.values().all(|process| process.blocked.is_none())
}

async fn on_node(
    cluster: &Cluster,
    node: &str,
    interval: Duration,
    options: &Options,
    board: &mut Board<'_>,
) -> Result<(), Error> {
    let sources = connect::sources(options, Ok(cluster), Nodes::Local(node.to_owned(), None.into()));
    loop {
        cluster.forgive();
        let mut report =
            match sources.on_node(node, &Task::Inspect).await.map_err(|failure| Error::Node(failure.to_string()))? {
                Outcome::Seen(host, _) if is_calm(&host) => Report::new(Vec::new(), Vec::new(), Vec::new()),
                _ => sources.investigate_with(options.ask(Topic::Node(node.to_owned())), &Progress::silent()).await?.1,
            };
        // What the API shows is the watcher's to report.
        report.findings.retain(|finding| finding.cause.is_on_node() && finding.cause.id != "kubelet-pending");
        let is_whole = report.gaps.iter().all(|gap| !gap.affects_answer);
        if !board.update(cluster, report, &|_| !is_whole).await? {
            return Ok(());
        }
        board.tick(is_whole);
        tokio::time::sleep(interval.max(Duration::from_secs(1))).await;
    }
}
