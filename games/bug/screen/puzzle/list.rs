//! The list of puzzles, and a puzzle's tile.

use super::{medals, strings};
use crate::games::bug::model::{Cell, Maze};
use crate::games::bug::puzzles::{CHAPTERS, Medal, PuzzleId};
use crate::games::bug::screen::art::{ART, GROUND, MOSS};
use crate::games::bug::session::PuzzleProgress;
use crate::kit::ui::{Control, Dialog, Icon};
use crate::kit::{Canvas, Color, Date, Lang, Rect, RectExt, Screen, TextStyle, Vec2, theme, vec2};

/// The dialog's width where there is room, and from which screen width it has two columns.
const WIDEST: f32 = 940.0;
const TWO_COLUMNS: f32 = 820.0;
/// Below this width a chapter's tiles take two rows.
const ONE_ROW: f32 = 420.0;
const GAP: f32 = 7.0;
const HEADING: f32 = 28.0;
const TILE_HEIGHT: f32 = 86.0;

/// A choice in the list. `None` closes it.
type Choice = Option<PuzzleId>;

/// The puzzle of the day, and then the chapters.
pub fn dialog(
    progress: &PuzzleProgress,
    today: Date,
    wall_rgb: u32,
    screen: Screen,
) -> Dialog<Choice> {
    let lang = screen.lang;
    let tiles = Tiles { progress, wall_rgb, lang };
    let columns = if screen.safe.w >= TWO_COLUMNS { 2 } else { 1 };
    let rows = if screen.safe.w >= ONE_ROW { 1 } else { 2 };
    let width = if columns == 2 { WIDEST } else { WIDEST * 0.6 };
    let mut dialog = Dialog::with_width(screen, width, strings::HELP_TITLE.of(lang), None).row(
        TILE_HEIGHT - 10.0,
        |rect| {
            let places = rect.columns(columns, 4.0 * GAP);
            let tally = places.get(1).map(|&rect| tally(rect, progress));
            [tiles.daily(places[0], today)].into_iter().chain(tally).collect()
        },
    );
    let height = HEADING + 4.0 + (TILE_HEIGHT + GAP) * rows as f32;
    for first in (0..CHAPTERS.len()).step_by(columns) {
        dialog = dialog.row(height, |rect| {
            let places = rect.columns(columns, 4.0 * GAP).into_iter().zip(first..CHAPTERS.len());
            places.flat_map(|(rect, chapter)| tiles.chapter(rect, chapter, rows)).collect()
        });
    }
    dialog
}

/// How many of each medal the book has given.
fn tally(rect: Rect, progress: &PuzzleProgress) -> Control<Choice> {
    let won = Vec::from_iter(PuzzleId::in_book().map(|id| progress.medal(id)));
    Control::decoration(rect, move |canvas, rect| {
        let lang = canvas.lang();
        for (mut place, medal) in rect.columns(3, GAP).into_iter().zip(Medal::ALL) {
            let count = won.iter().filter(|&&won| won >= Some(medal)).count();
            let spoken =
                || format!("{}: {count} / {}", strings::medal_name(medal).of(lang), won.len());
            canvas.described(place, spoken, |canvas| {
                medals::draw(canvas, place.cut_left(44.0).fit(Vec2::ONE), medal, count > 0);
                place.cut_left(GAP);
                canvas.text(
                    &format!("{count} / {}", won.len()),
                    place,
                    TextStyle::sized(17.0).bold(),
                );
            });
        }
    })
}

/// Makes the buttons that open puzzles.
pub struct Tiles<'a> {
    pub progress: &'a PuzzleProgress,
    pub wall_rgb: u32,
    pub lang: Lang,
}

