//! Double clicks, right clicks and a screen reader's presses, on a game that writes them down.

use igroteka::kit::ui::{Control, Dialog, Layers, Menu, Reply, Ui};
use igroteka::kit::{
    Canvas, Context, Event, Key, Phase, Phrase, Rect, RectExt, Screen, Spot, TextStyle, Wake, vec2,
};
use igroteka::registry::{Entry, Game, Registry, Saved};
use igroteka::testing::{Player, Setup};
use std::time::Duration;

const BAR: Rect = Rect::new(0.0, 0.0, 800.0, 44.0);
const BUTTONS: Rect = Rect::new(20.0, 200.0, 120.0, 200.0);
const CARD: Rect = Rect::new(700.0, 100.0, 60.0, 90.0);
/// A rest this long ends what Start began.
const RUN: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
enum Action {
    Say(&'static str),
    Switch,
    Count,
    Open,
    Close,
    Leave,
}

/// It announces whatever reaches it.
#[derive(Default)]
struct Witness {
    ui: Ui,
    is_running: bool,
    count: u32,
    is_on_card: bool,
}

impl Witness {
    fn layers(&self, screen: Screen) -> Layers<Action> {
        let dialog = self.ui.dialog().map(|()| dialog(screen));
        Layers::new(self.controls()).menus(BAR, menus()).dialog(dialog)
    }

    fn controls(&self) -> Vec<Control<Action>> {
        let rows = BUTTONS.rows(4, 4.0);
        vec![
            Control::button(
                rows[0],
                if self.is_running { "Stop" } else { "Start" },
                Action::Switch,
            ),
            Control::button(rows[1], format!("x{}", self.count), Action::Count).repeatable(),
            Control::button(rows[2], "Open", Action::Open),
            Control::button(rows[3], "Undo", Action::Say("undone")),
        ]
    }
}

fn menus() -> Vec<Menu<Action>> {
    vec![
        Menu::new("Game").item("New", "Ctrl+N", Action::Say("new")).item(
            "Quit",
            "Ctrl+X",
            Action::Leave,
        ),
        Menu::command("Help", Action::Say("help")),
    ]
}

fn dialog(screen: Screen) -> Dialog<Action> {
    let dialog = Dialog::new(screen, "Options", Action::Close)
        .figures("Won", ["3".to_owned(), "75%".to_owned()])
        .stepper("Speed", 5, None, Some(Action::Say("faster")));
    let dialog = (0..30).fold(dialog, |dialog, line| dialog.text(format!("Line {line}")));
    dialog.toggle("Last", false, Action::Say("last")).primary("Done", Action::Close)
}

impl Game for Witness {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        let reply = self.ui.handle(&event, self.layers(ctx.screen()), ctx);
        match (reply, event) {
            (Reply::Action(Action::Say(what)), _) => ctx.announce(what),
            (Reply::Action(Action::Switch), _) => self.is_running ^= true,
            (Reply::Action(Action::Count), _) => self.count += 1,
            (Reply::Action(Action::Open), _) => self.ui.open(()),
            (Reply::Action(Action::Close), _) => _ = self.ui.close(),
            (Reply::Action(Action::Leave), _) => ctx.leave(),
            (Reply::Ignored, Event::Pointer(pointer)) if pointer.phase == Phase::Down => {
                ctx.announce(format!("click {}", pointer.clicks));
            }
            (Reply::Ignored, Event::SecondaryClick { .. }) => ctx.notify("right click"),
            (Reply::Ignored, Event::FocusOn { area }) => self.is_on_card = area == CARD,
            (Reply::Ignored, Event::Key(press)) if press.key == Key::Space && self.is_on_card => {
                ctx.announce("picked");
            }
            _ => {}
        }
    }

