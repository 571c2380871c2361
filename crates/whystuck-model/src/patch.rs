//! The operations of a JSON patch.

pub use json_patch::PatchOperation as Operation;
use json_patch::{AddOperation, RemoveOperation, TestOperation, jsonptr::PointerBuf};
use serde_json::Value;

fn pointer(path: &str) -> PointerBuf {
    PointerBuf::from_tokens(path.split('/').skip(1))
}

/// Fails the whole patch unless a field has this value.
pub fn test(path: &str, value: Value) -> Operation {
    Operation::Test(TestOperation {
        path: pointer(path),
        value,
    })
}

/// Sets a field.
pub fn add(path: &str, value: Value) -> Operation {
    Operation::Add(AddOperation {
        path: pointer(path),
        value,
    })
}

/// Removes a field or an entry.
pub fn remove(path: &str) -> Operation {
    Operation::Remove(RemoveOperation {
        path: pointer(path),
    })
}
