//! A custom resource can't be read, because its conversion webhook fails.

use whystuck_knowledge::Described;
use whystuck_model::{
    cause::CauseId,
    command::kubectl,
    object::{Crd, Kind, Object},
    report::{Confidence, Fact, Remedy},
};

use crate::{
    blocker::Blocker,
    inquiry::Inquiry,
    lookup::backend::{self, Backend},
    rule::Rule,
};

const CAUSE: CauseId = CauseId::CONVERSION_WEBHOOK_DOWN;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, _: &[Blocker]) -> Vec<Blocker> {
    let own = inquiry
        .evidence
        .unconvertible
        .get(&object.key.kind)
        .map(|error| {
            of_kind(inquiry, &object.key.kind, error)
                .waits("it can't be read in the version that controllers use")
        });
    // What can't be read in any version is known only from the list that failed.
    let defined = object.view::<Crd>().map(|crd| crd.kind());
    let unlistable = inquiry
        .evidence
        .failed
        .iter()
        .filter_map(|(need, failure)| {
            if !object.meta.is_deleting() {
                return None;
            }
            let query = need.query()?;
            let is_content = match &query.namespace {
                Some(namespace) => object.key == Kind::NAMESPACE.named(namespace),
                None => defined.as_ref() == Some(&query.kind),
            };
            let error = failure.conversion_error()?;
            if !is_content {
                return None;
            }
            Some(
                of_kind(inquiry, &query.kind, error)
                    .waits(format!("its {} objects can't be listed", query.kind.name)),
            )
        });
    if object.key.kind == Kind::NAMESPACE && inquiry.evidence.discovery.is_none() {
        inquiry.cannot_tell();
    }
    own.into_iter().chain(unlistable).collect()
}

fn of_kind(inquiry: &Inquiry<'_>, kind: &Kind, error: &str) -> Blocker {
    let key = inquiry
        .resource(kind)
        .found()
        .map(|resource| Kind::CRD.named(&resource.qualified()));
    let crd = key
        .as_ref()
        .and_then(|key| inquiry.optional(|| inquiry.get::<Crd>(key)).found());
    let service = crd.and_then(|crd| {
        crd.body
            .spec
            .conversion
            .webhook
            .as_ref()?
            .client_config
            .service
            .as_ref()
    });
    let summary = format!("the conversion webhook for {kind} fails");
    let blocker = |summary| {
        Blocker::new(CAUSE, Confidence::Confirmed, kind, summary)
            .facts([Fact::new("API server", error)])
    };
    match service
        .map(|service| inquiry.optional(|| backend::follow(inquiry, service)))
        .as_deref()
    {
        Some(Backend::Broken(fault)) => {
            fault.explain(blocker(format!("{summary}: {}", fault.summary)))
        }
        _ => blocker(summary).remedy(Remedy::manual(
            "restore-backend",
            CAUSE.advice(),
            key.map(|key| kubectl("get", &key, &["-o", "yaml"])),
        )),
    }
}
