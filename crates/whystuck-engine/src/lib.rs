//! The engine of whystuck: evidence goes in, a report comes out, and nothing here does I/O or reads a clock.
//!
//! This crate is internal. The `whystuck` program is the interface, and this API may change in any release.

mod blocker;
mod check;
pub mod diagnose;
mod findings;
mod gaps;
mod graph;
mod impact;
mod inquiry;
mod lookup;
pub mod plan;
pub mod question;
mod risk;
mod rule;
mod rules;
