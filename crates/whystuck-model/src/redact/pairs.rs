//! Values that follow a name and a sign: `NAME=value`, `"name": "value"`, headers, Go's maps and XML.

use std::ops::Range;

use super::{
    value::{self, Form, Value},
    words,
};
use crate::pattern::Pattern;

static PAIR: Pattern = Pattern::new(
    r#"([A-Za-z_][A-Za-z0-9_.-]*)(\\*["']?\]?)[ \t]*(=>|:=|[=!]=|=|:|>|%3[Dd])([ \t\r\n]*)"#,
);

const SCHEMES: [&str; 9] = [
    "bearer",
    "basic",
    "token",
    "negotiate",
    "ntlm",
    "apikey",
    "sharedkey",
    "splunk",
    "aws",
];

/// A name, and the value that it is given.
struct Pair<'t> {
    name: &'t str,
    /// The text just before the name.
    lead: &'t str,
    sign: &'t str,
    is_spaced: bool,
    is_name_quoted: bool,
    /// Whether a space follows the value.
    is_followed: bool,
    value: Value<'t>,
}

pub fn find(text: &str, found: &mut Vec<Range<usize>>) {
    if !text.contains(['=', ':', '>', '%']) {
        return;
    }
    for groups in PAIR.regex().captures_iter(text) {
        let (whole, [name, quote, sign, space]) = groups.extract();
        let place = groups.get_match().start();
        // Finding the end of every value would take time in the square of the text's length.
        if !is_of_interest(name) {
            continue;
        }
        let Some(value) = value::at(text, place + whole.len()) else {
            continue;
        };
        let lead = value::before(text, place, 120);
        let is_followed = value::after(text, value.span.end).starts_with(' ');
        let pair = Pair {
            name,
            lead,
            sign,
            is_followed,
            is_spaced: !space.is_empty(),
            is_name_quoted: !quote.is_empty(),
            value,
        };
        found.extend(credential(text, &pair));
    }
}

fn is_of_interest(name: &str) -> bool {
    let others = ["value", "data", "stringdata", "env", "user", "username"];
    others.iter().any(|other| name.eq_ignore_ascii_case(other)) || words::mentions_credential(name)
}

fn credential(text: &str, pair: &Pair<'_>) -> Option<Range<usize>> {
    let Pair { name, value, .. } = pair;
    let name = name.to_ascii_lowercase();
    if pair.sign == ">" && !pair.lead.ends_with('<') {
        return None;
    }
    let is_credential = match name.as_str() {
        "value" => is_in_named_entry(text, pair),
        "data" | "stringdata" | "env" => value.form == Form::Bracketed,
        // Samba takes `username=NAME%PASSWORD`.
        "user" | "username" => {
            return Some(value.span.start + value.text.find('%')? + 1..value.span.end);
        }
        _ => is_given_to_credential(pair),
    };
    if !is_credential {
        return None;
    }
    if value.form != Form::Bare {
        return Some(value.span.clone());
    }
    if SCHEMES
        .iter()
        .any(|scheme| value.text.eq_ignore_ascii_case(scheme))
    {
        let after_scheme =
            value::at(text, value.span.end + 1).filter(|next| !words::is_prose(next.text));
        return after_scheme.map(|next| next.span);
    }
    if name.ends_with("cookie") {
        return Some(value.span.start..end_of_cookies(text, value.span.end));
    }
    Some(value.span.start..end_in_connection_string(text, pair))
}

/// Whether `value` belongs to an entry such as an environment variable, or to a complaint about a credential's field.
fn is_in_named_entry(text: &str, pair: &Pair<'_>) -> bool {
    let tail = value::after(text, pair.value.span.end);
    let tail = value::between(tail, 0, tail.floor_char_boundary(16));
    let has_name = |near: &str| {
        let near = near.to_ascii_lowercase().replace(['\\', '"', '\''], "");
        ["name:", "name=", "key:", "key="]
            .iter()
            .any(|field| near.contains(field))
    };
    let mut earlier = pair
        .lead
        .rsplit([' ', '"'])
        .filter(|word| !word.is_empty())
        .take(4);
    has_name(pair.lead)
        || has_name(tail)
        || earlier.any(|word| words::names_credential(word) || word.contains(".env["))
}

fn is_given_to_credential(pair: &Pair<'_>) -> bool {
    let Pair { name, value, .. } = pair;
    // The rest of the word that the name ends.
    let stem = pair
        .lead
        .rsplit([' ', '"', '\'', '\n', '='])
        .next()
        .unwrap_or_default();
    if words::is_path(value.text) {
        return false;
    }
    // Controllers log the object that they work on as `secret="shop/db"` or `key="shop/db"`.
    if ["key", "secret"].contains(&name.to_ascii_lowercase().as_str()) && !stem.ends_with('-') {
        let is_word =
            name.eq_ignore_ascii_case("key") && !value.text.contains(|c: char| c.is_ascii_digit());
        if words::is_object_name(value.text) && (value.text.contains('/') || is_word) {
            return false;
        }
    }
    if pair.sign != ":" || (value.form != Form::Bare && pair.is_name_quoted) {
        return true;
    }
    // A colon also ends a path, a name or a clause in an error, and parts a host from its port.
    let is_in_name =
        stem.starts_with('/') || stem.starts_with("system:") || stem.starts_with("arn:");
    if is_in_name || !words::names_credential(name) {
        return false;
    }
    match (value.form, pair.is_spaced) {
        // A password may well be a plain word, so only one that more words follow is taken for prose.
        (Form::Bare, true) if words::is_password(name) && !pair.is_followed => true,
        (Form::Bare, true) => {
            !words::is_prose(value.text) || SCHEMES.contains(&value.text.to_lowercase().as_str())
        }
        (Form::Bare, false) => value.text.parse::<u16>().is_err() || words::is_password(name),
        _ => true,
    }
}

/// Cookies follow one another as `a=1; b=2`.
fn end_of_cookies(text: &str, mut end: usize) -> usize {
    while value::after(text, end).starts_with(';') {
        let rest = value::after(text, end + 1);
        let start = text.len() - rest.trim_start().len();
        match value::at(text, start).filter(|next| next.text.contains('=')) {
            Some(next) => end = next.span.end,
            None => break,
        }
    }
    end
}

/// In `A=1;Password=two words;B=2`, only a semicolon ends a value.
fn end_in_connection_string(text: &str, pair: &Pair<'_>) -> usize {
    let end = pair.value.span.end;
    let rest = value::after(text, end);
    let rest = value::between(rest, 0, rest.floor_char_boundary(64));
    match rest.split_once(';') {
        Some((more, _)) if pair.lead.trim_end().ends_with(';') && !more.contains([':', '"']) => {
            end + more.len()
        }
        _ => end,
    }
}
