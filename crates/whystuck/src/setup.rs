//! Makes a session from the command line.

use std::path::PathBuf;

use whystuck_knowledge::Knowledge;
use whystuck_session::{
    error::Error,
    event::Event,
    node::Layout,
    session::{Probe, Session},
};

use crate::{
    cli::Options,
    progress::{self, ProgressLine},
    terminal,
};

pub fn session(options: &Options) -> Result<Session, Error> {
    Ok(with(options, knowledge(options, false)?))
}

pub fn session_for_plan(options: &Options) -> Result<Session, Error> {
    Ok(with(options, knowledge(options, true)?))
}

fn with(options: &Options, knowledge: &'static Knowledge) -> Session {
    let (probe, node) = (&options.probe, &options.node);
    let line = ProgressLine::default();
    Session {
        connection: options.connection.settings(),
        flags: options.connection.flags(),
        namespace: options.namespace.clone().filter(|name| !name.is_empty()),
        all_namespaces: options.all_namespaces,
        selector: options.selector.clone(),
        overdue: options.overdue,
        probe: probe.allowed.then(|| Probe {
            image: probe.image.clone(),
            binary: probe.binary.clone(),
            namespace: probe.namespace.clone(),
            timeout: probe.timeout,
        }),
        layout: Layout {
            root: node.root.clone(),
            kubelet_root: node.kubelet_root.clone(),
            cri_socket: node.cri_socket.clone(),
            caller: None,
        },
        knowledge,
        observer: Box::new(move |event| show(event, &line)),
    }
}

fn show(event: Event<'_>, line: &ProgressLine) {
    match event {
        Event::Busy(activity) => line.set(&progress::describe(activity)),
        Event::Idle => line.clear(),
        Event::ProbeLeft(why, removal) => {
            terminal::tell(&format!(
                "whystuck: a probe pod could not be removed ({why}); run: {removal}"
            ));
        }
    }
}

fn knowledge(options: &Options, is_for_plan: bool) -> Result<&'static Knowledge, Error> {
    let mut folders = options.knowledge.clone();
    folders.extend(own_folder().filter(|folder| folder.is_dir()));
    if folders.is_empty() {
        return Ok(Knowledge::built_in());
    }
    // It is needed until the program ends.
    Ok(Box::leak(Box::new(whystuck_knowledge::load(
        &folders,
        is_for_plan,
    )?)))
}

fn own_folder() -> Option<PathBuf> {
    let given = |name| {
        std::env::var_os(name)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    let configuration = given("XDG_CONFIG_HOME")
        .or_else(|| given("APPDATA"))
        .or_else(|| Some(std::env::home_dir()?.join(".config")))?;
    Some(configuration.join("whystuck").join("knowledge"))
}
