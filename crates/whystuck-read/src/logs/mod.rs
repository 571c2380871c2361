//! Reduces logs of any length to the errors that still stand, each once.

use std::collections::{BTreeMap, HashMap, HashSet};

use whystuck_knowledge::{Described, Knowledge, Progress, unescape};
use whystuck_model::{
    cause::CauseId,
    evidence::{About, Observation, Recognised},
    object::{Key, Kind},
    report::{Fact, State},
};

use self::stamp::Stamp;

mod about;
mod stamp;

/// How many distinct errors, and how many names of pods, are remembered. This is what bounds the memory.
const MOST_ERRORS: usize = 10_000;
const MOST_NAMES: usize = 20_000;
/// Only this much of the start of a line is looked at.
const LONGEST_MESSAGE: usize = 16 << 10;

/// What the logs have said so far.
#[derive(Default)]
pub(crate) struct Logs {
    pub knowledge: &'static Knowledge,
    /// The errors by whom they are about, each with the order in which it was last seen.
    errors: BTreeMap<About, Vec<(u64, Observation)>>,
    seen: u64,
    /// The pod of each UID, and the UID of each container.
    names: HashMap<String, Key>,
    owners: HashMap<String, About>,
    removed: HashSet<String>,
    /// The pod whose deletion was mentioned last.
    deleting: Option<About>,
    /// The object that the command above asked about. A message that names nothing is taken to be about it.
    pub presumed: Option<Key>,
    /// How many errors found no room.
    pub dropped: u64,
    /// How many lines were understood.
    pub understood: u64,
    /// The latest time on a line that was understood.
    pub latest: Option<jiff::Timestamp>,
}

/// The UID, or else the name, or else the container: whichever tells best whom a message is about.
fn identity(about: &About) -> About {
    match about {
        About { uid: Some(uid), .. } => About {
            uid: Some(uid.clone()),
            ..About::default()
        },
        About { key: Some(key), .. } => About {
            key: Some(key.clone()),
            ..About::default()
        },
        About { container, .. } => About {
            container: container.clone(),
            ..About::default()
        },
    }
}

impl Logs {
    /// Reads one line or message, and tells whether it meant anything. What it is about may be known from around it.
    pub(crate) fn line(
        &mut self,
        source: &str,
        number: Option<u64>,
        line: &str,
        subject: Option<&Key>,
    ) -> bool {
        self.read(source, number, line, subject, None)
    }

    /// Reads an Event, which has its own count and times.
    pub(crate) fn event(
        &mut self,
        source: &str,
        number: u64,
        text: &str,
        subject: Option<&Key>,
        seen: Fact,
    ) {
        self.read(source, Some(number), text, subject, Some(seen));
    }

    fn read(
        &mut self,
        source: &str,
        number: Option<u64>,
        line: &str,
        subject: Option<&Key>,
        seen: Option<Fact>,
    ) -> bool {
        let line = unescape(
            line.get(..line.floor_char_boundary(LONGEST_MESSAGE))
                .unwrap_or_default(),
        );
        let (meaning, progress) = match self.knowledge.recognise_plain(&line) {
            None => (None, self.knowledge.progress(&line)),
            meaning => (meaning, None),
        };
        if meaning.is_none() && progress.is_none() {
            return false;
        }
        self.understood += 1;
        let from_node = meaning.as_ref().map_or(
            !matches!(progress, Some(Progress::Over(_) | Progress::Finished)),
            |meaning| meaning.cause.is_on_node(),
        );
        let mut about = about::find(&line, from_node);
        about.key = about
            .key
            .filter(|own| {
                subject.is_none_or(|subject| own.may_be(subject) && subject.namespace.is_none())
            })
            .or(subject.cloned());
        self.learn_names(&about);
        let (stamp, message) = stamp::split(&line);
        if about == About::default() && meaning.is_some() {
            about.key = self
                .presumed
                .clone()
                .filter(|key| !from_node || key.kind == Kind::POD);
        }
        if let Some(Stamp::Exact(at)) = stamp {
            self.latest = self.latest.max(Some(at));
        }
        match (meaning, progress) {
            // Every deletion has a grace period, so only a long one is worth a word.
            (Some(meaning), _) if meaning.cause == CauseId::GRACE_PERIOD => {
                self.advance(Progress::Deleting, about.clone());
                if meaning.culprit.is_some() {
                    self.error(meaning, about, stamp, None, || Fact {
                        line: number,
                        ..Fact::new(source, message)
                    });
                }
            }
            (Some(meaning), _) => self.error(meaning, about, stamp, seen, || Fact {
                line: number,
                ..Fact::new(source, message)
            }),
            (_, Some(progress)) => self.advance(progress, about),
            _ => {}
        }
        true
    }

