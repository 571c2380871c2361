//! `whystuck watch`: the same diagnosis, again and again. It never fixes anything.

use std::{cell::RefCell, time::Duration};

use whystuck_cluster::Cluster;
use whystuck_knowledge::Described;
use whystuck_model::{cause::CauseId, host::Host, question::Topic, report::Report};

use self::{event::Listener, metrics::Gauges, standing::Standing};
use crate::{
    connect,
    error::Error,
    event::Progress,
    investigate::Nodes,
    node::{Outcome, Task},
    session::Session,
    targets,
};

mod event;
mod metrics;
mod standing;
mod watcher;

pub use self::event::{Transition, WatchEvent, Watching};

/// Watches until it is interrupted, or until `tell` wants no more.
pub async fn run(watching: &Watching, session: &Session, tell: &Listener<'_>) -> Result<u8, Error> {
    let listener =
        futures::future::OptionFuture::from(watching.listen.as_deref().map(metrics::bind))
            .await
            .transpose()?;
    let cluster = connect::cluster(session).await?;
    targets::require_given_namespace(&cluster, session).await?;
    let gauges = RefCell::new(Gauges::default());
    let mut standing = Standing::new(watching, tell, &gauges);
    let work = async {
        match &watching.node {
            Some(node) => on_node(&cluster, node, watching.interval, session, &mut standing).await,
            None => watcher::run(&cluster, watching.interval, session, &mut standing).await,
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
        && host
            .processes
            .values()
            .all(|process| process.blocked.is_none())
}

async fn on_node(
    cluster: &Cluster,
    node: &str,
    interval: Duration,
    session: &Session,
    standing: &mut Standing<'_>,
) -> Result<(), Error> {
    let sources = connect::sources(
        session,
        Ok(cluster),
        Nodes::Local(node.to_owned(), None.into()),
    );
    loop {
        cluster.forgive();
        let mut report = match sources
            .on_node(node, &Task::Inspect)
            .await
            .map_err(|failure| Error::Node(failure.to_string()))?
        {
            Outcome::Seen(host, _) if is_calm(&host) => {
                Report::new(Vec::new(), Vec::new(), Vec::new())
            }
            _ => {
                sources
                    .investigate_with(
                        session.ask(Topic::Node(node.to_owned())),
                        &Progress::silent(),
                    )
                    .await?
                    .1
            }
        };
        // What the API shows is the watcher's to report.
        report.findings.retain(|finding| {
            finding.cause.is_on_node() && finding.cause != CauseId::KUBELET_PENDING
        });
        let is_whole = report.gaps.iter().all(|gap| !gap.affects_answer);
        if !standing.update(cluster, report, &|_| !is_whole).await? {
            return Ok(());
        }
        standing.tick(is_whole);
        tokio::time::sleep(interval.max(Duration::from_secs(1))).await;
    }
}
