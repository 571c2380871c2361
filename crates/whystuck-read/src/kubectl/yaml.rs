//! YAML: streams, lists and fragments.

use serde_json::Value;
use whystuck_model::object::Kind;

use super::flat;
use crate::shape;

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Parses strictly. Only going past a limit is an error; anything else just isn't YAML.
fn strict(lines: &[&str]) -> Result<Option<Value>, String> {
    match serde_saphyr::from_str::<Value>(&lines.join("\n")).map_err(|error| error.to_string()) {
        Ok(value) => Ok(Some(value).filter(|value| value.is_object() || value.is_array())),
        Err(error) => {
            let error = error.lines().next().unwrap_or_default();
            let is_limit = ["budget", "limit exceeded", "recursion limit"]
                .iter()
                .any(|word| error.contains(word));
            if is_limit {
                Err(format!(
                    "a YAML document's aliases, nesting or size are past the limit: {error}"
                ))
            } else {
                Ok(None)
            }
        }
    }
}

/// Hands over each object, with the kind that its list gives it.
pub fn documents(
    text: &str,
    mut take: impl FnMut(Value, Option<&Kind>) -> Result<(), String>,
) -> Result<(), String> {
    let is_content =
        |line: &&str| !matches!(line.trim(), "" | "..." | "…" | "[...]") && !line.starts_with('#');
    let lines: Vec<_> = text.lines().filter(is_content).collect();
    let margin = lines.iter().map(|line| indent(line)).min().unwrap_or(0);
    let lines: Vec<_> = lines
        .iter()
        .map(|line| line.get(margin..).unwrap_or(line))
        .collect();
    for stream in lines.split(|line| line.starts_with("---")) {
        if stream.iter().all(|line| indent(line) <= 1) {
            flat::documents(stream)
                .into_iter()
                .try_for_each(|value| take(value, None))?;
            continue;
        }
        // Objects that are pasted one after another have no separator.
        let mut seen = false;
        for document in stream.chunk_by(|before, line| {
            seen |= before.starts_with("apiVersion:");
            !(line.starts_with("apiVersion:") && std::mem::take(&mut seen))
        }) {
            one(document, &mut take)?;
        }
    }
    Ok(())
}

fn one(
    lines: &[&str],
    take: &mut impl FnMut(Value, Option<&Kind>) -> Result<(), String>,
) -> Result<(), String> {
    // A list is parsed item by item, so that it may be of any length and one bad item costs only itself.
    let start = lines
        .iter()
        .position(|line| *line == "items:")
        .map_or(lines.len(), |at| at + 1);
    let items = lines.get(start..).unwrap_or_default();
    let Some(depth) = items
        .first()
        .filter(|line| line.trim_start().starts_with("- "))
        .map(|line| indent(line))
    else {
        return lenient(lines, None, take);
    };
    let length = items
        .iter()
        .position(|line| indent(line) == 0 && !line.starts_with('-'))
        .unwrap_or(items.len());
    let field = |name: &str| {
        lines
            .iter()
            .find_map(|line| line.strip_prefix(name))
            .map(str::trim)
    };
    let kind = shape::listed_kind(
        &serde_json::json!({"kind": field("kind:"), "apiVersion": field("apiVersion:")}),
    );
    let mut items = items
        .get(..length)
        .unwrap_or_default()
        .chunk_by(|_, line| indent(line) != depth || !line.trim_start().starts_with("- "));
    items.try_for_each(|item| lenient(item, kind.as_ref(), take))
}

fn lenient(
    lines: &[&str],
    kind: Option<&Kind>,
    take: &mut impl FnMut(Value, Option<&Kind>) -> Result<(), String>,
) -> Result<(), String> {
    let is_whole = lines
        .first()
        .is_some_and(|first| lines.iter().all(|line| indent(line) >= indent(first)));
    match if is_whole { strict(lines)? } else { None } {
        Some(value) => take(value, kind),
        None => flat::documents(lines)
            .into_iter()
            .try_for_each(|value| take(value, kind)),
    }
}
