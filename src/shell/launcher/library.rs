//! The program's games, each with what the player has done in it.

use crate::kit::{Date, Days, Lang, Phrase, Plural};
use crate::registry::{Daily, Entry, Registry};
use crate::shell::saves::{Saves, Summary};
use std::cmp::Reverse;
use std::rc::Rc;

const WINS: Plural = Plural::new("{} win", "{} wins");
const DAY_SECONDS: u64 = 24 * 60 * 60;

/// A game, and its journal in short.
pub struct Game {
    pub entry: Entry,
    pub summary: Summary,
}

impl Game {
    pub fn is_begun(&self) -> bool {
        self.summary.unfinished > 0
    }

    /// "12 of 36 gold", or else its wins, once there are any.
    pub fn progress(&self, lang: Lang) -> Option<String> {
        match (self.entry.progress_label, self.summary.progress) {
            (Some(label), Some((done, all))) if done > 0 => {
                Some(label.fill(lang, &[&lang.number(done.into()), &all]))
            }
            (Some(_), _) => None,
            _ => (self.summary.won > 0).then(|| WINS.count(lang, self.summary.won.into())),
        }
    }
}

/// What has a tile in the launcher.
#[derive(Clone)]
pub enum Tile {
    Game(Rc<Game>),
    /// A gallery's name, and all its games.
    Gallery(Phrase, Rc<[Rc<Game>]>),
}

impl Tile {
    /// Tiles of one family stand together.
    pub fn family(&self) -> &'static str {
        match self {
            Self::Game(game) => game.entry.family,
            Self::Gallery(_, games) => games[0].entry.family,
        }
    }
}

/// All the games, in the registry's order.
pub struct Library {
    games: Vec<Rc<Game>>,
    tiles: Vec<Tile>,
}

impl Library {
    pub fn read(registry: &Registry, saves: &Saves) -> Self {
        let read = |&entry| Rc::new(Game { entry, summary: saves.summary(&entry) });
        let games: Vec<_> = registry.entries().iter().map(read).collect();
        let mut library = Self { games: games.clone(), tiles: Vec::new() };
        for game in games.iter().filter(|game| game.entry.has_tile()) {
            library.add_tile(Tile::Game(game.clone()));
        }
        let mut galleries = Vec::new();
        for name in games.iter().filter_map(|game| Some(game.entry.listing?.gallery)) {
            if !galleries.contains(&name) {
                galleries.push(name);
                library.add_tile(Tile::Gallery(name, library.gallery(name).cloned().collect()));
            }
        }
        library
    }

    /// A family gathers at its first member.
    fn add_tile(&mut self, tile: Tile) {
        let last_relative = self.tiles.iter().rposition(|other| other.family() == tile.family());
        self.tiles.insert(last_relative.map_or(self.tiles.len(), |index| index + 1), tile);
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The games of the gallery with this name.
    pub fn gallery(&self, name: Phrase) -> impl Iterator<Item = &Rc<Game>> {
        self.games
            .iter()
            .filter(move |game| game.entry.listing.is_some_and(|it| it.gallery == name))
    }

    /// What is offered first: the game that was played last, or else the first. One that was left
    /// in the middle up to a day before that is preferred. A lone tile needs no such help.
    pub fn suggested(&self) -> Option<&Rc<Game>> {
        let latest = self.games.iter().map(|game| game.summary.last_played).max()?;
        let rank = |game: &&Rc<Game>| {
            let Summary { is_mid_game, last_played, .. } = game.summary;
            Reverse((is_mid_game && latest - last_played <= DAY_SECONDS, last_played))
        };
        self.games.iter().min_by_key(rank).filter(|_| self.tiles.len() > 1)
    }

    /// The games whose challenges make up a day's.
    pub fn challenges(&self, day: Date) -> Vec<Rc<Game>> {
        let has_joined = |game: &&Rc<Game>| matches!(game.entry.daily, Some(Daily::InTurn(since)) if since <= day.year_month_day());
        // By id, so that the registry's order can change.
        let mut turns: Vec<_> =
            self.games.iter().filter(has_joined).map(|it| it.entry.id).collect();
        turns.sort_unstable();
        let turn = turns.get(day.number() as usize % turns.len().max(1));
        let is_due = |game: &&Rc<Game>| {
            game.entry.daily == Some(Daily::EveryDay) || Some(&game.entry.id) == turn
        };
        let mut due: Vec<_> = self.games.iter().filter(is_due).cloned().collect();
        let family_place = |game: &Rc<Game>| {
            self.games.iter().position(|other| other.entry.family == game.entry.family)
        };
        due.sort_by_key(family_place);
        due
    }

    /// The days on which any game's challenge is solved.
    pub fn solved_days(&self) -> Days {
        let mut days = Days::default();
        self.games.iter().for_each(|game| days.add_all(&game.summary.solved));
        days
    }
}
