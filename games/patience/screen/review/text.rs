//! What a review says, on the screen and to a screen reader.

use super::super::speech;
use super::super::strings::{NO_KNOWN_WIN, SOLUTION_SHOWN, THINKING};
use super::Cursor;
use crate::games::patience::hints::Reason;
use crate::games::patience::hints::review::{Blame, Conclusion, Setback};
use crate::kit::{Lang, Plural};

const WON_WITH_MISTAKES: Plural =
    Plural::new("Won, in spite of {} mistake.", "Won, in spite of {} mistakes.");

crate::phrases! {
    /// A noun, on a button: going over a finished game to see its mistakes, as in chess. At most 10 letters.
    REVIEW = "Review";
    /// The title of a chart: at most 22 letters.
    CHANCE = "Chance to win";
    /// A chance, such as 62%.
    PERCENT = "{}%";
    /// Plays the moves of a game back, one after another.
    REPLAY = "Replay";
    /// One move back in a replay.
    STEP_BACK = "Back" in "replay";
    STEP_FORWARD = "Forward" in "replay";
    /// A button: go on playing from the position that is shown. At most 17 letters.
    PLAY_ON = "Play from here";
    /// A move by its number, on a small button: at most 7 letters and the number.
    MOVE_NUMBER = "Move {}";
    /// A move by its number, and how many the game has.
    MOVE_OF = "Move {} of {}";
    LAST_POSITION = "After the last move";
    /// Why the chance to win fell. On a small button: at most 11 letters.
    MISTAKE = "Mistake";
    /// Why the chance to win fell. On a small button: at most 11 letters.
    BAD_LUCK = "Bad luck";
    /// `{}` is a move's number.
    MISTAKE_AT = "Move {}: a mistake";
    /// `{}` is a move's number.
    BAD_LUCK_AT = "Move {}: bad luck";
    /// A blue arrow shows the better move. `{}` is the reason for it, such as "Empties a pile".
    BETTER = "Better, in blue: {}";
    BAD_CARDS = "The new cards were bad.";
    /// A blue arrow shows the move.
    HIDDEN_WIN = "The blue move would have won, but nothing showed that.";
    /// No move lowered the chance to win by much.
    NO_SETBACK = "No move cost much.";

    FLAWLESS = "Won without a mistake.";
    STILL_WINNABLE = "Nothing is lost: you can still win.";
    NEVER_WINNABLE = "Bad luck: this deal could never be won.";
    /// `{}` is a move's number.
    LOST_BY_MISTAKE = "Move {} was a mistake, and lost the game.";
    /// `{}` is a move's number.
    LOST_BY_LUCK = "Bad luck: move {} lost the game, but nobody could have known.";
    /// `{}` is a move's number.
    DOUBTFUL_MISTAKE = "Move {} was a mistake. No win was found after it.";
    /// `{}` is a move's number.
    DOUBTFUL_LUCK = "Move {} looked sound, but no win was found after it.";

    /// For a screen reader. `{}` is such as 62%.
    CHANCE_IS = "Chance to win: {}";
    /// For a screen reader. Each `{}` is such as 62%.
    CHANCE_FELL = "The chance fell from {} to {}";
    /// For a screen reader. `{}` names a move.
    PLAYED = "Played: {}";
    /// For a screen reader. `{}` names a move.
    BETTER_MOVE = "Better: {}";
    /// For a screen reader. Each `{}` is such as 62%.
    CHART_SUMMARY = "Chart of the chance to win: {} at the deal, {} at the end";
}

pub fn headline(cursor: &Cursor, lang: Lang) -> String {
    let phrase = match cursor.report.conclusion {
        None => THINKING,
        Some(Conclusion::Won { .. }) if cursor.play.flags.is_shown => SOLUTION_SHOWN,
        Some(Conclusion::Won { mistakes: 0 }) => FLAWLESS,
        Some(Conclusion::Won { mistakes }) => {
            return WON_WITH_MISTAKES.count(lang, mistakes as u64);
        }
        Some(Conclusion::StillWinnable) => STILL_WINNABLE,
        Some(Conclusion::NeverWinnable { is_proved: true }) => NEVER_WINNABLE,
        Some(Conclusion::NeverWinnable { is_proved: false }) => NO_KNOWN_WIN,
        Some(Conclusion::Lost { turn, blame, is_proved }) => {
            let phrase = match (blame, is_proved) {
                (Blame::Mistake, true) => LOST_BY_MISTAKE,
                (Blame::Mistake, false) => DOUBTFUL_MISTAKE,
                (Blame::Luck, true) => LOST_BY_LUCK,
                (Blame::Luck, false) => DOUBTFUL_LUCK,
            };
            return phrase.fill(lang, &[&(turn + 1)]);
        }
    };
    phrase.of(lang).to_owned()
}

