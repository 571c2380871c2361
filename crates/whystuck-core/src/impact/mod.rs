//! The one model of a cascade: what goes with a change, and what is lost.
//!
//! `fix` takes each remedy's risk from it, and `preflight` its forecast. Where the evidence leaves a doubt, an object
//! is taken to go.

mod cascade;
mod loss;

pub use self::loss::{Loss, Lost, describe, of_claim};
use crate::{action::Cascade, inquiry::Inquiry, object::Object};

/// Where a cascade begins.
#[derive(Clone, Copy)]
pub enum Start<'e> {
    /// The object is deleted.
    Deleted(&'e Object, Cascade),
    /// The workload stays, and its pods go.
    Stopped(&'e Object),
    /// The object is already being deleted, and can now go.
    Freed(&'e Object),
}

/// How far to look.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Through namespaces, CRDs and claims, which takes few requests.
    Contents,
    /// Through owner references too, which takes a list of every kind.
    Dependents,
}

/// What follows from a change.
pub struct Impact<'e> {
    /// What is deleted along with the starting points.
    pub taken: Vec<&'e Object>,
    /// What is lost, through those and through the deletions that were waiting for them. The worst is first.
    pub losses: Vec<Loss>,
}

pub fn of<'e>(cx: &Inquiry<'e>, starts: &[Start<'e>], reach: Reach) -> Impact<'e> {
    let followed = cascade::follow(cx, starts, reach);
    let mut losses = followed.unread;
    for start in starts {
        if let Start::Deleted(object, _) = start {
            losses.extend(loss::of_target(object));
        }
    }
    for object in followed.gone.values() {
        losses.extend(loss::of_object(cx, object));
    }
    losses.sort();
    losses.dedup();
    Impact { taken: followed.taken, losses }
}
