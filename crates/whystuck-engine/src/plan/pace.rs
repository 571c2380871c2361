//! Decides when a step is due. After one remedy the picture changes for a while, as controllers and the kubelet back
//! off and try again, and what shows in that time is no reason for a last resort.
//!
//! Every time here is counted from the start of the run.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use whystuck_model::{
    action::Action,
    cause::{CauseId, RemedyId},
    object::Key,
    report::{Finding, Remedy, Risk, Subject},
};

use super::steps::Step;

/// How long a new finding must stand before a gentle remedy.
const GLANCE: Duration = Duration::from_secs(4);
/// How long it must stand before a destructive one. This is longer than any back-off.
const BACK_OFF: Duration = Duration::from_secs(135);
/// How long a runtime must have failed to answer, in every look, before it is restarted. A busy one misses a call.
const SILENCE: Duration = Duration::from_secs(30);
/// With no change for this long, nothing more will come of waiting.
const STANDSTILL: Duration = Duration::from_secs(150);
/// A holder that comes back this often is being restarted by something, and ending it again achieves nothing.
const MOST_ROUNDS: usize = 3;

/// When a step may run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum When {
    Now,
    Later,
    /// Not as things stand.
    Never,
}

/// One remedy that was run.
#[derive(Clone, Debug)]
struct Attempt {
    cause: CauseId,
    remedy: RemedyId,
    is_gentle: bool,
    subjects: HashSet<Key>,
    /// The number of the look that it was planned from.
    look: usize,
    time: Duration,
}

impl Attempt {
    fn was_for(&self, finding: &Finding) -> bool {
        finding
            .subjects
            .iter()
            .any(|subject| self.subjects.contains(&subject.key()))
    }

    /// Whether this finding is what it should have removed.
    fn left(&self, finding: &Finding) -> bool {
        self.cause == finding.cause && finding.held.iter().any(|key| self.subjects.contains(key))
    }
}

/// What has been seen and tried in one run.
#[derive(Clone, Debug, Default)]
pub(super) struct Pace {
    /// How many looks there have been.
    looks: usize,
    /// Since when each finding has stood, by cause and root.
    since: HashMap<(CauseId, String), Duration>,
    changed: Duration,
    /// The changes that the first look called for.
    foreseen: HashSet<Action>,
    tried: HashSet<Action>,
    attempts: Vec<Attempt>,
    has_failed: bool,
}

impl Pace {
    pub fn has_acted(&self) -> bool {
        !self.attempts.is_empty()
    }

    /// Whether something was changed after the latest look was taken.
    pub fn is_look_outdated(&self) -> bool {
        self.attempts
            .last()
            .is_some_and(|attempt| attempt.look == self.looks)
    }

    pub fn has_tried(&self, remedy: &Remedy) -> bool {
        remedy
            .actions
            .iter()
            .all(|action| self.tried.contains(action))
    }

    /// Takes in the steps of a new look.
    pub fn observe(&mut self, steps: &[Step], now: Duration) {
        self.looks += 1;
        let mut standing = HashMap::new();
        for step in steps {
            let key = (step.finding.cause, step.finding.root.clone());
            standing.insert(key.clone(), self.since.get(&key).copied().unwrap_or(now));
        }
        if standing != self.since {
            (self.since, self.changed) = (standing, now);
        }
        if self.looks == 1 {
            let remedies = steps.iter().filter_map(|step| step.remedy.as_ref());
            self.foreseen = remedies.flat_map(|remedy| remedy.actions.clone()).collect();
        }
    }

    /// When one of these steps may run.
    pub fn when(&self, step: &Step, all: &[Step], now: Duration) -> When {
        let Some(remedy) = self.open_remedy(step) else {
            return When::Never;
        };
        let finding = &step.finding;
        let age = self
            .since
            .get(&(finding.cause, finding.root.clone()))
            .map(|since| now.saturating_sub(*since));
        let is_foreseen = remedy
            .actions
            .iter()
            .all(|action| self.foreseen.contains(action));
        let mut patience = match (is_foreseen, remedy.risk) {
            (true, _) => Duration::ZERO,
            (false, Risk::Destructive) => BACK_OFF,
            (false, _) => GLANCE,
        };
        if finding.cause == CauseId::RUNTIME_UNRESPONSIVE {
            patience = patience.max(SILENCE);
        }
        let is_held_back = match remedy.risk {
            Risk::Destructive if self.would_escalate(finding, remedy, all) => return When::Never,
            Risk::Destructive => self.may_yield_to_gentler(finding, all, now),
            _ => false,
        };
        if is_held_back || step.is_deferred || age.unwrap_or_default() < patience {
            When::Later
        } else {
            When::Now
        }
    }

    /// A step's remedy, if it may be run and could still achieve something.
    fn open_remedy<'s>(&self, step: &'s Step) -> Option<&'s Remedy> {
        let remedy = step.runnable()?;
        let alike = self
            .attempts
            .iter()
            .filter(|attempt| attempt.remedy == remedy.id && attempt.was_for(&step.finding));
        let mut rounds: HashSet<_> = alike.map(|attempt| attempt.look).collect();
        rounds.remove(&self.looks);
        (!self.has_tried(remedy) && rounds.len() < MOST_ROUNDS).then_some(remedy)
    }

    /// A step that failed, or that has not helped, is never followed by a destructive one.
    fn would_escalate(&self, finding: &Finding, remedy: &Remedy, all: &[Step]) -> bool {
        let has_not_helped = |attempt: &Attempt| {
            let is_replaced =
                remedy.is_last_resort && attempt.remedy != remedy.id && attempt.left(finding);
            is_replaced || (attempt.is_gentle && all.iter().any(|step| attempt.left(&step.finding)))
        };
        self.has_failed || self.attempts.iter().any(has_not_helped)
    }

    /// A gentle step goes first, and gets time to take effect.
    fn may_yield_to_gentler(&self, finding: &Finding, all: &[Step], now: Duration) -> bool {
        let is_gentle = |step: &Step| {
            !step.is_deferred
                && self
                    .open_remedy(step)
                    .is_some_and(|remedy| remedy.risk != Risk::Destructive)
        };
        let is_recent = |attempt: &Attempt| {
            attempt.is_gentle && attempt.was_for(finding) && now < attempt.time + BACK_OFF
        };
        all.iter().any(is_gentle) || self.attempts.iter().any(is_recent)
    }

    pub fn record(&mut self, finding: &Finding, remedy: &Remedy, has_failed: bool, now: Duration) {
        self.changed = now;
        self.has_failed |= has_failed;
        self.tried.extend(remedy.actions.iter().cloned());
        self.attempts.push(Attempt {
            cause: finding.cause,
            remedy: remedy.id,
            is_gentle: remedy.risk != Risk::Destructive,
            subjects: finding.subjects.iter().map(Subject::key).collect(),
            look: self.looks,
            time: now,
        });
    }

    pub fn is_at_standstill(&self, now: Duration) -> bool {
        now >= self.changed + STANDSTILL
    }
}
