//! Checks that text fits in every language, on the smallest phone and in a desktop's window.

mod explorer;
mod faults;

use super::{Disk, Player, Setup};
use crate::kit::canvas::Detail;
use crate::kit::{Lang, Phase, Vec2};
use crate::platform::Input;
use crate::shell::Program;
use explorer::Explorer;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::time::Duration;

const SIZES: [(u16, u16); 3] = [(320, 568), (568, 320), (1000, 700)];

/// Opens the launcher and each game at each size, presses up to `presses` of its controls, and
/// looks at every screen that they lead to in every language.
///
/// # Panics
/// If any text is cut off, overlaps another, sticks out, or has a letter that the typeface lacks.
#[track_caller]
pub fn check_text_fits(program: impl Into<Program>, presses: usize) {
    let program = program.into();
    let games = program.registry.entries().iter().map(|entry| (entry.id, entry.family));
    let games: Vec<_> = [("", "")].into_iter().chain(games).collect();
    // A message stays in the language that it was made in, so each tour has another.
    let mut languages = program.languages.all().cycle();
    let mut faults = BTreeSet::new();
    for (width, height) in SIZES {
        // The games of a family share most of their dialogs, and so one tour.
        let mut tours = BTreeMap::new();
        for &(id, family) in &games {
            let (lang, explorer, seen) = tours.entry(family).or_insert_with(|| {
                (languages.next().unwrap_or_default(), Explorer::default(), HashSet::new())
            });
            let setup = Setup::new(program.clone()).disk(&Disk::default()).locale(lang.code());
            let mut player = setup.size(width, height).launcher();
            player.use_touch_if_small();
            explorer.begin_again();
            for _ in 0..=presses {
                player = player.back_in(id);
                if seen.insert(explorer::wording(&player.texts().join("\n"))) {
                    faults.extend(player.text_faults());
                }
                if !explorer.press_next(&mut player) {
                    break;
                }
            }
        }
    }
    assert_no_faults(faults);
}

#[track_caller]
fn assert_no_faults(faults: BTreeSet<String>) {
    let faults: Vec<_> = faults.into_iter().collect();
    assert!(faults.is_empty(), "some text does not fit:\n{}", faults.join("\n"));
}

impl Player {
    /// Does what [`check_text_fits`] does, for a screen that takes play to reach.
    ///
    /// # Panics
    /// If any text does not fit.
    #[track_caller]
    pub fn assert_text_fits(&mut self) {
        let (size, mut faults) = (self.size, BTreeSet::new());
        for (width, height) in SIZES {
            self.resize(width, height);
            faults.extend(self.text_faults());
        }
        self.size = size;
        self.frame(Duration::ZERO);
        assert_no_faults(faults);
    }

    /// What is wrong with the present screen, in each language.
    fn text_faults(&mut self) -> Vec<String> {
        let (own, size) = (self.app.controller.host.locale, self.size());
        let mut all = Vec::new();
        for lang in self.setup.program.languages.all().map(Lang::code) {
            self.change_locale(lang);
            let faults = faults::find(&self.app.draw(Detail::Unscrolled));
            all.extend(faults.iter().map(|fault| format!("{lang} {}x{}: {fault}", size.x, size.y)));
        }
        self.change_locale(own);
        all
    }

    fn change_locale(&mut self, locale: &'static str) {
        self.app.controller.host.locale = locale;
        self.send(Input::Translation);
    }

    fn use_touch_if_small(&mut self) {
        if self.app.draw(Detail::Picture).screen().is_small() {
            self.touch(1, Phase::Down, Vec2::ZERO);
            self.touch(1, Phase::Cancel, Vec2::ZERO);
        }
    }

    /// Comes back to a game or the launcher if it has been left, and lets animations end.
    fn back_in(mut self, id: &str) -> Self {
        if self.has_exited() {
            self = self.restart();
            self.use_touch_if_small();
        }
        if self.game().unwrap_or_default() != id {
            self.follow(id);
        }
        (0..4).for_each(|_| self.frame(Duration::from_millis(240)));
        self
    }
}
