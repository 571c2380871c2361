//! Bundles: the evidence of one diagnosis, saved. Nothing secret is in them, since none was kept in the evidence.

use std::io::{self, Write};

use flate2::{Compression, write::GzEncoder};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use whystuck_knowledge::Knowledge;
use whystuck_model::{evidence::Observation, recording::Recording};

/// The field that marks a bundle, and holds the version of its format.
pub(crate) const MARK: &str = "whystuckBundle";
const VERSION: u64 = 1;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Bundle<'a> {
    whystuck_bundle: u64,
    written_by: &'static str,
    #[serde(flatten)]
    recording: &'a Recording,
}

/// A bundle's bytes: JSON, compressed with gzip if asked.
pub fn encode(recording: &Recording, compressed: bool) -> io::Result<Vec<u8>> {
    let json = serde_json::to_vec(&Bundle {
        whystuck_bundle: VERSION,
        written_by: env!("CARGO_PKG_VERSION"),
        recording,
    })?;
    if !compressed {
        return Ok(json);
    }
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(&json)?;
    packed.finish()
}

pub(crate) fn decode(bundle: &Value) -> Result<Recording, String> {
    match bundle.get(MARK).and_then(Value::as_u64) {
        Some(VERSION) => {
            let recording = Recording::deserialize(bundle)
                .map_err(|error| format!("the bundle is damaged: {error}"))?;
            for Observation { meaning, .. } in &recording.evidence.observations {
                if Knowledge::cause(meaning.cause.as_str()).is_none() {
                    return Err(format!(
                        "the bundle has cause {}, which is unknown to this version",
                        meaning.cause
                    ));
                }
            }
            Ok(recording)
        }
        _ => Err(format!(
            "the bundle has format {}, and this whystuck reads only {VERSION}; upgrade it",
            bundle.get(MARK).unwrap_or(&Value::Null)
        )),
    }
}
