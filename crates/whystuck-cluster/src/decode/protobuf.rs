//! Metadata lists in protobuf, which a server sends several times faster than JSON.
//!
//! After four magic bytes comes an envelope. Its field 2 holds the list, whose field 1 is the list's metadata and
//! whose field 2 is repeated for each item. Every field at these two levels is length-delimited.

use std::collections::BTreeMap;

use bytes::{Buf, Bytes, BytesMut};
use jiff::Timestamp;
use prost::{Message, encoding::decode_varint};
use whystuck_model::object::{self, Meta, Object};

use super::format::{Format, Glance, Page, Sink, is_list};

const MAGIC: &[u8] = b"k8s\0";

#[derive(Message)]
struct Envelope {
    #[prost(bytes = "bytes", tag = "2")]
    raw: Bytes,
}

#[derive(Message)]
struct TypeMeta {
    #[prost(string, tag = "2")]
    kind: String,
}

#[derive(Message)]
struct Status {
    #[prost(string, tag = "3")]
    message: String,
}

#[derive(Message)]
struct ListMeta {
    #[prost(string, tag = "2")]
    resource_version: String,
    #[prost(string, tag = "3")]
    next: String,
}

#[derive(Message)]
struct Item {
    #[prost(bytes = "bytes", tag = "1")]
    metadata: Bytes,
}

/// The part of `ObjectMeta` that every item pays for.
#[derive(Message)]
struct Brief {
    #[prost(bytes = "bytes", tag = "1")]
    name: Bytes,
    #[prost(bytes = "bytes", optional, tag = "9")]
    deletion_timestamp: Option<Bytes>,
    #[prost(bytes = "bytes", optional, tag = "13")]
    last_owner: Option<Bytes>,
    #[prost(bytes = "bytes", optional, tag = "14")]
    last_finalizer: Option<Bytes>,
}

/// `managedFields` is left out: it is most of the bytes, and a suspect is read again anyway.
#[derive(Message)]
struct ObjectMeta {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(string, tag = "2")]
    generate_name: String,
    #[prost(string, tag = "3")]
    namespace: String,
    #[prost(string, tag = "5")]
    uid: String,
    #[prost(message, tag = "8")]
    creation_timestamp: Option<Time>,
    #[prost(message, tag = "9")]
    deletion_timestamp: Option<Time>,
    #[prost(int64, optional, tag = "10")]
    deletion_grace_period_seconds: Option<i64>,
    #[prost(btree_map = "string, string", tag = "11")]
    labels: BTreeMap<String, String>,
    #[prost(btree_map = "string, string", tag = "12")]
    annotations: BTreeMap<String, String>,
    #[prost(message, repeated, tag = "13")]
    owner_references: Vec<OwnerReference>,
    #[prost(string, repeated, tag = "14")]
    finalizers: Vec<String>,
}

#[derive(Message)]
struct Time {
    #[prost(int64, tag = "1")]
    seconds: i64,
}

#[derive(Message)]
struct OwnerReference {
    #[prost(string, tag = "1")]
    kind: String,
    #[prost(string, tag = "3")]
    name: String,
    #[prost(string, tag = "4")]
    uid: String,
    #[prost(string, tag = "5")]
    api_version: String,
    #[prost(bool, tag = "6")]
    controller: bool,
    #[prost(bool, tag = "7")]
    block_owner_deletion: bool,
}

impl From<ObjectMeta> for Meta {
    fn from(meta: ObjectMeta) -> Self {
        let given = |text: String| Some(text).filter(|text| !text.is_empty());
        let time = |time: Option<Time>| Timestamp::from_second(time?.seconds).ok();
        let owner = |owner: OwnerReference| object::OwnerReference {
            api_version: owner.api_version,
            kind: owner.kind,
            name: owner.name,
            uid: given(owner.uid),
            controller: owner.controller,
            block_owner_deletion: owner.block_owner_deletion,
        };
        Self {
            name: meta.name,
            namespace: given(meta.namespace),
            uid: given(meta.uid),
            generate_name: given(meta.generate_name),
            creation_timestamp: time(meta.creation_timestamp),
            deletion_timestamp: time(meta.deletion_timestamp),
            deletion_grace_period_seconds: meta.deletion_grace_period_seconds,
            labels: meta.labels,
            annotations: meta.annotations,
            finalizers: meta.finalizers,
            owner_references: meta.owner_references.into_iter().map(owner).collect(),
            ..Self::default()
        }
    }
}

/// The message of an error that came as protobuf.
pub(crate) fn status_message(body: &[u8]) -> Option<String> {
    Some(
        Status::decode(Envelope::decode(body.strip_prefix(MAGIC)?).ok()?.raw)
            .ok()?
            .message,
    )
}

#[derive(Default)]
pub(super) struct List {
    started: bool,
    /// How many bytes of the list are still to come, once it has begun.
    left: Option<usize>,
    page: Page,
}

