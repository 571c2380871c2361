//! Splits text into log records, documents, descriptions and tables, which may be mixed in any order.

use std::io::{self, Read};

use self::{block::Block, record::Record};
use crate::{
    kubectl::{command::Command, rows, table::Table},
    limits::{LARGEST_DOCUMENT, LONGEST_LINE, unusable},
    reader::{Place, Reader},
    sosreport::Sosreport,
};

mod block;
mod line;
mod record;

const CHUNK: usize = 256 << 10;

fn past_limit(what: &str, bytes: usize) -> io::Error {
    unusable(format!(
        "{what} is over {} MiB, which is past the limit",
        bytes >> 20
    ))
}

/// Reads text to its end, in constant memory unless it holds a document.
pub fn read(reader: &mut Reader, source: &str, mut text: impl Read) -> io::Result<()> {
    let mut buffer = Vec::new();
    if Sosreport::wants(source) {
        text.take(LONGEST_LINE as u64).read_to_end(&mut buffer)?;
        reader
            .sosreport
            .take(source, &String::from_utf8_lossy(&buffer));
        return Ok(());
    }
    let mut splitter = Splitter {
        reader,
        source,
        number: 0,
        record: Record::default(),
        block: None,
        table: None,
        command: None,
    };
    loop {
        let kept = buffer.len();
        buffer.reserve(CHUNK);
        let is_end = text.by_ref().take(CHUNK as u64).read_to_end(&mut buffer)? == 0;
        let fresh = buffer.get(kept..).unwrap_or_default();
        // Old Macs, and programs that draw progress, end their lines with a carriage return alone.
        let last = memchr::memrchr(b'\n', fresh).or_else(|| memchr::memrchr(b'\r', fresh));
        let whole = if is_end {
            buffer.len()
        } else {
            last.map_or(0, |newline| kept + newline + 1)
        };
        splitter.lines(buffer.get(..whole).unwrap_or_default())?;
        buffer.drain(..whole);
        let limit = if matches!(buffer.as_slice(), [b'{', b'"', ..] | [b'[', b'{', ..]) {
            LARGEST_DOCUMENT
        } else {
            LONGEST_LINE
        };
        if buffer.len() > limit {
            return Err(past_limit(&format!("line {}", splitter.number + 1), limit));
        }
        if is_end {
            splitter.close()?;
            splitter.reader.logs.presumed = None;
            return Ok(());
        }
    }
}

struct Splitter<'a> {
    reader: &'a mut Reader,
    source: &'a str,
    number: u64,
    record: Record,
    block: Option<Block>,
    table: Option<Table>,
    /// The last kubectl command at a prompt, which tells the kind and namespace of what follows.
    command: Option<Command>,
}

impl Splitter<'_> {
    fn lines(&mut self, text: &[u8]) -> io::Result<()> {
        let separator = if memchr::memchr(b'\n', text).is_some() {
            b'\n'
        } else {
            b'\r'
        };
        let (mut start, mut hits) = (
            0,
            self.reader.logs.knowledge.hits(text).into_iter().peekable(),
        );
        let unended = (!text.is_empty() && text.last() != Some(&separator)).then_some(text.len());
        for end in memchr::memchr_iter(separator, text).chain(unended) {
            let line = text.get(start..end).unwrap_or_default();
            self.number += 1;
            let has_hit = std::iter::from_fn(|| hits.next_if(|&at| at <= end)).count() > 0;
            // Most of a log is lines that mean nothing here. They are not even decoded.
            let may_continue = self.record.matters && self.record.is_open();
            if self.block.is_none() && !may_continue && line::is_logged(line) && !has_hit {
                self.table = None;
                self.record
                    .finish(self.reader, self.source, self.command.as_ref());
                self.record.restart(line, self.number, false);
            } else {
                self.line(&line::clean(line))?;
            }
            start = end + 1;
        }
        Ok(())
    }

    fn line(&mut self, line: &str) -> io::Result<()> {
        let command = line::prompted(line);
        let is_break = command.is_some() || line::is_fence(line);
        if let Some(block) = &mut self.block {
            if !is_break && block.takes(line) {
                return if block.size() > LARGEST_DOCUMENT {
                    Err(past_limit("a document", LARGEST_DOCUMENT))
                } else {
                    Ok(())
                };
            }
            self.close()?;
        }
        let place = Place {
            source: self.source,
            line: self.number,
        };
        if is_break || line.trim().is_empty() {
            self.close()?;
            if is_break {
                let command = command.map(Command::parse);
                self.reader.logs.presumed = command.as_ref().and_then(Command::target);
                (self.command, self.table) = (command.or(self.command.take()), None);
            }
            return Ok(());
        }
        // In Markdown, a block of code may be indented as a whole.
        let line = if line::is_logged(line.trim_start().as_bytes()) {
            line.trim_start()
        } else {
            line
        };
        let is_logged = line::is_logged(line.as_bytes());
        if !is_logged && let Some(table) = Table::headed(line, self.command.as_ref()) {
            self.table = Some(table);
            return self.close();
        }
        if is_logged && self.reader.logs.presumed.is_some() {
            self.close()?;
            self.reader.logs.presumed = None;
        }
        if rows::is_event(line) {
            self.close()?;
            self.record.restart(line.as_bytes(), self.number, true);
        } else if !is_logged
            && rows::read(
                self.reader,
                place,
                line,
                self.table.as_ref(),
                self.command.as_ref(),
            )
        {
            self.close()?;
        } else if let Some(block) = Block::opened_by(line, self.number, is_logged)
            .filter(|block| block.is_sure() || !self.record.is_open())
        {
            self.close()?;
            self.block = Some(block);
        } else if !self.record.takes(line, is_logged) {
            self.close()?;
            self.record.restart(line.as_bytes(), self.number, true);
        }
        Ok(())
    }

    fn close(&mut self) -> io::Result<()> {
        self.record
            .finish(self.reader, self.source, self.command.as_ref());
        self.block
            .take()
            .map_or(Ok(()), |block| {
                block.finish(self.reader, self.source, self.command.as_ref())
            })
            .map_err(unusable)
    }
}
