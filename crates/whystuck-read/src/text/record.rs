//! One message, with the lines that continue it.

use whystuck_model::pattern::Pattern;

use super::line;
use crate::{
    kubectl::{command::Command, rows},
    reader::{Place, Reader},
};

/// How many lines one message may take.
const MOST_LINES: usize = 24;

static KLOG: Pattern = Pattern::new(r"[IWEF][0-9]{4} [0-9:.]{8,} +[0-9]+ |level=|\{\x22");
static START: Pattern = Pattern::new(
    r"^\s*(?:[A-Z]{4}\[|[a-z]+: |[Ee]rror(?: from| when|:)|Warning|evicting |pod/|node/|[a-z_]+\.go:[0-9]+\])",
);
static SYSLOG: Pattern =
    Pattern::new(r"^.{0,120}?(?:\[[0-9]+\]:|kubelet:| std(?:err|out) [FP]) (.*)");

#[derive(Default)]
pub struct Record {
    first: Vec<u8>,
    rest: Vec<String>,
    number: u64,
    /// Whether it must be looked at. A line that no search has hit needn't be, unless something continues it.
    pub matters: bool,
}

impl Record {
    pub fn restart(&mut self, line: &[u8], number: u64, matters: bool) {
        self.first.clear();
        self.first.extend_from_slice(line);
        (self.number, self.matters) = (number, matters);
    }

    /// Whether it stops in the middle of a value that has several lines, such as the output of umount.
    pub fn is_open(&self) -> bool {
        let has = |phrase: &str| memchr::memmem::find(&self.first, phrase.as_bytes()).is_some();
        let is_closed = self
            .rest
            .last()
            .is_some_and(|line| line.trim_start().starts_with('>'));
        !is_closed
            && (self.first.ends_with(b"=<")
                || (has("nmount failed") && !has("Output:") && self.rest.len() < 4))
    }

    /// Adds a line, if it continues the message.
    pub fn takes(&mut self, line: &str, is_logged: bool) -> bool {
        if self.first.is_empty() || self.rest.len() >= MOST_LINES {
            return false;
        }
        let added = match is_logged {
            // The journal gives each line of a message its own prefix.
            true => (self.is_open() && !KLOG.is_match(line))
                .then(|| SYSLOG.find(line))
                .flatten(),
            false => {
                (self.is_open() || !(START.is_match(line) || KLOG.is_match(line))).then_some(line)
            }
        };
        self.matters |= added.is_some();
        added.map(|line| self.rest.push(line.to_owned())).is_some()
    }

    pub fn finish(&mut self, reader: &mut Reader, source: &str, command: Option<&Command>) {
        if std::mem::take(&mut self.matters) {
            let first = line::clean(&self.first).into_owned();
            let is_headed =
                line::is_logged(first.trim_start().as_bytes()) || rows::is_event(&first);
            let lines: Vec<_> = std::iter::once(first).chain(self.rest.drain(..)).collect();
            // A terminal breaks a long line in the middle of a word, and always at the same column.
            let width = lines.first().map_or(0, String::len);
            let is_cut = width >= 60
                && lines.len() > 2
                && lines
                    .iter()
                    .rev()
                    .skip(1)
                    .all(|line| line.len().abs_diff(width) <= 1);
            let cause = |text: &str| {
                reader
                    .logs
                    .knowledge
                    .recognise(text)
                    .map(|meaning| meaning.summary)
            };
            let is_cut = is_cut || (lines.len() > 1 && cause(&lines.join(" ")).is_none());
            let joined = lines.join(if is_cut { "" } else { " " });
            // Prose may stand right above or below a message.
            let whole = (lines.len() > 1 && !is_headed)
                .then(|| cause(&joined))
                .flatten();
            let alone: Vec<_> = (self.number..)
                .zip(&lines)
                .filter(|(_, line)| whole.is_some() && line.len() > 100 && cause(line).is_some())
                .collect();
            let is_enough = alone.iter().any(|(_, line)| cause(line) == whole)
                && lines
                    .iter()
                    .all(|line| line.len().abs_diff(width) > 20 || line.len() == width);
            if is_enough && !is_cut {
                alone.into_iter().for_each(|(line, text)| {
                    rows::message(reader, Place { source, line }, text, None, command)
                });
            } else {
                rows::message(
                    reader,
                    Place {
                        source,
                        line: self.number,
                    },
                    &joined,
                    None,
                    command,
                );
            }
        }
        self.first.clear();
    }
}
