//! The maker, in which a player lays out a puzzle, has its best score proved, and sends it.

use super::input::{Intent, PuzzleInput};
use super::layout::Layout;
use super::strings;
use crate::games::bug::model::{Cell, Maze, Size};
use crate::games::bug::puzzles::{Design, Puzzle, PuzzleId, RULE};
use crate::games::bug::screen::field::{Board, Viewport, speech};
use crate::games::bug::screen::toolbar::{self, Tool};
use crate::games::bug::screen::{Destination, art, sounds};
use crate::games::bug::session::{Proof, ProofState, PuzzleProgress, Route};
use crate::games::bug::strings::{HEIGHT, WIDTH};
use crate::kit::ui::{Control, Icon, Medal, Reply, TOUCH_SIZE, Ui};
use crate::kit::{Canvas, Context, Event, Key, Lang, Phrase, Rect, RectExt, Screen, Share};
use crate::kit::{TextStyle, theme, words};

/// The design of a first visit.
const FIRST: &str = "5x5/00800/2";
const GAP: f32 = 4.0;

/// A request, from a control or a key.
#[derive(Clone, Copy, Debug)]
enum Action {
    Back,
    Change(Design),
    Undo,
    Play,
    Send,
}

/// A design with its controls.
pub struct MakerScreen {
    progress: PuzzleProgress,
    wall_rgb: u32,
    design: Design,
    /// The designs before it, the latest last.
    earlier: Vec<Design>,
    /// Begins with the next frame, after each change.
    proof: Option<Proof>,
    input: PuzzleInput,
    ui: Ui,
}

/// Where the panel's parts stand.
struct Parts {
    layout: Layout,
    /// The three steppers, and a place for the gold score.
    grid: Vec<Rect>,
    advice: Option<Rect>,
    message: Rect,
    buttons: Rect,
}

impl Parts {
    fn new(screen: Screen) -> Self {
        let layout = Layout::with_panel(screen, 310.0);
        let (mut panel, is_tall) = (layout.panel, layout.lesson.is_some());
        let gap = if is_tall { 3.0 * GAP } else { GAP };
        let buttons = panel.cut_bottom(46.0);
        panel.cut_bottom(gap);
        let advice = is_tall.then(|| panel.cut_top(panel.h - 2.0 * TOUCH_SIZE - 90.0 - 2.0 * gap));
        let rows = panel.cut_top(2.0 * TOUCH_SIZE + gap).rows(2, gap);
        panel.cut_top(gap);
        let grid = rows.into_iter().flat_map(|row| row.columns(2, 2.0 * GAP)).collect();
        Self { layout, grid, advice, message: panel, buttons }
    }
}

impl MakerScreen {
    /// The maker with this design, or else with its last.
    pub fn new(design: Option<Design>, progress: &PuzzleProgress, wall_rgb: u32) -> Self {
        let design = design.or(progress.design()).or(Design::parse(FIRST)).expect("a sound design");
        let (progress, input) = (progress.clone(), PuzzleInput::new(design.stumps().size()));
        progress.set_design(design);
        Self {
            progress,
            wall_rgb,
            design,
            earlier: Vec::new(),
            proof: None,
            input,
            ui: Ui::default(),
        }
    }

    pub fn update(&mut self, ctx: &mut Context) {
        let is_new = self.proof.is_none();
        let proof = self.proof.get_or_insert_with(|| Proof::new(self.design, ctx));
        if proof.update() || is_new && matches!(proof.state, ProofState::Done(_)) {
            ctx.announce(strings::proof(&proof.state, ctx.lang()).text);
        }
    }

    pub fn handle(&mut self, event: &Event, ctx: &mut Context) -> Option<Destination> {
        let (parts, lang) = (Parts::new(ctx.screen()), ctx.lang());
        let action = match (self.ui.handle(event, &self.controls(&parts, lang), ctx), event) {
            (Reply::Action(action), _) => action,
            (Reply::Consumed, _) => return None,
            (_, Event::Key(press)) if press.key == Key::Escape && !press.is_repeat => Action::Back,
            (_, Event::Key(press)) if press.key == Key::Enter && !press.is_repeat => Action::Play,
            (_, Event::Key(press)) if press.key == Key::Char('z') && press.ctrl => Action::Undo,
            _ => {
                let intent = self.input.handle(event, &self.viewport(&parts))?;
                Action::Change(self.edited(intent, ctx)?)
            }
        };
        match action {
            Action::Back => return Some(Destination::Map),
            Action::Change(design) => {
                self.earlier.push(self.design);
                self.show(design);
            }
            Action::Undo => {
                let design = self.earlier.pop()?;
                self.show(design);
            }
            Action::Play | Action::Send => {
                let (puzzle, id) = (self.puzzle()?, PuzzleId::Made(self.design));
                self.progress.keep_proof(self.design, puzzle);
                self.progress.keep_design(self.design);
                if matches!(action, Action::Play) {
                    return Some(Destination::Puzzle(id));
                }
                let line = strings::INVITATION.count(lang, puzzle.goal(Medal::Gold));
                ctx.share(Share::new(line).link(format!("puzzle/{id}")));
            }
        }
        ctx.save();
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (screen, stumps) = (canvas.screen(), self.design.stumps());
        let (parts, route, lang) = (Parts::new(screen), Route::new(&stumps, RULE), screen.lang);
        let board = Board {
            stumps: Some(&stumps),
            trail: route.as_ref().map_or(&[][..], Route::cells),
            cursor: self.input.shown_cursor(),
            hovered: self.input.hovered(),
            ..Board::new(&stumps, self.viewport(&parts), self.wall_rgb)
        };
        art::draw_meadow(canvas, screen.bounds, board.view.frame(), &parts.layout.plates);
        board.draw(canvas);
        parts.layout.plates.iter().for_each(|&plate| canvas.panel(plate));
        if let Some(mut rect) = parts.advice.map(|rect| rect.inset_by(4.0, 0.0)) {
            canvas.text(strings::MAKE.of(lang), rect.cut_top(48.0), TextStyle::sized(26.0).bold());
            canvas.paragraph(strings::MAKER_HELP.of(lang), rect, TextStyle::sized(16.0));
        }
        let mut gold = parts.grid[3];
        canvas.rect(gold, 11.0, theme::BLACK.with_alpha(0.22));
        let score = self.puzzle().map_or("…".to_owned(), |it| it.goal(Medal::Gold).to_string());
        canvas.unspoken(|canvas| {
            let medal = gold.cut_left(gold.w * 0.45).inset(5.0).fit(crate::kit::Vec2::ONE);
            super::medals::draw(canvas, medal, Medal::Gold, self.puzzle().is_some());
            canvas.text(&score, gold, TextStyle::sized(24.0).bold().color(Medal::Gold.color()));
        });
        let state = self.proof.as_ref().map_or(&ProofState::Working(0), |proof| &proof.state);
        strings::proof(state, lang).draw_plain(canvas, parts.message);
        self.ui.draw_around(canvas, &self.controls(&parts, lang), |canvas| {
            speech::name_cells(canvas, &board, self.input.cursor(), false);
        });
    }

