//! Manifests that are about to be applied. Unlike pasted text, they must be exactly right.

use std::{fs, io::Read, path::Path};

use serde_json::Value;

use crate::{error::Error, limits::LARGEST_DOCUMENT};

/// Every object in a file or a folder, each with the name of its file.
pub fn in_path(path: &Path) -> Result<Vec<(String, Value)>, Error> {
    let name = path.display().to_string();
    let failed = |error| Error::new(&name, error);
    if !fs::metadata(path).map_err(failed)?.is_dir() {
        return in_stream(&name, fs::File::open(path).map_err(failed)?);
    }
    let mut entries: Vec<_> = fs::read_dir(path).map_err(failed)?.flatten().collect();
    entries.sort_by_key(fs::DirEntry::file_name);
    let is_manifest = |path: &Path| {
        path.extension().is_some_and(|end| {
            ["yaml", "yml", "json"]
                .iter()
                .any(|known| end.eq_ignore_ascii_case(known))
        })
    };
    let wanted = entries.iter().filter(|entry| {
        entry.file_type().is_ok_and(|kind| kind.is_dir()) || is_manifest(&entry.path())
    });
    Ok(wanted
        .map(|entry| in_path(&entry.path()))
        .collect::<Result<Vec<_>, _>>()?
        .concat())
}

/// Every object in a stream of YAML or JSON documents.
pub fn in_stream(name: &str, stream: impl Read) -> Result<Vec<(String, Value)>, Error> {
    let mut text = String::new();
    let decoded = encoding_rs_io::DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(stream);
    decoded
        .take(LARGEST_DOCUMENT as u64)
        .read_to_string(&mut text)
        .map_err(|error| Error::new(name, error))?;
    let documents: Vec<Value> = serde_saphyr::from_multiple(&text).map_err(|error| {
        let line = error
            .location()
            .map(|place| format!(":{}", place.line()))
            .unwrap_or_default();
        // The later lines of the message quote the file, which may be a Secret.
        Error::new(
            &format!("{name}{line}"),
            error
                .to_string()
                .lines()
                .next()
                .unwrap_or_default()
                .trim_start_matches("error: "),
        )
    })?;
    let objects = documents
        .into_iter()
        .filter(|document| !document.is_null())
        .flat_map(|document| match document.get("items") {
            Some(Value::Array(items)) => items.clone(),
            _ => vec![document],
        });
    Ok(objects.map(|object| (name.to_owned(), object)).collect())
}
