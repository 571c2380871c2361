//! Decodes lists item by item as their bytes arrive, so that memory doesn't grow with the list.

mod json;
mod protobuf;

use bytes::BytesMut;
use whystuck_core::{
    evidence::Failure,
    object::{Detail, Kind, Object},
};

pub(crate) use self::protobuf::status_message;
use crate::api::{Reply, malformed};

/// The most that one item may take. etcd stores 1.5 MB by default.
const LARGEST_ITEM: usize = 32 << 20;

/// The few fields that tell whether an item is worth decoding.
#[derive(Default)]
pub(crate) struct Glance<'a> {
    pub name: &'a str,
    /// For an Event, the name of the object that it is about.
    pub about: &'a str,
    pub deleting: bool,
    pub finalized: bool,
    pub owned: bool,
}

/// Where the items of a list go.
pub(crate) struct Sink<'a> {
    pub kind: &'a Kind,
    pub detail: Detail,
    pub wants: &'a dyn Fn(&Glance<'_>) -> bool,
    pub take: &'a mut dyn FnMut(Object),
}

/// What a list says about itself.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Page {
    pub next: Option<String>,
    pub version: String,
}

/// Whether an answer that says it is of this kind can be an object of the kind that was asked for.
pub(crate) fn is_item(said: &str, asked: &Kind) -> bool {
    said == asked.name || said == "PartialObjectMetadata"
}

/// Likewise for a list. A CRD may give its list any name, but one that doesn't begin with its kind is taken for another's.
fn is_list(said: &str, asked: &Kind) -> bool {
    match said.strip_prefix(&*asked.name) {
        Some(rest) => rest == "List" || (!asked.is_built_in() && !rest.is_empty()),
        None => said == "List" || said == "PartialObjectMetadataList",
    }
}

trait Format {
    /// Takes what it can from the front of the buffer.
    fn feed(&mut self, buffer: &mut BytesMut, sink: &mut Sink<'_>) -> Result<(), String>;

    /// The page, if the list ended where it should.
    fn finish(&mut self) -> Option<Page>;
}

pub(crate) async fn list(mut reply: Reply, sink: &mut Sink<'_>) -> Result<Page, Failure> {
    let mut format: Box<dyn Format> = if reply.content_type.contains("protobuf") {
        Box::<protobuf::List>::default()
    } else {
        Box::<json::List>::default()
    };
    let mut buffer = BytesMut::new();
    while let Some(chunk) = reply.chunk().await? {
        buffer.extend_from_slice(&chunk);
        format.feed(&mut buffer, sink).map_err(malformed)?;
        if buffer.len() > LARGEST_ITEM {
            return Err(malformed("an item is too large"));
        }
    }
    format.finish().ok_or_else(|| malformed("the list is cut short, or is not a list"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Feeds the bytes in pieces of one size, and returns the names that were decoded.
    pub(super) fn in_pieces(mut format: impl Format, bytes: &[u8], size: usize) -> Option<(Vec<Object>, Page)> {
        let mut objects = Vec::new();
        let wants = |glance: &Glance<'_>| glance.deleting;
        let mut sink = Sink {
            kind: &Kind::POD,
            detail: Detail::Metadata,
            wants: &wants,
            take: &mut |object| objects.push(object),
        };
        let mut buffer = BytesMut::new();
        for piece in bytes.chunks(size) {
            buffer.extend_from_slice(piece);
            format.feed(&mut buffer, &mut sink).ok()?;
        }
        Some((objects, format.finish()?))
    }
}
