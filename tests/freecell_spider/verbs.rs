//! The commands `deal` and `solve`. Klondike's tests cover what all patiences share of them.

use igroteka::games;
use igroteka::kit::VerbError;
use igroteka::testing::Setup;

fn run(words: &str, input: &str) -> Result<Vec<String>, VerbError> {
    Setup::new(games::registry()).command(&words.split(' ').collect::<Vec<_>>(), input.as_bytes())
}

fn deal(words: &str) -> String {
    run(words, "").unwrap().join("\n")
}

/// The verdict and the moves for each deal.
fn answers(words: &str, input: &str) -> Vec<(String, Vec<String>)> {
    let answer = |line: String| {
        let [verdict, _, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        (verdict.to_owned(), moves.split_whitespace().map(str::to_owned).collect())
    };
    run(words, input).unwrap().into_iter().map(answer).collect()
}

/// Moves cards as the words say, with no help from the program, and counts those left on the table.
/// The first `dealt` cards go to the piles row by row, and the rest are the stock.
fn cards_left(deal: &str, piles: usize, dealt: usize, moves: &[String]) -> usize {
    let cards: Vec<_> = deal.split(' ').collect();
    let mut rows = cards[..dealt].chunks(piles).chain(cards[dealt..].chunks(piles));
    // Ten piles, the cells and the foundations.
    let mut places = vec![Vec::new(); 12];
    let mut add_row = |places: &mut Vec<Vec<_>>| {
        places.iter_mut().zip(rows.next().unwrap()).for_each(|(pile, &card)| pile.push(card));
    };
    (0..dealt.div_ceil(piles)).for_each(|_| add_row(&mut places));
    for word in moves {
        let Some((card, ends)) = word.split_once(':') else {
            assert_eq!(word, "D");
            add_row(&mut places);
            places[..10].iter_mut().for_each(clear_suit);
            continue;
        };
        let [from, to] = [0, 1].map(|end| "1234567890CF".find(&ends[end..=end]).unwrap());
        let depth = places[from].iter().rposition(|&other| other == card).expect(word);
        let end = if ends.starts_with('C') { depth + 1 } else { places[from].len() };
        let run: Vec<_> = places[from].drain(depth..end).collect();
        places[to].extend(run);
        places[..10].iter_mut().for_each(clear_suit);
    }
    places[..11].iter().map(Vec::len).sum()
}

/// Takes a whole suit off the end of a pile, as Spider does.
fn clear_suit(pile: &mut Vec<&str>) {
    let Some(ace) = pile.last() else { return };
    let suit: String = "KQJT98765432A".chars().map(|rank| format!("{rank}{}", &ace[1..])).collect();
    if pile.concat().ends_with(&suit) {
        pile.truncate(pile.len() - 13);
    }
}

#[test]
fn freecell_prints_microsofts_deals() {
    assert!(deal("freecell deal 617").starts_with("7D AD 5C 3S 5S 8C 2D AH TD 7S "));
    assert_eq!(run("freecell deal 2147483647 --count 2", "").unwrap().len(), 2);
}

#[test]
fn freecell_prints_wins_that_replay_and_quick_ones_are_longer() {
    let deals = deal("freecell deal 1 --count 3");
    let lengths = ["", " --quick"].map(|flag| {
        let words = format!("freecell solve --limit-ms 9999999{flag} -");
        let mut length = 0;
        for (deal, (verdict, moves)) in deals.lines().zip(answers(&words, &deals)) {
            assert_eq!((verdict.as_str(), cards_left(deal, 8, 52, &moves)), ("winnable", 0));
            length += moves.len();
        }
        length
    });
    assert!(0 < lengths[0] && lengths[0] < lengths[1], "{lengths:?}");
    let lost =
        answers("freecell solve - --limit-ms 9999999 --quick", &deal("freecell deal 781948"));
    assert_eq!(lost, [("unwinnable".to_owned(), Vec::new())]);
}

#[test]
fn quick_is_an_option_of_freecell_alone_and_takes_no_value() {
    for words in ["freecell solve --quick=yes -", "spider solve --quick yes -"] {
        let Err(VerbError::Usage(message)) = run(words, "") else { panic!("{words}") };
        assert!(message.contains("--quick"), "{message}");
    }
}

#[test]
fn spider_deals_in_the_suits_that_are_asked_for() {
    for (words, suits) in [("", "S"), (" --suits 2", "HS"), (" --suits 4", "CDHS")] {
        let deal = deal(&format!("spider deal 1{words}"));
        let found: String = "CDHS".chars().filter(|&suit| deal.contains(suit)).collect();
        assert_eq!((found.as_str(), deal.split(' ').count()), (suits, 104));
    }
    assert!(deal("spider deal 1 --suits 4").starts_with("6H 8C 9H JS 9C 5D AD 2D AH KH "));
    let refusal = VerbError::Usage("--suits takes 1, 2 or 4, not \"3\"".into());
    assert_eq!(run("spider deal 1 --suits 3", ""), Err(refusal));
}

#[test]
fn spider_prints_the_best_win_so_far_when_its_time_is_up() {
    let deal = deal("spider deal 1 --suits 2");
    // Here the clock gains a second with each slice.
    let (verdict, moves) = answers("spider solve --limit-ms 45000 -", &deal).remove(0);
    assert_eq!((verdict.as_str(), cards_left(&deal, 10, 54, &moves)), ("winnable", 0));
    assert_eq!(answers("spider solve --limit-ms 1 -", &deal)[0].0, "unknown");
}
