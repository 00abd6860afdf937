//! Today, the streak, the calendar and the gallery, on games that are won with one key.

use igroteka::kit::{
    Canvas, Context, Date, Direction, Event, Journal, Key, Outcome, Phrase, Rect, TextStyle, Wake,
};
use igroteka::registry::{Entry, Game, Listing, Registry, Saved};
use igroteka::testing::{Player, Setup};
use std::time::Duration;

/// M makes a move, and W wins.
struct Easy {
    journal: Journal,
    day: Option<Date>,
}

impl Game for Easy {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::Daily(day) => {
                self.journal.begin();
                self.day = Some(day);
            }
            Event::Key(press) => self.journal.record(|attempt| {
                attempt.day = self.day;
                attempt.moves += 1;
                if press.key == Key::Char('w') {
                    attempt.outcome = Outcome::Won;
                }
            }),
            _ => return,
        }
        ctx.save();
    }

    fn update(&mut self, _dt: Duration, _ctx: &mut Context) -> Wake {
        Wake::OnInput
    }

    fn draw(&self, canvas: &mut Canvas) {
        let day = self.day.map_or(String::new(), |day| day.to_string());
        canvas.text(&day, Rect::new(0.0, 0.0, 300.0, 20.0), TextStyle::BODY);
    }

    fn save(&self) -> Saved {
        Saved::default()
    }
}

fn entry(id: &'static str) -> Entry {
    Entry::new(id, Phrase::new(id), |start| Box::new(Easy { journal: start.journal(), day: None }))
}

fn registry() -> Registry {
    let listed = |id, family| {
        let listing =
            Listing::new(Phrase::new("Cards"), Phrase::new(family), Phrase::new("Go up."));
        let names = Phrase::new(if id == "golf" { "One Foundation" } else { "" });
        entry(id).daily_in_turn((1970, 1, 1)).listed(listing.minutes(5).other_names(names))
    };
    let games = [entry("chess").daily(), listed("golf", "Quick"), listed("yukon", "Long")];
    games.into_iter().fold(Registry::default(), Registry::with)
}

fn day(month: u32, day: u32) -> Date {
    Date::new(2030, month, day).unwrap()
}

fn launcher_on(date: Date) -> Player {
    Setup::new(registry()).size(390, 844).today(date).launcher()
}

/// Wins the open game, and goes back.
fn win(player: &mut Player) {
    player.key(Key::Char('w'));
    player.follow("");
}

fn solve_today(player: &mut Player) {
    player.click_on("challenge chess");
    win(player);
}

fn marks(player: &Player, prefix: &str) -> Vec<String> {
    let scene = player.scene().into_iter();
    scene.filter_map(|(name, _)| Some(name.strip_prefix(prefix)?.to_owned())).collect()
}

fn streak(player: &Player) -> usize {
    marks(player, "streak ")[0].parse().unwrap()
}

#[test]
fn a_challenge_is_ticked_and_a_missed_day_is_made_up() {
    let mut player = launcher_on(day(3, 1));
    solve_today(&mut player);
    assert_eq!((marks(&player, "solved "), streak(&player)), (vec!["chess".into()], 1));
    player.set_today(day(3, 2));
    assert_eq!((marks(&player, "solved ").len(), streak(&player)), (0, 1));
    player.set_today(day(3, 3));
    solve_today(&mut player);
    assert_eq!(streak(&player), 1);
    ["Calendar", "2 March 2030", "challenge chess"].into_iter().for_each(|it| player.click_on(it));
    assert!(player.sees("2030-03-02"));
    win(&mut player);
    assert_eq!(streak(&player), 3);
}

#[test]
fn a_day_stays_solved_while_its_journal_is_only_in_the_backup() {
    let mut player = launcher_on(day(3, 1));
    solve_today(&mut player);
    let disk = player.restart().disk().copy();
    ["chess.journal", "chess.summary"].into_iter().for_each(|name| _ = disk.remove(name));
    let player = Setup::new(registry()).today(day(3, 1)).disk(&disk).launcher();
    assert_eq!((marks(&player, "solved "), streak(&player)), (vec!["chess".into()], 1));
}

#[test]
fn midnight_travel_and_a_second_win_neither_lose_a_day_nor_add_one() {
    let mut player = launcher_on(day(3, 1));
    assert_eq!(player.wake(), Wake::After(Duration::from_secs(86_400)));
    player.click_on("challenge chess");
    player.set_today(day(3, 2));
    win(&mut player);
    assert_eq!((marks(&player, "solved ").len(), streak(&player)), (0, 1));
    for _ in 0..2 {
        solve_today(&mut player);
        assert_eq!(streak(&player), 2);
    }
    player.set_today(day(3, 1));
    assert_eq!((marks(&player, "solved ").len(), streak(&player)), (1, 2));
    player.set_today(day(1, 1));
    player.set_today(day(3, 3));
    assert_eq!(streak(&player), 2);
}

