//! A running game together with its saves.

use super::summary::LAST_PLAYED;
use super::{Notice, Saves, family_owner};
use crate::kit::journal::{FINISHED_STATE, Now};
use crate::kit::{Attempt, Context, Counts, Event, Journal, Phase, Screen};
use crate::platform::storage::SetAside;
use crate::registry::{Entry, Game, Saved, Start, stored_name};
use std::collections::BTreeMap;
use std::time::Duration;

/// How often, at most, a game that has not been played looks for another copy's moves.
const LOOK_EVERY: Duration = Duration::from_millis(200);

/// A game, its journals, and whether the player has a hand in it.
pub struct Session {
    pub entry: Entry,
    pub game: Box<dyn Game>,
    journal: Journal,
    family_journal: Journal,
    /// A checksum of each of the game's other items, such as pictures, as it last had them.
    items: BTreeMap<String, Option<u32>>,
    /// Whether the game leaves its attempts to the shell, through [`Saved::progress`].
    gives_progress: bool,
    /// Whether there has been a press or a key since the game was started or came back into focus.
    has_input: bool,
    /// Whether the game has since asked to be saved. A clock alone does neither.
    has_unsaved_play: bool,
    /// When to look for another copy's moves next. It writes a moment after it loses the focus, so
    /// one look on getting the focus is not enough. The player's first move ends the looking.
    next_look: Option<Duration>,
}

impl Session {
    /// Starts a game from its saves, after any repairs that they need.
    pub fn start(
        entry: Entry,
        screen: Screen,
        chosen_seed: Option<u64>,
        fresh_seed: u64,
        saves: &mut Saves,
    ) -> Self {
        let journal = saves.open_journal(entry.id, fresh_seed);
        let family_journal = saves.open_journal(&family_owner(&entry), fresh_seed);
        let mut items = BTreeMap::new();
        let mut read = |name: &str| {
            let bytes = saves.storage.read(name).unwrap_or_else(|reason| {
                saves.notices.push(Notice::Unreadable { name: name.to_owned(), reason });
                None
            });
            items.insert(name.to_owned(), checksum(&bytes));
            bytes
        };
        let mut start = Start {
            entry,
            screen,
            seed: chosen_seed.unwrap_or(fresh_seed),
            is_seed_chosen: chosen_seed.is_some(),
            journal: journal.clone(),
            family_journal: family_journal.clone(),
            memory: saves.memories.remove(entry.id),
            read: &mut read,
            has_restored: None,
            damaged: Vec::new(),
        };
        let game = (entry.start)(&mut start);
        let Start { has_restored, damaged, .. } = start;
        saves.notices.extend((has_restored == Some(false)).then_some(Notice::NotResumed));
        for name in damaged {
            // If this fails, the next start tries again.
            let _ = saves.storage.exclusively(|stored| {
                let kept_as = stored.set_aside(&name)?;
                saves.notices.push(Notice::SetAside(SetAside { kept_as, has_backup: false }));
                items.insert(name.clone(), None);
                Ok(())
            });
        }
        Self {
            entry,
            game,
            journal,
            family_journal,
            items,
            gives_progress: has_restored.is_some(),
            has_input: false,
            has_unsaved_play: false,
            next_look: Some(Duration::ZERO),
        }
    }

    /// Tells the journals the time.
    pub fn set_now(&self, now: Now) {
        self.journal.set_now(now);
        self.family_journal.set_now(now);
    }

    /// Gives the game an event.
    pub fn handle(&mut self, event: Event, ctx: &mut Context) {
        match &event {
            Event::FocusGained => {
                self.has_input = false;
                self.next_look = Some(Duration::ZERO);
            }
            Event::Pointer(pointer) if pointer.phase == Phase::Hover => {}
            Event::FocusLost | Event::Resized | Event::KeyUp(_) | Event::ProgramFile { .. } => {}
            _ => self.has_input = true,
        }
        self.game.handle(event, ctx);
    }

    /// Notes that the game has asked to be saved.
    pub fn note_request_to_save(&mut self) {
        if self.has_input {
            self.has_unsaved_play = true;
            self.next_look = None;
        }
    }

    /// Writes what has changed, and says whether a game has just ended.
    pub fn save(&mut self, saves: &mut Saves) -> bool {
        let Saved { progress, is_finished, profile, family_profile, memory } = self.game.save();
        if self.gives_progress || progress.is_some() {
            self.record_progress(progress, is_finished);
        }
        profile.into_iter().for_each(|it| self.journal.set_options(it));
        family_profile.into_iter().for_each(|it| self.family_journal.set_options(it));
        saves.memories.extend(memory.map(|memory| (self.entry.id, memory)));

        let mut changes = self.journal.take_changes();
        if std::mem::take(&mut self.has_unsaved_play) && changes.versions().next().is_some() {
            self.journal.set(LAST_PLAYED, saves.now.seconds.to_string());
            changes.add_all(self.journal.take_changes());
        } else if self.next_look.is_some() && !changes.is_empty() && self.has_news(saves) {
            // Only a clock has run here, while the player was in another window.
            changes.drop_unfinished_and_local();
        }
        let has_ended = changes.versions().any(Attempt::is_over);
        saves.storage.add(self.entry.id, changes);
        saves.storage.add(&family_owner(&self.entry), self.family_journal.take_changes());
        has_ended
    }

    /// Keeps bytes beside the game's saves, or removes them.
    pub fn store(&mut self, item: &str, bytes: Option<Vec<u8>>, saves: &Saves) {
        let name = stored_name(&self.entry, item);
        self.items.insert(name.clone(), checksum(&bytes));
        saves.storage.write(&name, bytes);
    }

    /// Whether any of the game's saves has been changed by something other than this session.
    pub fn is_outdated(&self, saves: &Saves) -> bool {
        let has_more = |owner: &str, journal: &Journal| {
            !saves.storage.read_journal(owner).records.new_to(&journal.records()).is_empty()
        };
        let has_changed = |(name, known): (&String, &Option<u32>)| {
            saves.storage.read(name).is_ok_and(|bytes| checksum(&bytes) != *known)
        };
        has_more(self.entry.id, &self.journal)
            || has_more(&family_owner(&self.entry), &self.family_journal)
            || self.items.iter().any(has_changed)
    }

    /// Whether another copy has played since this one was last touched. `now` limits how often the
    /// storage is asked.
    pub fn is_overtaken(&mut self, now: Duration, saves: &Saves) -> bool {
        if self.next_look.is_none_or(|next_look| now < next_look) {
            return false;
        }
        self.next_look = Some(now + LOOK_EVERY);
        self.has_news(saves)
    }

    /// Whether the latest stored records have any that this session lacks.
    fn has_news(&self, saves: &Saves) -> bool {
        !saves.storage.latest_records(self.entry.id).new_to(&self.journal.records()).is_empty()
    }

    /// Makes a game's progress the state of an attempt, which lasts until the game is finished.
    fn record_progress(&self, progress: Option<String>, is_finished: bool) {
        let journal = &self.journal;
        match progress {
            Some(state) if !is_finished => {
                journal.record(|attempt| (attempt.state, attempt.counts) = (state, Counts::No));
                journal.remove(FINISHED_STATE);
            }
            state => {
                journal.current_key().into_iter().for_each(|key| journal.delete(key));
                journal.set(FINISHED_STATE, state.unwrap_or_default());
            }
        }
    }
}

fn checksum(bytes: &Option<Vec<u8>>) -> Option<u32> {
    bytes.as_deref().map(crc32fast::hash)
}
