//! What `fix` shows and asks. With another form of output than text, the story goes to standard error.

use std::io::{IsTerminal, Write};

use whystuck_engine::plan::{Look, Obstacle, Outcome, Step};
use whystuck_model::{
    action::{Action, Change},
    command::{ClusterId, Command, ConnectionFlags, command, kubectl},
    object::{Key, Kind},
    phrase,
    question::Topic,
    redact::Redacted,
    report::{Missing, Remedy, Risk, State},
};
use whystuck_session::{
    error::Error,
    fix::{FixEvent, FrontEnd},
};

use super::{page::Page, report};
use crate::{
    cli::{Format, Options},
    progress, terminal,
};

pub struct Screen<'a> {
    options: &'a Options,
    /// Whether the user has said yes beforehand.
    has_yes: bool,
    /// There is none on a node that has no way to the API.
    cluster: Option<&'a ClusterId>,
    topic: &'a Topic,
    flags: ConnectionFlags,
    /// The flags of the commands that undo a change.
    pub lasting_flags: ConnectionFlags,
}

/// Whether someone is there to answer.
pub fn is_attended() -> bool {
    std::io::stdin().is_terminal()
}

impl<'a> Screen<'a> {
    pub fn new(
        options: &'a Options,
        has_yes: bool,
        cluster: Option<&'a ClusterId>,
        topic: &'a Topic,
    ) -> Self {
        let lasting_flags = options
            .connection
            .lasting_flags(cluster.and_then(|cluster| cluster.context.as_ref()));
        Self {
            options,
            has_yes,
            cluster,
            topic,
            flags: options.connection.flags(),
            lasting_flags,
        }
    }

    /// Where the changes are made.
    fn place(&self) -> String {
        match (self.topic, self.cluster) {
            (Topic::Node(node), Some(cluster)) => format!("node {node}, {cluster}"),
            (Topic::Node(node), None) => format!("node {node}, without its cluster's API"),
            (_, cluster) => cluster.map(ToString::to_string).unwrap_or_default(),
        }
    }

    fn show(&self, draw: impl FnOnce(&mut Page)) -> Result<(), Error> {
        let mut page = Page::new(terminal::width());
        draw(&mut page);
        if self.options.output == Format::Text {
            return terminal::print(&page.finish());
        }
        // There is nowhere left to report a failure to.
        let _ = anstream::stderr().write_all(page.finish().as_bytes());
        Ok(())
    }

    fn line(&self, label: &str, text: &str) -> Result<(), Error> {
        self.show(|page| page.field(label, text))
    }

    fn diagnosis(&self, look: &Look) -> Result<(), Error> {
        if self.options.output != Format::Text {
            return Ok(());
        }
        report::show(&look.report, &look.recording, self.options)?;
        terminal::print("\n")
    }

    /// The last diagnosis, for a program to read.
    pub fn data(&self, look: &Look) -> Result<(), Error> {
        if self.options.output == Format::Text {
            return Ok(());
        }
        report::show(&look.report, &look.recording, self.options).map(drop)
    }

    fn plan(&self, steps: &[Step]) -> Result<(), Error> {
        self.show(|page| {
            if !steps.is_empty() {
                page.field("Cluster", &self.place());
            }
            let runnable = steps
                .iter()
                .filter_map(|step| Some((step, step.runnable()?)));
            for (number, (step, remedy)) in runnable.enumerate() {
                let after = if step.is_deferred {
                    ", once admission lets it by"
                } else {
                    ""
                };
                page.field(
                    &format!("Step {}", number + 1),
                    &format!("{}{after}", title(remedy)),
                );
                for action in &remedy.actions {
                    page.command(&action.describe(&self.flags));
                }
            }
            self.not_run(page, steps);
        })
    }

    fn not_run(&self, page: &mut Page, steps: &[Step]) {
        for step in steps.iter().filter(|step| step.runnable().is_none()) {
            for advice in step
                .finding
                .remedies
                .iter()
                .filter(|remedy| remedy.risk == Risk::Manual)
            {
                page.field("By hand", &advice.summary);
                advice
                    .command
                    .iter()
                    .for_each(|command| page.command(command));
            }
            let (Some(remedy), Some(obstacle)) = (&step.remedy, &step.obstacle) else {
                continue;
            };
            if matches!(obstacle, Obstacle::NotDeleted | Obstacle::NotRequested(_)) {
                page.field(
                    "Not run",
                    &format!(
                        "{}; {obstacle} {} --allow {}",
                        title(remedy),
                        remedy.id,
                        remedy.risk
                    ),
                );
            } else {
                page.field("Not run", &format!("{}; {obstacle}", title(remedy)));
            }
        }
    }

