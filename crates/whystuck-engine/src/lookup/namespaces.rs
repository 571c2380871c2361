//! What is in a namespace.

use whystuck_model::{
    evidence::Query,
    object::{Kind, Object},
};

use crate::inquiry::{Inquiry, Listing};

/// Everything in a namespace.
pub fn content<'e>(inquiry: &Inquiry<'e>, namespace: &str) -> Listing<&'e Object> {
    let mut content = inquiry.list_every_kind(Some(namespace), |kind| Some(Query::all(kind)));
    // Events have no finalizers, and one is enough to show that the controller has not been through.
    content
        .items
        .retain(|object| object.key.kind != Kind::EVENT || object.meta.is_deleting());
    content
}
