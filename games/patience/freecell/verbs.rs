//! The commands `freecell deal` and `freecell solve`.

use super::rules::{self, FreeCell};
use super::solver::{Effort, solver};
use crate::games::patience::model::{Piece, Place, Stack, Table, Variant};
use crate::games::patience::verbs::{self, Flaw, Format, Label, Line, Lines, Mistake};
use crate::kit::{Card, Terminal, VerbError};
use crate::registry::Verb;

pub const VERBS: &[Verb] = &[
    Verb::new("deal", "NUMBER [--count N]", "Print N numbered deals, one a line.", deal),
    Verb::new(
        "solve",
        "[--quick] [--limit-ms MS] FILE",
        "Print each deal's verdict, milliseconds and a short win, or with --quick the first found.",
        solve,
    )
    .flags(&["quick"]),
];

const FORMAT: Format = Format { cards: 52, read: &read };

const DEALT_PILES: [usize; 8] = [7, 7, 7, 7, 6, 6, 6, 6];
const LONGEST_PILE: usize = 19;

fn deal(terminal: &mut Terminal) -> Result<(), VerbError> {
    verbs::print_deals(terminal, &|number| rules::numbered(number).to_vec())
}

fn solve(terminal: &mut Terminal) -> Result<(), VerbError> {
    let effort = if terminal.has_flag("quick") { Effort::FIRST_WIN } else { Effort::SHORT_WIN };
    verbs::solve_deals(terminal, &FORMAT, &|table, has_time| {
        solver(table, effort, verbs::SOLVER_BYTES).run_while(has_time)
    })
}

/// Reads a deal on one line, or a board that begins with this line.
fn read(first: Line, rest: &mut Lines) -> Result<Table, Mistake> {
    if first.label.is_some() || first.cards.len() <= LONGEST_PILE {
        return read_board(first, rest);
    }
    first.expect_open()?;
    verbs::check_pack(&first.cards, &Card::deck()).map_err(|flaw| flaw.at(first.number))?;
    Ok(rules::dealt(&first.cards))
}

/// Reads eight piles, one a line, which may follow a line of foundations and one of cells.
fn read_board(first: Line, rest: &mut Lines) -> Result<Table, Mistake> {
    let start = first.number;
    let mut stacks = Vec::new();
    let mut all = Vec::new();
    let mut piles = 0;
    let mut is_labelled = false;
    let mut line = first;
    loop {
        line.expect_face_up()?;
        is_labelled |= line.label.is_some();
        match line.label {
            Some(Label::Foundations) if piles == 0 => stacks.extend(foundations(&line.cards)),
            Some(Label::Cells) if piles == 0 => stacks.extend(cells(&line)?),
            Some(Label::Pile) | None => {
                // Bare lines of any other length are more likely a deal that was wrapped.
                if !is_labelled {
                    line.expect_cards(DEALT_PILES[piles])?;
                }
                stacks.push((Place::Pile(piles as u8), stack(&line.cards)));
                piles += 1;
            }
            Some(_) => return Err(Flaw::Misplaced.at(line.number)),
        }
        all.extend(line.cards);
        if piles == DEALT_PILES.len() {
            break;
        }
        line = rest.next_pile(start, piles, DEALT_PILES.len())?;
    }
    let table = Table::new(&FreeCell, Variant::default(), stacks);
    verbs::check_pack(&all, &Card::deck()).map_err(|flaw| flaw.at(start))?;
    // A second line of cells or foundations would have taken the place of the first.
    let on_table = table.stacks().iter().map(|stack| stack.cards().len());
    if on_table.sum::<usize>() == all.len() { Ok(table) } else { Err(Flaw::Misplaced.at(start)) }
}

fn foundations(cards: &[Card]) -> impl Iterator<Item = (Place, Stack)> {
    let suits = cards.chunk_by(|card, next| card.suit() == next.suit());
    (0..4).map(Place::Foundation).zip(suits.map(stack))
}

fn cells(line: &Line) -> Result<impl Iterator<Item = (Place, Stack)>, Mistake> {
    if line.cards.len() > 4 {
        return Err(Flaw::TooManyCells.at(line.number));
    }
    Ok((0..4).map(Place::Cell).zip(line.cards.chunks(1).map(stack)))
}

fn stack(cards: &[Card]) -> Stack {
    Stack::new(cards.iter().copied().map(Piece::from).collect(), 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::patience::verbs::{slips, write_cards};

    /// A game in progress, as `fc-solve -p -t` prints it.
    const MID_GAME: &str = "Foundations: H-6 C-3 D-A S-A \nFreecells:  TS  KH  QS  4D\n\
        : JD KD 2S 4C 3S 6D 6S 5D 4S 3D\n: 2D KC KS\n: 9H 8C 7D 6C\n: JC 5S QD QH JS TD 9S 8D 7C\n\
        : \n: 7H QC JH TC 9D 8S\n: 5C\n: TH 9C 8H 7S\n";

    fn line(number: u64) -> String {
        write_cards(&rules::numbered(number))
    }

    fn board(number: u64) -> String {
        let table = rules::dealt(&rules::numbered(number));
        let faces = |pile| Vec::from_iter(table.stack(pile).cards().iter().map(|card| card.face()));
        table.piles().map(|pile| write_cards(&faces(pile)) + "\n").collect()
    }

    #[test]
    fn lines_and_boards_are_read_from_one_file() {
        let file = format!("{}{}\n\n{MID_GAME}", board(617).replace('T', "10"), line(1));
        let tables = slips::read(&FORMAT, &file).unwrap();
        assert_eq!(tables[..2], [617, 1].map(|number| rules::dealt(&rules::numbered(number))));
        let top = |place| tables[2].stack(place).top().map(|card| card.to_string());
        let tops = [Place::Foundation(0), Place::Cell(3), Place::Pile(4), Place::Pile(7)].map(top);
        assert_eq!(tops, [Some("6H".into()), Some("4D".into()), None, Some("7S".into())]);
    }

    #[test]
    fn a_wrong_board_is_refused_with_its_line_and_cause() {
        let in_rows = rules::numbered(1).chunks(8).map(write_cards).collect::<Vec<_>>().join("\n");
        for (file, message) in [
            (in_rows, "line 1: the line has 8 cards, where this line of a board has 7"),
            (board(1)[..42].into(), "line 1: the board that begins here has only 2 of 8 piles"),
            (MID_GAME.replace("H-6", "H-5"), "line 1: only 51 of 52 cards, 6H is missing"),
            (MID_GAME.replace("H-6", "H6"), "line 1: “H6” is not a foundation"),
            (MID_GAME.replace("4D", "4D 5C"), "line 2: the cells hold more than four cards"),
            (MID_GAME.replace("KH ", "KH\nFC:"), "line 1: a deal of this game has no such line"),
            (MID_GAME.replace("5C", "<5C>"), "line 9: these are not the cards that a new deal"),
            (format!("Talon: {}", line(1)), "line 1: a deal of this game has no such line"),
        ] {
            let refusal = slips::read(&FORMAT, &file).unwrap_err();
            assert!(refusal.starts_with(message), "{refusal}");
        }
    }

    #[test]
    fn no_slip_of_a_key_changes_the_deals_unnoticed() {
        let lines = format!("# hard ones\n{}\tsolved\n\t{}\n", line(1), line(2));
        slips::check(&FORMAT, &format!("{lines}{}# later\n{MID_GAME}", board(617)));
    }
}