    fn done(
        &self,
        action: &Action,
        outcome: Option<&Redacted>,
        undo: Option<&Command>,
    ) -> Result<(), Error> {
        self.show(|page| {
            let detail = outcome
                .map(|outcome| format!(": {outcome}"))
                .unwrap_or_default();
            page.field("Done", &(action.describe(&self.flags) + &detail));
            page.field(
                "",
                if undo.is_some() {
                    "to undo it:"
                } else {
                    "no command undoes this"
                },
            );
            undo.into_iter().for_each(|undo| page.command(undo));
        })
    }

    fn failed(&self, action: &Action, why: &Redacted) -> Result<(), Error> {
        self.show(|page| {
            page.field("Failed", why);
            page.command(&action.describe(&self.flags));
        })
    }

    /// What the run leaves stopped.
    fn stopped(&self, changes: &[(Action, Command)]) -> Result<(), Error> {
        self.show(|page| {
            for (action, restore) in changes {
                let Action::Api { key, change, .. } = action else {
                    continue;
                };
                let state = match change {
                    Change::Suspend => "suspended",
                    Change::MarkOutOfService => "marked out of service",
                    _ => "scaled to 0",
                };
                page.field("Left", &format!("{key} stays {state}; to restore it:"));
                page.command(restore);
            }
        })
    }

    fn ending(
        &self,
        outcome: &Outcome,
        left: &[Step],
        look: &Look,
        has_acted: bool,
    ) -> Result<(), Error> {
        self.show(|page| {
            // What is on time, and no goal, is of no concern once the goals are gone.
            if !matches!(outcome, Outcome::Gone(_)) || !has_acted {
                if !has_acted && !left.is_empty() {
                    page.field("Cluster", &self.place());
                }
                self.not_run(page, left);
            }
            page.field("Result", &result(outcome, look, has_acted));
            let Outcome::NotDeleted(keys) = outcome else {
                return;
            };
            for key in keys {
                let (advice, command) = next_for_undeleted(key, look);
                page.field("", advice);
                page.command(&command.with(&self.flags));
            }
        })
    }

    /// Asks whether to go ahead. A destructive step takes the whole word.
    async fn confirm(&self, steps: &[Step]) -> bool {
        let mut question = String::new();
        for step in steps.iter().filter(|step| step.is_unasked) {
            let Some(remedy) = step.runnable() else {
                continue;
            };
            let changed = remedy.actions.iter().map(|action| match action {
                Action::Api { key, .. } => key.to_string(),
                Action::Host { node, .. } => format!("node {node}"),
            });
            question += &format!(
                "No deletion is waiting for this, and it changes {}. ",
                phrase::list(changed, 5)
            );
        }
        let is_grave = steps
            .iter()
            .filter_map(Step::runnable)
            .any(|remedy| remedy.risk == Risk::Destructive);
        question += &match is_grave {
            true => format!(
                "This can't be undone. Type yes to go ahead in {}:",
                self.place()
            ),
            false => format!("Go ahead in {}? [y/N]", self.place()),
        };
        let _ = write!(std::io::stderr(), "\n{} ", phrase::printable(&question));
        let answer = tokio::task::spawn_blocking(|| std::io::stdin().lines().next()).await;
        let answer = answer
            .ok()
            .flatten()
            .and_then(Result::ok)
            .unwrap_or_default()
            .trim()
            .to_lowercase();
        answer == "yes" || (answer == "y" && !is_grave)
    }
}

