//! Deals in every form, the messages that refuse wrong ones, and what one slip of a key may do.

use super::*;
use crate::games::patience::model::Stock;
use crate::games::patience::{catalogue, freecell, klondike, spider};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

static FREECELL: &Rules = freecell::PATIENCE.rules;
static KLONDIKE: &Rules = klondike::PATIENCE.rules;
static SPIDER: &Rules = spider::PATIENCE.rules;

/// A game of FreeCell under way, as `fc-solve -p -t` prints it.
const MID_GAME: &str = "Foundations: H-6 C-3 D-A S-A \nFreecells:  TS  KH  QS  4D\n\
    : JD KD 2S 4C 3S 6D 6S 5D 4S 3D\n: 2D KC KS\n: 9H 8C 7D 6C\n: JC 5S QD QH JS TD 9S 8D 7C\n\
    : \n: 7H QC JH TC 9D 8S\n: 5C\n: TH 9C 8H 7S\n";

fn every_game() -> impl Iterator<Item = &'static Rules> {
    catalogue::ALL.iter().map(|game| game.rules).chain([FREECELL, KLONDIKE, SPIDER])
}

/// The deals of a text, or the message that refuses it.
fn read(rules: &Rules, text: &str) -> Result<Vec<Table>, String> {
    let reader = Reader::new(rules, Variant::usual(rules.choices()));
    reader.count(text, Lang::ENGLISH)?;
    Ok(reader.deals(text).flatten().map(|deal| deal.into_table(rules)).collect())
}

fn dealt(rules: &Rules, number: u64) -> Table {
    rules.deal(number, Variant::usual(rules.choices()))
}

fn line(rules: &Rules, number: u64) -> String {
    write_cards(&rules.shuffled(number, Variant::usual(rules.choices())))
}

fn cards(table: &Table, places: impl IntoIterator<Item = Place>) -> Vec<Card> {
    places.into_iter().flat_map(|place| table.stack(place).cards()).map(|it| it.face()).collect()
}

/// A labelled line for each place besides the piles that has cards.
fn other_places(table: &Table) -> String {
    let stock = cards(table, [Place::Stock]).into_iter().rev().collect();
    let places = [
        ("Talon", stock),
        ("Reserve", cards(table, [Place::Reserve])),
        ("Foundations", cards(table, table.foundations())),
        ("Freecells", cards(table, table.cells())),
    ];
    let filled = places.iter().filter(|(_, cards)| !cards.is_empty());
    filled.map(|(label, cards)| format!("{label}: {}\n", write_cards(cards))).collect()
}

/// A pile on each line, with its face-down cards marked as PySolFC's tools mark them.
fn piles(table: &Table) -> String {
    let pile = |pile| {
        let hidden = table.stack(pile).face_down().iter().map(|it| format!("<{}> ", it.face()));
        let shown = table.stack(pile).face_up().iter().map(|it| format!("{} ", it.face()));
        hidden.chain(shown).collect::<String>() + "\n"
    };
    table.piles().map(pile).collect()
}

/// The cards of the piles as they look on the screen.
fn rows(table: &Table) -> Vec<Vec<Card>> {
    let mut piles: Vec<_> = table.piles().map(|pile| cards(table, [pile]).into_iter()).collect();
    let rows = board::rows(table.rules()).into_iter();
    rows.map(|row| row.iter().filter_map(|&pile| piles[pile].next()).collect()).collect()
}

fn written_rows(table: &Table) -> String {
    rows(table).iter().map(|row| write_cards(row) + "\n").collect()
}

fn json(table: &Table) -> String {
    let list = |cards: Vec<Card>| {
        format!(
            "{:?}",
            cards.iter().map(|it| it.to_string().replace('T', "10")).collect::<Vec<_>>()
        )
    };
    let piles: Vec<_> = table.piles().map(|pile| list(cards(table, [pile]))).collect();
    format!(
        "{{\"tableau piles\": [\n{}],\n\"stock\": {}, \"reserve\": {}, \"cells\": {}, \"foundations\": {}}}\n",
        piles.join(",\n"),
        list(cards(table, [Place::Stock])),
        list(cards(table, [Place::Reserve])),
        list(cards(table, table.cells())),
        list(cards(table, table.foundations())),
    )
}

