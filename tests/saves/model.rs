//! Random histories on four devices, each compared with a model that is only a set of facts.

use crate::notebook::*;
use igroteka::kit::{Date, Outcome, Rng};
use igroteka::testing::Disk;
use std::collections::{BTreeMap, BTreeSet};

/// That a game had this text and outcome at some time. No letter is typed twice.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Fact {
    game: String,
    text: String,
    outcome: Outcome,
    time: u32,
}

/// What a device knows. Merging two is their union.
#[derive(Clone, Default)]
struct Model {
    facts: BTreeSet<Fact>,
    /// The times of the resets in force, after each change to them.
    resets: BTreeMap<u32, Vec<u32>>,
}

impl Model {
    fn ending(&self, game: &str) -> Option<&Fact> {
        let endings = self.facts.iter().filter(|it| it.game == game && it.outcome >= Outcome::Lost);
        endings.max_by_key(|it| (it.outcome, std::cmp::Reverse(it.time)))
    }

    /// The facts of games that are not over, which no other fact continues or deletes.
    fn unfinished(&self) -> Vec<&Fact> {
        let is_passed = |fact: &Fact| {
            let mut others = self.facts.iter().filter(|other| other.game == fact.game);
            others.any(|other| {
                other.text.starts_with(&fact.text)
                    && (other.text.len(), other.outcome) > (fact.text.len(), fact.outcome)
            })
        };
        let open = self.facts.iter().filter(|fact| fact.outcome == Outcome::Unfinished);
        open.filter(|fact| self.ending(&fact.game).is_none() && !is_passed(fact)).collect()
    }

    fn resets(&self) -> Vec<u32> {
        self.resets.values().last().cloned().unwrap_or_default()
    }

    /// What [`pages`] and [`figures`] should give.
    fn view(&self) -> (Vec<String>, [u32; 3]) {
        let mut pages: Vec<_> = self.unfinished().iter().map(|fact| fact.text.clone()).collect();
        pages.sort();
        let games: BTreeSet<_> = self.facts.iter().map(|fact| &fact.game).collect();
        let last = |game: &&String| {
            let latest = self.facts.iter().filter(|it| it.game == **game).max_by_key(|it| it.time);
            self.ending(game).or(latest)
        };
        let mut games: Vec<_> = games.iter().filter_map(last).collect();
        games.retain(|game| Some(game.time) > self.resets().pop());
        games.sort_by_key(|game| game.time);
        let wins =
            |games: &[&Fact]| games.iter().filter(|it| it.outcome == Outcome::Won).count() as u32;
        let best_streak = games.split(|game| game.outcome == Outcome::Lost).map(wins).max();
        (pages, [games.len() as u32, wins(&games), best_streak.unwrap_or(0)])
    }

    /// The model after a key is typed with `page` on the table, and `oldest` last in the list.
    fn after(&self, key: char, page: &str, oldest: &str, time: u32) -> Self {
        let (mut next, unfinished) = (self.clone(), self.unfinished());
        let find =
            |text: &str| unfinished.iter().find(|fact| fact.text == text).map(|&it| it.clone());
        match (key, find(page)) {
            ('.' | ';', Some(fact)) => {
                // Other lines of play of a game that ends become games of their own.
                let rivals = unfinished.iter().filter(|it| it.game == fact.game && it.text != page);
                next.facts.extend(
                    rivals
                        .map(|&it| Fact { game: format!("{}/{}", it.game, it.text), ..it.clone() }),
                );
                let outcome = if key == '.' { Outcome::Won } else { Outcome::Lost };
                next.facts.insert(Fact { outcome, time, ..fact });
            }
            ('-', _) => {
                next.facts.extend(find(oldest).map(|it| Fact { outcome: Outcome::Deleted, ..it }))
            }
            ('!', _) => drop(next.resets.insert(time, [self.resets(), vec![time]].concat())),
            ('?', _) => {
                if let Some((_, earlier)) = self.resets().split_last() {
                    next.resets.insert(time, earlier.to_vec());
                }
            }
            (_, on_table) if key.is_alphabetic() => {
                let game = on_table.map_or(key.to_string(), |fact| fact.game);
                let text = format!("{page}{key}");
                next.facts.insert(Fact { game, text, outcome: Outcome::Unfinished, time });
            }
            _ => {}
        }
        next
    }

