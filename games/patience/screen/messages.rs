//! What the table says of the assistant's advice and of a move that is refused.

use super::strings::*;
use crate::games::patience::hints::Advice;
use crate::games::patience::model::{Illegal, Play};
use crate::kit::Lang;

/// The message that goes with advice.
pub fn of_advice(advice: Advice, lang: Lang) -> Option<String> {
    let phrase = match advice {
        Advice::Hint(hint) if hint.peeks => NOBODY_COULD_KNOW,
        Advice::Hint(_) | Advice::Make(_) => return None,
        Advice::NoUsefulMove => NO_FAIR_HINT,
        Advice::ShowBegins => CLICK_TO_STOP,
        Advice::NoWin { is_proved, sensible } => {
            let news = if is_proved { NO_WIN } else { NO_KNOWN_WIN }.of(lang);
            return Some(
                sensible.map_or(news.to_owned(), |_| format!("{news} {}", TRY_THIS.of(lang))),
            );
        }
    };
    Some(phrase.of(lang).to_owned())
}

/// Why a move is refused, if the cards do not make that plain.
pub fn of_refusal(reason: Illegal, lang: Lang) -> Option<String> {
    match reason {
        Illegal::RunTooLong { most } => Some(RUN_TOO_LONG.fill(lang, &[&most])),
        Illegal::EmptyPile => Some(FILL_EMPTY_PILES.of(lang).to_owned()),
        Illegal::NoPassLeft => Some(NO_PASS_LEFT.of(lang).to_owned()),
        Illegal::NothingToDraw | Illegal::OutOfReach | Illegal::DoesNotFit => None,
    }
}

/// Such as `Deal 617`.
pub fn deal_name(play: &Play, lang: Lang) -> String {
    match play.board() {
        Some(_) => OWN_DEAL.of(lang).to_owned(),
        None => DEAL_LABEL.fill(lang, &[&play.deal_id().number]),
    }
}

/// A score, as money if it is that.
pub fn score(score: i32, is_money: bool) -> String {
    let sign = if score < 0 { "-" } else { "" };
    format!("{sign}{}{}", if is_money { "$" } else { "" }, score.unsigned_abs())
}
