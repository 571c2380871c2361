//! The report on who keeps one path busy.

use whystuck_knowledge::Described;
use whystuck_model::{
    cause::CauseId,
    host::{Host, Mount},
    object::Kind,
    phrase,
    report::{Confidence, Fact, Finding, GapSort, Remedy, Report, State, Subject},
};

use crate::gaps::Gaps;

/// A finding for each process, nested mount and blocking copy. A copy that blocks nothing is a note.
pub fn report(host: &Host, path: &str, mounts: &[Mount]) -> Report {
    let subject = Subject::at(Kind::new("", "Path").named(path), None);
    let finding = |cause: CauseId, summary: String, evidence: Vec<Fact>| Finding {
        cause,
        state: State::Stuck,
        confidence: Confidence::Confirmed,
        root: summary.clone(),
        summary,
        subjects: vec![subject.clone()],
        held: Vec::new(),
        chain: Vec::new(),
        evidence,
        remedies: vec![Remedy::manual("repair", cause.advice(), None)],
        prevent: None,
        avoid: cause.avoid().map(str::to_owned),
    };
    let mut findings = Vec::new();
    for used in &host.uses {
        let copy = host.copies.iter().find(|copy| copy.mount.id == used.mount);
        let place = copy
            .map(|_| ", on a copy in its own mount namespace")
            .unwrap_or_default();
        findings.push(finding(
            CauseId::MOUNT_BUSY,
            format!("{} {used}{place}", host.describe(used.pid)),
            Vec::new(),
        ));
    }
    let looped = host
        .loops
        .iter()
        .map(|(device, file)| format!("loop device {device} is backed by {file}"));
    findings.extend(looped.map(|summary| finding(CauseId::MOUNT_BUSY, summary, Vec::new())));
    for mount in mounts {
        if let Some(below) = mounts.iter().find(|below| below.id == mount.parent) {
            let how = if below.point == mount.point {
                "stacked on"
            } else {
                "nested in"
            };
            findings.push(finding(
                CauseId::MOUNT_BUSY,
                format!(
                    "{} at {} is {how} {}",
                    mount.describe(),
                    mount.point,
                    below.point
                ),
                Vec::new(),
            ));
        }
    }
    let mut notes: Vec<_> = mounts
        .iter()
        .take(5)
        .map(|mount| format!("{} is mounted at {}", mount.describe(), mount.point))
        .collect();
    let (following, own): (Vec<_>, Vec<_>) = host.copies.iter().partition(|copy| copy.follows);
    for copy in own {
        let (blocks, why) = host.effect_of_copy(&copy.mount);
        let summary = format!(
            "{} has its own mount of it, at {}",
            copy.keeper.describe(host),
            copy.mount.point
        );
        match blocks {
            true => findings.push(finding(
                CauseId::MOUNT_LEAKED,
                summary,
                vec![Fact::new("kernel", why)],
            )),
            false => notes.push(format!("{summary}; {why}")),
        }
    }
    notes.extend((!following.is_empty()).then(|| {
        format!(
            "{} in other namespaces would be unmounted along with it",
            phrase::count(following.len(), "copy")
        )
    }));
    let mut gaps = Gaps::default();
    host.gaps
        .iter()
        .for_each(|(what, why)| gaps.add(what.clone(), why.clone(), GapSort::Other, true));
    Report::new(findings, gaps.finish(), notes)
}
