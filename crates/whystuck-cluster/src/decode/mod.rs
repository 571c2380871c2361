//! Decodes lists item by item as their bytes arrive, so that memory doesn't grow with the list.

use bytes::BytesMut;
use whystuck_model::evidence::Failure;

use self::format::Format;
use crate::reply::{Reply, malformed};

mod format;
mod json;
mod protobuf;

pub(crate) use self::format::{Glance, Page, Sink, is_item};

pub(crate) use self::protobuf::status_message;

/// The most that one item may take. etcd stores 1.5 MB by default.
const LARGEST_ITEM: usize = 32 << 20;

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
    format
        .finish()
        .ok_or_else(|| malformed("the list is cut short, or is not a list"))
}

#[cfg(test)]
mod tests {
    use whystuck_model::object::{Detail, Kind, Object};

    use super::*;

    /// Feeds the bytes in pieces of one size, and returns the names that were decoded.
    pub(super) fn in_pieces(
        mut format: impl Format,
        bytes: &[u8],
        size: usize,
    ) -> Option<(Vec<Object>, Page)> {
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
