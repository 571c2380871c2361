//! Owners, upward and downward.

use whystuck_model::{
    evidence::{Filter, Query},
    object::{Key, Kind, Object, OwnerReference},
};

use super::owners;
use crate::inquiry::{Inquiry, Listing, Lookup};

/// Where an owner of this object is stored.
pub fn key(inquiry: &Inquiry<'_>, object: &Object, owner: &OwnerReference) -> Key {
    let kind = Kind::of(&owner.api_version, &owner.kind);
    let namespaced = inquiry
        .resource(&kind)
        .found()
        .map_or(kind != Kind::NODE, |resource| resource.namespaced);
    if namespaced {
        object.key.sibling(kind, &owner.name)
    } else {
        kind.named(&owner.name)
    }
}

/// An owner. A namesake with another UID is not the owner.
pub fn find<'e>(
    inquiry: &Inquiry<'e>,
    object: &Object,
    owner: &OwnerReference,
) -> Lookup<&'e Object> {
    match inquiry.object(&key(inquiry, object, owner)) {
        Lookup::Found(found)
            if found
                .meta
                .uid
                .as_ref()
                .zip(owner.uid.as_ref())
                .is_some_and(|(a, b)| a != b) =>
        {
            Lookup::Absent
        }
        lookup => lookup,
    }
}

/// An object's controller, that one's controller, and so on.
pub struct Lineage<'e> {
    /// The controllers that were found, the nearest first.
    pub owners: Vec<&'e Object>,
    /// The next controller up, if it could not be read.
    pub unread: Option<Key>,
}

pub fn lineage<'e>(inquiry: &Inquiry<'e>, object: &Object) -> Lineage<'e> {
    let mut owners: Vec<&'e Object> = Vec::new();
    loop {
        let below = owners.last().copied().unwrap_or(object);
        let Some(reference) = below.meta.controller() else {
            return Lineage {
                owners,
                unread: None,
            };
        };
        match find(inquiry, below, reference) {
            Lookup::Found(owner)
                if owner.key != object.key && owners.iter().all(|seen| seen.key != owner.key) =>
            {
                owners.push(owner);
            }
            Lookup::Unknown => {
                return Lineage {
                    unread: Some(key(inquiry, below, reference)),
                    owners,
                };
            }
            _ => {
                return Lineage {
                    owners,
                    unread: None,
                };
            }
        }
    }
}

/// The top workload of a pod, or the pod itself.
pub fn top(inquiry: &Inquiry<'_>, object: &Object) -> Key {
    let Lineage { owners, unread } = inquiry.optional(|| lineage(inquiry, object));
    let top = unread.or_else(|| owners.last().map(|owner| owner.key.clone()));
    top.filter(|key| key.kind != Kind::NODE)
        .unwrap_or_else(|| object.key.clone())
}

/// The objects of any kind that name this one as an owner.
pub fn dependents<'e>(inquiry: &Inquiry<'e>, owner: &Object) -> Listing<&'e Object> {
    let Some(uid) = &owner.meta.uid else {
        inquiry.cannot_tell();
        return Listing {
            items: Vec::new(),
            complete: false,
        };
    };
    let query =
        |kind| (kind != Kind::EVENT).then(|| Query::all(kind).filter(Filter::OwnedBy(uid.clone())));
    inquiry.list_every_kind(owner.key.namespace.as_deref(), query)
}

/// The reference from a dependent to this owner.
pub fn reference<'o>(dependent: &'o Object, owner: &Object) -> Option<&'o OwnerReference> {
    dependent
        .meta
        .owner_references
        .iter()
        .find(|reference| reference.uid == owner.meta.uid)
}

pub const FOREGROUND: &str = "foregroundDeletion";

/// The dependents that a foreground deletion waits for, and whether there are no others.
pub fn blocking_dependents<'e>(inquiry: &Inquiry<'e>, owner: &Object) -> (Vec<&'e Object>, bool) {
    let mut dependents = owners::dependents(inquiry, owner);
    dependents.items.retain(|dependent| {
        owners::reference(dependent, owner).is_some_and(|reference| reference.block_owner_deletion)
    });
    (dependents.items, dependents.complete)
}
