//! Turns a recording into a replay: `tidy RECORDING.json REPLAY.yaml`.
//!
//! UIDs are numbered and the clock is set, so that two recordings of a fault can be compared. Then all that the report
//! doesn't depend on is cut.

use std::{collections::HashMap, env, error::Error, fs};

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use whystuck_engine::diagnose::diagnose;
use whystuck_knowledge::Knowledge;
use whystuck_model::{evidence::Need, pattern::Pattern, recording::Recording, report::Report};

static UID: Pattern =
    Pattern::new(r"[0-9a-f]{8}([-_])[0-9a-f]{4}[-_][0-9a-f]{4}[-_][0-9a-f]{4}[-_][0-9a-f]{12}");
static TIME: Pattern = Pattern::new(r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:]{8}(?:\.[0-9]+)?Z");
const NOON: &str = "2025-01-01T12:00:00Z";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [from, to] = arguments.as_slice() else {
        return Err("usage: tidy RECORDING.json REPLAY.yaml".into());
    };
    let text = fs::read_to_string(from)?;
    let recorded = serde_json::from_str::<Recording>(&text)?.time;
    let mut recording: Value = serde_json::from_str(&set_clock(&number_uids(&text), recorded)?)?;
    let wanted = answer(&recording).ok_or("the recording can't be read")?;

    let mut places = vec!["/evidence/discovery/resources".to_owned()];
    for part in ["observations", "objects", "answered", "failed"] {
        places.push(format!("/evidence/{part}"));
    }
    for node in keys(&recording, "/evidence/hosts") {
        for part in ["pods", "processes", "uses", "copies", "mounts"] {
            places.push(format!("/evidence/hosts/{node}/{part}"));
        }
    }
    places.push("/evidence".to_owned());
    for place in places {
        let all = keys(&recording, &place);
        cut(&mut recording, &place, &all, &wanted);
    }
    Ok(fs::write(to, serde_saphyr::to_string(&recording)?)?)
}

fn number_uids(text: &str) -> String {
    let mut numbers = HashMap::new();
    let mut numbered = text.to_owned();
    for found in UID.regex().captures_iter(text) {
        let (uid, [separator]) = found.extract();
        let next = numbers.len() + 1;
        let number = *numbers.entry(uid.replace('_', "-")).or_insert(next);
        let plain = format!("{number:08}-0000-4000-8000-{number:012}");
        numbered = numbered.replace(uid, &plain.replace('-', separator));
    }
    numbered
}

fn set_clock(text: &str, recorded: Timestamp) -> Result<String, Box<dyn Error>> {
    let shift = jiff::SignedDuration::from_secs(
        NOON.parse::<Timestamp>()?.as_second() - recorded.as_second(),
    );
    let (mut shifted, mut at) = (String::new(), 0);
    for found in TIME.regex().find_iter(text) {
        shifted += text.get(at..found.start()).unwrap_or_default();
        shifted += &found
            .as_str()
            .parse::<Timestamp>()?
            .checked_add(shift)?
            .to_string();
        at = found.end();
    }
    Ok(shifted + text.get(at..).unwrap_or_default())
}

fn answer(recording: &Value) -> Option<(Report, Vec<Need>)> {
    let recording = Recording::deserialize(recording).ok()?;
    let diagnosis = diagnose(
        &recording.evidence,
        Knowledge::built_in(),
        &recording.question,
        recording.time,
    );
    Some((diagnosis.report, diagnosis.needs))
}

/// The keys of a map, or the indices of a list, from the last to the first.
fn keys(recording: &Value, place: &str) -> Vec<String> {
    match recording.pointer(place) {
        Some(Value::Array(items)) => (0..items.len())
            .rev()
            .map(|index| index.to_string())
            .collect(),
        Some(Value::Object(fields)) => fields.keys().cloned().collect(),
        _ => Vec::new(),
    }
}

/// Removes these entries if the answer stays the same, and otherwise tries each half of them.
fn cut(recording: &mut Value, place: &str, keys: &[String], wanted: &(Report, Vec<Need>)) {
    let Some(entries) = recording.pointer_mut(place) else {
        return;
    };
    let before = entries.clone();
    for key in keys {
        match (&mut *entries, key.parse()) {
            (Value::Array(items), Ok(index)) => drop(items.remove(index)),
            (Value::Object(fields), _) => drop(fields.remove(key)),
            _ => {}
        }
    }
    if answer(recording).is_some_and(|answer| format!("{answer:?}") == format!("{wanted:?}")) {
        return;
    }
    if let Some(entries) = recording.pointer_mut(place) {
        *entries = before;
    }
    if keys.len() > 1 {
        let (first, second) = keys.split_at(keys.len() / 2);
        cut(recording, place, first, wanted);
        cut(recording, place, second, wanted);
    }
}
