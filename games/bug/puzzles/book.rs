//! The chapters. Saves name a puzzle by its place here, so new ones go at the end.

use crate::kit::Phrase;

/// Puzzles that turn on one trick, from the easiest.
pub struct Chapter {
    pub name: Phrase,
    /// The trick, in a sentence or two.
    pub lesson: Phrase,
    pub(super) puzzles: &'static [&'static str],
}

/// Each chapter of puzzles has a name, of at most 16 letters, and a lesson.
pub const CHAPTERS: &[Chapter] = &[
    Chapter {
        name: Phrase::new("The turn"),
        lesson: Phrase::new(
            "The bug cannot see the apple. It goes straight, and at a wall it turns to its right. Turn it away from its goal.",
        ),
        puzzles: &[
            "7 11 15 ...o/..../..#.",
            "8 20 24 .#../..../...#/o...",
            "10 14 18 ...o/o.../#.#./..#.",
            "17 29 35 .#.#./....o/.o.../.#.#.",
            "15 23 29 .###./.#.#./....o/o....",
            "24 40 54 ...../..#../o..../..#.o/.....",
        ],
    },
    Chapter {
        name: Phrase::new("Dead ends"),
        lesson: Phrase::new(
            "The bug leaves a dead end by its own tracks, and often the wrong way. Build dead ends along its path.",
        ),
        puzzles: &[
            "19 37 45 .#.#./...../....#/.o...",
            "12 18 24 .#../...#/o.../..o.",
            "17 27 37 .#.o./...../o.#.#/.....",
            "22 36 50 .#.o./...../....#/.o.../#....",
            "26 44 60 .#..#/.o.o./...../....#/.o...",
            "29 47 65 .#...#/..o..#/....../.o.#.#/.#o...",
        ],
    },
    Chapter {
        name: Phrase::new("Back home"),
        lesson: Phrase::new(
            "The bug goes where it has been least, and it was at the start only once. Send it back there, and the walk begins again.",
        ),
        puzzles: &[
            "20 42 46 .##../...../o...#/....#/.....",
            "17 29 37 .o..#/...../.o#.#/..#..",
            "28 50 74 ...../.###./.#.#./....o/o....",
            "24 38 52 ..#o./.o.../.#.#./....#/o....",
            "39 57 73 .#..#./..o.../....../.o.o.#/..##..",
            "29 49 67 .##..#/.o..../...o.o/...o../#..##.",
        ],
    },
    Chapter {
        name: Phrase::new("Islands"),
        lesson: Phrase::new(
            "A lone wall in the open shuts nothing off, but it knocks the bug off its line and leads it in circles.",
        ),
        puzzles: &[
            "24 32 54 ...#./#..../..o../....#/.#...",
            "31 51 73 ..o.#./.#..../...o../.....#/..#...",
            "36 64 90 .#..../..#..#/....../....../...o.#/o.....",
            "36 64 88 ....#.#/......./...o.../.....o#/#.#....",
            "42 74 104 ....../.o.#../....#./.o..../.....o/......",
            "75 103 127 ......./....o.#/......./......./..o..#./.....o.",
        ],
    },
    Chapter {
        name: Phrase::new("The gate"),
        lesson: Phrase::new(
            "Leave one narrow gate on the way to the apple. Once the bug strays back through it, it tramples everything before it tries again.",
        ),
        puzzles: &[
            "33 59 63 ..#..#/....../#.##.#/...o../#..#..",
            "22 28 50 ..o..#/....../..#o.#/...#..",
            "21 35 45 ..#.#.#/.....o./..o..../#.#.#..",
            "29 49 67 ..o..#/.o..../...o.#/.#.#../...#..",
            "32 52 70 .....##/..o.#../..o..../..#...#/##.o...",
            "48 88 124 ....o../.##..../.#.o.#./....##o/o......",
        ],
    },
    Chapter {
        name: Phrase::new("Crossroads"),
        lesson: Phrase::new(
            "A cell with walls at all four corners counts up fastest, and then pushes the bug back. Record mazes are built on this.",
        ),
        puzzles: &[
            "20 24 30 ...../#.o../....#/#.#../#....",
            "37 53 67 ..o.#./....../.#o.#./.....#/.#....",
            "57 69 79 ....../#.o..#/...o../#.o..#/......",
            "36 54 74 ..#..#./#.o..../......o/#.o..../..#..#.",
            "32 52 70 ...o../#.o..#/....../o.##.o/#.##.#/..##..",
            "40 66 90 ..##../o.##../....../#.o.o#/.....o/......",
        ],
    },
];
