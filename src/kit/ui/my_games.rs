//! The list of a game's unfinished attempts, from which they are resumed or deleted.

use super::{Control, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{Attempt, AttemptKey, Canvas, Context, Journal, Rect, RectExt, Screen};
use crate::kit::{TextStyle, theme, words};
use std::rc::Rc;

/// Only this many rows are described at a time, since a row may replay its game.
const PAGE: usize = 10;
const ROW_HEIGHT: f32 = 88.0;

crate::phrases! {
    EMPTY = "Games that you leave unfinished wait here.";
    DELETE = "Delete";
    /// The name of a button for a screen reader. The blank is a game's title, such as "Deal 12".
    DELETE_NAMED = "Delete: {}";
    QUESTION = "Delete this game?";
    /// A button that shows the games played more recently.
    NEWER = "Newer";
    /// A button that shows the games played longer ago.
    OLDER = "Older";
}

/// Draws a picture that fills a rectangle.
type Picture = Rc<dyn Fn(&mut Canvas, Rect)>;

/// How one game looks in [`MyGames`].
#[derive(Clone)]
pub struct GameRow {
    title: String,
    lines: Vec<String>,
    picture: Option<Picture>,
}

impl GameRow {
    /// A row with a title, and under it details such as the score.
    pub fn new(title: impl Into<String>, details: impl Into<String>) -> Self {
        Self { title: title.into(), lines: vec![details.into()], picture: None }
    }

    /// Adds a line under the details, unless it is empty.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.lines.extend(Some(note.into()).filter(|note| !note.is_empty()));
        self
    }

    /// Adds a picture. It must fill any rectangle, and is clipped to it.
    pub fn picture(self, draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        Self { picture: Some(Rc::new(draw)), ..self }
    }

    fn draw(&self, canvas: &mut Canvas, row: Rect) {
        canvas.rect(row, 11.0, theme::SLATE);
        let mut area = row.inset(4.0);
        if let Some(picture) = &self.picture {
            let frame = area.cut_left((area.h * 1.44).min(area.w * 0.38));
            canvas.framed(frame, |canvas, frame| picture(canvas, frame));
        }
        area.cut_left(8.0);
        let count = self.lines.len() + 1;
        let lines =
            area.inset_by(0.0, (area.h - 21.0 * count as f32).max(0.0) / 2.0).rows(count, 0.0);
        // A long number must not be cut off.
        let style = TextStyle::BODY.bold();
        let size = (style.size * area.w / style.width(&self.title)).clamp(11.0, style.size);
        canvas.text(&self.title, lines[0], TextStyle::sized(size.floor()).bold());
        for (text, &line) in self.lines.iter().zip(&lines[1..]) {
            canvas.text(text, line, TextStyle::sized(14.0));
        }
    }
}

/// What the player did in [`MyGames`]. Give it to [`MyGames::perform`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MyGamesAction(Step);

/// The insides of a [`MyGamesAction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Resume(AttemptKey),
    /// Asks whether to delete a game, or goes back to the list.
    Ask(Option<AttemptKey>),
    Delete(AttemptKey),
    Turn(usize),
}

/// The state of the dialog "My games". Keep it in the game's kind of dialog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MyGames {
    page: usize,
    deleting: Option<AttemptKey>,
}

impl MyGames {
    /// The dialog. The game on the table is marked, and cannot be deleted.
    pub fn dialog<A: Clone + 'static>(
        &self,
        screen: Screen,
        journal: &Journal,
        describe: impl Fn(&Attempt) -> GameRow,
        wrap: impl Fn(MyGamesAction) -> A,
        close: A,
    ) -> Dialog<A> {
        let (lang, action) = (screen.lang, |step| wrap(MyGamesAction(step)));
        if let Some(attempt) = self.deleting.and_then(|key| journal.find(key)) {
            let row = describe(&attempt);
            return Dialog::new(screen, QUESTION.of(lang), action(Step::Ask(None)))
                .picture(ROW_HEIGHT, move |canvas, rect| row.draw(canvas, rect))
                .button(DELETE.of(lang), action(Step::Delete(attempt.key())))
                .primary(words::CANCEL.of(lang), action(Step::Ask(None)));
        }
        let mut dialog = Dialog::new(screen, words::MY_GAMES.of(lang), close);
        let keys = journal.unfinished_keys();
        let Some(last_page) = keys.len().div_ceil(PAGE).checked_sub(1) else {
            return dialog.text(EMPTY.of(lang)).picture(4.0, |_, _| {});
        };
        let page = self.page.min(last_page);
        for attempt in keys.iter().skip(page * PAGE).take(PAGE).filter_map(|&key| journal.find(key))
        {
            let (row, key) = (describe(&attempt), attempt.key());
            let is_on_table = journal.current_key() == Some(key);
            dialog = dialog.row(ROW_HEIGHT, |rect| {
                let mut rect = rect.inset_by(-4.0, 2.0);
                let bin = (!is_on_table).then(|| {
                    let place = rect.cut_right(TOUCH_SIZE + 6.0).inset_by(3.0, 0.0);
                    let place = place.inset_by(0.0, (place.h - TOUCH_SIZE) / 2.0);
                    let name = DELETE_NAMED.fill(lang, &[&row.title]);
                    Control::icon_button(place, Icon::Trash, name, action(Step::Ask(Some(key))))
                        .quiet()
                });
                let (title, details) = (row.title.clone(), row.lines.join(", "));
                let draw = move |canvas: &mut Canvas, rect| row.draw(canvas, rect);
                let game = Control::picture(rect, title, action(Step::Resume(key)), draw);
                [game.selected(is_on_table).spoken_note(details)].into_iter().chain(bin).collect()
            });
        }
        if page > 0 {
            dialog = dialog.button(NEWER.of(lang), action(Step::Turn(page - 1)));
        }
        if page < last_page {
            dialog = dialog.button(OLDER.of(lang), action(Step::Turn(page + 1)));
        }
        dialog
    }

    /// Carries out an action. Returns the attempt that the player has put on the table, if any:
    /// the game then closes the dialog, and restores itself from that.
    pub fn perform(
        &mut self,
        MyGamesAction(step): MyGamesAction,
        journal: &Journal,
        ctx: &mut Context,
    ) -> Option<Attempt> {
        match step {
            Step::Resume(key) => {
                ctx.save();
                return journal.resume(key);
            }
            Step::Ask(key) => self.deleting = key,
            Step::Delete(key) => {
                self.deleting = None;
                journal.delete(key);
                ctx.save();
            }
            Step::Turn(page) => self.page = page,
        }
        None
    }
}