fn klondike_digits(table: &Table) -> String {
    let cards =
        rows(table).concat().into_iter().chain(cards(table, [Place::Stock]).into_iter().rev());
    cards.map(|card| format!("{:02}{}", card.rank(), card.suit() as u8 + 1)).collect()
}

fn assert_refused(rules: &Rules, cases: &[(String, &str)]) {
    for (text, message) in cases {
        let refusal = read(rules, text).unwrap_err();
        assert!(refusal.starts_with(message), "{refusal}\n{text}");
    }
}

#[test]
fn every_game_reads_its_deals_in_every_form_from_one_file() {
    for rules in every_game() {
        let table = dealt(rules, 7);
        let (places, piles) = (other_places(&table), piles(&table));
        let mut forms =
            vec![line(rules, 7), places.clone() + &piles, piles + &places, json(&table)];
        // Seven rows of seven cards cannot be told from seven piles.
        if rules.piles != [7; 7] {
            forms.push(places + &written_rows(&table));
        }
        for text in [forms.join("\n"), forms.join("\n").replace('\n', "\r\n\r\n")] {
            assert_eq!(read(rules, &text), Ok(vec![table.clone(); forms.len()]), "{text}");
        }
    }
}

#[test]
fn the_forms_of_other_solvers_are_read() {
    let table = dealt(KLONDIKE, 3);
    assert_eq!(read(KLONDIKE, &klondike_digits(&table)), Ok(vec![table.clone()]));
    let numbered = json(&table).replace("\"A", "\"1").replace("\"K", "\"13").replace("S\"", "s\"");
    assert_eq!(read(KLONDIKE, &numbered), Ok(vec![table]));
    let hole = catalogue::ALL.iter().find(|game| game.id == "black-hole").unwrap().rules;
    let table = dealt(hole, 1);
    let named = json(&table).replace("\"foundations\": [\"AS\"]", "\"hole\": \"AS\"");
    assert_eq!(read(hole, &(named + &piles(&table))), Ok(vec![table; 2]));
}

#[test]
fn a_game_under_way_is_read_with_its_empty_piles_marked_or_left_blank() {
    let table = read(FREECELL, MID_GAME).unwrap().remove(0);
    let top = |place| table.stack(place).top().map(|card| card.to_string());
    let tops = [Place::Foundation(0), Place::Cell(3), Place::Pile(4), Place::Pile(7)].map(top);
    assert_eq!(tops, [Some("6H".into()), Some("4D".into()), None, Some("7S".into())]);
    let bare = MID_GAME.replace("\n: ", "\n");
    let by_top_cards = MID_GAME.replace("H-6 C-3 D-A S-A", "6H 3C AD AS");
    let set_apart = bare.replace("4D\n", "4D\n\n");
    for text in [&bare, &by_top_cards, &set_apart, &json(&table), &format!("\n{bare}\n\n")] {
        assert_eq!(read(FREECELL, text), Ok(vec![table.clone()]), "{text}");
    }
    let unmarked = bare.replace("\n\n", "\n");
    let empty_pile = |text: &str| {
        let table = read(FREECELL, text).unwrap().remove(0);
        table.piles().position(|pile| table.stack(pile).is_empty())
    };
    assert_eq!(empty_pile(&unmarked.replace("4D\n", "4D\n\n")), Some(0));
    assert_eq!(empty_pile(&format!("{unmarked}\n")), Some(7));
    assert_refused(
        FREECELL,
        &[
            (
                unmarked.replace("4D\n", "4D\n\n") + "\n",
                "line 1: it is not clear which piles are empty",
            ),
            (bare.replace("KS\n", "KS\n\n"), "line 1: it is not clear which piles are empty"),
            (unmarked, "line 1: the board that begins here has only 7 of 8 piles"),
        ],
    );
}

