//! The commands `spider deal` and `spider solve`.

use super::rules;
use super::solver::{Effort, solver};
use crate::games::patience::model::{Table, Variant};
use crate::games::patience::verbs::{self, Format, Line, Lines, Mistake};
use crate::kit::{Card, Terminal, VerbError};
use crate::registry::Verb;

pub const VERBS: &[Verb] = &[
    Verb::new(
        "deal",
        "NUMBER [--suits 1|2|4] [--count N]",
        "Print N numbered deals, one a line (default: one suit).",
        deal,
    ),
    Verb::new(
        "solve",
        "[--limit-ms MS] FILE",
        "Print each deal's verdict, milliseconds and winning moves (default: 2000 ms).",
        solve,
    ),
];

const FORMAT: Format = Format { cards: 104, read: &read };

fn deal(terminal: &mut Terminal) -> Result<(), VerbError> {
    let variant =
        terminal.option_with("suits", "1, 2 or 4", |text| rules::with_suits(text.parse().ok()?))?;
    verbs::print_deals(terminal, &|number| rules::numbered(number, variant.unwrap_or_default()))
}

fn solve(terminal: &mut Terminal) -> Result<(), VerbError> {
    verbs::solve_deals(terminal, &FORMAT, &|table, has_time| {
        solver(table, Effort::UTMOST, verbs::SOLVER_BYTES).run_while(has_time)
    })
}

fn read(line: Line, _: &mut Lines) -> Result<Table, Mistake> {
    line.expect_open()?;
    let variant = nearest_variant(&line.cards);
    verbs::check_pack(&line.cards, &rules::pack(variant)).map_err(|flaw| flaw.at(line.number))?;
    Ok(rules::dealt(&line.cards, variant))
}

/// The variant whose pack has the most in common with these cards. One wrong card in a deal of one
/// suit is then reported as that, and not as half a pack missing from a deal of two.
fn nearest_variant(cards: &[Card]) -> Variant {
    let in_common = |variant: &Variant| {
        let mut pack = verbs::count_faces(&rules::pack(*variant));
        let is_left = |card: &&Card| {
            pack[card.index()] -= 1;
            pack[card.index()] >= 0
        };
        cards.iter().filter(is_left).count()
    };
    [4, 2, 1].into_iter().filter_map(rules::with_suits).max_by_key(in_common).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::patience::model::Rules;
    use crate::games::patience::verbs::{slips, write_cards};

    fn line(suits: usize) -> String {
        write_cards(&rules::numbered(1, rules::with_suits(suits).unwrap()))
    }

    #[test]
    fn the_cards_tell_the_number_of_suits() {
        let tables = slips::read(&FORMAT, &[1, 2, 4].map(line).join("\n")).unwrap();
        let dealt = |suits| rules::Spider.deal(1, rules::with_suits(suits).unwrap());
        assert_eq!(tables, [1, 2, 4].map(dealt));
    }

    #[test]
    fn a_wrong_card_is_named() {
        for (file, message) in [
            (line(1).replacen("7S", "7H", 1), "line 1: the card 7H is not in the pack"),
            (line(2).replacen("7S", "7H", 1), "line 1: the card 7H is there more than 4 times"),
            (line(4).replacen("7S", "", 1), "line 1: only 103 of 104 cards, 7S is missing"),
        ] {
            let refusal = slips::read(&FORMAT, &file).unwrap_err();
            assert!(refusal.starts_with(message), "{refusal}");
        }
    }

    #[test]
    fn no_slip_of_a_key_changes_the_deals_unnoticed() {
        slips::check(&FORMAT, &format!("# two\n{}\twon\n{}\n", line(1), line(4)));
    }
}
