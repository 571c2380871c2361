use super::{Cause, Gate};
use crate::{
    hold::Hold,
    inquiry::Inquiry,
    object::{Crd, Kind, Object},
    pattern::Pattern,
    phrase::kubectl,
    report::{Confidence, Fact, Remedy},
    signature::Signature,
    trace::backend::{self, Backend},
};

static KIND: Pattern = Pattern::new(r"Kind=([\w-]+)");

pub static CAUSE: Cause = Cause {
    id: "conversion-webhook-down",
    title: "A custom resource can't be read, because its conversion webhook fails",
    manual: "Controllers read a custom resource in its preferred version. If it is stored in another, the API server \
        calls the CRD's conversion webhook, and while that fails the object can't be listed, updated or deleted. That \
        holds its namespace too. The webhook often ran in the namespace that is being deleted.

        whystuck reads such objects in a version that needs no conversion, and follows the webhook's Service to its pods.",
    advice: "restore the conversion webhook until the objects are gone",
    avoid: Some("setting the conversion strategy to None, which serves stored objects unconverted and can drop their fields"),
    signatures: &[Signature::new(&["conversion webhook for"], "the conversion webhook for {} fails").naming(&KIND, "a custom kind")],
    gate: Gate::Request,
    check,
};

fn check(cx: &Inquiry<'_>, object: &Object, _: &[Hold]) -> Vec<Hold> {
    let own = cx.evidence.unconvertible.get(&object.key.kind).map(|error| {
        of_kind(cx, &object.key.kind, error).waits("it can't be read in the version that controllers use")
    });
    // What can't be read in any version is known only from the list that failed.
    let defined = object.view::<Crd>().map(|crd| crd.kind());
    let unlistable = cx.evidence.failed.iter().filter(|_| object.meta.is_deleting()).filter_map(|(need, failure)| {
        let query = need.query()?;
        let is_content = match &query.namespace {
            Some(namespace) => object.key == Kind::NAMESPACE.named(namespace),
            None => defined.as_ref() == Some(&query.kind),
        };
        let error = failure.conversion_error().filter(|_| is_content)?;
        Some(of_kind(cx, &query.kind, error).waits(format!("its {} objects can't be listed", query.kind.name)))
    });
    if object.key.kind == Kind::NAMESPACE && cx.evidence.discovery.is_none() {
        cx.cannot_tell();
    }
    own.into_iter().chain(unlistable).collect()
}

fn of_kind(cx: &Inquiry<'_>, kind: &Kind, error: &str) -> Hold {
    let key = cx.resource(kind).found().map(|resource| Kind::CRD.named(&resource.qualified()));
    let crd = key.as_ref().and_then(|key| cx.in_passing(|| cx.get::<Crd>(key)).found());
    let service = crd.and_then(|crd| crd.body.spec.conversion.webhook.as_ref()?.client_config.service.as_ref());
    let summary = format!("the conversion webhook for {kind} fails");
    let hold =
        |summary| Hold::new(&CAUSE, Confidence::Confirmed, kind, summary).facts([Fact::new("API server", error)]);
    match service.map(|service| cx.in_passing(|| backend::follow(cx, service))).as_deref() {
        Some(Backend::Broken(fault)) => fault.explain(hold(format!("{summary}: {}", fault.summary))),
        _ => hold(summary).remedy(Remedy::manual(
            "restore-backend",
            CAUSE.advice,
            key.map(|key| kubectl("get", &key, &["-o", "yaml"])),
        )),
    }
}
