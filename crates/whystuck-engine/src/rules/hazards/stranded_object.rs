//! The object is still stored, though its namespace is gone.

use whystuck_knowledge::Described;
use whystuck_model::{
    cause::CauseId,
    command::command,
    object::{Kind, Object},
    report::{Confidence, Remedy},
};

use crate::{blocker::Blocker, inquiry::Inquiry, rule::Rule};

const CAUSE: CauseId = CauseId::new("stranded-object");

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, _: &[Blocker]) -> Vec<Blocker> {
    let gone = object
        .key
        .namespace
        .as_ref()
        .filter(|name| inquiry.metadata(&Kind::NAMESPACE.named(name)).is_absent());
    let blocker = |name: &String| {
        let blocker = Blocker::new(
            CAUSE,
            Confidence::Confirmed,
            name,
            format!("namespace {name} was removed with content still in it"),
        );
        blocker
            .waits("it is still stored, but its namespace doesn't exist")
            .remedy(Remedy::manual(
                "recreate-namespace",
                CAUSE.advice(),
                Some(command(["kubectl", "create", "namespace", name])),
            ))
    };
    Vec::from_iter(gone.map(blocker))
}
