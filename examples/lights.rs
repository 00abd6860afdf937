//! A whole game on the public API, beside the built-in ones: `cargo run --example lights`.

use igroteka::kit::ui::{Control, Icon, Reply, TOUCH_SIZE, Ui};
use igroteka::kit::{Canvas, Context, Document, Event, Key, RectExt, Rng, Screen};
use igroteka::kit::{TextStyle, Vec2, Wake, theme, words};
use igroteka::registry::{Entry, Game, Saved, Start};
use nanoserde::{DeJson, SerJson};
use std::{process::ExitCode, time::Duration};

igroteka::phrases! {
    NAME = "Lights";
    GOAL = "Put out every light";
}

/// What the launcher and the command line know of the game.
pub const ENTRY: Entry =
    Entry::new("lights", NAME, start).blurb(GOAL).window(480, 560).cover(|canvas, rect| {
        canvas.circle(rect.center(), rect.size().min_element() / 3.0, theme::AMBER)
    });

/// The rules, and the save: three rows of three lights.
#[derive(DeJson, SerJson)]
struct Board {
    lit: Vec<bool>,
}

impl Document for Board {
    const VERSION: u32 = 1;
}

impl Board {
    /// Any pattern on a board of this size can be put out.
    fn new(rng: &mut Rng) -> Self {
        let pattern = 1 + rng.below(511);
        Self { lit: (0..9).map(|cell| pattern >> cell & 1 == 1).collect() }
    }

    /// Switches a light and its neighbours.
    fn press(&mut self, cell: usize) {
        for (other, lit) in self.lit.iter_mut().enumerate() {
            *lit ^= (cell / 3).abs_diff(other / 3) + (cell % 3).abs_diff(other % 3) <= 1;
        }
    }
}

/// The running game.
struct Lights {
    board: Board,
    rng: Rng,
    ui: Ui,
}

fn start(start: &mut Start) -> Box<dyn Game> {
    let mut rng = Rng::new(start.seed());
    let saved = start.progress(|board: Board| (board.lit.len() == 9).then_some(board));
    let board = saved.filter(|_| !start.is_seed_chosen()).unwrap_or_else(|| Board::new(&mut rng));
    Box::new(Lights { board, rng, ui: Ui::with_arrows() })
}

impl Lights {
    /// Each control stands for a cell, or for leaving.
    fn controls(&self, screen: Screen) -> Vec<Control<Option<usize>>> {
        let mut room = screen.safe.inset(16.0);
        let mut bar = room.cut_top(TOUCH_SIZE);
        let (home, way_back) = (bar.cut_left(TOUCH_SIZE), words::ALL_GAMES.of(screen.lang));
        let mut controls = vec![
            Control::icon_button(home, Icon::Home, way_back, None),
            Control::label(bar, GOAL.of(screen.lang), TextStyle::TITLE.centred()),
        ];
        let rows = room.inset(12.0).fit(Vec2::ONE).rows(3, 10.0).into_iter();
        for (cell, rect) in rows.flat_map(|row| row.columns(3, 10.0)).enumerate() {
            let light = Control::button(rect, (cell + 1).to_string(), Some(cell));
            controls.push(light.selected(self.board.lit[cell]));
        }
        controls
    }
}

impl Game for Lights {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        match (self.ui.handle(&event, &self.controls(ctx.screen()), ctx), event) {
            (Reply::Action(Some(cell)), _) => self.board.press(cell),
            (Reply::Action(None), _) => return ctx.leave(),
            (_, Event::Key(press)) if press.key == Key::Escape => return ctx.leave(),
            _ => return,
        }
        if !self.board.lit.contains(&true) {
            ctx.notify(words::DONE.of(ctx.lang()));
            self.board = Board::new(&mut self.rng);
        }
        ctx.save();
    }

    fn update(&mut self, _: Duration, _: &mut Context) -> Wake {
        Wake::OnInput
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient(canvas.screen().bounds, 0.0, theme::TEAL, theme::INK);
        self.ui.draw(canvas, &self.controls(canvas.screen()));
    }

    fn save(&self) -> Saved {
        Saved::default().progress(&self.board)
    }
}

fn main() -> ExitCode {
    igroteka::run(igroteka::games::registry().with(ENTRY))
}