    fn merge(&mut self, other: &Self) {
        self.facts.extend(other.facts.clone());
        self.resets.extend(other.resets.clone());
    }
}

fn view(disk: &Disk) -> (Vec<String>, [u32; 3]) {
    (pages(disk), figures(disk))
}

/// With wrong clocks, the order of games on different devices is unknown. So there are no resets,
/// and streaks need only be the same everywhere in the end.
fn play_history(seed: u64, has_wrong_clocks: bool) {
    let mut rng = Rng::new(seed);
    let mut devices: Vec<_> = (0..4).map(|_| (Disk::default(), Model::default())).collect();
    let (mut backups, mut files) = (vec![(Disk::default(), Model::default())], Vec::new());
    let agrees = |disk: &Disk, model: &Model| {
        let (found, expected) = (view(disk), model.view());
        let known = if has_wrong_clocks { 2 } else { 3 };
        found.0 == expected.0 && found.1[..known] == expected.1[..known]
    };
    for time in 1..=120 {
        let (disk, model) = &mut devices[rng.below(4)];
        let kill = (rng.below(5) == 0).then(|| rng.below(12));
        let kill_soon =
            || kill.into_iter().for_each(|at| disk.fail_calls(disk.calls() + at..usize::MAX));
        match rng.below(16) {
            0 => backups.push((disk.copy(), model.clone())),
            1 => {
                let backup = rng.pick(&backups).unwrap();
                (*disk, *model) = (backup.0.copy(), backup.1.clone());
            }
            2..=3 => files.push((save(disk), model.clone())),
            4..=6 => {
                let Some((file, known)) = rng.pick(&files[files.len().saturating_sub(4)..]) else {
                    continue;
                };
                kill_soon();
                let _ = setup(disk).command(&["progress", "load", "-"], file);
                disk.fail_calls(0..0);
                load(disk, file);
                model.merge(known);
            }
            _ => {
                let letter = char::from_u32(0x4E00 + time).unwrap();
                let keys = ['.', '.', ';', ',', '>', '-', '!', '?'];
                let keys = &keys[..if has_wrong_clocks { 6 } else { 8 }];
                let key = keys.get(rng.below(18)).copied().unwrap_or(letter);
                let days = if has_wrong_clocks {
                    rng.below(40_000) as i32 - 20_000
                } else {
                    30 * time as i32
                };
                let today = Date::new(2030, 1, 1).and_then(|day| day.plus_days(days)).unwrap();
                let mut player = setup(disk).today(today).open("notebook");
                let page = shown(&player, "page");
                let list = disk.journal("notebook").unfinished().into_iter();
                let oldest = list.map(|it| it.log).rfind(|text| *text != page).unwrap_or_default();
                kill_soon();
                player.type_text(&key.to_string());
                drop(player);
                disk.fail_calls(0..0);
                // A kill leaves all of a change, or none of it.
                let next = model.after(key, &page, &oldest, time);
                if kill.is_none() || agrees(disk, &next) && (model.view() != next.view()) {
                    *model = next;
                } else if model.view() == next.view() {
                    // It cannot be seen whether this was stored, so the device goes back to a backup.
                    (*disk, *model) = (backups[0].0.copy(), Model::default());
                }
            }
        }
        assert!(
            agrees(disk, model),
            "seed {seed}, step {time}: {:?}, not {:?}",
            view(disk),
            model.view()
        );
    }
    let files: Vec<_> = devices.iter().map(|(disk, _)| save(disk)).collect();
    let mut all = Model::default();
    devices.iter().for_each(|(_, model)| all.merge(model));
    for (first, (disk, _)) in devices.iter().enumerate() {
        files.iter().cycle().skip(first).take(5).for_each(|file| load(disk, file));
        assert!(agrees(disk, &all), "seed {seed}: {:?}, not {:?}", view(disk), all.view());
        assert_eq!(view(disk), view(&devices[0].0), "seed {seed}");
    }
}

#[test]
fn devices_agree_with_a_set_of_games() {
    (0..4).for_each(|seed| play_history(seed, seed % 2 == 1));
}

#[test]
#[ignore = "slow"]
fn slow_devices_agree_with_a_set_of_games_in_many_histories() {
    (4..150).for_each(|seed| play_history(seed, seed % 2 == 1));
}