    fn update(&mut self, dt: Duration, _ctx: &mut Context) -> Wake {
        self.is_running &= dt < RUN;
        Wake::OnInput
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.group(
            CARD,
            || "Pile".to_owned(),
            |canvas| {
                canvas.unspoken(|canvas| canvas.text("A", CARD, TextStyle::BODY));
                canvas.spot(CARD, || Spot::new("ace").focused(self.is_on_card));
            },
        );
        self.ui.draw(canvas, self.layers(canvas.screen()));
    }

    fn save(&self) -> Saved {
        Saved::default()
    }
}

fn setup() -> Setup {
    let name = Phrase::new("Witness");
    let entry = Entry::new("witness", name, |_| Box::new(Witness::default()));
    Setup::new(Registry::default().with(entry))
}

fn witness() -> Player {
    setup().open("witness")
}

/// Taps one spot so many times, a fifth of a second apart.
fn tap_quickly(player: &mut Player, name: &str, times: usize) {
    let at = player.locate(name).center();
    player.wait(Duration::from_secs(1));
    for _ in 0..times {
        player.touch(1, Phase::Down, at);
        player.touch(1, Phase::Up, at);
        player.wait(Duration::from_millis(200));
    }
}

#[test]
fn a_control_that_has_just_appeared_ignores_the_rest_of_the_series() {
    let mut player = witness();
    tap_quickly(&mut player, "Start", 4);
    assert!(player.sees("Stop"));
    tap_quickly(&mut player, "Stop", 1);
    assert!(player.sees("Start"));
}

#[test]
fn a_series_ends_after_450_ms_or_12_pixels_or_a_key() {
    let (long, short) = (Duration::from_millis(451), Duration::from_millis(450));
    for (delay, distance, key, counts) in [
        (short, 12.0, None, false),
        (long, 0.0, None, true),
        (short, 13.0, None, true),
        (short, 0.0, Some(Key::Home), true),
    ] {
        let mut player = witness();
        let at = player.locate("Start").center();
        player.click(at);
        player.wait(delay);
        key.into_iter().for_each(|key| player.key(key));
        player.click(at + vec2(distance, 0.0));
        assert_eq!(player.sees("Start"), counts, "{delay:?}, {distance}, {key:?}");
    }
}

#[test]
fn a_finger_s_series_reaches_22_pixels() {
    for (distance, counts) in [(22.0, false), (23.0, true)] {
        let mut player = witness();
        let at = player.locate("Start").center() + vec2(distance, 0.0);
        tap_quickly(&mut player, "Start", 1);
        player.touch(1, Phase::Down, at);
        player.touch(1, Phase::Up, at);
        assert_eq!(player.sees("Start"), counts, "{distance}");
    }
}

#[test]
fn a_release_does_nothing_to_a_control_that_has_replaced_the_pressed_one() {
    let mut player = witness();
    tap_quickly(&mut player, "Start", 1);
    player.wait(Duration::from_secs(1));
    player.press(player.locate("Stop").center());
    player.wait(RUN);
    player.release();
    assert!(player.sees("Start"));
}

#[test]
fn a_double_click_neither_closes_the_dialog_it_opens_nor_goes_through_the_one_it_closes() {
    let mut player = witness();
    tap_quickly(&mut player, "Open", 2);
    tap_quickly(&mut player, "Done", 2);
    assert!(player.find("dialog").is_none() && player.take_announcements().is_empty());
}

#[test]
fn a_double_click_stays_out_of_the_next_scene_even_if_the_window_keeps_its_middle() {
    for share in [0.0, 0.5] {
        let mut player = setup().launcher();
        let (tile, size) = (player.locate("Witness").center(), player.size());
        player.click(tile);
        player.click(tile + (player.size() - size) * share);
        assert_eq!((player.game(), player.take_announcements()), (Some("witness"), vec![]));
    }

    let mut player = witness();
    player.click_on("Game");
    tap_quickly(&mut player, "Quit", 2);
    assert_eq!(player.game(), None);
}

