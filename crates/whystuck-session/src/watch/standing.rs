//! The findings that stand now, and telling the world when they change.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    time::{Duration, Instant},
};

use futures::{StreamExt, stream};
use whystuck_cluster::{Cluster, Notice};
use whystuck_model::{
    cause::CauseId,
    evidence::Failure,
    own_events,
    report::{Finding, Gap, Report, State, Subject},
};

use super::{
    event::{Listener, Transition, WatchEvent, Watching},
    metrics::Gauges,
};
use crate::error::Error;

/// How many Events are written in one round. The rest wait for the next, so that a mass failure makes no flood.
const MOST_EVENTS: usize = 200;

pub struct Standing<'a> {
    watching: &'a Watching,
    tell: &'a Listener<'a>,
    gauges: &'a RefCell<Gauges>,
    /// By cause and root.
    findings: BTreeMap<(CauseId, String), Finding>,
    gaps: Vec<Gap>,
    /// The Events that have been recorded, by UID and cause, each with its root and its time.
    recorded: BTreeMap<(String, CauseId), (Notice, String, Instant)>,
}

impl<'a> Standing<'a> {
    pub fn new(
        watching: &'a Watching,
        tell: &'a Listener<'a>,
        gauges: &'a RefCell<Gauges>,
    ) -> Self {
        Self {
            watching,
            tell,
            gauges,
            findings: BTreeMap::new(),
            gaps: Vec::new(),
            recorded: BTreeMap::new(),
        }
    }

    /// Notes that the loop is alive, and whether what it knows is current.
    pub fn tick(&self, is_current: bool) {
        self.gauges.borrow_mut().tick(is_current);
    }

    /// Takes in a new report, and tells whether the output still has a reader. A finding whose subject could not be
    /// read stays as it was.
    pub async fn update(
        &mut self,
        cluster: &Cluster,
        report: Report,
        is_unread: &dyn Fn(&Subject) -> bool,
    ) -> Result<bool, Error> {
        let standing = report
            .findings
            .into_iter()
            .filter(|finding| finding.state != State::Waiting);
        let mut now: BTreeMap<_, _> = standing
            .map(|finding| ((finding.cause, finding.root.clone()), finding))
            .collect();
        let mut is_read = true;
        let announce = |transition, finding: &Finding| {
            (self.tell)(WatchEvent::Finding(cluster.now(), transition, finding))
        };
        for (key, old) in &self.findings {
            if old.subjects.iter().any(is_unread) {
                now.entry(key.clone()).or_insert_with(|| old.clone());
            } else if !now.contains_key(key) {
                is_read &= announce(Transition::Cleared, old)?;
            }
        }
        for (key, new) in &now {
            // A summary can hold an age, which changes all the time.
            match self.findings.get(key) {
                None => is_read &= announce(Transition::Appeared, new)?,
                Some(old)
                    if (old.state, old.confidence, &old.subjects)
                        != (new.state, new.confidence, &new.subjects) =>
                {
                    is_read &= announce(Transition::Changed, new)?
                }
                Some(_) => {}
            }
        }
        let gaps: Vec<_> = report
            .gaps
            .into_iter()
            .filter(|gap| gap.affects_answer)
            .collect();
        for gap in &gaps {
            if !self
                .gaps
                .iter()
                .any(|old| old.what == gap.what && old.why == gap.why)
            {
                is_read &= (self.tell)(WatchEvent::Unread(gap))?;
            }
        }
        let unread = gaps.iter().map(|gap| gap.items.len()).sum();
        self.gauges
            .borrow_mut()
            .set(now.values(), unread, self.watching.node.is_some());
        (self.findings, self.gaps) = (now, gaps);
        if self.watching.events
            && let Some(failure) = self.record(cluster).await
        {
            is_read &= (self.tell)(WatchEvent::NotRecorded(&failure))?;
        }
        Ok(is_read)
    }

    /// Brings the Events up to date, and returns the last failure.
    async fn record(&mut self, cluster: &Cluster) -> Option<Failure> {
        let mut wanted = BTreeMap::new();
        for finding in self
            .findings
            .values()
            .filter(|finding| finding.state == State::Stuck)
        {
            // An agent has already said on the pod itself what the watcher only passes on.
            let is_relayed = |subject: &Subject| {
                self.watching.node.is_none()
                    && subject.kind == "Pod"
                    && finding.evidence.iter().any(|fact| fact.is_own_event)
            };
            for subject in finding
                .subjects
                .iter()
                .filter(|subject| !is_relayed(subject))
            {
                let notice = Notice {
                    subject: subject.clone(),
                    cause: finding.cause,
                    summary: Some(finding.summary.clone()),
                    node: self.watching.node.clone(),
                };
                wanted.extend(
                    subject
                        .uid
                        .clone()
                        .map(|uid| ((uid, finding.cause), (notice, finding.root.clone()))),
                );
            }
        }
        let over = self
            .recorded
            .iter()
            .filter(|(key, _)| !wanted.contains_key(key))
            .map(|(key, (notice, ..))| {
                (
                    key.clone(),
                    (
                        Notice {
                            summary: None,
                            ..notice.clone()
                        },
                        String::new(),
                    ),
                )
            });
        let over: Vec<_> = over.collect();
        let is_due = |(key, (_, root)): &(_, (_, String))| {
            self.recorded.get(key).is_none_or(|(_, old, at)| {
                old != root
                    || at.elapsed() >= Duration::from_secs(own_events::REFRESH.unsigned_abs())
            })
        };
        let due: Vec<_> = over
            .into_iter()
            .chain(wanted.into_iter().filter(is_due))
            .take(MOST_EVENTS)
            .collect();
        let write = async |(key, (notice, root)): (_, (Notice, _))| {
            (
                cluster.record(&notice, cluster.default_namespace()).await,
                key,
                notice,
                root,
            )
        };
        let mut failure = None;
        for (result, key, notice, root) in stream::iter(due)
            .map(write)
            .buffered(4)
            .collect::<Vec<_>>()
            .await
        {
            match (result, &notice.summary) {
                (Err(why), Some(_)) => failure = Some(why),
                (Ok(()), Some(_)) => {
                    self.recorded.insert(key, (notice, root, Instant::now()));
                }
                // One that can't be superseded goes out of date by itself.
                (_, None) => drop(self.recorded.remove(&key)),
            }
        }
        failure
    }
}
