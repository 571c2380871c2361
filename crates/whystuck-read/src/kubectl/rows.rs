//! Lines of kubectl's output that stand alone: commands, confirmations, Events, and rows without their header.

use whystuck_knowledge::Described;
use whystuck_model::{
    object::{Key, Kind},
    pattern::Pattern,
    report::Fact,
};

use super::{
    command::{Command, Purpose},
    table::Table,
};
use crate::{
    reader::{Place, Reader},
    shape,
};

static DELETED: Pattern = Pattern::new(
    r#"^\s*([a-z][a-z0-9.]*) "([^"\s]+)" (?:force )?deleted(?: from ([a-z0-9-]+) namespace|())"#,
);
static EVENT: Pattern = Pattern::new(r"^.{0,200}?(?:^|\s)(?:Warning|Normal)\s+[A-Z][A-Za-z]+\s");
static EVENT_SUBJECT: Pattern = Pattern::new(
    r"^\s*(?:([a-z][a-z0-9-]*)\s+|()).{0,60}?(?:Warning|Normal)\s+\w+\s+([A-Za-z]+)/(\S+)\s",
);
static REPEATS: Pattern = Pattern::new(r"\(x([0-9]+) over ");
static TIMED_OUT: Pattern =
    Pattern::new(r"timed out waiting for the condition on [a-z0-9.]+/([a-z0-9.:-]+)");
static NOT_FOUND: Pattern =
    Pattern::new(r#"^\s*Error from server \(NotFound\): \S+ "([^"]+)" not found"#);
static FINALIZERS: Pattern = Pattern::new(r#"^\s*\[((?:"?[\w.-]+(?:/[\w./-]+)?"?[, ]?)+)\]"#);
static CREATED: Pattern = Pattern::new(r"SuccessfulCreate\s.*Created pod: ([a-z0-9.-]+)");

pub fn is_deletion(line: &str) -> bool {
    line.contains(" deleted") && DELETED.is_match(line)
}

pub fn is_event(line: &str) -> bool {
    (line.contains("Warning") || line.contains("Normal")) && EVENT.is_match(line)
}

/// Reads a confirmation or a row of a table, and tells whether the line was one.
pub fn read(
    reader: &mut Reader,
    place: Place<'_>,
    line: &str,
    table: Option<&Table>,
    command: Option<&Command>,
) -> bool {
    if let Some([word, name, namespace]) = DELETED.groups(line) {
        let kind = shape::kind_named(word).unwrap_or_else(|| Kind::from(word.to_owned()));
        let namespace = Some(namespace.to_owned())
            .filter(|name| !name.is_empty())
            .or(command.and_then(|command| command.namespace.clone()));
        reader.deletion(Key {
            kind,
            namespace,
            name: name.to_owned(),
        });
        return true;
    }
    if let Some(name) = TIMED_OUT.find(line) {
        reader.outlived_deletion(place, name);
    }
    let shown = command.and_then(|command| Some((command.purpose, command.target()?)));
    match (shown, FINALIZERS.find(line)) {
        (Some((Purpose::ShowingFinalizers, key)), Some(names)) => {
            let names = names.split(['"', ',', ' ']).filter(|name| !name.is_empty());
            reader.finalizers(place, &key, names.map(str::to_owned).collect());
            return true;
        }
        (Some((Purpose::Showing, key)), _) if NOT_FOUND.find(line) == Some(&key.name) => {
            reader.gone(&key);
            return true;
        }
        _ => {}
    }
    table.is_some_and(|table| table.row(reader, place, line))
        || Table::implied_by(line, command).is_some_and(|table| table.row(reader, place, line))
}

/// Reads an Event's row, an error of kubectl or a log line.
pub fn message(
    reader: &mut Reader,
    place: Place<'_>,
    text: &str,
    subject: Option<&Key>,
    command: Option<&Command>,
) {
    if !is_event(text) {
        let is_error = text
            .trim_start()
            .get(..5)
            .is_some_and(|start| start.eq_ignore_ascii_case("error"));
        let failed = |purpose| command.filter(|command| is_error && command.purpose == purpose);
        let is_refusal = || {
            reader
                .logs
                .knowledge
                .recognise(text)
                .is_some_and(|meaning| meaning.cause.is_refusal())
        };
        if failed(Purpose::Creating).is_some() && is_refusal() {
            reader.understood += 1;
            return;
        }
        let target = failed(Purpose::Deleting).and_then(Command::target);
        reader.message(place, text, subject.or(target.as_ref()));
        return;
    }
    reader.understood += 1;
    let named = EVENT_SUBJECT
        .groups(text)
        .map(|[namespace, kind, name]| Key {
            kind: shape::kind_named(kind).unwrap_or_else(|| Kind::new("", kind)),
            namespace: Some(namespace.to_owned())
                .filter(|name| !name.is_empty())
                .or(command.and_then(|command| command.namespace.clone())),
            name: name.to_owned(),
        });
    if let Some((name, owner)) = CREATED.find(text).zip(subject.or(named.as_ref())) {
        reader.creation(place, owner, name);
    }
    let seen = Fact {
        count: REPEATS.find(text).and_then(|count| count.parse().ok()),
        ..Fact::new("", "")
    };
    reader.logs.event(
        place.source,
        place.line,
        text,
        subject.or(named.as_ref()),
        seen,
    );
}
