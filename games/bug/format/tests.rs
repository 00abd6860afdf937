//! Mazes as they are written, pasted and mangled.

use super::super::samples::random_maze;
use super::*;
use crate::games::bug::model::Rule;
use crate::kit::{Lang, Rng};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const FORMATS: [Format; 3] = [Format::Line, Format::Json, Format::Grid];
const LINE: &str = "3х4|2х1|4х2|1х3";
const JSON: &str = r#"{"version":1,"width":4,"height":3,"walls":[[2,1],[4,2],[1,3]]}"#;
const GRID: &str = "######\n#.#..#\n#...##\n##...#\n######";
const BARE: &str = ".#..\n...#\n#...";

#[track_caller]
fn assert_reads(text: &str) {
    assert_eq!(read(text).map(|maze| Format::Line.write(&maze)).as_deref(), Ok(LINE), "{text:?}");
}

#[test]
fn each_format_is_written_as_documented() {
    assert_eq!(FORMATS.map(|format| format.write(&read(BARE).unwrap())), [LINE, JSON, GRID]);
}

#[test]
fn any_maze_survives_every_format() {
    let mut rng = Rng::new(1);
    let largest = Maze::solid(Size::new(100, 100).unwrap());
    let smallest = Maze::empty(Size::new(2, 2).unwrap());
    for maze in (0..60).map(|_| random_maze(12, &mut rng)).chain([largest, smallest]) {
        for format in FORMATS {
            assert_eq!(read(&format.write(&maze)).as_ref(), Ok(&maze));
        }
    }
}

#[test]
fn a_link_carries_any_maze_and_its_rule() {
    assert_eq!(link::write(&read(LINE).unwrap(), Rule::Buglab), "buglab/3x4/860");
    let mut rng = Rng::new(1);
    for (index, maze) in (0..60).map(|_| random_maze(12, &mut rng)).enumerate() {
        let rule = Rule::ALL[index % 2];
        let address = format!("Look: https://example.org/#bug/{}.\n", link::write(&maze, rule));
        assert_eq!(link::find(&address).map(link::read), Some(Ok((maze, rule))));
    }
}

#[test]
fn a_damaged_link_is_refused() {
    for (rest, expected) in [
        ("buglab/3x4/86", "it has 2 characters for the cells, not 3"),
        ("buglab/3x4/8z0", "the link is damaged"),
        ("buglab/3x4/8я", "it has 1 characters"),
        ("buglab/3x4/g60", "wall 1×1 is on the bug"),
        ("buglab/3x4/861", "outside the field"),
        ("buglab/300x4/860", "a side must be from 2 to 100"),
        ("chess/3x4/860", "the link is damaged"),
        ("buglab/3x4", "the link is damaged"),
    ] {
        let message = link::read(rest).expect_err(rest).message(Lang::ENGLISH);
        assert!(message.contains(expected), "{rest}: {message}");
    }
}

#[test]
fn every_format_survives_a_forum() {
    for clean in [LINE, JSON, GRID, BARE] {
        let each_line = |before: &str, after: &str| {
            clean.lines().map(|line| format!("{before}{line}{after}\n")).collect()
        };
        for pasted in [
            each_line("    ", ""),
            each_line("\t", " "),
            each_line("\u{A0}\u{A0}", "\u{200B}"),
            each_line("> ", ""),
            each_line("", "\r"),
            each_line("", "\n"),
            each_line("\"", "\","),
            format!("\u{FEFF}«{clean}»"),
            format!("\"{}\"", clean.replace('"', "\"\"")),
            format!("```text\n{clean}\n```"),
            format!("[code]{clean}[/code]"),
            format!("# My 3x4 maze, 10 steps:\n\n{clean}\nBeat that... if you can."),
            format!("Ира | 25.12\n--------\n{clean}\n--------\nСчет: 10 | правило buglab"),
            clean.replace("...", "…"),
        ] {
            assert_reads(&pasted);
        }
    }
}

#[test]
fn a_line_may_be_typed_in_many_ways() {
    for by in ["x", "X", "Х", "×", "*", " x ", "õ", "Ч", "\u{FFFD}"] {
        assert_reads(&LINE.replace('х', by));
    }
    for bar in [" | ", "|\n", "\n|", "||"] {
        assert_reads(&LINE.replace('|', bar));
    }
    for text in [
        "3x4|1x3|4x2|2x1|2x1|",
        "| 3x4 | 2x1 | 4x2 | 1x3 |",
        "Best: 3x4|2x1|4x2|1x3 (10 steps).",
        "10;3x4|2x1|4x2|1x3;Ira",
        "3x4|2x1|0\n4x2|1x3",
        "Took me 2–3 minutes\n3x4|2x1|4x2|1x3",
        "3x4|2x1|4x2|1x3|\n\n10 steps",
    ] {
        assert_reads(text);
    }
    assert_eq!(read("Empty:\n \"20x20\"\n"), Ok(Maze::empty(Size::DEFAULT)));
}

