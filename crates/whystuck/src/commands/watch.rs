//! `whystuck watch`

use jiff::Timestamp;
use whystuck_model::{phrase, report::Finding, time};
use whystuck_session::{
    error::Error,
    watch::{self, Transition, WatchEvent, Watching},
};

use crate::{
    cli::{Format, Options, WatchOptions},
    render::{self, text},
    setup, terminal,
};

pub async fn run(given: &WatchOptions, options: &Options) -> Result<u8, Error> {
    if !matches!(options.output, Format::Text | Format::Json) || options.probe.allowed {
        return Err(Error::Usage(
            "watch prints text or json, and doesn't probe; on a node, use --node".to_owned(),
        ));
    }
    let watching = Watching {
        listen: given.listen.clone(),
        events: given.events,
        node: given.node.clone(),
        interval: given.interval,
    };
    watch::run(&watching, &setup::session(options)?, &|event| {
        show(event, options.output)
    })
    .await
}

/// Returns whether the output still has a reader.
fn show(event: WatchEvent<'_>, format: Format) -> Result<bool, Error> {
    match event {
        WatchEvent::Finding(now, transition, finding) => {
            return terminal::is_read(&(line(now, transition, finding, format) + "\n"));
        }
        WatchEvent::Unread(gap) => {
            terminal::tell(&format!("whystuck: can't read {}: {}", gap.what, gap.why))
        }
        WatchEvent::NotRecorded(why) => {
            terminal::tell(&format!("whystuck: can't record an Event: {why}"))
        }
    }
    Ok(true)
}

fn line(now: Timestamp, transition: Transition, finding: &Finding, format: Format) -> String {
    let time = time::stamp(now);
    let event = match transition {
        Transition::Appeared => "appeared",
        Transition::Changed => "changed",
        Transition::Cleared => "cleared",
    };
    if format == Format::Json {
        let line = serde_json::json!({"schemaVersion": 1, "time": time, "event": event, "finding": finding});
        return render::escape_json(&line.to_string());
    }
    let subjects = phrase::list(finding.subjects.iter().map(text::name), 2);
    let Finding {
        cause,
        confidence,
        summary,
        ..
    } = finding;
    phrase::printable(&format!(
        "{time} {event:<8} {cause} ({confidence}) {subjects}: {summary}"
    ))
    .into_owned()
}
