//! The course of a fix: diagnose, show the plan, ask, check again, act, and watch until the result is verified.
//!
//! `Run` decides. This only does what it says.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use whystuck_engine::plan::{Consent, Decision, Ending, Look, Outcome, Run, names_pod};
use whystuck_model::{
    command::ConnectionFlags,
    object::Kind,
    phrase,
    question::{Question, Topic},
    report::Report,
};

use self::act::Actor;
use crate::{
    connect,
    error::Error,
    event::{Activity, Progress},
    investigate::Sources,
    targets,
};

mod act;
mod front_end;
mod journal;

pub use self::front_end::{FixEvent, FrontEnd};

const SHORTEST_PAUSE: Duration = Duration::from_secs(3);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
/// How often a long wait is mentioned.
const REMINDER: Duration = Duration::from_secs(30);

/// One run of `fix`.
pub struct Fix<'a, F> {
    /// The cluster and the nodes.
    pub sources: &'a Sources<'a>,
    /// What should go.
    pub topic: Topic,
    /// What the user has allowed.
    pub consent: Consent,
    /// Whether only to show the plan.
    pub is_dry_run: bool,
    /// How long to wait for the result.
    pub timeout: Duration,
    /// The flags of the commands that undo a change.
    pub lasting_flags: &'a ConnectionFlags,
    /// Is told what happens, and is asked before each change.
    pub front_end: &'a F,
}

impl<F: FrontEnd> Fix<'_, F> {
    /// Returns the exit status, and the last diagnosis.
    pub async fn run(&self) -> Result<(u8, Look), Error> {
        let mut look = self.look(&self.progress(Activity::Looking)).await?;
        targets::require_namespace(&look.report)?;
        self.require_pods(&look)?;
        self.front_end.tell(FixEvent::Diagnosed(&look))?;
        self.require_remedy(&look.report)?;

        let mut run = Run::new(&look, self.consent.clone(), self.timeout);
        if self.is_dry_run {
            self.front_end.tell(FixEvent::WouldRun(&run.plan(&look)))?;
            return Ok((look.report.exit_status(), look));
        }
        // However the run ends, dropping this lists what it has left stopped.
        let mut actor = Actor::new(self.sources, self.front_end, self.lasting_flags);
        let status = tokio::select! {
            biased;
            () = connect::interruption() => Err(Error::Interrupted),
            status = self.pursue(&mut run, &mut look, &mut actor) => status,
        }?;
        Ok((status, look))
    }

    fn progress(&self, activity: Activity<'_>) -> Progress<'_> {
        Progress::start(&self.sources.session.observer, activity)
    }

    /// Does as the run decides, and returns the exit status.
    async fn pursue(
        &self,
        run: &mut Run,
        look: &mut Look,
        actor: &mut Actor<'_, F>,
    ) -> Result<u8, Error> {
        let mut began = Instant::now();
        let mut next_reminder = REMINDER;
        let mut pause = SHORTEST_PAUSE;
        loop {
            match run.step(look, began.elapsed()) {
                Decision::Ask(steps) => {
                    let asked = Instant::now();
                    if !self.front_end.approve(&steps, run.has_acted()).await? {
                        return Ok(1);
                    }
                    run.approve(&steps);
                    // The time that a person takes to answer doesn't count.
                    began += asked.elapsed();
                    *look = self
                        .look_again(&self.progress(Activity::CheckingAgain))
                        .await?;
                }
                Decision::Act(step) => {
                    let made = actor.apply(&step, &look.recording.evidence).await?;
                    run.record(&step, made, began.elapsed());
                    next_reminder = Duration::ZERO;
                }
                Decision::Wait(goals) => {
                    if began.elapsed() >= next_reminder {
                        self.front_end.tell(FixEvent::Waiting(&goals))?;
                        next_reminder = began.elapsed() + REMINDER;
                    }
                    let progress = self.progress(Activity::Awaiting(&goals));
                    let left = self.timeout.saturating_sub(began.elapsed());
                    tokio::time::sleep(pause.min(left).max(SHORTEST_PAUSE)).await;
                    let looked = Instant::now();
                    *look = self.look_again(&progress).await?;
                    // A node or an API server that is slow to answer is asked less often.
                    pause = if goals.is_empty() {
                        SHORTEST_PAUSE
                    } else {
                        (looked.elapsed() * 3).min(LONGEST_PAUSE)
                    };
                }
                Decision::Finish(Ending { outcome, left }) => {
                    if run.has_acted() && matches!(outcome, Outcome::Unfinished(_)) {
                        self.front_end.tell(FixEvent::Diagnosed(look))?;
                    }
                    let has_acted = run.has_acted();
                    self.front_end.tell(FixEvent::Ended {
                        outcome: &outcome,
                        left: &left,
                        look,
                        has_acted,
                    })?;
                    return Ok(u8::from(!matches!(outcome, Outcome::Gone(_))));
                }
            }
        }
    }

    async fn look(&self, progress: &Progress<'_>) -> Result<Look, Error> {
        let question = Question {
            is_for_plan: true,
            ..self.sources.session.ask(self.topic.clone())
        };
        let (recording, report) = self.sources.investigate_with(question, progress).await?;
        Ok(Look { recording, report }.narrowed_to(&self.consent.pods))
    }

    /// A repair can bring an API back, and a deletion can take a kind away.
    async fn look_again(&self, progress: &Progress<'_>) -> Result<Look, Error> {
        if let Ok(cluster) = self.sources.cluster {
            cluster.forgive();
            // If the server doesn't answer, neither will the look, and that reports it.
            let _ = cluster.rediscover().await;
        }
        self.look(progress).await
    }

    fn require_pods(&self, look: &Look) -> Result<(), Error> {
        let evidence = &look.recording.evidence;
        let mut known = Vec::new();
        for (uid, pod) in evidence.hosts.values().flat_map(|host| &host.pods) {
            known.push((pod.key(uid), Some(uid.as_str())));
        }
        for pod in evidence
            .objects
            .values()
            .filter(|object| object.key.kind == Kind::POD)
        {
            known.push((pod.key.clone(), pod.meta.uid.as_deref()));
        }
        match self
            .consent
            .pods
            .iter()
            .find(|word| !known.iter().any(|(key, uid)| names_pod(word, key, *uid)))
        {
            Some(word) => Err(Error::Usage(format!(
                "this node shows no pod {word:?}; one that has lost its namespace goes by its bare name or its UID"
            ))),
            None => Ok(()),
        }
    }

    fn require_remedy(&self, report: &Report) -> Result<(), Error> {
        let offered: BTreeSet<_> = report
            .findings
            .iter()
            .flat_map(|finding| &finding.remedies)
            .map(|remedy| remedy.id.as_str())
            .collect();
        match &self.consent.remedy {
            Some(id) if !offered.is_empty() && !offered.contains(id.as_str()) => {
                Err(Error::Usage(format!(
                    "no finding has the remedy {id:?}; they have {}",
                    phrase::list(offered, 9)
                )))
            }
            _ => Ok(()),
        }
    }
}
