//! Scenarios written by hand, on simulated clusters: the real rules, impact model and run of `fix`, without root.
#![allow(
    clippy::unwrap_used,
    clippy::indexing_slicing,
    clippy::panic,
    reason = "a failure here fails a test"
)]

mod build;
mod controllers;
mod drive;
mod guarantees;
mod node_risks;
mod properties;
mod risks;
mod rules;
mod world;
