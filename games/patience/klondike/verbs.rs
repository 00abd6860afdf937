//! The commands `klondike deal`, `klondike daily` and `klondike solve`.

use super::deal::Deal;
use super::rules::{self, Klondike};
use super::solver::Solver;
use super::variants::DrawSize;
use crate::games::patience::hints::{Verdict, daily_deal};
use crate::games::patience::model::Table;
use crate::games::patience::verbs::{self, Flaw, Format, Label, Line, Lines, Mistake, POSITIVE};
use crate::kit::{Card, Date, Terminal, VerbError};
use crate::registry::Verb;
use std::num::NonZeroU64;

pub const VERBS: &[Verb] = &[
    Verb::new("deal", "NUMBER [--count N]", "Print N numbered deals, one a line.", deal),
    Verb::new(
        "daily",
        "YYYY-MM-DD [--draw 1|3] [--count N]",
        "Print the number of the daily deal for N days, one a line.",
        daily,
    ),
    Verb::new(
        "solve",
        "[--draw 1|3] [--limit-ms MS] FILE",
        "Print each deal's verdict, milliseconds and winning moves (default: draw 1, 2000 ms).",
        solve,
    ),
];

fn deal(terminal: &mut Terminal) -> Result<(), VerbError> {
    verbs::print_deals(terminal, &|number| Deal::numbered(number).cards().to_vec())
}

fn daily(terminal: &mut Terminal) -> Result<(), VerbError> {
    let variant = draw_option(terminal)?.variant();
    let count = terminal.option("count", POSITIVE)?.map_or(1, NonZeroU64::get);
    let given = terminal.operand("YYYY-MM-DD")?;
    terminal.no_more_arguments()?;
    let first = Date::parse(&given.to_string_lossy()).ok_or_else(|| {
        let given = given.display();
        VerbError::Usage(format!("a day is written as 2026-12-25, from 1970 on, not \"{given}\""))
    })?;
    let later = |days: u64| first.plus_days(days.try_into().ok()?);
    if later(count - 1).is_none() {
        return Err(VerbError::Usage(format!("--count {count} goes past the calendar's end")));
    }
    for day in (0..count).filter_map(later) {
        let mut slices = std::iter::repeat_with(daily_deal(&Klondike, &Klondike, variant, day));
        slices.find_map(|terms| terms).map_or(Ok(()), |terms| terminal.print(terms.number))?;
    }
    Ok(())
}

fn draw_option(terminal: &mut Terminal) -> Result<DrawSize, VerbError> {
    let size =
        terminal.option_with("draw", "1 or 3", |text| DrawSize::turning(text.parse().ok()?))?;
    Ok(size.unwrap_or(DrawSize::One))
}

fn solve(terminal: &mut Terminal) -> Result<(), VerbError> {
    let variant = draw_option(terminal)?.variant();
    let read = |first, rest: &mut Lines| Ok(rules::dealt(&read(first, rest)?, variant));
    verbs::solve_deals(terminal, &Format { cards: 52, read: &read }, &decide)
}

fn decide(table: &Table, has_time: &dyn Fn() -> bool) -> Verdict {
    let mut solver = Solver::new(table, u64::MAX, verbs::SOLVER_BYTES);
    while has_time() {
        if let Some(verdict) = solver.advance() {
            return verdict;
        }
    }
    Verdict::Unknown
}

/// Reads a deal on one line, or a board that begins with its stock on this line.
fn read(first: Line, rest: &mut Lines) -> Result<Deal, Mistake> {
    let start = first.number;
    let cards = if first.label == Some(Label::Stock) {
        read_board(first, rest)?
    } else {
        first.expect_open()?;
        first.cards
    };
    verbs::check_pack(&cards, &Card::deck()).map_err(|flaw| flaw.at(start))?;
    Ok(Deal::of(&cards))
}

/// Reads the seven piles of a fresh deal, one a line, and gives all the cards in dealing order.
fn read_board(stock: Line, rest: &mut Lines) -> Result<Vec<Card>, Mistake> {
    const PILES: usize = 7;
    stock.expect_cards(24)?;
    let mut cards = Vec::new();
    for hidden in 0..PILES {
        let pile = rest.next_pile(stock.number, hidden, PILES)?;
        if pile.label.is_some_and(|label| label != Label::Pile) {
            return Err(Flaw::Misplaced.at(pile.number));
        }
        pile.expect_cards(hidden + 1)?;
        if !pile.face_down.iter().copied().eq(0..hidden) {
            pile.expect_face_up()?;
        }
        cards.extend(pile.cards);
    }
    cards.extend(stock.cards);
    Ok(cards)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::patience::verbs::{slips, write_cards};

    const FORMAT: Format = Format {
        cards: 52,
        read: &|first, rest| Ok(rules::dealt(&read(first, rest)?, DrawSize::One.variant())),
    };

    fn line(number: u64) -> String {
        write_cards(Deal::numbered(number).cards())
    }

    /// A deal as PySolFC's tools print it.
    fn board(number: u64) -> String {
        let cards = *Deal::numbered(number).cards();
        let mut text = format!("Talon: {}\n", write_cards(&cards[28..]));
        for hidden in 0..7 {
            let pile = &cards[hidden * (hidden + 1) / 2..];
            text.extend(pile[..hidden].iter().map(|card| format!("<{card}> ")));
            text += &format!("{}\n", pile[hidden]);
        }
        text
    }

    #[test]
    fn no_deal_is_passed_over_for_its_tabs_or_its_form() {
        let indented = board(4).replace('\n', "\n\t");
        let tabbed = line(3).replace(' ', "\t");
        let file = format!(
            "# from March\n{} # as dealt\n\t{}\n{tabbed}\twon\n{indented}",
            line(1),
            line(2)
        );
        let clean = [1, 2, 3, 4].map(line).join("\n");
        assert_eq!(slips::read(&FORMAT, &file), Ok(slips::read(&FORMAT, &clean).unwrap()));
    }

    #[test]
    fn cards_that_are_not_a_deal_are_refused_wherever_they_stand() {
        for (file, message) in [
            (format!("#{}", line(1)), "line 1: there are cards after the #"),
            (format!("{}\t{}", line(1), line(2)), "is there twice"),
            (format!("{}\n\t7H 8S", line(1)), "line 2: only 2 of 52 cards"),
            (board(1).replace("<2C> 6D", "2C <6D>"), "line 3: these are not the cards that"),
            (board(1).replace("9D\n", ""), "line 2: the line has 2 cards, where this line"),
        ] {
            let refusal = slips::read(&FORMAT, &file).unwrap_err();
            assert!(refusal.contains(message), "{refusal}");
        }
    }

    #[test]
    fn no_slip_of_a_key_changes_the_deals_unnoticed() {
        let lines = format!("# March\n{}\twon\n\ta remark\n{}\n", line(1), line(2));
        slips::check(&FORMAT, &(lines + &board(3) + &line(4)));
    }

    #[test]
    fn a_comment_may_name_six_cards_and_no_more() {
        let read = |comment| slips::read(&FORMAT, &format!("{} # {comment}", line(1)));
        assert!(read("2C 3C 4C 5C 6C 7C").is_ok() && read("2C 3C 4C 5C 6C 7C 8C").is_err());
    }
}
