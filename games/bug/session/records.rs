//! The best runs, and whose work the mazes are that have left the program.

use super::editor::{Draft, Origin};
use crate::games::bug::format::Format;
use crate::games::bug::model::{Maze, Rule, Size};
use crate::kit::{Journal, stable_hash};
use std::cmp::Reverse;

/// How the journal's keys begin.
const RECORDS: &str = "record/";
const EXPORTS: &str = "export/";

/// A finished run, with its field.
#[derive(Clone)]
pub struct Record {
    pub score: u64,
    pub draft: Draft,
}

impl Record {
    pub fn field(&self) -> (Size, Rule) {
        (self.draft.maze.size(), self.draft.rule)
    }
}

/// The longest finished run since the program was opened, and its maze as a line.
#[derive(Clone)]
pub struct SessionRecord(pub Record, pub String);

/// How a finished run compares with the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The bug went the shortest way there is.
    Unhindered,
    Ordinary,
    /// The best of its origin for this size and rule.
    BestOfOrigin,
    /// The best for this size and rule, though another field has done better since the start.
    BestOfSize,
    /// Above every record that the screen shows.
    NewRecord,
}

/// A record for each size, rule and origin, so that neither the search nor somebody else's maze
/// ever erases what the player built alone.
pub struct Records {
    journal: Journal,
    /// What the journal holds.
    kept: Vec<Record>,
    session: Option<SessionRecord>,
}

impl Records {
    pub fn new(journal: Journal, session: Option<SessionRecord>) -> Self {
        let read = |(key, text): (String, String)| {
            let score = journal.best(&format!("{RECORDS}{key}"))?.0.try_into().ok()?;
            Some(Record { score, draft: Draft::unpack(&text)? })
        };
        let kept = journal.values(RECORDS).into_iter().filter_map(read).collect();
        Self { journal, kept, session }
    }

    pub fn kept(&self) -> &[Record] {
        &self.kept
    }

    /// The highest kept record for a draft's size and rule. Of equal ones, it is the player's own.
    pub fn best_for(&self, draft: &Draft) -> Option<&Record> {
        let rivals = self.kept.iter().filter(|it| it.field() == (draft.maze.size(), draft.rule));
        rivals.max_by_key(|record| (record.score, Reverse(record.draft.origin)))
    }

    pub fn session(&self) -> Option<&SessionRecord> {
        self.session.as_ref()
    }

    /// Enters a finished run.
    pub fn submit(&mut self, draft: &Draft, score: u64) -> Verdict {
        let (run, size) = (Record { score, draft: draft.clone() }, draft.maze.size());
        let is_best_of_session = self.session.as_ref().is_none_or(|best| score > best.0.score);
        let is_best_of_size = self.best_for(draft).is_none_or(|best| score > best.score);
        let is_best_of_origin = self.journal.keep_best(&key(draft), rank(score), draft.pack());
        if is_best_of_origin {
            self.kept.retain(|it| (it.field(), it.draft.origin) != (run.field(), draft.origin));
            self.kept.push(run.clone());
        }
        if is_best_of_session {
            self.session = Some(SessionRecord(run, Format::Line.write(&draft.maze)));
        }
        if score == (size.width() + size.height() - 2) as u64 {
            Verdict::Unhindered
        } else if is_best_of_size && is_best_of_session {
            Verdict::NewRecord
        } else if is_best_of_size {
            Verdict::BestOfSize
        } else if is_best_of_origin {
            Verdict::BestOfOrigin
        } else {
            Verdict::Ordinary
        }
    }

    /// Notes whose work a maze is as it leaves the program, unless it is somebody else's.
    pub fn note_export(&self, draft: &Draft) {
        if draft.origin != Origin::Loaded {
            let (key, rank, text) = export(&hash(&draft.maze), draft.origin);
            self.journal.keep_best(&key, rank, text);
        }
    }

    /// Whose work a maze from outside is. It is the player's only if it is known from here.
    pub fn origin_of(&self, maze: &Maze) -> Origin {
        let exported = self.journal.get(&format!("{EXPORTS}{}", hash(maze)));
        let recorded =
            self.kept.iter().filter(|it| it.draft.maze == *maze).map(|it| it.draft.origin);
        recorded
            .chain(exported.and_then(|name| Origin::from_name(&name)))
            .min()
            .unwrap_or(Origin::Loaded)
    }
}

/// The journal's key for the record that a draft competes for.
pub fn key(draft: &Draft) -> String {
    let (size, rule, origin) = (draft.maze.size(), draft.rule.name(), draft.origin.name());
    format!("{RECORDS}{}x{}/{rule}/{origin}", size.height(), size.width())
}

/// A score as a rank in the journal. No walk is counted beyond what that holds.
pub fn rank(score: u64) -> i64 {
    score.try_into().unwrap_or(i64::MAX)
}

/// The key, the rank and the text that note the origin of an exported maze. "By hand" ranks highest.
pub fn export(hash: &str, origin: Origin) -> (String, i64, &'static str) {
    (format!("{EXPORTS}{hash}"), -(origin as i64), origin.name())
}

/// A name for a maze that is the same in every release.
fn hash(maze: &Maze) -> String {
    format!("{:016x}", stable_hash(&[&Format::Grid.write(maze)]))
}