    fn show(&mut self, design: Design) {
        if design.stumps().size() != self.design.stumps().size() {
            self.input = PuzzleInput::new(design.stumps().size());
        }
        (self.design, self.proof) = (design, None);
        self.progress.set_design(design);
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        let ProofState::Done(result) = &self.proof.as_ref()?.state else { return None };
        result.as_ref().ok()
    }

    fn viewport(&self, parts: &Parts) -> Viewport {
        Viewport::plain(self.design.stumps().size(), parts.layout.board)
    }

    /// The design with a stump planted, pulled up or carried, if that can be done.
    fn edited(&mut self, intent: Intent, ctx: &mut Context) -> Option<Design> {
        let mut stumps = self.design.stumps();
        let (cell, from): (Cell, _) = match intent {
            Intent::Toggle(cell) => (cell, None),
            Intent::Carry { from, to, .. } if stumps.is_wall(from) && !stumps.is_wall(to) => {
                (to, Some(from))
            }
            Intent::Carry { .. } => return None,
        };
        let is_planted = !stumps.is_wall(cell);
        stumps.set(cell, is_planted).ok()?;
        if let Some(from) = from {
            stumps.set(from, false).ok()?;
            self.input.carried_to(cell);
        }
        ctx.play(if is_planted { &sounds::BUILD } else { &sounds::ERASE });
        Design::new(&stumps, self.design.budget())
    }

    fn controls(&self, parts: &Parts, lang: Lang) -> Vec<Control<Action>> {
        let (stumps, mut controls) = (self.design.stumps(), Vec::new());
        let values = [stumps.size().width(), stumps.size().height(), self.design.budget()];
        for (index, name) in [WIDTH, HEIGHT, strings::BUDGET].into_iter().enumerate() {
            let changed = |by: isize| {
                let mut values = values;
                values[index] = values[index].checked_add_signed(by)?;
                Design::new(&stumps.resized(Size::new(values[0], values[1])?), values[2])
            };
            controls.extend(stepper(
                parts.grid[index],
                name,
                values[index],
                [-1, 1].map(changed),
                lang,
            ));
        }
        let (places, is_ready) = (parts.buttons.columns(2, 2.0 * GAP), self.puzzle().is_some());
        let play = Control::button(places[0], strings::TRY.of(lang), Action::Play).icon(Icon::Play);
        let send =
            Control::button(places[1], words::SHARE.of(lang), Action::Send).icon(Icon::Share);
        controls.extend([play.enabled(is_ready), send.primary().enabled(is_ready)]);
        let bare = Design::new(&Maze::empty(stumps.size()), values[2]).unwrap_or(self.design);
        let tools = vec![
            Tool::new(0, Icon::Left, strings::ALL_PUZZLES, Action::Back).named(),
            Tool::new(0, Icon::Undo, words::UNDO, Action::Undo).enabled(!self.earlier.is_empty()),
            Tool::new(0, Icon::Trash, strings::NO_STUMPS, Action::Change(bare))
                .enabled(bare != self.design),
        ];
        let title = if parts.advice.is_some() { "" } else { strings::MAKE.of(lang) };
        controls.extend(toolbar::controls(tools, parts.layout.toolbar, title, lang));
        controls
    }
}

/// A named number between a minus and a plus, which lead to these designs.
fn stepper(
    mut rect: Rect,
    name: Phrase,
    value: usize,
    [less, more]: [Option<Design>; 2],
    lang: Lang,
) -> [Control<Action>; 4] {
    let side = |rect, icon, sign, design: Option<Design>| {
        let (label, action) =
            (format!("{} {sign}", name.of(lang)), design.map_or(Action::Back, Action::Change));
        let button =
            Control::icon_button(rect, icon, &label, action).spoken_note(value.to_string());
        button.enabled(design.is_some()).repeatable().id(label)
    };
    [
        side(rect.cut_left(TOUCH_SIZE), Icon::Minus, '-', less),
        side(rect.cut_right(TOUCH_SIZE), Icon::Plus, '+', more),
        Control::label(rect.cut_top(18.0), name.of(lang), TextStyle::sized(11.5).centred()),
        Control::label(rect, value.to_string(), TextStyle::sized(20.0).bold().centred()),
    ]
}
