//! What is said over the field: a countdown, a pause, and the result.

use super::layout::Layout;
use crate::games::snake::classic::play::Play;
use crate::games::snake::classic::rules::Ending;
use crate::games::snake::classic::save::Records;
use crate::games::snake::classic::strings::*;
use crate::games::snake::screen::{Card, Obstruction, PlacedCard, Portrait};
use crate::games::snake::strings::VICTORY;
use crate::kit::{Lang, RectExt, Screen, words};

/// The card that shows now, if any.
pub fn current(
    play: &Play,
    records: &Records,
    screen: Screen,
    layout: &Layout,
) -> Option<PlacedCard> {
    let board = play.round().board();
    if play.motion().has_lingered() {
        let card = result(play, records, screen.lang)?;
        return Some(card.place(screen, &Obstruction::after_play(board, layout.field)));
    }
    let card = match play.pace().beats_left() {
        Some(beats) => Card::countdown(beats, String::new(), String::new()),
        None if !play.pace().is_paused() => return None,
        None if board.snakes().len() == 1 => Card::pause(screen),
        None => {
            let hint = duel_controls(screen);
            let [title, note] =
                [words::PAUSE, hint].map(|phrase| phrase.of(screen.lang).to_owned());
            Card::waiting(title, note, words::CONTINUE)
        }
    };
    Some(
        card.place(screen, &Obstruction::before_play(board, layout.field, layout.field.inset(4.0))),
    )
}

/// The card for a round that has ended.
pub fn result(play: &Play, records: &Records, lang: Lang) -> Option<Card> {
    let round = play.round();
    let (setup, score) = (round.setup(), round.score());
    let points = if records.is_record(setup, play.number(), score) {
        NEW_RECORD.fill(lang, &[&score])
    } else {
        RESULT.fill(lang, &[&score, &records.best(setup)])
    };
    let [right, left] = round.wins();
    let wins = WINS.fill(lang, &[&left, &right]);
    Some(match round.ending()? {
        Ending::Crashed => Card::result(Portrait::Dazed, GAME_OVER.of(lang).into(), points),
        Ending::FieldFilled => Card::result(Portrait::Proud, VICTORY.of(lang).into(), points),
        Ending::WonBy(player) if round.is_over() => {
            Card::result(Portrait::Winner(player), GAME_WON_BY[player].of(lang).into(), wins)
        }
        Ending::WonBy(player) => {
            Card::waiting(ROUND_WON_BY[player].of(lang).into(), wins, NEXT_ROUND)
        }
        Ending::Draw => Card::waiting(DRAW.of(lang).into(), wins, NEXT_ROUND),
    })
}