    fn learn_names(&mut self, about: &About) {
        if self.names.len() + self.owners.len() >= MOST_NAMES {
            let errors = &self.errors;
            self.names.retain(|uid, _| {
                errors.contains_key(&About {
                    uid: Some(uid.clone()),
                    ..About::default()
                })
            });
            self.owners.clear();
            self.removed.clear();
        }
        if let (Some(uid), Some(key)) = (&about.uid, &about.key) {
            self.names.insert(uid.clone(), key.clone());
        }
        if let Some(container) = about.container.as_ref()
            && (about.uid.is_some() || about.key.is_some())
        {
            self.owners.insert(container.clone(), about.clone());
        }
    }

    fn error(
        &mut self,
        mut meaning: Recognised,
        about: About,
        stamp: Option<Stamp>,
        seen: Option<Fact>,
        fact: impl FnOnce() -> Fact,
    ) {
        self.seen += 1;
        if about
            .uid
            .as_ref()
            .is_some_and(|uid| self.removed.contains(uid))
        {
            meaning.state = Some(State::Residue);
        }
        let whose = identity(&about);
        if self.errors.len() >= MOST_ERRORS && !self.errors.contains_key(&whose) {
            self.dropped += 1;
            return;
        }
        let known = self.errors.entry(whose).or_default();
        // A volume fails for one reason at a time.
        known.retain(|(_, old)| {
            about.volume.is_none()
                || old.about.volume != about.volume
                || old.meaning.cause == meaning.cause
        });
        let is_same = |old: &Observation| {
            old.meaning == meaning
                && (&old.about.volume, &old.about.container) == (&about.volume, &about.container)
        };
        let place = known
            .iter()
            .position(|(_, old)| is_same(old))
            .unwrap_or_else(|| {
                if known.len() >= 16 {
                    known.remove(0);
                }
                known.push((
                    0,
                    Observation {
                        meaning: meaning.clone(),
                        about: about.clone(),
                        fact: Fact {
                            count: Some(0),
                            ..fact()
                        },
                    },
                ));
                known.len() - 1
            });
        let Some((order, Observation { fact, .. })) = known.get_mut(place) else {
            return;
        };
        (*order, fact.count) = (
            self.seen,
            fact.count.map(|count| {
                count.saturating_add(seen.as_ref().and_then(|seen| seen.count).unwrap_or(1))
            }),
        );
        if let Some(seen) = seen {
            (fact.first, fact.last) = (fact.first.or(seen.first), fact.last.max(seen.last));
            return;
        }
        match (stamp, &mut fact.logged) {
            (Some(Stamp::Exact(at)), _) => {
                (fact.first, fact.last) = (
                    Some(fact.first.unwrap_or(at).min(at)),
                    fact.last.max(Some(at)),
                )
            }
            (Some(Stamp::Local(at)), Some([_, last])) => *last = at,
            (Some(Stamp::Local(at)), logged) => *logged = Some([at.clone(), at]),
            (None, _) => {}
        }
    }

