//! The one model of a cascade: what goes with a change, and what is lost.
//!
//! `fix` takes each remedy's risk from it, and `preflight` its forecast. Where the evidence leaves a doubt, an object
//! is taken to go.

use whystuck_model::object::Object;

use crate::inquiry::Inquiry;

mod cascade;
mod loss;

pub use self::{
    cascade::{Reach, Start},
    loss::{Loss, Lost, describe, of_claim},
};

/// What follows from a change.
pub struct Impact<'e> {
    /// What is deleted along with the starting points.
    pub taken: Vec<&'e Object>,
    /// What is lost, through those and through the deletions that were waiting for them. The worst is first.
    pub losses: Vec<Loss>,
}

pub fn of<'e>(inquiry: &Inquiry<'e>, starts: &[Start<'e>], reach: Reach) -> Impact<'e> {
    let followed = cascade::follow(inquiry, starts, reach);
    let mut losses = followed.unread;
    for start in starts {
        if let Start::Deleted(object, _) = start {
            losses.extend(loss::of_target(object));
        }
    }
    for object in followed.gone.values() {
        losses.extend(loss::of_object(inquiry, object));
    }
    losses.sort();
    losses.dedup();
    Impact {
        taken: followed.taken,
        losses,
    }
}
