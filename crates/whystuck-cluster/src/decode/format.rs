//! What the decoders of JSON and protobuf have in common.

use bytes::BytesMut;
use whystuck_model::object::{Detail, Kind, Object};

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
pub fn is_list(said: &str, asked: &Kind) -> bool {
    match said.strip_prefix(&*asked.name) {
        Some(rest) => rest == "List" || (!asked.is_built_in() && !rest.is_empty()),
        None => said == "List" || said == "PartialObjectMetadataList",
    }
}

pub trait Format {
    /// Takes what it can from the front of the buffer.
    fn feed(&mut self, buffer: &mut BytesMut, sink: &mut Sink<'_>) -> Result<(), String>;

    /// The page, if the list ended where it should.
    fn finish(&mut self) -> Option<Page>;
}