    fn advance(&mut self, progress: Progress, about: About) {
        if progress == Progress::Deleting {
            let adds_nothing = |known: &About| known.key == about.key && about.uid.is_none();
            self.deleting = self.deleting.take().filter(adds_nothing).or(Some(about));
            return;
        }
        let (is_only_process, progress) = if progress == Progress::Ended {
            (true, Progress::Exited)
        } else {
            (false, progress)
        };
        let is_over = |old: &Observation| match progress {
            Progress::Deleting | Progress::Ended => false,
            Progress::Stopped => old.meaning.cause.is_before_cleanup(),
            Progress::Unmounted => {
                about.volume.as_ref().is_some_and(|volume| {
                    old.fact.detail.contains(&format!("\"{volume}\""))
                        || old.about.volume.as_ref().is_some_and(|own| {
                            volume == own || volume.ends_with(&format!("-{own}"))
                        })
                })
            }
            // A sandbox whose process has ended may still fail to release its network.
            Progress::Exited if is_only_process && old.meaning.cause != CauseId::GRACE_PERIOD => {
                false
            }
            Progress::Exited => {
                old.about.container.is_some() && old.about.container == about.container
            }
            Progress::Removed => {
                old.about.volume.is_none() && old.meaning.state != Some(State::Residue)
            }
            Progress::Finished => true,
            Progress::Over(cause) => old.meaning.cause == cause,
        };
        let key = about
            .key
            .as_ref()
            .or_else(|| self.names.get(about.uid.as_ref()?))
            .cloned();
        let by_name =
            |uid: &&String| progress == Progress::Removed && self.names.get(*uid) == key.as_ref();
        let uids: Vec<_> = match &about.uid {
            Some(uid) => vec![uid.clone()],
            None if progress == Progress::Removed => self
                .errors
                .keys()
                .filter_map(|whose| whose.uid.as_ref())
                .filter(by_name)
                .cloned()
                .collect(),
            None => Vec::new(),
        };
        let owner = about
            .container
            .as_ref()
            .and_then(|id| self.owners.get(id))
            .map(identity);
        let mut concerned: Vec<_> = uids
            .iter()
            .map(|uid| About {
                uid: Some(uid.clone()),
                ..About::default()
            })
            .chain(owner)
            .collect();
        concerned.extend(key.clone().map(|key| About {
            key: Some(key),
            ..About::default()
        }));
        concerned.extend(about.container.clone().map(|id| About {
            container: Some(id),
            ..About::default()
        }));
        if let Progress::Over(_) = progress {
            let is_concerned = |whose: &&About| {
                key.as_ref()
                    .zip(whose.key.as_ref())
                    .is_none_or(|(key, own)| key.may_be(own))
            };
            concerned = self.errors.keys().filter(is_concerned).cloned().collect();
        }
        for whose in concerned {
            let Some(known) = self.errors.get_mut(&whose) else {
                continue;
            };
            known.retain(|(_, old)| !is_over(old));
            if progress == Progress::Removed {
                known
                    .iter_mut()
                    .for_each(|(_, old)| old.meaning.state = Some(State::Residue));
            }
            if known.is_empty() {
                self.errors.remove(&whose);
            }
        }
        if progress == Progress::Removed {
            self.removed.extend(uids);
        }
    }

    /// The errors that still stand, the oldest first, each with every name that any line gave for its subject.
    pub fn finish(self) -> Vec<Observation> {
        let mut all: Vec<_> = self.errors.into_values().flatten().collect();
        all.sort_by_key(|(order, _)| *order);
        let complete = |(_, mut observation): (u64, Observation)| {
            let Observation { about, meaning, .. } = &mut observation;
            let owner = about.container.as_ref().and_then(|id| self.owners.get(id));
            // What is also said of running pods counts if it stands beside a deletion.
            let beside = self
                .deleting
                .as_ref()
                .filter(|pod| meaning.weak && (about.key.is_none() || about.key == pod.key));
            meaning.weak &= beside.is_none();
            if let Some(owner) = owner.or(beside) {
                (about.uid, about.key) = (
                    about.uid.take().or(owner.uid.clone()),
                    about.key.take().or(owner.key.clone()),
                );
            }
            about.key = about
                .key
                .take()
                .or_else(|| self.names.get(about.uid.as_ref()?).cloned());
            observation
        };
        all.into_iter().map(complete).collect()
    }
}
