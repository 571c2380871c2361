//! Chooses what `fix` does, and when. Nothing here sleeps, prints or makes a change.

mod consent;
mod goals;
mod look;
mod pace;
mod run;
mod steps;

pub use self::{
    consent::Consent,
    look::{Look, names_pod},
    run::{Decision, Ending, Outcome, Run},
    steps::{Obstacle, Step},
};
