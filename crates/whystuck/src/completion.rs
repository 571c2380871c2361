//! Completion, for shells and for kubectl.

use std::{ffi::OsStr, time::Duration};

use clap::{CommandFactory, FromArgMatches};
use clap_complete::{
    ArgValueCandidates, ArgValueCompleter, CompleteEnv, CompletionCandidate, env::Shells,
};
use whystuck_cluster::{Cluster, Settings};
use whystuck_knowledge::{Described, Knowledge};
use whystuck_model::{
    evidence::{Discovery, Evidence, Query},
    phrase,
};
use whystuck_session::{error::Error, runtime::runtime};

use crate::{cli::Cli, terminal};

const VARIABLE: &str = "WHYSTUCK_COMPLETE";
/// The first argument with which kubectl's completion script calls the program.
const FOR_KUBECTL: &str = "__complete";
/// Nobody waits longer than this for a tab.
const PATIENCE: Duration = Duration::from_secs(2);

/// Answers a request for completions, if that is what this run is.
pub fn answer() -> bool {
    let mut words: Vec<_> = std::env::args_os().collect();
    if words.get(1).is_none_or(|word| word != FOR_KUBECTL) {
        return CompleteEnv::with_factory(command)
            .var(VARIABLE)
            .try_complete(words, None)
            .unwrap_or_default();
    }
    words.remove(1);
    if words.len() == 1 {
        words.push("".into());
    }
    let last = words.len() - 1;
    let candidates =
        clap_complete::engine::complete(&mut command(), words, last, None).unwrap_or_default();
    let lines: Vec<_> = candidates
        .iter()
        .map(|candidate| format!("{}\n", candidate.get_value().to_string_lossy()))
        .collect();
    // 4 tells kubectl to offer no file names.
    let _ = terminal::print(&format!("{}:4\n", lines.concat()));
    true
}

/// The script that hooks completion into a shell.
pub fn script(shell: &str) -> Result<String, Error> {
    let shells = Shells::builtins();
    let Some(completer) = shells.completer(shell) else {
        return Ok(format!(
            "#!/bin/sh\nexec kubectl-whystuck {FOR_KUBECTL} \"$@\"\n"
        ));
    };
    let mut script = Vec::new();
    let written =
        completer.write_registration(VARIABLE, "whystuck", "whystuck", "whystuck", &mut script);
    written.map_err(|source| Error::Write {
        what: "the script".to_owned(),
        source,
    })?;
    Ok(String::from_utf8_lossy(&script).into_owned())
}

/// The command line, with a source of candidates for each argument that has one.
fn command() -> clap::Command {
    with_candidates(Cli::command())
}

fn with_candidates(command: clap::Command) -> clap::Command {
    command
        .mut_subcommands(with_candidates)
        .mut_args(|argument| match argument.get_id().as_str() {
            "words" => argument.add(ArgValueCompleter::new(targets)),
            "namespace" => argument.add(ArgValueCandidates::new(namespaces)),
            "context" => argument.add(ArgValueCandidates::new(contexts)),
            "cause" => argument.add(ArgValueCandidates::new(causes)),
            _ => argument,
        })
}

fn causes() -> Vec<CompletionCandidate> {
    Knowledge::causes()
        .into_iter()
        .map(|cause| CompletionCandidate::new(cause.as_str()).help(Some(cause.title().into())))
        .collect()
}

fn contexts() -> Vec<CompletionCandidate> {
    candidates(whystuck_cluster::contexts())
}

fn namespaces() -> Vec<CompletionCandidate> {
    candidates(
        typed()
            .and_then(|cli| names(&cli, "namespaces"))
            .unwrap_or_default(),
    )
}

fn targets(current: &OsStr) -> Vec<CompletionCandidate> {
    let (Some(cli), Some(current)) = (typed(), current.to_str()) else {
        return Vec::new();
    };
    let words = match (
        current.split_once('/'),
        cli.targets.words.first().filter(|word| !word.contains('/')),
    ) {
        (Some((kind, _)), _) => names(&cli, kind)
            .map(|names| names.iter().map(|name| format!("{kind}/{name}")).collect()),
        (None, Some(kind)) => names(&cli, kind),
        (None, None) => {
            let discovery =
                with_cluster(&cli, async |cluster| Some((*cluster.discovery()).clone()))
                    .unwrap_or_else(Discovery::built_in);
            Some(
                discovery
                    .deletable()
                    .map(|resource| resource.kind.for_kubectl())
                    .collect(),
            )
        }
    };
    candidates(
        words
            .into_iter()
            .flatten()
            .filter(|word: &String| word.starts_with(current))
            .collect(),
    )
}

fn candidates(words: Vec<String>) -> Vec<CompletionCandidate> {
    // Some kinds allow almost any name, and a shell inserts a candidate as it is.
    words
        .into_iter()
        .filter(|word| phrase::quote(word) == *word)
        .map(CompletionCandidate::new)
        .collect()
}

/// The command line so far, without the word that is being completed.
fn typed() -> Option<Cli> {
    let mut words: Vec<_> = std::env::args_os().skip(1).collect();
    let first = if words.first().is_some_and(|word| word == "--") {
        1
    } else {
        0
    };
    words.pop();
    if words
        .last()
        .is_some_and(|word| word == "-n" || word == "--namespace")
    {
        words.pop();
    }
    Cli::from_arg_matches(
        &Cli::command()
            .try_get_matches_from(words.into_iter().skip(first))
            .ok()?,
    )
    .ok()
}

fn names(cli: &Cli, word: &str) -> Option<Vec<String>> {
    with_cluster(cli, async |cluster| {
        let namespace = cli
            .options
            .namespace
            .as_deref()
            .unwrap_or(cluster.default_namespace());
        let discovery = cluster.discovery();
        let resource = discovery.resolve(word)?;
        let query = Query::all(resource.kind.clone())
            .within(resource.namespaced.then_some(namespace))
            .metadata();
        let mut evidence = Evidence::default();
        cluster.gather(&mut evidence, vec![query], &|_, _| {}).await;
        Some(evidence.objects.into_keys().map(|key| key.name).collect())
    })
}

fn with_cluster<T>(cli: &Cli, read: impl AsyncFnOnce(&Cluster) -> Option<T>) -> Option<T> {
    let settings = Settings {
        request_timeout: PATIENCE,
        ..cli.options.connection.settings()
    };
    let runtime = runtime().ok()?;
    let answer = runtime.block_on(async {
        tokio::time::timeout(PATIENCE, async {
            read(&Cluster::connect(&settings).await.ok()?).await
        })
        .await
    });
    runtime.shutdown_background();
    answer.ok()?
}