/// A field's number, the length of its header and that of its content, or `None` if more bytes are needed.
fn header(bytes: &[u8]) -> Result<Option<(u64, usize, usize)>, String> {
    let mut rest = bytes;
    match (decode_varint(&mut rest), decode_varint(&mut rest)) {
        (Ok(key), Ok(length)) if key & 7 == 2 && length < 1 << 40 => Ok(usize::try_from(length)
            .ok()
            .map(|length| (key >> 3, bytes.len() - rest.len(), length))),
        (Err(_), _) | (_, Err(_)) if bytes.len() < 20 => Ok(None),
        _ => Err("it is not a protobuf list".to_owned()),
    }
}

fn item(bytes: Bytes, sink: &mut Sink<'_>) -> Result<(), prost::DecodeError> {
    let metadata = Item::decode(bytes)?.metadata;
    let brief = Brief::decode(metadata.clone())?;
    let glance = Glance {
        name: std::str::from_utf8(&brief.name).unwrap_or_default(),
        about: "",
        deleting: brief.deletion_timestamp.is_some(),
        finalized: brief.last_finalizer.is_some(),
        owned: brief.last_owner.is_some(),
    };
    if (sink.wants)(&glance) {
        (sink.take)(Object::from_meta(
            sink.kind,
            ObjectMeta::decode(metadata)?.into(),
        ));
    }
    Ok(())
}

impl Format for List {
    fn feed(&mut self, buffer: &mut BytesMut, sink: &mut Sink<'_>) -> Result<(), String> {
        if !self.started {
            if buffer.len() < MAGIC.len() {
                return Ok(());
            }
            if buffer.split_to(MAGIC.len()) != MAGIC {
                return Err("it is not Kubernetes protobuf".to_owned());
            }
            self.started = true;
        }
        while let Some((field, head, length)) = header(buffer)? {
            if (field, self.left) == (2, None) {
                buffer.advance(head);
                self.left = Some(length);
                continue;
            }
            if buffer.len() < head + length {
                break;
            }
            buffer.advance(head);
            let content = buffer.split_to(length).freeze();
            if (field, self.left) == (1, None) {
                let kind = TypeMeta::decode(content)
                    .map_err(|error| error.to_string())?
                    .kind;
                if !kind.is_empty() && !is_list(&kind, sink.kind) {
                    return Err(format!("it is a {kind}, and not a list of {}", sink.kind));
                }
                continue;
            }
            let Some(left) = self.left.filter(|&left| left > 0) else {
                continue;
            };
            self.left = Some(
                left.checked_sub(head + length)
                    .ok_or("an item runs past the end of the list")?,
            );
            let decoded = match field {
                1 => ListMeta::decode(content).map(|meta| {
                    self.page = Page {
                        next: Some(meta.next).filter(|token| !token.is_empty()),
                        version: meta.resource_version,
                    };
                }),
                2 => item(content, sink),
                _ => Ok(()),
            };
            decoded.map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    fn finish(&mut self) -> Option<Page> {
        (self.left == Some(0)).then(|| std::mem::take(&mut self.page))
    }
}

#[cfg(test)]
mod tests {
    use prost::encoding::message;

    use super::{super::tests::in_pieces, *};

    fn list() -> Vec<u8> {
        let mut raw = Vec::new();
        message::encode(
            1,
            &ListMeta {
                resource_version: "7".into(),
                next: "more".into(),
            },
            &mut raw,
        );
        for (name, deleted) in [
            ("a".repeat(200), None),
            ("b".to_owned(), Some(Time { seconds: 60 })),
        ] {
            let meta = ObjectMeta {
                name,
                deletion_timestamp: deleted,
                ..ObjectMeta::default()
            };
            message::encode(
                2,
                &Item {
                    metadata: meta.encode_to_vec().into(),
                },
                &mut raw,
            );
        }
        [
            MAGIC,
            b"\x0a\x02\x0a\x00",
            &Envelope { raw: raw.into() }.encode_to_vec(),
        ]
        .concat()
    }

    #[test]
    fn a_list_reads_the_same_however_it_is_split() {
        let bytes = [&list(), b"\x1a\x00\x22\x00".as_slice()].concat();
        for size in 1..=bytes.len() {
            let (objects, page) = in_pieces(List::default(), &bytes, size).unwrap();
            assert_eq!(
                objects
                    .iter()
                    .map(|object| &object.key.name)
                    .collect::<Vec<_>>(),
                ["b"]
            );
            assert_eq!(page.next.as_deref(), Some("more"));
        }
    }

    #[test]
    fn a_list_that_is_cut_short_is_an_error() {
        let bytes = list();
        assert!((0..bytes.len()).all(|end| in_pieces(List::default(), &bytes[..end], 9).is_none()));
    }
}
