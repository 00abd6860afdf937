//! Klondike's commands, through the built program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const FIRST_DEAL: &str = "9D 2C 6D QC QH 4C 8H 5C 3C TD 5S AS 4S QD 7H AC 7C KD 5H 9C 7S JH 2D 4H 6H AH \
    2H 3D QS 9S 9H 3S JD 8S JS JC AD TS TH 5D 6S 3H 8D TC KS 2S 7D 4D 6C KH 8C KC";

fn spawn(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_igroteka"))
        .args(["--lang", "en", "klondike"])
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, the output and the errors.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = spawn(arguments);
    // The program may refuse its input before it has read it all.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let done = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap(), text(done.stdout), text(done.stderr))
}

fn deals(arguments: &str) -> String {
    run(&format!("deal {arguments}"), "").1
}

/// The verdict and the moves for each deal.
fn answers(options: &str, input: impl AsRef<[u8]>) -> Vec<(String, String)> {
    let (status, output, errors) = run(&format!("solve --limit-ms 600000 {options}"), input);
    assert_eq!((status, errors.as_str()), (0, ""));
    let answer = |line: &str| {
        let [verdict, milliseconds, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert!(milliseconds.parse::<f64>().is_ok(), "{line}");
        (verdict.to_owned(), moves.to_owned())
    };
    output.lines().map(answer).collect()
}

/// Plays written moves with no help from the program, and counts the cards that end at home.
fn cards_sent_home(deal: &str, draw: usize, moves: &str) -> usize {
    let rank = |card: &str| "A23456789TJQK".find(&card[..1]).unwrap();
    let is_red = |card: &str| card.ends_with(['D', 'H']);
    let mut cards = deal.split(' ');
    let mut piles: Vec<_> =
        (1..=7).map(|size| cards.by_ref().take(size).collect::<Vec<_>>()).collect();
    let (mut stock, mut drawn, mut home) = (cards.collect::<Vec<_>>(), 0, Vec::<&str>::new());
    for word in moves.split(' ') {
        let Some((card, places)) = word.split_once(':') else {
            assert_eq!(word, "D");
            drawn = if drawn == stock.len() { 0 } else { stock.len().min(drawn + draw) };
            continue;
        };
        let pile = |place: &str| place.parse::<usize>().unwrap() - 1;
        let depth_in = |cards: &[&str]| cards.iter().position(|&other| other == card).unwrap();
        let run = match &places[..1] {
            "W" => {
                drawn -= 1;
                vec![stock.remove(drawn)]
            }
            "F" => vec![home.remove(depth_in(&home))],
            from => {
                let depth = depth_in(&piles[pile(from)]);
                piles[pile(from)].split_off(depth)
            }
        };
        assert_eq!(run[0], card, "{word}");
        if &places[1..] == "F" {
            let height = home.iter().filter(|other| other[1..] == card[1..]).count();
            assert_eq!((run.len(), height), (1, rank(card)), "{word}");
            home.push(card);
        } else {
            let target = &mut piles[pile(&places[1..])];
            let takes = |top: &&str| rank(top) == rank(card) + 1 && is_red(top) != is_red(card);
            assert!(target.last().map_or(card.starts_with('K'), takes), "{word}");
            target.extend(run);
        }
    }
    home.len()
}

#[test]
fn a_number_always_gives_the_same_deal() {
    assert_eq!(deals("1"), format!("{FIRST_DEAL}\n"));
    assert_eq!(deals("0 --count 3"), deals("0") + &deals("1") + &deals("2"));
    assert_eq!(deals(&u64::MAX.to_string()).split(' ').count(), 52);
}

#[test]
fn printed_wins_replay_and_losses_have_no_moves() {
    let input = deals("1 --count 14");
    for (options, draw, lost) in [("-", 1, &[5][..]), ("--draw 3 -", 3, &[5, 10])] {
        let answers = answers(options, &input);
        assert_eq!(answers.len(), 14);
        for ((number, deal), (verdict, moves)) in (1..).zip(input.lines()).zip(answers) {
            if lost.contains(&number) {
                assert_eq!((verdict.as_str(), moves.as_str()), ("unwinnable", ""));
            } else {
                assert_eq!(
                    (verdict.as_str(), cards_sent_home(deal, draw, &moves)),
                    ("winnable", 52)
                );
            }
        }
    }
}

#[test]
fn a_deal_that_outlasts_the_limit_is_unknown() {
    let (status, output, _) = run("solve --draw 3 --limit-ms 1 -", deals("382"));
    assert!(status == 0 && output.starts_with("unknown\t"), "{output}");
}

#[test]
fn a_deal_reads_the_same_however_it_is_typed_or_saved() {
    let with_suits = |suits: [&str; 4]| {
        let pairs = ['C', 'D', 'H', 'S'].into_iter().zip(suits);
        pairs.fold(FIRST_DEAL.to_owned(), |deal, (letter, suit)| deal.replace(letter, suit))
    };
    let forms = [
        FIRST_DEAL.to_lowercase(),
        FIRST_DEAL.replace('T', "10"),
        with_suits(["♣", "♦", "♥", "♠"]),
        with_suits(["♧", "♢", "♡", "♤"]),
        with_suits(["♣\u{FE0F}", "♦\u{FE0F}", "❤\u{FE0F}", "♠\u{FE0F}"]),
        FIRST_DEAL.replace(' ', ","),
        FIRST_DEAL.replace(' ', "\t"),
        format!("\t{FIRST_DEAL} # as dealt"),
        FIRST_DEAL.replace(' ', " ,\u{A0} "),
        format!("\"{}\";", FIRST_DEAL.replace(' ', "\";\"")),
        format!("  {FIRST_DEAL} \twinnable\tany remark"),
    ];
    let file = format!("\u{FEFF}\r\n{}", forms.join("\r\n \r\n,,,\r\n\ta remark\r\n"));
    let expected = vec![answers("-", FIRST_DEAL).remove(0); forms.len()];
    assert_eq!(answers("-", &file), expected);
    assert_eq!(
        answers("-", file.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        expected
    );
}

#[test]
fn a_wrong_deal_is_refused_with_its_line_and_card_before_any_is_solved() {
    for (deal, cause) in [
        (FIRST_DEAL.replace("6D", "6X"), "“6X” is not a card"),
        (FIRST_DEAL.replace("6D", "1D"), "“1D” is not a card"),
        (FIRST_DEAL.replace("KC", "КС"), "“КС” is not a card"),
        (FIRST_DEAL.replace("6D", "\u{1B}[2J"), "“\\u{1b}[2J” is not a card"),
        ("Z".repeat(100_000), "“ZZZZZZZZZZZZZZZZZZZZ…” is not a card"),
        (FIRST_DEAL.replace("6D", "9d"), "the card 9D is there twice"),
        (format!("{FIRST_DEAL} 7H"), "the card 7H is there twice"),
        (FIRST_DEAL.replace("6D ", ""), "only 51 of 52 cards, 6D is missing\n"),
    ] {
        let (status, output, errors) = run("solve -", format!("{FIRST_DEAL}\n\n{deal}\n"));
        assert_eq!((status, output.as_str()), (1, ""));
        assert!(errors.contains(&format!("line 3: {cause}")), "{errors}");
    }
    assert!(run("solve --lang ru -", "AS AS").2.contains("строка 1: карта AS встречается дважды"));
}

#[test]
fn input_that_holds_no_deals_is_refused() {
    for (arguments, input, cause) in [
        ("solve -", b"\n \n".to_vec(), "no deals"),
        ("solve -", (0..=255).collect::<Vec<_>>(), "line 1"),
        ("solve -", vec![b' '; 17 << 20], "larger than 16 MB"),
        ("solve no-such-file.txt", Vec::new(), "no-such-file.txt"),
    ] {
        let (status, _, errors) = run(arguments, input);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn wrong_arguments_are_named() {
    for (arguments, cause) in [
        ("deal", "NUMBER is missing"),
        ("deal seven", "\"seven\""),
        ("deal 1 2", "\"2\""),
        ("deal 1 --count 0", "--count"),
        ("deal 18446744073709551615 --count 2", "past the last deal"),
        ("solve", "FILE is missing"),
        ("solve --draw 2 -", "--draw takes 1 or 3"),
        ("solve --limit-ms soon -", "--limit-ms"),
        ("solve --count 3 -", "unknown option --count"),
    ] {
        let (status, output, errors) = run(arguments, "");
        assert!(
            status == 2 && output.is_empty() && errors.contains(cause),
            "{arguments}: {errors}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_is_read_by_its_path_too() {
    assert_eq!(answers("/dev/stdin", FIRST_DEAL), answers("-", FIRST_DEAL));
}

#[test]
fn a_closed_pipe_ends_the_deals_quietly() {
    let mut child = spawn("deal 1 --count 1000000000000");
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), FIRST_DEAL);
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success() && done.stderr.is_empty());
}

/// The fixture has a day and its deals for draw one and three, as release 1.0 chose them.
#[test]
fn daily_deals_never_change() {
    let days = include_str!("fixtures/klondike/daily.tsv").lines();
    let days: Vec<_> = days.map(|line| line.split('\t').collect::<Vec<_>>()).collect();
    for (draw, column) in [(1, 1), (3, 2)] {
        let (_, output, _) = run(&format!("daily 2026-01-01 --draw {draw} --count 1826"), "");
        let expected: Vec<_> = days.iter().map(|day| day[column]).collect();
        assert_eq!(output.lines().collect::<Vec<_>>(), expected, "draw {draw}");
    }
}

#[test]
fn a_day_that_does_not_exist_is_refused() {
    for arguments in ["daily 2026-02-30", "daily today", "daily 2026-01-01 --count 99999999999"] {
        let (status, output, errors) = run(arguments, "");
        assert!(status == 2 && output.is_empty() && !errors.is_empty(), "{arguments}: {errors}");
    }
}

#[test]
fn advise_answers_each_position_before_the_next_is_written() {
    let mut child = spawn("advise -");
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (piles, last_move) in [(": KS\n:\n", "KS:1F"), (":\n: KS\n", "KS:2F")] {
        write!(input, "Foundations: C-K D-K H-K S-Q\n{piles}:\n:\n:\n:\n:\n\n").unwrap();
        let answer = answers.next().unwrap().unwrap();
        assert!(answer.starts_with("1.000\t") && answer.ends_with(last_move), "{answer}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
