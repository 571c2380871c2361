//! Draws a report in each form of output.

pub(crate) mod fix;
mod html;
mod report;

pub(crate) use self::report::{data, escape_json, json, show};
pub mod markdown;
pub mod page;
pub mod text;
