use super::{Cause, Gate};
use crate::{
    hold::Hold,
    inquiry::Inquiry,
    object::Object,
    phrase::{self, kubectl},
    report::{Confidence, Remedy},
    trace::timing,
};

pub static CAUSE: Cause = Cause {
    id: "cause-unknown",
    title: "The deletion is late, and nothing that whystuck knows explains it",
    manual: "The object is still there long after it should have gone, and no other cause fits. An object that has no \
        finalizer and waits for no kubelet should go at once, so its last DELETE may have been lost or refused.

        whystuck reports such an object rather than call it clear.",
    advice: "look at the object; if it has no finalizer, delete it again and read the server's answer",
    avoid: None,
    signatures: &[],
    gate: Gate::Unexplained,
    check,
};

fn check(cx: &Inquiry<'_>, object: &Object, found: &[Hold]) -> Vec<Hold> {
    // Pasted text seldom shows enough to call an object unexplained. In a forecast, its holder may be about to go.
    if !found.is_empty() || !timing::is_late(cx, object) || cx.is_pasted() || cx.is_doomed(&object.key) {
        return Vec::new();
    }
    let waits = match object.meta.finalizers.as_slice() {
        [] => "it is being deleted, and has no finalizer".to_owned(),
        names => format!("it is being deleted, and still has {}", phrase::list(names, 4)),
    };
    let hold =
        Hold::new(&CAUSE, Confidence::Possible, &object.key.kind, "the deletion is late, and no cause was found");
    let look = Remedy::manual("inspect", CAUSE.advice, Some(kubectl("get", &object.key, &["-o", "yaml"])));
    vec![hold.waits(waits).remedy(look)]
}
