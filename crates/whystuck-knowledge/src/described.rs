//! What a cause's data file says about the cause itself.

use whystuck_model::cause::CauseId;

use crate::{
    knowledge::DATA,
    stage::{KubeletStep, Stage},
};

/// A cause's manual page and stage.
pub trait Described: Copy {
    /// What it is, in one line.
    fn title(self) -> &'static str;
    /// What happens, and how whystuck tells, in paragraphs.
    fn manual(self) -> Vec<String>;
    /// The proper fix, in general.
    fn advice(self) -> &'static str;
    /// The tempting shortcut, and its cost.
    fn avoid(self) -> Option<&'static str>;
    /// Where it holds a deletion.
    fn stage(self) -> Stage;

    /// Whether it holds a pod on its node.
    fn is_on_node(self) -> bool {
        matches!(
            self.stage(),
            Stage::Node | Stage::Grace | Stage::Kubelet(_) | Stage::AnyStep | Stage::Residue
        )
    }

    /// Whether it holds a pod before its containers and sandboxes have stopped.
    fn is_before_cleanup(self) -> bool {
        match self.stage() {
            Stage::Node | Stage::Grace => true,
            Stage::Kubelet(step) => step != KubeletStep::Cleanup,
            _ => false,
        }
    }

    /// Whether it is admission's refusal of a request.
    fn is_refusal(self) -> bool {
        self.stage() == Stage::Admission
    }
}

impl Described for CauseId {
    fn title(self) -> &'static str {
        DATA.causes.get(&self).map_or("", |file| &file.title)
    }

    fn manual(self) -> Vec<String> {
        let text = DATA.causes.get(&self).map_or("", |file| &file.manual);
        text.split("\n\n")
            .map(|paragraph| paragraph.trim().replace('\n', " "))
            .collect()
    }

    fn advice(self) -> &'static str {
        DATA.causes.get(&self).map_or("", |file| &file.advice)
    }

    fn avoid(self) -> Option<&'static str> {
        DATA.causes.get(&self)?.avoid.as_deref()
    }

    fn stage(self) -> Stage {
        DATA.causes
            .get(&self)
            .map_or(Stage::Unexplained, |file| file.stage)
    }
}