#[test]
fn a_whole_month_in_any_games_earns_a_trophy_that_travels() {
    let mut player = launcher_on(day(3, 1));
    for date in day(2, 1).days_of_month() {
        if date == day(2, 28) {
            player.click_on("Calendar");
            assert!(player.sees("0 trophies"));
        }
        let id = if date < day(2, 9) { "golf" } else { "chess" };
        player.follow(&format!("{id}/day={date}"));
        win(&mut player);
    }
    player.click_on("Settings");
    player.click_on("Save my progress to a file");
    let file = player.accept_file();

    let mut other = launcher_on(day(3, 1));
    other.click_on("Settings");
    other.click_on("Load progress");
    other.choose_file(&file.name, &file.bytes);
    other.key(Key::Escape);
    other.click_on("Calendar");
    assert!(other.sees("1 trophy") && other.sees("28 days in a row"), "{:?}", other.texts());
}

#[test]
fn games_take_turns_and_a_later_one_changes_no_earlier_day() {
    let turns = |registry: Registry| {
        let mut player = Setup::new(registry).launcher();
        let turn = |date| {
            player.set_today(day(1, date));
            marks(&player, "challenge ").join(" ")
        };
        (1..=6).map(turn).collect::<Vec<_>>()
    };
    let before = turns(registry());
    assert_eq!(before[..2], ["chess yukon", "chess golf"]);
    let after = turns(registry().with(entry("aces").daily_in_turn((2030, 1, 4))));
    assert_eq!(before[..3], after[..3]);
    assert!(after.contains(&"chess aces".to_owned()));
}

#[test]
fn the_last_unfinished_game_is_offered_first() {
    let mut player = launcher_on(day(3, 1));
    assert!(player.spoken().contains(&"button Play chess".to_owned()) && !player.sees("Continue"));
    for (date, id, key) in [(2, "golf", 'm'), (3, "yukon", 'm'), (4, "chess", 'w')] {
        player.set_today(day(3, date));
        player.follow(id);
        player.key(Key::Char(key));
    }
    player.follow("");
    assert!(player.sees("1 win"));
    player.key(Key::Tab);
    player.key(Key::Enter);
    assert_eq!(player.game(), Some("yukon"));
}

#[test]
fn the_gallery_lists_recent_games_first_and_is_used_by_keys_and_by_ear() {
    let mut player = launcher_on(day(3, 1));
    player.follow("yukon");
    win(&mut player);
    player.activate("button Cards");
    assert_eq!(
        player.spoken()[2..].join(", "),
        "heading Recent, button yukon, heading Quick, button golf, heading Long, button yukon, button Close"
    );
    assert!(player.sees("Won 1 of 1") && player.sees("5 min") && player.sees("Go up."));
    (0..2).for_each(|_| player.key(Key::Arrow(Direction::Down)));
    player.key(Key::Enter);
    assert_eq!(player.game(), Some("golf"));
}

#[test]
fn the_gallery_finds_a_game_by_any_of_its_names() {
    for (search, found) in [("YUK", Some("yukon")), ("one-found", Some("golf")), ("whist", None)] {
        let mut player = launcher_on(day(3, 1));
        player.click_on("Cards");
        player.type_text(search);
        assert_eq!(player.sees("No game has that name"), found.is_none());
        player.key(Key::Enter);
        assert_eq!(player.game(), found);
    }
}

#[test]
fn a_game_that_was_left_days_ago_is_not_offered_before_the_last_one() {
    let mut player = launcher_on(day(3, 1));
    for (date, id, key) in [(2, "golf", 'm'), (9, "chess", 'w')] {
        player.set_today(day(3, date));
        player.follow(id);
        player.key(Key::Char(key));
    }
    player.follow("");
    assert!(player.find("Play chess").is_some(), "{:?}", player.spoken());
}

#[test]
fn the_first_button_says_continue_only_if_it_leads_to_an_unfinished_game() {
    let mut player = launcher_on(day(3, 1));
    player.follow("chess");
    player.key(Key::Char('m'));
    player.follow("");
    assert!(player.find("Continue chess").is_some());
    solve_today(&mut player);
    assert!(player.find("Play chess").is_some() && player.find("Continue").is_some());
}

#[test]
fn a_tall_phone_shows_the_week_and_the_way_to_the_trophy() {
    let mut player = launcher_on(day(3, 1));
    for date in [1, 3] {
        player.set_today(day(3, date));
        solve_today(&mut player);
    }
    assert!(player.sees("Mo Tu We Th Fr Sa Su") && player.sees("2/31"), "{:?}", player.texts());
}

#[test]
fn a_link_opens_however_a_message_wraps_it() {
    for message in [
        "Try #chess/day=2030-02-03.",
        "«https://example.org/#chess/day=2030-02-03»",
        "(\"https://example.org/#chess/day=2030-02-03/\"), and tell me",
        "Deal #7: #chess/day=2030-02-03 #chess #daily",
        "#chess/day=2030-02-03/beat=5m?",
    ] {
        let mut player = launcher_on(day(3, 1));
        *player.clipboard() = message.to_owned();
        player.ctrl(Key::Char('v'));
        assert!(player.sees("2030-02-03"), "{message}");
        assert_eq!(player.sees("Friend’s moves: 5"), message.contains("beat"), "{message}");
    }
}