#[test]
fn a_grid_may_be_drawn_in_many_ways() {
    for text in [
        "B#--\n---#\n#--F",
        " #  \n   #\n#   ",
        "  ######\n  #S#  #\n  #   ##\n  ##  F#\n  ######",
        ". # . .\n. . . #\n# . . .",
        "# # # # # #\n# . # . . #\n# . . . # #\n# # . . . #\n# # # # # #",
        "\t#\t\t\n\t\t\t#\n#\t\t\t",
        ";;;;;\n;.;#;.;.;\n;.;.;.;#;\n;#;.;.;.;",
        "\".\",\"#\",\".\",\".\"\n\".\",\".\",\".\",\"#\"\n\"#\",\".\",\".\",\".\"",
        "3x4\n.#..\n...#\n#...",
        " #..\n.. #\n#...",
    ] {
        assert_reads(text);
    }
    assert_eq!(read("   \n # \n   "), read("3x3|2x2"));
    assert_eq!(read("---\n.#.\n---"), read("3x3|2x2"));
}

#[test]
fn a_grid_may_use_other_signs() {
    for (wall, open) in [("*", "-"), ("@", "."), ("1", "0"), ("X", "."), ("█", "·"), ("*", " ")]
    {
        for clean in [BARE, GRID] {
            let drawn = clean.replace('#', wall).replace('.', open);
            assert_reads(&drawn);
            assert_reads(&format!("3x4\n{drawn}\n\nSteps: 10"));
        }
    }
    assert_reads("0,1,0,0\n0,0,0,1\n1,0,0,0");
    assert_reads("0 1 0 0\n0 0 0 1\n1 0 0 0");
    assert_reads("######\n#.X..#\n#...@#\n#*...#\n######");
    let ten = format!("10x10\n{}", "0000000000\n".repeat(10));
    assert_eq!(read(&ten), read("10x10"));
}

#[test]
fn those_signs_in_prose_are_prose() {
    for clean in [LINE, GRID, BARE] {
        assert_reads(&format!("**Maze**\n2010-01-01\n***\n\n{clean}\n\n10\n@ira"));
    }
    assert_reads(&format!("{LINE}\n\n{GRID}"));
}

#[test]
fn a_line_may_be_wrapped_at_any_width() {
    let line = "12x12|2x2|10x11|3x10";
    for width in 3..line.len() {
        let rows: Vec<_> = line.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let wrapped = rows.join("\n");
        assert!(read(&wrapped).is_err() || read(&wrapped) == read(line), "{wrapped}");
    }
    assert_eq!(read("12x12|2x2|3x1\n0"), read("12x12|2x2|3x10"));
    assert_eq!(read("12x12|2x2|3x1\n24"), read("12x12|2x2|3x1"), "that one is a score");
}

/// One slip of a key: a character left out, added, mistyped, or swapped with the next.
fn slipped(text: &str, kind: u8, place: Index, key: char) -> String {
    let mut letters: Vec<_> = text.chars().collect();
    let (at, last) = (place.index(letters.len()), letters.len() - 1);
    match kind {
        0 => _ = letters.remove(at),
        1 => letters.insert(place.index(letters.len() + 1), key),
        2 => letters[at] = key,
        _ => letters.swap(at, (at + 1).min(last)),
    }
    letters.into_iter().collect()
}

/// The keys of a Latin and a Russian keyboard, with those that mean something here more often.
fn keys() -> impl Strategy<Value = char> {
    let all: Vec<_> = (' '..='~').chain('а'..='я').chain(['\n', '\t']).collect();
    prop_oneof![select(all), select("|\\!xх \n.,01".chars().collect::<Vec<_>>())]
}

