//! The conformance suite, on the built-in games and on games that it must not let through.

#[path = "../examples/lights.rs"]
#[expect(dead_code, reason = "the example's `main` is not called")]
mod example;

use igroteka::kit::ui::{Control, Ui};
use igroteka::kit::{Canvas, Context, Document, Event, Key, Phrase, Rect, Wake, theme};
use igroteka::registry::{Entry, Game, Registry, Saved, Start};
use igroteka::testing::{check_conformance, check_conformance_briefly};
use igroteka::{Program, games};
use nanoserde::{DeJson, SerJson};
use std::time::Duration;

#[test]
fn every_family_conforms() {
    check_conformance_briefly(games::registry());
}

#[test]
#[ignore = "slow"]
fn slow_every_kind_of_game_conforms() {
    let all = games::registry();
    let ids = ["klondike", "pyramid", "snake", "snake-levels", "snake-adventure", "bug", "orchard"];
    let chosen = all.entries().iter().filter(|entry| ids.contains(&entry.id()));
    check_conformance(chosen.copied().fold(Registry::default(), Registry::with));
}

#[test]
#[ignore = "takes minutes"]
fn every_game_conforms_at_length() {
    check_conformance(games::registry());
}

#[test]
fn the_example_conforms() {
    if std::env::var_os("CONFORMANCE_ONLY").is_some() {
        return;
    }
    check_conformance(english_program(example::ENTRY));
}

fn english_program(entry: Entry) -> Program {
    Program::new("test", Phrase::new("Test"), Registry::default().with(entry))
}

#[test]
fn a_game_that_forgets_its_score_fails_for_just_that() {
    if std::env::var_os("CONFORMANCE_ONLY").is_some() {
        return;
    }
    let entry = Entry::new("flawed", Phrase::new("Flawed"), Flawed::start);
    let failure = std::panic::catch_unwind(|| check_conformance(english_program(entry)));
    let message = failure.unwrap_err().downcast::<String>().unwrap();
    let failures: Vec<&str> = message.lines().skip(1).collect();
    assert_eq!(failures, ["flawed must resume as it was"]);
}

#[derive(Default, DeJson, SerJson)]
struct Count {
    keys: u32,
}

impl Document for Count {
    const VERSION: u32 = 1;
}

/// A game in which every key scores.
struct Flawed {
    count: Count,
    /// The flaw: it is shown, and never saved.
    score: u32,
    ui: Ui,
}

impl Flawed {
    fn start(start: &mut Start) -> Box<dyn Game> {
        Box::new(Self { count: start.profile(|_| true), score: 0, ui: Ui::default() })
    }

    fn controls(&self) -> [Control<()>; 1] {
        [Control::button(Rect::new(10.0, 10.0, 80.0, 50.0), "+", ())]
    }
}

impl Game for Flawed {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        self.ui.handle(&event, &self.controls(), ctx);
        match event {
            Event::Key(press) if press.key == Key::Escape => ctx.leave(),
            Event::Key(_) => {
                self.score += 1;
                self.count.keys = self.count.keys.saturating_add(1);
                ctx.save();
            }
            _ => {}
        }
    }

    fn update(&mut self, _dt: Duration, _ctx: &mut Context) -> Wake {
        Wake::OnInput
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(canvas.screen().bounds, 0.0, theme::INK);
        canvas.mark(format_args!("score {}", self.score), Rect::default());
        self.ui.draw(canvas, &self.controls());
    }

    fn save(&self) -> Saved {
        Saved::default().profile(&self.count)
    }
}
