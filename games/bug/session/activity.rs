//! What goes on in free play, what may be asked of it, and its answers.

use super::editor::{Draft, Origin};
use super::improvement::{Goal, Improvement};
use super::records::Verdict;
use super::run::{Run, Trace};
use crate::games::bug::model::{Forbidden, Rule, Size};

/// What is going on in the field.
pub enum Activity {
    Editing,
    /// The field is locked while the bug is on its way.
    Running(Run),
    /// The field is open again, and shows the run until it is changed.
    Arrived(Run),
    /// The field is open, and shows the counts of a maze that was loaded or found.
    Scored(Trace),
    /// The field is locked, and shows the best maze so far.
    Improving(Improvement),
}

/// A change of the whole field, which is one undo step.
#[derive(Clone, Debug)]
pub enum Edit {
    Resize(Size),
    Clear,
    Undo,
    Redo,
    Replace(Draft),
    SetRule(Rule),
    /// Takes the contest's size and rule.
    Contest,
}

/// Why something was not done.
#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    BugIsRunning,
    SearchIsRunning,
    AppleIsCutOff,
    Wall(Forbidden),
}

/// What became of a run or a search.
#[derive(Clone, Copy, Debug)]
pub enum News {
    /// The run went over to a background job, or came back from it.
    Rushing(bool),
    Arrived {
        steps: u64,
        origin: Origin,
        verdict: Verdict,
    },
    /// The run was given up after so many steps.
    TooLong(u64),
    RunStopped,
    /// The search that was running when the game was closed goes on.
    SearchResumed,
    SearchStopped {
        goal: Goal,
        before: u64,
        after: u64,
    },
}
