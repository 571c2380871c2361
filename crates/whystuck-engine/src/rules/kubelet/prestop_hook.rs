//! A container's preStop hook is using up the grace period.

use whystuck_model::{
    cause::CauseId,
    object::{Container, Hook, Object},
    report::Confidence,
    time,
};

use crate::{
    blocker::Blocker,
    inquiry::Inquiry,
    lookup::{grace, messages},
    rule::Rule,
};

const CAUSE: CauseId = CauseId::PRESTOP_HOOK;

pub static RULE: Rule = Rule {
    cause: CAUSE,
    check,
};

fn check(inquiry: &Inquiry<'_>, object: &Object, _: &[Blocker]) -> Vec<Blocker> {
    let Some((pod, end)) = grace::running_until(inquiry, object) else {
        return Vec::new();
    };
    let elapsed = object
        .meta
        .deletion_requested()
        .map_or(0, |requested| time::between(requested, inquiry.now));
    let may_be_running = |(container, hook): &(&Container, &Hook)| {
        let failed = |field: &str| field.ends_with(&format!("{{{}}}", container.name));
        pod.pod
            .running()
            .any(|status| status.name == container.name)
            && hook
                .sleep
                .as_ref()
                .is_none_or(|sleep| elapsed <= sleep.seconds)
            && !messages::warnings(inquiry, object).any(|event| {
                event.reason == "FailedPreStopHook"
                    && event
                        .involved_object
                        .field_path
                        .as_deref()
                        .is_none_or(failed)
            })
    };
    let containers = pod.pod.body.spec.all_containers();
    let mut hooks = containers.filter_map(|container| {
        Some((container, container.lifecycle.as_ref()?.pre_stop.as_ref()?))
    });
    let Some((container, hook)) = hooks.find(may_be_running) else {
        return Vec::new();
    };
    let what = match hook {
        Hook {
            sleep: Some(sleep), ..
        } => format!("sleep {}", time::span(sleep.seconds)),
        Hook {
            http_get: Some(_), ..
        } => "httpGet".to_owned(),
        _ => "exec".to_owned(),
    };
    let summary = format!(
        "container {} has a preStop hook ({what}) to finish; {}",
        container.name,
        grace::time_left(inquiry, end)
    );
    vec![grace::waiting(CAUSE, pod, Confidence::Likely, summary, end).waits(pod.progress())]
}
