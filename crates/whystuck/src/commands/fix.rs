//! `whystuck fix`, and `whystuck host fix`

use whystuck_core::diagnose::Topic;

use crate::{
    cli::{Options, Targets, Terms},
    connect,
    error::Error,
    fix::Fix,
    investigate::Sources,
    targets::{self, Namesakes},
};

pub async fn in_cluster(targets: &Targets, terms: &Terms, options: &Options) -> Result<u8, Error> {
    let pairs = targets::split(&targets.words)?;
    connect::remote(options, terms.timeout, async |cluster, sources| {
        let topic = targets::topic(&pairs, cluster, options, Namesakes::One).await?;
        Fix { sources, topic, pods: &[], terms, options }.run().await
    })
    .await
}

pub async fn on_node(name: Option<&str>, pods: &[String], terms: &Terms, options: &Options) -> Result<u8, Error> {
    let fix = async |name: &str, sources: &Sources<'_>| {
        Fix { sources, topic: Topic::Node(name.to_owned()), pods, terms, options }.run().await
    };
    connect::local(options, name, fix).await
}
