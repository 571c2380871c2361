//! Finds where a value ends, however it is quoted.

use std::ops::Range;

/// A value in a text.
pub struct Value<'t> {
    /// Its place, without its quotes.
    pub span: Range<usize>,
    pub text: &'t str,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Bare,
    Quoted,
    /// A list or a map, which is taken whole.
    Bracketed,
}

pub fn after(text: &str, start: usize) -> &str {
    text.get(start..).unwrap_or_default()
}

pub fn between(text: &str, start: usize, end: usize) -> &str {
    text.get(start..end).unwrap_or_default()
}

/// Up to `most` bytes before a place.
pub fn before(text: &str, end: usize, most: usize) -> &str {
    between(
        text,
        text.floor_char_boundary(end.saturating_sub(most)),
        end,
    )
}

/// The value that begins at this place, unless it is empty or says only that there is none.
pub fn at(text: &str, start: usize) -> Option<Value<'_>> {
    let rest = after(text, start);
    let (form, span) = if let Some(span) = quoted(rest) {
        (Form::Quoted, span)
    } else if let Some(span) = bracketed(rest) {
        (Form::Bracketed, span)
    } else {
        (Form::Bare, 0..bare_length(rest))
    };
    let content = between(rest, span.start, span.end);
    let is_nothing = ["", "true", "false", "null", "nil", "none", "yes", "no"]
        .iter()
        .any(|word| content.eq_ignore_ascii_case(word));
    if is_nothing || content.chars().all(|c| c == '*') {
        return None;
    }
    Some(Value {
        span: start + span.start..start + span.end,
        text: content,
        form,
    })
}

/// Each layer of quoting adds backslashes, and the closing quote has as many as the opening one.
fn quoted(text: &str) -> Option<Range<usize>> {
    let unescaped = text.trim_start_matches('\\');
    let content = unescaped.strip_prefix(['"', '\'', '`'])?;
    let start = text.len() - content.len();
    // This quote closes the text that the name is in.
    if content.starts_with(' ') {
        return Some(0..0);
    }
    let quote = between(text, 0, start);
    let mut ends = content.match_indices(quote).map(|(place, _)| place);
    let length = ends.find(|&place| !between(content, 0, place).ends_with('\\'));
    Some(start..start + length.unwrap_or_else(|| content.find('\n').unwrap_or(content.len())))
}

fn bracketed(text: &str) -> Option<Range<usize>> {
    const GO_TYPES: [&str; 8] = [
        "map[string]string",
        "map[string][]uint8",
        "map[string][]byte",
        "map",
        "[]string",
        "[]byte",
        "[]uint8",
        "&",
    ];
    let typed = GO_TYPES.iter().find_map(|name| text.strip_prefix(name));
    let opened = typed.unwrap_or(text);
    let (open, close) = [('[', ']'), ('{', '}'), ('<', '>')]
        .into_iter()
        .find(|(open, _)| opened.starts_with(*open))?;
    let start = text.len() - opened.len() + 1;
    let mut depth = 1;
    for (place, c) in after(text, start).char_indices() {
        depth += i32::from(c == open) - i32::from(c == close);
        if depth == 0 {
            // A password may begin with a bracket too.
            let goes_on = after(text, start + place + 1).starts_with(|c: char| c.is_alphanumeric());
            return if goes_on {
                None
            } else {
                Some(start..start + place)
            };
        }
    }
    // The message was cut inside a list.
    (typed.is_some() || after(text, start).starts_with(['"', '\\'])).then_some(start..text.len())
}

/// A password may hold any punctuation, so a comma or a quote ends it only where something else clearly begins.
fn bare_length(text: &str) -> usize {
    let ends_here = |&(place, c): &(usize, char)| {
        let next = after(text, place + c.len_utf8());
        match c {
            ',' | ';' | '&' => starts_with_assignment(next.trim_start_matches("amp;")),
            '"' | '\'' | '`' => {
                next.is_empty()
                    || next.starts_with([' ', '\n', ',', ':', ';', '}', ']', ')', '"', '\\'])
            }
            '\\' => next.trim_start_matches('\\').starts_with('"') || next.starts_with("u0026"),
            '<' => next.starts_with('/'),
            _ => c.is_whitespace(),
        }
    };
    let end = text
        .char_indices()
        .find(ends_here)
        .map_or(text.len(), |(place, _)| place);
    between(text, 0, end)
        .trim_end_matches([':', ',', ';', '.', ')', ']', '}', '>'])
        .len()
}

fn starts_with_assignment(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_-.".contains(c));
    rest.len() < text.len()
        && rest.starts_with(['=', ':'])
        && !rest.starts_with(": ")
        && !rest.starts_with("==")
}
