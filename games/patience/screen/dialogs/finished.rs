//! The list of games that were won or given up, each of which can be reviewed.

use super::super::action::Action;
use super::super::strings::MOVES;
use super::super::{art, rating, status};
use super::charts::{self, Standing};
use super::strings::*;
use crate::games::patience::hints::Grade;
use crate::games::patience::model::Variant;
use crate::games::patience::saves::Session;
use crate::kit::ui::{Control, Dialog, Icon};
use crate::kit::{
    Attempt, Canvas, Color, Help, Lang, Outcome, Rect, RectExt, TextStyle, Vec2, theme,
};

const ROW_HEIGHT: f32 = 58.0;
/// The journal keeps the moves of no more games than this.
const MOST_ROWS: usize = 30;

/// Adds a row for each finished game that still has its moves, latest first.
pub fn add_rows(mut dialog: Dialog<Action>, session: &Session, lang: Lang) -> Dialog<Action> {
    let latest = session.results().games().iter().rev();
    let is_over = |game: &&Attempt| game.outcome == Outcome::Won || game.is_given_up();
    let games: Vec<_> =
        latest.filter(is_over).filter(|game| !game.log.is_empty()).take(MOST_ROWS).collect();
    if games.is_empty() {
        return dialog.text(NO_FINISHED_GAMES.of(lang));
    }
    for game in games {
        let title = game.played_on().map(|day| day.text(lang)).unwrap_or_default();
        let (details, color) = (details(game, session, lang), Standing::of(game).look().1);
        let action = Action::OpenReview(Some(game.key()));
        dialog = dialog.row(ROW_HEIGHT, |row| {
            let (label, note) = (title.clone(), details.clone());
            let draw =
                move |canvas: &mut Canvas, row| draw_row(canvas, row, &title, &details, color);
            vec![Control::picture(row, label, action, draw).spoken_note(note)]
        });
    }
    dialog
}

/// The time, the moves, the grade, the variant and any help.
fn details(game: &Attempt, session: &Session, lang: Lang) -> String {
    let rules = session.patience.rules;
    let mut parts = vec![charts::time(game.seconds), MOVES.count(lang, game.moves.into())];
    let grade = Grade::ALL.into_iter().find(|&it| rating::difficulty_of(it) == game.difficulty);
    parts.extend(grade.map(|grade| art::grade_look(grade).0.of(lang).to_owned()));
    let variant = Variant::parse(&game.variant, rules.choices());
    parts.extend(
        variant.into_iter().flat_map(|it| status::titles(rules, it, lang)).map(str::to_owned),
    );
    if game.outcome != Outcome::Won {
        parts.push(Standing::of(game).look().0.of(lang).to_owned());
    }
    match game.help {
        Help::None => {}
        Help::Hints => parts.push(HELPED_LEGEND.of(lang).to_owned()),
        Help::Shown => parts.push(SHOWN_LEGEND.of(lang).to_owned()),
    }
    parts.join(" · ")
}

fn draw_row(canvas: &mut Canvas, mut row: Rect, title: &str, details: &str, color: Color) {
    canvas.rect(row, 12.0, theme::WHITE.with_alpha(0.06));
    let disc = Rect::around(row.cut_left(48.0).center(), Vec2::splat(32.0));
    canvas.circle(disc.center(), 16.0, color);
    canvas.tinted(Icon::Stats.sprite(), disc.inset(7.0), theme::INK);
    let style = TextStyle::sized(12.5).color(theme::MIST);
    let height = style.height(details, row.w - 4.0).min(2.0 * style.line_height());
    let mut text = Rect::around(row.center(), Vec2::new(row.w - 4.0, 19.0 + height));
    canvas.text(title, text.cut_top(19.0), TextStyle::BODY.bold());
    canvas.clipped(text, |canvas| _ = canvas.paragraph(details, text, style));
}