#[test]
fn a_wrong_freecell_board_is_refused_with_its_line_and_cause() {
    let table = dealt(FREECELL, 1);
    let in_rows =
        "Foundations: H-8 C-T D-8 S-J\nKC KH KS KD TH 9D 9H\nQH QC QD QS\nJC JD JH\nTD\n\n\n\n\n";
    assert_refused(
        FREECELL,
        &[
            (in_rows.into(), "line 1: these lines could be piles or rows"),
            (
                written_rows(&table).replacen("\nKD", " KD\n", 1),
                "line 1: the line has 9 cards, where",
            ),
            (
                written_rows(&table).replace("KD ", ""),
                "line 2: the line has 7 cards, where this line of a board has 8",
            ),
            (
                piles(&table)[..44].into(),
                "line 1: the board that begins here has only 2 of 8 piles",
            ),
            (MID_GAME.replace("H-6", "H-5"), "line 1: only 51 of 52 cards, 6H is missing"),
            (MID_GAME.replace("H-6", "H6"), "line 1: “H6” is not a foundation"),
            (
                MID_GAME.replace("H-6", "AH 2H 3H 4H 6H").replace("5C", "5C 5H"),
                "line 1: the foundations lack 5H",
            ),
            (MID_GAME.replace("4D", "4D 5C"), "line 2: there are more cards in the cells than"),
            (MID_GAME.replace("KH ", "KH\nFC:"), "line 3: a deal of this game has no such line"),
            (MID_GAME.replace("5C", "<5C>"), "line 9: these are not the cards that a new deal"),
            (
                format!("Talon: {}", line(FREECELL, 1)),
                "line 1: a deal of this game has no such line",
            ),
            (
                format!("\n{}", json(&table).replace("]],", "], []],")),
                "line 2: the board that begins here has more piles",
            ),
            (json(&table).replace("]],", "],"), "line 1: the JSON is broken"),
            (json(&table) + "7X", "line 11: “7X” is not a card"),
        ],
    );
}

#[test]
fn cards_that_are_not_a_deal_are_refused_wherever_they_stand() {
    let (line, table) = (|number| line(KLONDIKE, number), dealt(KLONDIKE, 1));
    let board = other_places(&table) + &piles(&table);
    assert_refused(
        KLONDIKE,
        &[
            (format!("#{}", line(1)), "line 1: there are cards after the #"),
            (format!("{}\t{}", line(1), line(2)), "line 1: the card 9D is there twice"),
            (format!("{}\n\t7H 8S", line(1)), "line 2: only 2 of 52 cards"),
            (board.replace("<2C> 6D", "2C <6D>"), "line 3: these are not the cards that"),
            (board.replace("9D \n", ""), "line 2: the line has 2 cards, where this line"),
            (
                json(&table).replace("[\"9D\"]", "[]").replace("\"6D\"", "\"6D\", \"9D\""),
                "line 1: only a new deal",
            ),
            (
                klondike_digits(&table).replacen("092", "095", 1),
                "line 1: “095” is not a card: write its rank",
            ),
            (klondike_digits(&table)[3..].into(), "line 1: only 51 of 52 cards, 9D is missing"),
        ],
    );
    let read = |comment| read(KLONDIKE, &format!("{} # {comment}", line(1)));
    assert!(read("2C 3C 4C 5C 6C 7C").is_ok() && read("2C 3C 4C 5C 6C 7C 8C").is_err());
}

#[test]
fn a_square_of_cards_and_a_wrong_start_at_home_are_refused() {
    let square = every_game().find(|rules| rules.piles == [7; 7]).unwrap();
    let table = dealt(square, 1);
    let text = other_places(&table) + &written_rows(&table);
    assert_refused(square, &[(text, "line 1: these lines could be piles or rows")]);
    let hole = every_game().find(|it| it.clears_piles() && it.stock == Stock::None).unwrap();
    let text = format!("AS {}", line(hole, 1).replace("AS", ""));
    assert_refused(hole, &[(text, "line 1: the foundations lack AS")]);
}

