//! A running game together with its saves.

use super::owner::Owner;
use super::{Saves, Snapshot};
use crate::kit::{Context, Event, Phase, Screen};
use crate::registry::{Entry, Game, Item, Start};
use std::time::Duration;

/// How often, at most, a game that has not been played looks for another copy's moves.
const LOOK_EVERY: Duration = Duration::from_millis(200);

/// A game, what it last had stored, and whether the player has a hand in it.
pub struct Session {
    pub entry: Entry,
    pub game: Box<dyn Game>,
    stored: Snapshot,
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
        let mut memory = saves.memories.remove(entry.id);
        let mut started: Option<Box<dyn Game>> = None;
        let stored = saves.open(Owner::Game(&entry), &mut |read| {
            // A second start, after a repair, inherits what the first was given.
            let memory = started.take().map_or_else(|| memory.take(), |first| first.save().memory);
            let mut start = Start::new(entry, screen, read);
            start.seed = chosen_seed.unwrap_or(fresh_seed);
            start.is_seed_chosen = chosen_seed.is_some();
            start.memory = memory;
            started = Some((entry.start)(&mut start));
            start.opened
        });
        Self {
            entry,
            game: started.expect("opening the saves starts the game"),
            stored,
            has_input: false,
            has_unsaved_play: false,
            next_look: Some(Duration::ZERO),
        }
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

    /// Writes the parts of the game's save that have changed.
    pub fn save(&mut self, saves: &mut Saves) {
        let mut saved = self.game.save();
        let is_played = std::mem::take(&mut self.has_unsaved_play);
        let storage = &saves.storage;
        let (name, progress) = (Item::PROGRESS.name(&self.entry), saved.take_progress());
        let before = self.stored.replace(&name, progress.clone(), storage);
        if before != progress {
            storage.write_game(&name, before, progress, is_played);
        }
        for (item, profile, merge) in saved.profiles {
            let (name, profile) = (item.name(&self.entry), profile.into_bytes());
            let before = self.stored.replace(&name, Some(profile.clone()), storage);
            if before.as_ref() != Some(&profile) {
                storage.amend(&name, before, profile, merge);
            }
        }
        saves.memories.extend(saved.memory.map(|memory| (self.entry.id, memory)));
    }

    /// Keeps bytes beside the game's saves, or removes them.
    pub fn store(&mut self, item: &str, bytes: Option<Vec<u8>>, saves: &Saves) {
        let name = Item::Bytes(item).name(&self.entry);
        self.stored.replace(&name, bytes.clone(), &saves.storage);
        saves.storage.write(&name, bytes);
    }

    /// Whether any of the game's saves has been changed by something other than this session.
    pub fn is_outdated(&self, saves: &Saves) -> bool {
        self.stored.names().any(|name| self.stored.has_changed(name, &saves.storage))
    }

    /// Whether another copy has played since this one was last touched. `now` limits how often the
    /// storage is asked.
    pub fn is_overtaken(&mut self, now: Duration, saves: &Saves) -> bool {
        if self.next_look.is_none_or(|next_look| now < next_look) {
            return false;
        }
        self.next_look = Some(now + LOOK_EVERY);
        self.stored.has_changed(&Item::PROGRESS.name(&self.entry), &saves.storage)
    }
}
