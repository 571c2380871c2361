//! The lines of one JSON or YAML document, or of one `kubectl describe`.

use whystuck_model::pattern::Pattern;

use super::line;
use crate::{
    kubectl::{command::Command, describe, json, rows, table::Table, yaml},
    reader::{Place, Reader},
};

static YAML_START: Pattern = Pattern::new(
    r#"^\s*(?:- )?(?:(?:apiVersion|kind|creationTimestamp|deletionTimestamp|deletionGracePeriodSeconds|generateName|lastTransitionTime|lastProbeTime|lastHeartbeatTime|phase|namespace|name): \S+|(?:metadata|items|spec|status|conditions|finalizers|ownerReferences|annotations|labels|involvedObject):)$|^\s*- (?:type|message): "#,
);
static YAML_LINE: Pattern =
    Pattern::new(r#"^(?:\s|-|#|\.\.\.|[a-z"'][^\s:]*(?::[^\s:]+)*:(?:\s|$))"#);
static JSON_START: Pattern =
    Pattern::new(r#"^\s*(?:\[?\{\s*$|\[\s*$|\[?\{\s*"|"[\w./-]+" ?: ?[\[{"0-9tfn])"#);
static DESCRIPTION_START: Pattern = Pattern::new(
    r"^\s*(?:(?:Name|Namespace|Controlled By|Finalizers|Deletion Timestamp):\s+\S+|Status:\s+Terminating.*)$",
);

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Json,
    Yaml,
    Description,
}

pub struct Block {
    form: Form,
    text: String,
    number: u64,
    depth: json::Depth,
    /// Whether it began in the middle of a document, and so has more closing brackets than opening ones.
    is_fragment: bool,
    is_indented: bool,
    was_blank: bool,
}

impl Block {
    /// The block that this line begins, if it begins one.
    pub fn opened_by(line: &str, number: u64, is_logged: bool) -> Option<Self> {
        let embedded = || {
            if !line.contains("\"metadata\":{") {
                return None;
            }
            ["{\"kind\":", "{\"apiVersion\":", "{\"metadata\":{"]
                .iter()
                .filter_map(|start| line.find(start))
                .min()
        };
        let (form, line) = match is_logged {
            true => (Form::Json, line.get(embedded()?..)?),
            false if JSON_START.is_match(line) => (Form::Json, line),
            false if YAML_START.is_match(line) => (Form::Yaml, line),
            false if DESCRIPTION_START.is_match(line) => (Form::Description, line),
            false => (Form::Json, line.get(embedded()?..)?),
        };
        let is_fragment = form == Form::Json && line.trim_start().starts_with('"');
        let mut block = Self {
            form,
            text: String::new(),
            number,
            depth: json::Depth::default(),
            is_fragment,
            is_indented: false,
            was_blank: false,
        };
        block.add(line);
        Some(block)
    }

    /// Whether its first line can't be the rest of some message.
    pub fn is_sure(&self) -> bool {
        self.text.starts_with("apiVersion")
            || self.text.starts_with("Name:")
            || self.text.starts_with('{')
    }

    pub fn size(&self) -> usize {
        self.text.len()
    }

    fn add(&mut self, line: &str) {
        if self.form == Form::Json {
            self.depth.feed(line);
        }
        self.is_indented |= line.starts_with(' ');
        self.was_blank = line.trim().is_empty();
        self.text.extend([line, "\n"]);
    }

    /// Adds a line, if it belongs to the block.
    pub fn takes(&mut self, line: &str) -> bool {
        let is_other = || {
            line::is_logged(line.as_bytes())
                || (line.trim_start().starts_with("NAME") && Table::headed(line, None).is_some())
        };
        let belongs = match self.form {
            Form::Json => {
                let is_json = line
                    .trim_start()
                    .chars()
                    .next()
                    .is_none_or(|first| "\"{}[].…".contains(first) || line.starts_with(' '));
                is_json
                    && (self.is_fragment || self.depth.is_open())
                    && !(line.starts_with("{\"")
                        && self.text.len() > 100
                        && self.text.lines().nth(1).is_none())
            }
            // Without its indentation, a folded message runs on at the margin.
            Form::Yaml => {
                let is_folded = !self.was_blank
                    && !self.is_indented
                    && line.is_ascii()
                    && !line.starts_with(['{', '['])
                    && !DESCRIPTION_START.is_match(line);
                (line.is_empty() || YAML_LINE.is_match(line) || is_folded)
                    && !is_other()
                    && !rows::is_deletion(line)
                    && !(line.starts_with("error: ") || line.trim_start().starts_with("Error from"))
            }
            Form::Description => {
                let is_next = line.starts_with("Name:")
                    && (self.was_blank || self.text.contains("\nEvents:"));
                let is_own = line.is_empty()
                    || line.starts_with([' ', '\t'])
                    || !self.was_blank
                    || line.ends_with(':')
                    || line.starts_with("No ");
                is_own
                    && !is_next
                    && !is_other()
                    && !line.starts_with("apiVersion:")
                    && !line.starts_with('{')
                    && !rows::is_deletion(line)
                    && !line.trim_start().starts_with("Error from")
            }
        };
        if belongs {
            self.add(line);
        }
        belongs
    }

    pub fn finish(
        self,
        reader: &mut Reader,
        source: &str,
        command: Option<&Command>,
    ) -> Result<(), String> {
        let (place, kind) = (
            Place {
                source,
                line: self.number,
            },
            command.and_then(|command| command.kind.as_ref()),
        );
        let before = reader.understood + reader.logs.understood;
        match self.form {
            Form::Json => json::documents(&self.text, |value| reader.document(place, value, kind))?,
            Form::Yaml => yaml::documents(&self.text, |value, listed| {
                reader.document(place, value, listed.or(kind))
            })?,
            Form::Description => describe::read(reader, place, &self.text, command),
        }
        // It only looked like a document.
        if reader.understood + reader.logs.understood == before && self.text.len() < 1 << 20 {
            (self.number..)
                .zip(self.text.lines())
                .for_each(|(line, text)| {
                    rows::message(reader, Place { source, line }, text, None, command)
                });
        }
        Ok(())
    }
}