#[test]
fn quick_repeats_on_one_thing_all_count() {
    let mut player = witness();
    tap_quickly(&mut player, "x0", 3);
    assert!(player.sees("x3"));
    tap_quickly(&mut player, "Undo", 2);
    tap_quickly(&mut player, "A", 2);
    assert_eq!(player.take_announcements(), ["undone", "undone", "click 1", "click 2"]);
}

#[test]
fn a_right_click_reaches_the_game_but_not_through_a_control_or_during_a_drag() {
    let mut player = witness();
    player.right_click(player.locate("Undo").center());
    player.press(CARD.center());
    player.right_click(CARD.center());
    player.release();
    player.right_click(CARD.center());
    assert_eq!(player.take_announcements(), ["click 1", "right click"]);
}

#[test]
fn a_screen_reader_finds_and_presses_spots_controls_and_menus() {
    let mut player = witness();
    assert_eq!(
        player.spoken().join(", "),
        "group Pile, spot ace, button Start, button x0, button Open, button Undo, menutitle Game, button Help"
    );
    for thing in ["button Undo", "spot ace", "button Help", "menutitle Game"] {
        player.activate(thing);
    }
    assert_eq!(player.spoken_focus().unwrap(), "menuitem New");
    player.activate("menuitem New");
    assert_eq!(player.take_announcements(), ["undone", "picked", "help", "new"]);
    assert_eq!(player.spoken_focus().unwrap(), "spot ace");
}

#[test]
fn a_dialog_hides_the_rest_and_offers_even_what_is_scrolled_away() {
    let mut player = witness();
    player.activate("button Open");
    let spoken = player.spoken();
    assert_eq!(
        spoken[..4],
        ["dialog Options", "text Won: 3, 75%", "text Speed", "button Speed: less"]
    );
    assert!(spoken.contains(&"text Line 29".to_owned()) && !player.sees("Line 29"));
    player.activate("switch Last");
    assert!(player.sees("Line 29") && player.take_announcements() == ["last"]);
}

#[test]
fn tab_goes_round_the_menus_and_the_other_controls_both_ways() {
    let mut player = witness();
    let mut focus_after = |press: fn(&mut Player, Key)| {
        press(&mut player, Key::Tab);
        player.spoken_focus().unwrap()
    };
    let forwards: Vec<_> = (0..7).map(|_| focus_after(Player::key)).collect();
    assert_eq!(
        forwards.join(", "),
        "menuitem New, button Help, button Start, button x0, button Open, button Undo, menuitem New"
    );
    let backwards: Vec<_> = (0..6).map(|_| focus_after(Player::shift)).collect();
    assert!(backwards.iter().rev().eq(&forwards[..6]), "{backwards:?}");
}

#[test]
fn a_menu_offers_no_shortcut_that_the_browser_keeps() {
    for (setup, is_offered) in [(setup(), true), (setup().in_browser(), false)] {
        let mut player = setup.open("witness");
        player.click_on("Game");
        assert_eq!((player.sees("Ctrl+N"), player.sees("Ctrl+X")), (is_offered, true));
    }
}

#[test]
fn a_held_f10_opens_or_closes_the_menu_once() {
    let mut player = witness();
    for is_open in [true, false] {
        for _ in 0..3 {
            player.key_down(Key::F(10));
            assert_eq!(player.sees("Quit"), is_open);
        }
        player.key_up(Key::F(10));
    }
}

#[test]
fn a_drag_counts_even_where_a_click_would_not() {
    let mut player = witness();
    player.click_on("Open");
    let at = player.locate("Done").center();
    player.click_on("Done");
    player.drag(at, at + vec2(60.0, 0.0));
    assert_eq!(player.take_announcements(), ["click 1"]);
}

#[test]
fn a_double_click_on_new_game_deals_once() {
    let deal_after = |clicks| {
        let mut player = Setup::new(igroteka::games::registry()).seed(1).open("freecell");
        tap_quickly(&mut player, "New game", clicks);
        player.settle();
        player.texts()
    };
    assert_eq!(deal_after(2), deal_after(1));
    assert_ne!(deal_after(1), deal_after(0));
}
