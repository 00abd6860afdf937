//! The shell's menu, and links.

use igroteka::kit::{
    Canvas, Context, Date, Event, Figure, FileKind, Key, Phrase, Rect, Share, TextStyle, Wake,
};
use igroteka::registry::{Entry, Game, Registry, Saved};
use igroteka::testing::Setup;
use std::time::Duration;

/// A game that shows the last thing it was told. M opens the menu, L copies a link, and S shares.
struct Echo(String);

impl Game for Echo {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::Key(press) if press.key == Key::Char('m') => ctx.open_menu(),
            Event::Key(press) if press.key == Key::Char('l') => ctx.copy_link("7/hard"),
            Event::Key(press) if press.key == Key::Char('s') => {
                ctx.share(Share::new("I won deal #7.").link("7").to_beat(Figure::Seconds(185)))
            }
            Event::Daily(day) => self.0 = format!("day {day}"),
            Event::ToBeat(figure) => self.0 += &format!(" beat {figure:?}"),
            Event::FileOpened(_) => self.0 = "dropped".into(),
            Event::Link(rest) => self.0 = format!("link {rest}"),
            Event::FocusLost => self.0 = "paused".into(),
            Event::FocusGained => self.0 = "playing".into(),
            _ => {}
        }
    }

    fn update(&mut self, _dt: Duration, _ctx: &mut Context) -> Wake {
        Wake::OnInput
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(&self.0, Rect::new(0.0, 0.0, 300.0, 20.0), TextStyle::BODY);
    }

    fn save(&self) -> Saved {
        Saved::default()
    }
}

fn setup() -> Setup {
    let name = Phrase::new("Sound");
    let entry = Entry::new("echo", name, |start| Box::new(Echo(format!("seed {}", start.seed()))));
    Setup::new(Registry::default().with(entry.daily().drops(FileKind::new(name, &["txt"], 1))))
}

#[test]
fn the_menu_pauses_a_game_and_changes_its_language() {
    let mut player = setup().open("echo");
    player.key(Key::Char('m'));
    player.focus(false);
    player.focus(true);
    assert!(player.sees("paused"));
    player.click_on("Русский");
    assert_eq!(player.title(), "Звук");
    player.key(Key::Escape);
    assert!(player.sees("playing") && player.find("dialog").is_none());
    assert_eq!(player.kill_and_restart().title(), "Звук");
}

#[test]
fn a_link_gives_a_number_as_the_seed_and_anything_else_as_an_event() {
    let mut player = setup().launcher();
    player.follow("echo/123");
    assert!(player.sees("seed 123"));
    player.follow("https://example.org/games/#/Echo/123/Hard/");
    assert!(player.sees("link 123/hard"));
    player.follow("ecko/123");
    assert!(player.game().is_none() && player.sees("The link did not open"));
}

#[test]
fn a_copied_link_opens_from_the_launcher() {
    let mut player = setup().open("echo");
    player.key(Key::Char('l'));
    assert!(player.sees("Link copied"));
    assert_eq!(player.clipboard(), "#echo/7/hard");
    player.follow("");
    player.click_on("Settings");
    player.click_on("Open a copied link");
    assert!(player.sees("link 7/hard") && player.find("dialog").is_none());
    player.follow("");
    player.ctrl(Key::Char('v'));
    assert!(player.sees("link 7/hard"));
}

#[test]
fn a_clipboard_with_no_text_is_said_to_have_none() {
    for text in ["", " \r\n"] {
        let mut player = setup().launcher();
        *player.clipboard() = text.to_owned();
        player.click_on("Settings");
        player.click_on("Open a copied link");
        assert!(player.sees("The clipboard has no text"), "{text:?}");
    }
}

#[test]
fn a_warning_that_a_message_has_covered_comes_back_for_the_rest_of_its_time() {
    let mut player = setup().open("echo");
    player.disk().set_full(true);
    player.key(Key::Char('m'));
    player.click_on("Sound");
    player.key(Key::Escape);
    player.key(Key::Char('l'));
    assert!(player.sees("Link copied") && !player.sees("Cannot save"));
    player.wait(Duration::from_secs(8));
    assert!(player.sees("Cannot save") && !player.sees("Link copied"));
    player.wait(Duration::from_secs(8));
    assert!(player.find("message").is_none() && player.wake() == Wake::OnInput);
}

#[test]
fn the_next_key_or_right_click_clears_a_message_but_a_held_key_does_not() {
    let mut player = setup().open("echo");
    player.key_down(Key::Char('x'));
    player.key(Key::Char('l'));
    player.key_down(Key::Char('x'));
    assert!(player.sees("Link copied"));
    player.key(Key::Char('z'));
    assert!(!player.sees("Link copied"));
    player.key(Key::Char('l'));
    player.right_click(player.size() / 2.0);
    assert!(!player.sees("Link copied"));
}

#[test]
fn a_shared_result_opens_the_same_game_with_the_figure_to_beat() {
    let mut sender = setup().in_browser().open("echo");
    sender.key(Key::Char('s'));
    assert!(sender.sees("Copied"));
    assert_eq!(sender.clipboard(), "I won deal #7.\nhttps://example.org/games/#echo/7/beat=185s");

    let mut sender = setup().open("echo");
    sender.key(Key::Char('s'));
    assert!(sender.clipboard().contains("“Open a copied link” in the settings of Igroteka"));
    let mut friend = setup().launcher();
    *friend.clipboard() = format!("{}\nSee you!", sender.clipboard());
    friend.ctrl(Key::Char('v'));
    assert!(friend.sees("seed 7 beat Seconds(185)") && friend.sees("Friend’s time: 3:05"));
}

#[test]
fn a_figure_that_is_absurd_or_damaged_is_left_out() {
    let codes = ["", "=", "=18", "=0s", "=-5m", "=360001s", "=9999999999999p", "=<b>s", "=5я"];
    for code in codes {
        let mut player = setup().launcher();
        player.follow(&format!("echo/7/beat{code}"));
        assert_eq!(player.texts(), ["seed 7"], "{code}");
    }
}

#[test]
fn a_link_opens_a_day_up_to_tomorrow() {
    let mut player = setup().today(Date::new(2030, 1, 1).unwrap()).launcher();
    player.follow("echo/day=2030-01-02/beat=-40p");
    assert!(player.sees("day 2030-01-02 beat Score(-40)"));
    player.follow("echo/day=2030-01-03");
    assert!(player.sees("not open yet") && !player.sees("2030"));
}

#[test]
fn a_file_that_is_dropped_on_the_menu_does_not_reach_the_game() {
    let mut player = setup().open("echo");
    for (key, is_taken) in [(Key::Char('m'), false), (Key::Escape, true)] {
        player.key(key);
        player.drop_file("a.txt", b"a");
        assert_eq!(player.sees("dropped"), is_taken);
    }
}
