//! `whystuck fix`, and `whystuck host fix`

use whystuck_engine::plan::Consent;
use whystuck_model::{question::Topic, report::Risk};
use whystuck_session::{
    connect,
    error::Error,
    fix::Fix,
    investigate::{Nodes, Sources},
    targets::{self, Namesakes},
};

use crate::{
    cli::{Options, Targets, Terms},
    render::fix::{Screen, is_attended},
    setup,
};

pub async fn in_cluster(targets: &Targets, terms: &Terms, options: &Options) -> Result<u8, Error> {
    let pairs = targets::split(&targets.words)?;
    let session = &setup::session_for_plan(options)?;
    connect::remote(session, terms.timeout, async |cluster, sources| {
        let topic = targets::topic(&pairs, cluster, session, Namesakes::One).await?;
        fix(sources, topic, &[], terms, options).await
    })
    .await
}

pub async fn on_node(
    name: Option<&str>,
    pods: &[String],
    terms: &Terms,
    options: &Options,
) -> Result<u8, Error> {
    let work = async |name: &str, sources: &Sources<'_>| {
        fix(sources, Topic::Node(name.to_owned()), pods, terms, options).await
    };
    connect::local(&setup::session_for_plan(options)?, name, work).await
}

async fn fix(
    sources: &Sources<'_>,
    topic: Topic,
    pods: &[String],
    terms: &Terms,
    options: &Options,
) -> Result<u8, Error> {
    let cluster = sources.cluster.as_ref().ok().map(|cluster| &cluster.id);
    let screen = Screen::new(options, terms.yes, cluster, &topic);
    let fix = Fix {
        sources,
        topic: topic.clone(),
        consent: consent(sources, pods, terms),
        is_dry_run: terms.dry_run,
        timeout: terms.timeout,
        lasting_flags: &screen.lasting_flags,
        front_end: &screen,
    };
    let (status, look) = fix.run().await?;
    screen.data(&look)?;
    Ok(status)
}

fn consent(sources: &Sources<'_>, pods: &[String], terms: &Terms) -> Consent {
    let allow = match terms.allow.as_deref() {
        Some("destructive") => Risk::Destructive,
        Some("disruptive") => Risk::Disruptive,
        // Someone who is asked can say yes to a disruptive step.
        None if !terms.yes => Risk::Disruptive,
        _ => Risk::Safe,
    };
    Consent {
        allow,
        remedy: terms.remedy.clone(),
        pods: pods.to_vec(),
        off: terms.node_is_off.clone(),
        reaches_nodes: !matches!(sources.nodes, Nodes::Unreached),
        is_prompted: !terms.yes && is_attended(),
    }
}
