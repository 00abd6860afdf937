//! What the table says of the assistant's advice and of a move that is refused.

use super::strings::*;
use crate::games::patience::hints::Advice;
use crate::games::patience::model::{Illegal, Play};
use crate::kit::{Date, Lang};

/// The message that goes with advice, once it has been acted on.
pub fn of_advice(advice: Advice, play: &Play, lang: Lang) -> Option<String> {
    let phrase = match advice {
        Advice::Hint(_) | Advice::Make(_) => return None,
        Advice::ShowBegins => CLICK_TO_STOP,
        Advice::StillWinnable => STILL_WINNABLE,
        Advice::NeverWinnable { is_proved: true } => NEVER_WINNABLE,
        Advice::NeverWinnable { is_proved: false } => NO_KNOWN_WIN,
        Advice::NoWin { is_proved, sensible } => {
            let news = if is_proved { NO_WIN } else { NO_KNOWN_WIN }.of(lang);
            return Some(
                sensible.map_or(news.to_owned(), |_| format!("{news} {}", TRY_THIS.of(lang))),
            );
        }
        Advice::GoBack { is_proved, .. } => {
            let news = if is_proved { LOSING_MOVE } else { DOUBTFUL_MOVE };
            return Some(news.fill(lang, &[&(play.moves() + 1)]));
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

/// Such as `25 December 2026`.
pub fn date(day: Date, lang: Lang) -> String {
    let (year, month, day) = day.year_month_day();
    format!("{day} {} {year}", word(OF_MONTHS, month as usize - 1, lang))
}

/// A score, as money if it is that.
pub fn score(score: i32, is_money: bool) -> String {
    let sign = if score < 0 { "-" } else { "" };
    format!("{sign}{}{}", if is_money { "$" } else { "" }, score.unsigned_abs())
}