#[test]
fn no_deal_is_passed_over_for_its_tabs_or_its_form() {
    let (line, table) = (|number| line(KLONDIKE, number), dealt(KLONDIKE, 4));
    let indented = (other_places(&table) + &piles(&table)).replace('\n', "\n\t");
    let tabbed = line(3).replace(' ', "\t");
    let file =
        format!("# from March\n{} # as dealt\n\t{}\n{tabbed}\twon\n{indented}", line(1), line(2));
    assert_eq!(read(KLONDIKE, &file), Ok([1, 2, 3, 4].map(|it| dealt(KLONDIKE, it)).to_vec()));
}

#[test]
fn the_cards_tell_the_number_of_suits_and_a_wrong_one_is_named() {
    let variants = [0, 1, 2].map(|answer| Variant::default().with(0, answer));
    let lines = variants.map(|variant| write_cards(&SPIDER.shuffled(1, variant)));
    assert_eq!(read(SPIDER, &lines.join("\n")), Ok(variants.map(|it| SPIDER.deal(1, it)).to_vec()));
    assert_refused(
        SPIDER,
        &[
            (lines[0].replacen("7S", "7H", 1), "line 1: the card 7H is not in the pack"),
            (lines[1].replacen("7S", "7H", 1), "line 1: the card 7H is there more than 4 times"),
            (lines[2].replacen("7S", "", 1), "line 1: only 103 of 104 cards, 7S is missing"),
        ],
    );
}

#[test]
fn a_pasted_text_must_have_one_deal() {
    let read = |text: &str| read_board(FREECELL, Variant::default(), text, Lang::ENGLISH);
    assert_eq!(read(&line(FREECELL, 5)), Ok(dealt(FREECELL, 5)));
    assert_eq!(read(&MID_GAME.repeat(2)), Err("there is more than one deal here".into()));
}

/// Checks that a file gives the same deals or a message after one key is added, dropped or mistaken.
fn check_slips(rules: &Rules, text: &str) {
    // Keys that mean something to the reader, and a few that do not.
    const KEYS: &str = " \t\n#:,;\"<>{}-/.AT10KSHCDxя";
    let deals = read(rules, text).expect("the file is sound");
    let letters: Vec<_> = text.chars().collect();
    // Half of the slips are at the ends of lines and fields, where they can hide the most.
    let is_border = |at: usize| at == 0 || at == letters.len() || "\n\t#".contains(letters[at]);
    let borders = (0..=letters.len()).filter(|&at| is_border(at) || is_border(at - 1));
    let anywhere = any::<Index>().prop_map(|index| index.index(letters.len()));
    let borders = select(borders.collect::<Vec<_>>());
    let key = proptest::option::of(select(KEYS.chars().collect::<Vec<_>>()));
    let slips = (any::<bool>(), borders, anywhere, 0..=1_usize, key);

    let config = Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome =
        TestRunner::new(config).run(&slips, |(at_border, border, other, dropped, key)| {
            let at = if at_border { border } else { other };
            let after = letters.iter().skip(at + dropped);
            let slipped: String = letters[..at].iter().chain(&key).chain(after).collect();
            if let Ok(found) = read(rules, &slipped) {
                prop_assert!(found == deals, "misread:\n{slipped}");
            }
            Ok(())
        });
    outcome.unwrap();
}

#[test]
fn no_slip_of_a_key_changes_freecell_deals_unnoticed() {
    let (line, table) = (line(FREECELL, 1), dealt(FREECELL, 617));
    let boards = piles(&table) + &written_rows(&table) + "# later\n" + MID_GAME;
    check_slips(FREECELL, &format!("# hard ones\n{line}\tsolved\n\t{line}\n{boards}"));
}

#[test]
fn no_slip_of_a_key_changes_klondike_deals_unnoticed() {
    let (line, table) = (line(KLONDIKE, 1), dealt(KLONDIKE, 3));
    let boards = other_places(&table) + &piles(&table) + &json(&table) + &klondike_digits(&table);
    check_slips(KLONDIKE, &format!("# March\n{line}\twon\n\ta remark\n{line}\n{boards}"));
}
