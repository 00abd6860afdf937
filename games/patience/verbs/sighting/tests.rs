//! `klondike advise`: positions as people type them, and the messages that refuse impossible ones.

use crate::games;
use crate::kit::VerbError;
use crate::testing::Setup;

const POSITION: &str = "Talon: 3C 4C 5C 6C TC QC KC 3D 4D 5D 6D 7D 8D TD JD 9C\n\
    Waste: 7C 2D\n\
    Foundations: C-2 D-A H-2 S-0\n\
    : ?? ?? 7H 6S\n:\n: ?? 8C\n: ?? ?? ?? KD\n: ?? ?? ?? ?? 4S\n: ?? ?? ?? ?? ?? QH JC\n\
    : ?? ?? ?? ?? ?? ?? 9D\n";

/// The chance and the moves for each position.
fn advise(input: &[u8]) -> Result<Vec<(f32, String)>, VerbError> {
    let words = ["klondike", "advise", "--draw", "3", "-"];
    let lines = Setup::new(games::registry()).command(&words, input)?;
    let fields = lines.iter().map(|line| line.split('\t').collect::<Vec<_>>());
    Ok(fields.map(|fields| (fields[0].parse().unwrap(), fields[2].to_owned())).collect())
}

#[test]
fn a_position_gets_one_answer_however_it_is_typed() {
    let answer = advise(POSITION.as_bytes()).unwrap().remove(0);
    assert!(answer.0 > 0.0 && answer.0 < 1.0 && !answer.1.is_empty(), "{answer:?}");
    let typed = [
        POSITION.to_lowercase().replace("??", "xx").replace('\n', "\r\n"),
        format!("# Stuck\n{}", POSITION.replace("C-2 D-A H-2 S-0\n", "2♣, AD, AH 2H\n\n1")),
    ];
    assert_eq!(advise(typed.join("\n\n").as_bytes()).unwrap(), [answer.clone(), answer.clone()]);
    let wide = format!("\u{FEFF}{POSITION}");
    let wide: Vec<_> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(advise(&wide).unwrap(), [answer]);
}

#[test]
fn the_last_moves_are_certain() {
    let input = b"Foundations: C-K D-K H-Q S-J\n: KH QS\n: KS\n:\n:\n:\n:\n:\n";
    let (chance, moves) = advise(input).unwrap().remove(0);
    assert!(chance == 1.0 && moves.starts_with("QS:1F") && moves.split(' ').count() == 3);
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (old, new, message) in [
        ("8C", "7C", "line 6: the card 7C is there twice"),
        ("8C", "AH", "line 6: the card AH is there twice"),
        ("?? 8C", "?? ?? 8C", "line 1: too many unseen cards"),
        ("?? 8C", "8C", "line 1: cards are missing"),
        ("?? 8C", "8C ??", "line 6: a face-down card lies on top"),
        ("?? ?? 7H 6S", "?? 7H ?? 6S", "line 4: a face-down card lies on top"),
        ("2D", "<2D>", "line 2: a face-down card lies on top"),
        ("7H 6S", "6S 7H", "line 4: 7H cannot lie face up on 6S"),
        (":\n: ?? 8C", ": ?? 8C", "line 1: the board that begins here has only 6 of 7 piles"),
        (":\n: ?? 8C", ": 9H\n: 8C\n:", "line 11: the position already has"),
        ("?? ?? 7H 6S\n:\n: ?? 8C", "?? ?? ?? 7H 6S\n:\n: 8C", "line 1: the position that"),
        ("H-2", "AH 3H", "line 3: the foundations lack 2H"),
        ("8C", "8Z", "line 6: “8Z” is not a card"),
        (POSITION, "\n", "the file has no positions"),
    ] {
        let answer = advise(POSITION.replacen(old, new, 1).as_bytes());
        let is_named = matches!(&answer, Err(VerbError::Input(it)) if it.starts_with(message));
        assert!(is_named, "{new}: {answer:?}");
    }
}
