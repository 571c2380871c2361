//! What kubectl prints.

pub mod command;
pub mod describe;
mod flat;
pub mod json;
pub mod rows;
pub mod table;
pub mod yaml;