/// A maze with up to five walls, so that a slip often falls on the ends of its line.
fn sparse_mazes() -> impl Strategy<Value = Maze> {
    let walls = prop::collection::vec(any::<(Index, Index)>(), 1..6);
    (2..16_usize, 2..16_usize, walls).prop_map(|(width, height, walls)| {
        let mut maze = Maze::empty(Size::new(width, height).unwrap());
        for (column, row) in walls {
            _ = maze.set(Cell::new(column.index(width), row.index(height)), true);
        }
        maze
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn one_slip_in_a_line_never_loses_a_wall_silently(
        maze in sparse_mazes(), kind in 0..4_u8, place: Index, key in keys(),
    ) {
        let text = slipped(&Format::Line.write(&maze), kind, place, key);
        if let Ok(found) = read(&text) {
            // A slip in a digit may name one wall twice, which a valid line may do too.
            let mut written: Vec<_> = pair::all(&text).skip(1).collect();
            let listed = written.len();
            written.sort_unstable();
            written.dedup();
            let repeated = listed - written.len();
            prop_assert!(found.walls().count() + repeated >= maze.walls().count(), "{text:?}");
        }
    }

    #[test]
    fn one_slip_in_a_grid_never_changes_its_size_silently(
        maze in sparse_mazes(), has_border: bool, kind in 0..4_u8, place: Index, key in keys(),
    ) {
        let bordered = Format::Grid.write(&maze);
        let inner = bordered.lines().skip(1).take(maze.size().height());
        let bare = inner.map(|row| &row[1..row.len() - 1]).collect::<Vec<_>>().join("\n");
        let text = slipped(if has_border { &bordered } else { &bare }, kind, place, key);
        if let Ok(found) = read(&text) {
            prop_assert_eq!(found.size(), maze.size(), "{:?}", text);
        }
    }
}

#[test]
fn json_may_have_other_fields_curly_quotes_and_decimal_points() {
    assert_reads(&JSON.replace("{", "{\n \"note\": {\"by\": [\"3x3|2x2\"]},\n"));
    assert_reads(&JSON.replace('"', "“"));
    assert_reads(&JSON.replace('1', "1.0").replace('4', "4.0"));
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let too_long = "3x3|2x2".repeat(200_000);
    for (text, expected) in [
        (" \n", "the text is empty"),
        ("hello", "this is not a line"),
        (&too_long, "larger than 1 MB"),
        ("3x5|4x4", "wall 4×4 is outside the field, which is 5 wide and 3 high"),
        ("3x3|0x1", "wall 0×1: columns and rows are counted from 1"),
        ("3x3|1x1", "wall 1×1 is on the bug"),
        ("3x3|3x3", "wall 3×3 is on the apple"),
        ("#..\n...", "wall 1×1 is on the bug"),
        ("1x101", "the height is 1 and the width 101, but a side must be from 2 to 100"),
        ("99999999999999999999999x3|2x2", "a side must be from 2 to 100"),
        ("3x3|2", "wall 1 is written “2”"),
        ("3x3|2x1|2x|1x2", "wall 2 is written “2x”"),
        ("3x3|-2x1|1x2", "wall 1 is written “-2x1”"),
        ("3x3|2x1 1x2", "wall 1 is written “2x1 1x2”"),
        ("3x3|2x1x2", "wall 1 is written “2x1x2”"),
        ("3x3|2x1|\n1x", "wall 2 is written “1x”"),
        ("3x3|2x1\n3x3|1x2", "wall 1 is written “2x1 3x3”"),
        ("3x|3x3|2x2", "must begin with its size, HxW, not with “3x”"),
        ("3x3\n2x2", "“2x2” stands with the size 3×3"),
        ("5x5\n2,2\n3,3\n", "“2,2” stands with the size 5×5"),
        ("Shelf\n30x40\nwhite\n", "“white” stands with the size 30×40"),
        ("3x4\no=oo\noooo\n=o=o", "“o=oo” stands with the size 3×4"),
        ("5x5|2x2\\3x3\\4x4", "wall 1 is written “2x2\\3x3\\4x4”"),
        ("5x5|2x2|3x3!4x4", "wall 2 is written “3x3!4x4”"),
        ("5x5|2x2|3x3.5", "wall 2 is written “3x3.5”"),
        ("5x6|2x1|2x2|…", "wall 3 is written “...”"),
        ("5x6|2x1|2x2…", "wall 2 is written “2x2...”"),
        ("20x20|3x1\n2 tries", "wall 1 is written “3x1 2 tries”"),
        ("Best: 5x5 3x3|2x2", "must begin with its size, HxW, not with “Best: 5x5 3x3”"),
        ("5x5\n3x3|2x2", "“5x5” looks like a part of the maze"),
        ("5x5|2x2\nand also 3x3", "“and also 3x3” looks like a part of the maze"),
        ("5x5|2x2\n3,3", "“3,3” looks like a part of the maze"),
        (".#.\n...\n100", "“100” looks like a part of the maze"),
        ("n/a,1,0\n0,0,0\n1,0,0", "“n/a,1,0” looks like a part of the maze"),
        (".#..\n....\noooo", "“oooo” looks like a part of the maze"),
        ("4x4\n.#..\n....\n#...", "the stated size is 4×4, but the grid is 3 high and 4 wide"),
        (&format!("{BARE}\n\n{BARE}"), "blank line 4 splits the grid"),
        (&format!("{GRID}\n\n{GRID}"), "blank line 6 splits the grid"),
        (".#.\n   \n.#.", "blank line 2 splits the grid"),
        (&format!("3x4|2x1\n{GRID}"), "two different mazes"),
        (&format!("{JSON}\n3x4|2x1"), "two different mazes"),
        (&JSON.replace("version", "v"), "lacks the field “version”"),
        (&JSON.replace("width", "w"), "lacks the field “width”"),
        (&JSON.replace("height", "h"), "lacks the field “height”"),
        (&JSON.replace("walls", "wals"), "lacks the field “walls”"),
        ("title\n...\n..\n...", "line 3 has length 2, but the grid's first row has 3"),
        ("...\n.#.\n.o.", "line 3 of the grid has a stray “o”"),
        ("####\n#..#\n#...\n####", "line 3 has a gap in the border"),
        ("####\n#..#\n#..#", "line 3 has a gap in the border"),
        ("above\n{\"z\":}", "broken at line 2, column 6"),
        (&JSON.replace("[4,2]", "[4,2,1]"), "wall 2 is written “[4,2,1]”"),
        (&JSON.replace("[4,2]", "[3.5,2]"), "wall 2 is written “[3.5,2]”"),
        (&JSON.replace(":4", ":true"), "unsuitable value in the field “width”"),
        (&JSON.replace("[4,2]", "[-4,2]"), "wall -4×2"),
        (r#"{"version":2,"cells":"…"}"#, "version 2"),
    ] {
        let error = read(text).expect_err(expected);
        assert!(error.message(Lang::ENGLISH).contains(expected), "{expected}: {error:?}");
        assert_ne!(error.message(Lang::of_locale("ru")), error.message(Lang::ENGLISH));
    }
}

#[test]
fn long_junk_is_refused_in_one_pass() {
    let (spaces, many) = (" ".repeat(200_000), 100_000);
    for junk in [
        format!("{spaces}x{}", "{".repeat(many)),
        format!("{}..{spaces}\n.", "-\n".repeat(many)),
        "1|".repeat(many),
        format!("5x5|2x2\n{} {}\n3x3", "7".repeat(many), "1 ".repeat(many)),
        format!("{}|1x", format!("{spaces}|").repeat(3)),
    ] {
        assert!(read(&junk).is_err());
    }
}

#[test]
fn no_mangling_panics() {
    let (mut rng, noise) = (Rng::new(1), "#.|xх×019-\n\t ,\"{}[]я>…".chars().collect::<Vec<_>>());
    for clean in [LINE, JSON, GRID, BARE] {
        for _ in 0..3000 {
            let mut letters: Vec<_> = clean.chars().collect();
            for _ in 0..=rng.below(4) {
                let start = rng.below(letters.len() + 1);
                let end = (start + rng.below(4)).min(letters.len());
                let new: Vec<_> =
                    (0..rng.below(3)).map(|_| noise[rng.below(noise.len())]).collect();
                letters.splice(start..end, new);
            }
            _ = read(&letters.into_iter().collect::<String>())
                .map_err(|error| error.message(Lang::of_locale("ru")));
        }
    }
}

#[test]
fn a_link_is_read_as_it_stands_in_a_message() {
    let link = "https://example.org/#bug/buglab/3x4/860";
    let around =
        ["{} beat that", "\"{}\"", "«{}»", "{}/", "<{}>", "[my maze]({})!", "{}\nIra", "{}?a=1"];
    let wrapped = link.replace("86", "8\r\n6");
    for text in around.map(|message| message.replace("{}", link)).into_iter().chain([wrapped]) {
        assert_eq!(read_with_rule(&text), Ok((read(LINE).unwrap(), Some(Rule::Buglab))), "{text}");
    }
    assert!(read(&link.replace("860", "86 0")).is_err() && read(&format!("{link}0")).is_err());
}

#[test]
fn json_keeps_its_rule_and_may_not_contradict_itself() {
    let maze = read(LINE).unwrap();
    let json = Format::Json.write_with_rule(&maze, Some(Rule::Buglab));
    assert_eq!(read_with_rule(&json), Ok((maze.clone(), Some(Rule::Buglab))));
    assert_eq!(read_with_rule(JSON), Ok((maze, None)));
    assert_eq!(read(&json.replace("buglab", "chess")), Err(FormatError::BadRule));
    for (name, value) in [("walls", "[]"), ("width", "9"), ("rule", "\"clockwise\"")] {
        let twice = json.replace('}', &format!(",\"{name}\":{value}}}"));
        assert_eq!(read(&twice), Err(FormatError::Repeated(name)));
    }
}