impl FrontEnd for Screen<'_> {
    fn tell(&self, event: FixEvent<'_>) -> Result<(), Error> {
        match event {
            FixEvent::Diagnosed(look) => self.diagnosis(look),
            FixEvent::WouldRun(steps) => {
                self.plan(steps)?;
                self.line("Result", "this was a dry run; nothing was changed")
            }
            FixEvent::JournalOpened(path) => self.line("Journal", &path.display().to_string()),
            FixEvent::Done(action, outcome, undo) => self.done(action, outcome, undo),
            FixEvent::Failed(action, why) => self.failed(action, why),
            FixEvent::Waiting(goals) => {
                let what = progress::waited_for(goals);
                self.line(
                    "Waiting",
                    &format!(
                        "for {what}; controllers and the kubelet try again within about two minutes"
                    ),
                )
            }
            FixEvent::Ended {
                outcome,
                left,
                look,
                has_acted,
            } => self.ending(outcome, left, look, has_acted),
            FixEvent::LeftStopped(changes) => self.stopped(changes),
        }
    }

    async fn approve(&self, steps: &[Step], is_later: bool) -> Result<bool, Error> {
        if is_later {
            for step in steps {
                self.line("Next", &step.finding.summary)?;
            }
        }
        self.plan(steps)?;
        if self.has_yes {
            return Ok(true);
        }
        if !is_attended() {
            self.line(
                "Result",
                "nothing was changed: there is no terminal to ask on; give --yes to run the plan",
            )?;
            return Ok(false);
        }
        let is_approved = self.confirm(steps).await;
        if !is_approved {
            self.line("Result", "you said no, so that was not done")?;
        }
        Ok(is_approved)
    }
}

fn title(remedy: &Remedy) -> String {
    format!("({}) {} [{}]", remedy.risk, remedy.summary, remedy.id)
}

/// `a is gone`, or `a and b are gone`.
fn state_of(keys: &[Key], state: &str) -> String {
    format!(
        "{} {} {state}",
        phrase::list(keys, 3),
        if keys.len() == 1 { "is" } else { "are" }
    )
}

fn result(outcome: &Outcome, look: &Look, has_acted: bool) -> String {
    let unchanged = if has_acted {
        ""
    } else {
        "nothing was changed, and "
    };
    match outcome {
        Outcome::Gone(goals) if goals.is_empty() && has_acted => "nothing is left".to_owned(),
        Outcome::Gone(goals) if goals.is_empty() => {
            let is_absent = look
                .report
                .missing
                .iter()
                .any(|missing| matches!(missing, Missing::Object { .. }));
            format!(
                "there is nothing to fix{}",
                if is_absent {
                    ": no object has that name"
                } else {
                    ""
                }
            )
        }
        Outcome::Gone(goals) => {
            let successor = look
                .report
                .findings
                .iter()
                .find(|finding| finding.state == State::Recreated);
            let namesake = goals
                .iter()
                .find(|key| look.recording.evidence.objects.contains_key(key));
            let since = match (successor, namesake) {
                (Some(finding), _) => format!("; it has a successor, since {}", finding.summary),
                (None, Some(key)) => format!("; the {key} that exists now is another"),
                (None, None) => String::new(),
            };
            state_of(goals, "gone") + &since
        }
        Outcome::NotDeleted(keys) => format!("{unchanged}{}", state_of(keys, "not being deleted")),
        Outcome::NotFound(keys) => {
            format!(
                "{unchanged}{}, but may have been meant in another namespace",
                state_of(keys, "not there")
            )
        }
        Outcome::CameBack(why) => format!("it went, but came back: {why}"),
        Outcome::Unverified => {
            "nothing stuck is in sight, but not everything could be read".to_owned()
        }
        Outcome::NoStepWorked => "no step worked; running this again makes a new plan".to_owned(),
        Outcome::Unfinished(goals) => {
            let what = if goals.is_empty() {
                "not everything is cleared".to_owned()
            } else {
                state_of(goals, "still there")
            };
            let more = if has_acted {
                "; what was done has not freed it so far, and a second run may go further"
            } else {
                ""
            };
            format!("{unchanged}{what}{more}")
        }
    }
}

/// What to do about a named object that nobody has deleted.
fn next_for_undeleted(key: &Key, look: &Look) -> (&'static str, Command) {
    let mut stuck = look
        .report
        .findings
        .iter()
        .filter(|finding| finding.state == State::Stuck);
    let has_stuck_content = stuck.any(|finding| {
        finding
            .subjects
            .iter()
            .any(|subject| subject.namespace.as_ref() == Some(&key.name))
    });
    if key.kind == Kind::NAMESPACE && has_stuck_content {
        return (
            "to free what is stuck in it, run:",
            command(["kubectl", "whystuck", "fix", "--all", "-n", &key.name]),
        );
    }
    (
        "fix only finishes deletions; to check before you delete it, run:",
        kubectl("whystuck preflight", key, &[]),
    )
}
