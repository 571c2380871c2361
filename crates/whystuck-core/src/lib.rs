//! The engine of whystuck: evidence goes in, a report comes out, and nothing here does I/O or reads a clock.
//!
//! This crate is internal. The `whystuck` program is the interface, and this API may change in any release.

pub mod action;
pub mod causes;
pub mod command;
pub mod diagnose;
pub mod evidence;
mod findings;
pub mod forecast;
mod gaps;
mod graph;
mod hold;
pub mod holders;
pub mod host;
mod impact;
mod inquiry;
mod missing;
pub mod object;
mod pasted;
pub mod pattern;
pub mod phrase;
pub mod plan;
pub mod redact;
pub mod relay;
pub mod repair;
pub mod report;
mod residue;
mod risk;
pub mod signature;
pub mod time;
mod trace;
