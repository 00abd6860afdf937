//! The list of unfinished games, each with its picture.

use super::super::action::Action;
use super::super::strings::*;
use super::super::{art, messages, picture, status};
use crate::games::patience::saves::Session;
use crate::kit::ui::{Dialog, GameRow, MyGames};
use crate::kit::{Attempt, Lang, RectExt, Screen, clock_text};

pub fn build(list: MyGames, session: &Session, screen: Screen) -> Dialog<Action> {
    let describe = |attempt: &Attempt| row(attempt, session, screen.lang);
    list.dialog(screen, session.journal(), describe, Action::MyGames, Action::CloseDialog)
}

fn row(attempt: &Attempt, session: &Session, lang: Lang) -> GameRow {
    let is_on_table = session.journal().current_key() == Some(attempt.key());
    let play =
        if is_on_table { Some(session.play().clone()) } else { session.results().replay(attempt) };
    let Some(play) = play else {
        return GameRow::new(
            session.patience.name.of(lang),
            MOVES.count(lang, attempt.moves.into()),
        );
    };
    let title =
        play.flags.day.map_or_else(|| messages::deal_name(&play, lang), |day| day.text(lang));
    let figures =
        format!("{} · {}", MOVES.count(lang, play.moves() as u64), clock_text(play.clock()));
    let mut notes: Vec<_> = status::variant_titles(&play, lang).collect();
    notes.extend(play.flags.is_helped.then(|| HELPED.of(lang)));
    let options = session.shared_options;
    GameRow::new(title, figures).note(notes.join(" · ")).picture(move |canvas, rect| {
        art::draw_cloth(canvas, options.cloth, rect);
        picture::draw_table(canvas, rect.inset(4.0), play.table(), options.deck(canvas.lang()));
    })
}
