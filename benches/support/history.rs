//! Years of made-up daily play. A stand-in for each game writes them, through the real shell.

use igroteka::kit::{Attempt, Canvas, Context, Counts, Date, Difficulty, Event, Help, Journal};
use igroteka::kit::{Outcome, Phrase, Rng, Wake};
use igroteka::registry::{Entry, Game, Registry, Saved, Start};
use igroteka::testing::{Disk, Setup};
use std::time::Duration;

/// The games that are played first. Any more are the other patiences.
const FIRST: [&str; 8] = [
    "klondike",
    "freecell",
    "spider",
    "snake",
    "snake-levels",
    "bug",
    "orchard",
    "snake-adventure",
];
pub const FIFTY_YEARS: i32 = 18_262;
/// One patience or puzzle in this many is left unfinished for good.
const ABANDONED: usize = 5;

/// Plays one made-up game whenever it is given a key.
struct StandIn {
    journal: Journal,
    rng: Rng,
    play: fn(&Journal, &mut Rng, Date),
}

impl StandIn {
    fn start(start: &mut Start, play: fn(&Journal, &mut Rng, Date)) -> Box<dyn Game> {
        Box::new(Self { journal: start.journal(), rng: Rng::new(start.seed()), play })
    }
}

impl Game for StandIn {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        let Event::Text(key) = event else { return };
        (self.play)(&self.journal, &mut self.rng, ctx.today());
        self.journal.begin();
        if key == 's' {
            ctx.save();
        }
    }

    fn update(&mut self, _: Duration, _: &mut Context) -> Wake {
        Wake::OnInput
    }

    fn draw(&self, _: &mut Canvas) {}

    fn save(&self) -> Saved {
        Saved::default()
    }
}

fn play_patience(journal: &Journal, rng: &mut Rng, today: Date) {
    let is_abandoned = rng.below(ABANDONED) == 0;
    let moves = if is_abandoned { 10 + rng.below(60) } else { 90 + rng.below(60) };
    let seconds = 2 * moves + rng.below(2 * moves);
    journal.record(|attempt| {
        attempt.variant = if rng.below(8) == 0 { "draw3" } else { "draw1" }.to_owned();
        attempt.day = (rng.below(4) > 0).then_some(today);
        attempt.outcome = if is_abandoned { Outcome::Unfinished } else { Outcome::Won };
        attempt.help = if rng.below(10) == 0 { Help::Hints } else { Help::None };
        attempt.difficulty = [Difficulty::Easy, Difficulty::Medium][rng.below(2)];
        (attempt.moves, attempt.seconds) = (moves as u32, seconds as u32);
        attempt.log = (0..moves).map(|_| random_move(rng)).collect();
        let (deal, time) = (rng.below(1 << 30), 1000 * seconds + rng.below(1000));
        attempt.state =
            format!(r#"{{"version":1,"deal":{deal},"made":{moves},"milliseconds":{time}}}"#);
    });
    journal.current_key().into_iter().for_each(|key| journal.give_up(key));
}

/// A game of Snake or a run in the orchard, which leaves only its result.
fn play_for_score(journal: &Journal, rng: &mut Rng, _: Date) {
    journal.record(|attempt| {
        attempt.variant = format!("level-{}", rng.below(8));
        attempt.outcome = [Outcome::Lost, Outcome::Won][rng.below(2)];
        (attempt.score, attempt.moves) = (rng.below(200) as i64, rng.below(200) as u32);
    });
}

/// The Bug's puzzle of the day, with the values that it leaves.
fn play_puzzle(journal: &Journal, rng: &mut Rng, today: Date) {
    let wall = |rng: &mut Rng| format!("{}x{}|", 1 + rng.below(6), 1 + rng.below(5));
    let walls: String = (0..2 + rng.below(3)).map(|_| wall(rng)).collect();
    let (score, is_abandoned) = (20 + 2 * rng.below(40) as i64, rng.below(ABANDONED) == 0);
    journal.set(&format!("walls/{today}"), &walls);
    for kind in ["best", "unaided"] {
        journal.keep_best(&format!("{kind}/{today}"), score, &walls);
    }
    let win = |it: &mut Attempt| (it.variant, it.outcome) = ("puzzle".to_owned(), Outcome::Won);
    journal.record(|solved| {
        win(solved);
        (solved.day, solved.counts) = (Some(today), Counts::No);
    });
    journal.begin();
    journal.record(|attempt| {
        win(attempt);
        attempt.outcome = if is_abandoned { Outcome::Unfinished } else { Outcome::Won };
        attempt.score = score;
        attempt.state = format!(
            r#"{{"version":1,"name":"{today}","maze":"","earlier":[],"later":[],"walls":"{walls}"}}"#
        );
    });
}

/// Half of Klondike's moves turn the stock.
fn random_move(rng: &mut Rng) -> String {
    let mut any = |letters: &str| char::from(letters.as_bytes()[rng.below(letters.len())]);
    match any("DM") {
        'D' => "D ".to_owned(),
        _ => format!("{}{}>{} ", any("A23456789TJQK"), any("CDHS"), any("1234567abcd")),
    }
}

pub fn first_day() -> Date {
    Date::new(2027, 1, 1).expect("it is a date")
}

/// Adds a game for each of these days to a game's journal.
fn write_history(disk: &Disk, id: &'static str, days: i32) {
    let start: fn(&mut Start) -> Box<dyn Game> = match id {
        "bug" => |start| StandIn::start(start, play_puzzle),
        _ if FIRST[3..].contains(&id) => |start| StandIn::start(start, play_for_score),
        _ => |start| StandIn::start(start, play_patience),
    };
    let registry = Registry::default().with(Entry::new(id, Phrase::new("Stand-in"), start));
    let (mut player, mut rng) =
        (Setup::new(registry).today(first_day()).disk(disk).open(id), Rng::new(1));
    for day in 0..days {
        player.set_today(first_day().plus_days(day).expect("it is a date"));
        player.set_time_of_day(Duration::from_secs(rng.below(86_400) as u64));
        player.type_text(if day % 50 == 0 || day == days - 1 { "s" } else { "x" });
    }
}

/// A disk with a game for each of so many days, in so many games.
pub fn history(games: usize, days: i32) -> Disk {
    let disk = Disk::with_quota(usize::MAX);
    let registry = igroteka::games::registry();
    let more = registry.entries().iter().map(Entry::id).filter(|id| !FIRST.contains(id));
    for id in FIRST.into_iter().chain(more).take(games) {
        write_history(&disk, id, days);
    }
    disk
}
