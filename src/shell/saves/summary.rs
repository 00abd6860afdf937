//! What the launcher knows of a game without starting it or reading its journal.
#![allow(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use crate::kit::journal::Now;
use crate::kit::{Days, Document, Journal, document};
use crate::platform::Storage;
use crate::platform::storage::summary_name;
use crate::registry::Entry;
use nanoserde::{DeJson, SerJson};

/// The key of what this device's clock showed when the game was last played on it.
pub const LAST_PLAYED: &str = "here/played";

/// A game's journal in short.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// When it was last played on this device, in seconds since 1970, or 0.
    pub last_played: u64,
    pub unfinished: u32,
    /// Whether one of those is on the table, so that opening the game goes on with it.
    pub is_mid_game: bool,
    pub played: u32,
    /// With help or without.
    pub won: u32,
    pub solved: Days,
    /// What [`Entry::progress`] gives.
    pub progress: Option<(u32, u32)>,
}

/// A [`Summary`] as it is stored.
#[derive(DeJson, SerJson)]
struct Stored {
    /// The release that worked it out. Another may count differently.
    release: String,
    last_played: u64,
    unfinished: u32,
    is_mid_game: bool,
    played: u32,
    won: u32,
    solved: String,
    progress: Option<(u32, u32)>,
}

impl Document for Stored {
    const VERSION: u32 = 1;
}

const RELEASE: &str = env!("CARGO_PKG_VERSION");

impl Summary {
    /// The stored summary. If the journal has changed since, it is worked out and stored again.
    pub(super) fn read(entry: &Entry, storage: &Storage) -> Self {
        let (name, is_changing) = (summary_name(entry.id), storage.is_adding_to(entry.id));
        if !is_changing {
            if let Some(summary) = storage.read(&name).ok().flatten().and_then(Self::decode) {
                return summary;
            }
            // The journal's own file may be missing while its backup and its archives are not.
            let prefix = format!("{}.", entry.id);
            if storage.names().is_ok_and(|names| !names.iter().any(|it| it.starts_with(&prefix))) {
                return Self::of(entry, &Journal::default());
            }
        }
        let reading = storage.read_journal(entry.id);
        let summary = Self::of(entry, &Journal::new(reading.records, Now::default(), 0));
        if reading.damaged.is_empty() && reading.unreadable.is_empty() {
            storage.write(&name, Some(summary.encode()));
        }
        summary
    }

    fn of(entry: &Entry, journal: &Journal) -> Self {
        let figures = journal.figures(|_| true);
        Self {
            last_played: journal.best(LAST_PLAYED).and_then(|it| it.1.parse().ok()).unwrap_or(0),
            unfinished: journal.unfinished_keys().len() as u32,
            is_mid_game: journal.current().is_some(),
            played: figures.played,
            won: figures.all_wins(),
            solved: journal.solved_days(),
            progress: entry.progress.map(|progress| progress(journal)),
        }
    }

    fn encode(&self) -> Vec<u8> {
        let Self { last_played, unfinished, is_mid_game, played, won, progress, .. } = *self;
        let (release, solved) = (RELEASE.to_owned(), self.solved.text());
        let stored =
            Stored { release, last_played, unfinished, is_mid_game, played, won, solved, progress };
        document::encode(&stored).into_bytes()
    }

    fn decode(bytes: Vec<u8>) -> Option<Self> {
        let Stored { release, last_played, unfinished, is_mid_game, played, won, solved, progress } =
            document::decode(&bytes).ok()?;
        let solved = Days::parse(&solved).filter(|_| release == RELEASE)?;
        Some(Self { last_played, unfinished, is_mid_game, played, won, solved, progress })
    }
}