/// Names the move that is shown.
pub fn title(cursor: &Cursor, lang: Lang) -> String {
    match (cursor.setback(), cursor.played()) {
        (Some(setback), _) => setback_title(setback, lang),
        (None, Some(_)) => MOVE_OF.fill(lang, &[&(cursor.turn + 1), &cursor.last_turn()]),
        (None, None) => LAST_POSITION.of(lang).to_owned(),
    }
}

pub fn setback_title(setback: &Setback, lang: Lang) -> String {
    let phrase = if setback.blame == Blame::Mistake { MISTAKE_AT } else { BAD_LUCK_AT };
    phrase.fill(lang, &[&(setback.turn + 1)])
}

/// Explains the move that is shown: what was wrong with it, or else what it did.
pub fn detail(cursor: &Cursor, lang: Lang) -> Option<String> {
    let Some(Setback { blame, fall, better, .. }) = cursor.setback() else {
        let made = &cursor.play.log()[cursor.turns[cursor.turn]..cursor.turns[cursor.last_turn()]];
        let moves: Vec<_> = made.iter().map(|entry| entry.step).collect();
        return cursor.played().map(|_| Reason::of(cursor.play.table(), &moves).text(lang));
    };
    match (blame, better.is_empty()) {
        (Blame::Mistake, false) => {
            Some(BETTER.fill(lang, &[&Reason::of(cursor.play.table(), better).text(lang)]))
        }
        (Blame::Mistake, true) => None,
        (Blame::Luck, false) => Some(HIDDEN_WIN.of(lang).to_owned()),
        (Blame::Luck, true) => fall.map(|_| BAD_CARDS.of(lang).to_owned()),
    }
}

/// The chance before the move that is shown, and after it if it fell.
pub fn chance(cursor: &Cursor, lang: Lang) -> String {
    let fall = cursor.setback().and_then(|setback| fall(setback, lang));
    fall.unwrap_or_else(|| chance_at(cursor, cursor.turn, lang))
}

/// Such as `62% → 28%`.
pub fn fall(setback: &Setback, lang: Lang) -> Option<String> {
    Some(setback.fall?.map(|chance| percent(chance, lang)).join(" → "))
}

pub fn chart_summary(cursor: &Cursor, lang: Lang) -> String {
    let [first, last] = [0, cursor.last_turn()].map(|turn| chance_at(cursor, turn, lang));
    CHART_SUMMARY.fill(lang, &[&first, &last])
}

/// All that the screen shows of the move, as sentences.
pub fn spoken(cursor: &Cursor, lang: Lang) -> String {
    let (table, setback) = (cursor.play.table(), cursor.setback());
    let name = |step| speech::move_name(step, table, lang);
    let mut sentences = vec![title(cursor, lang)];
    sentences.extend(cursor.played().map(|step| PLAYED.fill(lang, &[&name(step)])));
    sentences.push(match setback.and_then(|setback| setback.fall) {
        Some([from, to]) => CHANCE_FELL.fill(lang, &[&percent(from, lang), &percent(to, lang)]),
        None => CHANCE_IS.fill(lang, &[&chance_at(cursor, cursor.turn, lang)]),
    });
    if let Some(&better) = setback.and_then(|setback| setback.better.first()) {
        sentences.push(BETTER_MOVE.fill(lang, &[&name(better)]));
    }
    sentences.extend(detail(cursor, lang));
    sentences.join(". ")
}

fn chance_at(cursor: &Cursor, turn: usize, lang: Lang) -> String {
    let chance = cursor.report.chances.get(turn).copied().flatten();
    chance.map_or("…".to_owned(), |chance| percent(chance, lang))
}

fn percent(chance: f32, lang: Lang) -> String {
    PERCENT.fill(lang, &[&((chance * 100.0).round() as u8)])
}