impl Tiles<'_> {
    /// A puzzle's field in small, with its number and its medal.
    pub fn tile<A>(&self, rect: Rect, id: PuzzleId, action: A) -> Control<A> {
        let (sketch, medal) = (self.sketch(id), self.progress.medal(id));
        let number = if let PuzzleId::Book { index, .. } = id { index + 1 } else { 0 };
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            draw_plate(canvas, rect, medal);
            let mut area = rect.inset(5.0);
            let mut footer = area.cut_bottom(if rect.h > 70.0 { 22.0 } else { 18.0 });
            area.cut_bottom(2.0);
            sketch.draw(canvas, area);
            if let Some(medal) = medal {
                medals::draw(
                    canvas,
                    footer.cut_right(footer.h + 2.0).fit(Vec2::ONE).inset(-1.0),
                    medal,
                    true,
                );
            }
            let style = TextStyle::sized(14.0).bold().centred();
            canvas.unspoken(|canvas| canvas.text(&number.to_string(), footer, style));
        };
        self.noted(Control::picture(rect, strings::title(id, self.lang), action, draw), medal)
    }

    fn daily(&self, rect: Rect, today: Date) -> Control<Choice> {
        let (id, lang) = (PuzzleId::Daily(today), self.lang);
        let (sketch, medal) = (self.sketch(id), self.progress.medal(id));
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            draw_plate(canvas, rect, medal);
            let mut area = rect.inset(8.0);
            sketch.draw(canvas, area.cut_left(area.h * 1.2));
            area.cut_left(12.0);
            let sign = area.cut_right(44.0).fit(Vec2::ONE);
            match medal {
                Some(medal) => medals::draw(canvas, sign, medal, true),
                None => canvas.tinted(Icon::Calendar.sprite(), sign.inset(8.0), theme::AMBER),
            }
            let lines = area.inset_by(0.0, 8.0).rows(2, 0.0);
            canvas.text(strings::DAILY.of(lang), lines[0], TextStyle::sized(17.0).bold());
            canvas.text(&today.to_string(), lines[1], TextStyle::sized(13.0));
        };
        self.noted(Control::picture(rect, strings::DAILY.of(lang), Some(id), draw), medal)
    }

    /// A chapter's heading over its tiles, in so many rows.
    fn chapter(&self, mut rect: Rect, chapter: usize, rows: usize) -> Vec<Control<Choice>> {
        let ids = Vec::from_iter(PuzzleId::in_chapter(chapter));
        rect.cut_top(4.0);
        rect.cut_bottom(GAP);
        let heading = rect.cut_top(HEADING);
        let name = format!("{}. {}", chapter + 1, CHAPTERS[chapter].name.of(self.lang));
        let golds = ids.iter().filter(|&&id| self.progress.medal(id) == Some(Medal::Gold)).count();
        let tally = strings::TALLY.fill(self.lang, &[&golds, &ids.len()]);
        let mut controls = vec![
            Control::label(heading, name, TextStyle::sized(15.0).bold().color(theme::AMBER)),
            Control::label(heading, tally, TextStyle::CAPTION.right()),
        ];
        let in_row = ids.len().div_ceil(rows);
        let places = rect.rows(rows, GAP).into_iter().flat_map(|row| row.columns(in_row, GAP));
        controls.extend(places.zip(ids).map(|(place, id)| self.tile(place, id, Some(id))));
        controls
    }

    fn noted<A>(&self, control: Control<A>, medal: Option<Medal>) -> Control<A> {
        control.spoken_note(medal.map_or("", |medal| strings::medal_name(medal).of(self.lang)))
    }

    fn sketch(&self, id: PuzzleId) -> Sketch {
        let (stumps, walls) = (id.puzzle().stumps().clone(), self.progress.best_walls(id));
        Sketch { stumps, walls, wall_color: Color::from_hex(self.wall_rgb) }
    }
}

fn draw_plate(canvas: &mut Canvas, rect: Rect, medal: Option<Medal>) {
    canvas.gradient(rect, 11.0, theme::mix(theme::SLATE, theme::WHITE, 0.06), theme::SLATE);
    if medal == Some(Medal::Gold) {
        canvas.outline(rect, 11.0, 1.5, medals::color(Medal::Gold).with_alpha(0.8));
    }
}

/// A field too small for detail, with the player's best walls.
struct Sketch {
    stumps: Maze,
    walls: Vec<Cell>,
    wall_color: Color,
}

impl Sketch {
    fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let size = self.stumps.size();
        let field = room.inset(1.5).fit(vec2(size.width() as f32, size.height() as f32));
        let side = field.w / size.width() as f32;
        let square = |cell: Cell| {
            Rect::new(
                field.x + cell.column as f32 * side,
                field.y + cell.row as f32 * side,
                side,
                side,
            )
        };
        canvas.rect(field.inset(-1.5), 3.5, GROUND);
        for cell in self.stumps.walls() {
            canvas.rect(square(cell).inset(0.3), side * 0.2, MOSS);
        }
        for &cell in self.walls.iter().filter(|&&cell| size.contains(cell)) {
            canvas.rect(square(cell).inset(0.3), side * 0.2, self.wall_color);
        }
        canvas.sprite(ART.sprite("ladybird"), square(Cell::START));
        canvas.sprite(ART.sprite("apple"), square(size.apple()));
    }
}
