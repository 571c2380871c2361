//! The course of a fix: diagnose, show the plan, ask, check again, act, and watch until the result is verified.
//!
//! `Run` decides. This only does what it says.

mod act;
mod journal;
mod screen;

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use whystuck_core::{
    diagnose::{Question, Topic},
    object::{Key, Kind},
    phrase,
    plan::{Consent, Decision, Ending, Look, Outcome, Run, Step, names_pod},
    report::{Report, Risk},
};

use self::{act::Actor, screen::Screen};
use crate::{
    cli::{Options, Terms},
    connect,
    error::Error,
    investigate::{Nodes, Sources},
    progress::Progress,
    targets,
};

const SHORTEST_PAUSE: Duration = Duration::from_secs(3);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
/// How often a long wait is mentioned.
const REMINDER: Duration = Duration::from_secs(30);

/// One run of `fix`.
pub struct Fix<'a> {
    pub sources: &'a Sources<'a>,
    pub topic: Topic,
    /// On a node: only the pods with these names or UIDs.
    pub pods: &'a [String],
    pub terms: &'a Terms,
    pub options: &'a Options,
}

impl Fix<'_> {
    pub async fn run(&self) -> Result<u8, Error> {
        let screen =
            Screen::new(self.options, self.sources.cluster.as_ref().ok().map(|cluster| &cluster.id), &self.topic);
        let mut look = self.look(&Progress::start("Looking")).await?;
        targets::require_namespace(&look.report)?;
        self.require_pods(&look)?;
        screen.diagnosis(&look)?;
        self.require_remedy(&look.report)?;
        let mut run = Run::new(&look, self.consent(), self.terms.timeout);
        if self.terms.dry_run {
            screen.plan(&run.plan(&look))?;
            screen.line("Result", "this was a dry run; nothing was changed")?;
            let status = look.report.exit_status();
            return screen.data(&look).map(|()| status);
        }
        // However the run ends, dropping this lists what it has left stopped.
        let mut actor = Actor::new(self.sources, &screen);
        let status = tokio::select! {
            biased;
            () = connect::interruption() => Err(Error::Interrupted),
            status = self.pursue(&mut run, &mut look, &mut actor, &screen) => status,
        }?;
        screen.data(&look).map(|()| status)
    }

    /// Does as the run decides, and returns the exit status.
    async fn pursue(
        &self,
        run: &mut Run,
        look: &mut Look,
        actor: &mut Actor<'_>,
        screen: &Screen<'_>,
    ) -> Result<u8, Error> {
        let mut began = Instant::now();
        let mut next_reminder = REMINDER;
        let mut pause = SHORTEST_PAUSE;
        loop {
            match run.step(look, began.elapsed()) {
                Decision::Ask(steps) => {
                    let asked = Instant::now();
                    if let Some(refusal) = self.ask(&steps, run.has_acted(), screen).await? {
                        return screen.line("Result", refusal).map(|()| 1);
                    }
                    run.approve(&steps);
                    // The time that a person takes to answer doesn't count.
                    began += asked.elapsed();
                    *look = self.look_again(&Progress::start("Checking again")).await?;
                }
                Decision::Act(step) => {
                    let made = actor.apply(&step, &look.recording.evidence).await?;
                    run.record(&step, made, began.elapsed());
                    next_reminder = Duration::ZERO;
                }
                Decision::Wait(goals) => {
                    let what = waited_for(&goals);
                    if began.elapsed() >= next_reminder {
                        screen.line(
                            "Waiting",
                            &format!("for {what}; controllers and the kubelet try again within about two minutes"),
                        )?;
                        next_reminder = began.elapsed() + REMINDER;
                    }
                    let progress = Progress::start(&format!("Waiting for {what}"));
                    let left = self.terms.timeout.saturating_sub(began.elapsed());
                    tokio::time::sleep(pause.min(left).max(SHORTEST_PAUSE)).await;
                    let looked = Instant::now();
                    *look = self.look_again(&progress).await?;
                    // A node or an API server that is slow to answer is asked less often.
                    pause = if goals.is_empty() { SHORTEST_PAUSE } else { (looked.elapsed() * 3).min(LONGEST_PAUSE) };
                }
                Decision::Finish(Ending { outcome, left }) => {
                    if run.has_acted() && matches!(outcome, Outcome::Unfinished(_)) {
                        screen.diagnosis(look)?;
                    }
                    screen.ending(&outcome, &left, look, run.has_acted())?;
                    return Ok(u8::from(!matches!(outcome, Outcome::Gone(_))));
                }
            }
        }
    }

    /// Shows a plan, and returns why its changes may not be made, if they may not.
    async fn ask(&self, steps: &[Step], is_later: bool, screen: &Screen<'_>) -> Result<Option<&'static str>, Error> {
        if is_later {
            for step in steps {
                screen.line("Next", &step.finding.summary)?;
            }
        }
        screen.plan(steps)?;
        Ok(if self.terms.yes {
            None
        } else if !screen::is_attended() {
            Some("nothing was changed: there is no terminal to ask on; give --yes to run the plan")
        } else if !screen.confirm(steps).await {
            Some("you said no, so that was not done")
        } else {
            None
        })
    }

    fn consent(&self) -> Consent {
        let terms = self.terms;
        let allow = match terms.allow.as_deref() {
            Some("destructive") => Risk::Destructive,
            Some("disruptive") => Risk::Disruptive,
            // Someone who is asked can say yes to a disruptive step.
            None if !terms.yes => Risk::Disruptive,
            _ => Risk::Safe,
        };
        Consent {
            allow,
            remedy: terms.remedy.clone(),
            pods: self.pods.to_vec(),
            off: terms.node_is_off.clone(),
            reaches_nodes: !matches!(self.sources.nodes, Nodes::Unreached),
            is_prompted: !terms.yes && screen::is_attended(),
        }
    }

    async fn look(&self, progress: &Progress) -> Result<Look, Error> {
        let question = Question { is_for_plan: true, ..self.options.ask(self.topic.clone()) };
        let (recording, report) = self.sources.investigate_with(question, progress).await?;
        Ok(Look { recording, report }.narrowed_to(self.pods))
    }

    /// A repair can bring an API back, and a deletion can take a kind away.
    async fn look_again(&self, progress: &Progress) -> Result<Look, Error> {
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
        for pod in evidence.objects.values().filter(|object| object.key.kind == Kind::POD) {
            known.push((pod.key.clone(), pod.meta.uid.as_deref()));
        }
        match self.pods.iter().find(|word| !known.iter().any(|(key, uid)| names_pod(word, key, *uid))) {
            Some(word) => Err(Error::Usage(format!(
                "this node shows no pod {word:?}; one that has lost its namespace goes by its bare name or its UID"
            ))),
            None => Ok(()),
        }
    }

    fn require_remedy(&self, report: &Report) -> Result<(), Error> {
        let offered: BTreeSet<_> =
            report.findings.iter().flat_map(|finding| &finding.remedies).map(|remedy| remedy.id).collect();
        match &self.terms.remedy {
            Some(id) if !offered.is_empty() && !offered.contains(id.as_str()) => {
                Err(Error::Usage(format!("no finding has the remedy {id:?}; they have {}", phrase::list(offered, 9))))
            }
            _ => Ok(()),
        }
    }
}

fn waited_for(goals: &[Key]) -> String {
    if goals.is_empty() { "things to settle".to_owned() } else { format!("{} to go", phrase::list(goals, 2)) }
}
