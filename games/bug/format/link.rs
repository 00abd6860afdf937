//! A maze and its rule in a link: `bug/buglab/3x4/CELLS`.
//!
//! `CELLS` has a digit in base 32 for every five cells, row by row, with a wall as 1 and the first
//! of the five as the highest bit.

use super::{FormatError, Maze, build, field, pair};
use crate::games::bug::model::Rule;

const CELLS_PER_DIGIT: usize = 5;
const BASE: u32 = 1 << CELLS_PER_DIGIT;

/// What follows `bug/` in a link to this maze.
pub fn write(maze: &Maze, rule: Rule) -> String {
    let size = maze.size();
    let walls = Vec::from_iter(size.cells().map(|cell| maze.is_wall(cell)));
    let digit = |five: &[bool]| {
        let bits = five.iter().fold(0, |bits, &wall| bits << 1 | u32::from(wall));
        char::from_digit(bits << (CELLS_PER_DIGIT - five.len()), BASE)
    };
    let cells = String::from_iter(walls.chunks(CELLS_PER_DIGIT).filter_map(digit));
    format!("{}/{}x{}/{cells}", rule.name(), size.height(), size.width())
}

/// What follows `bug/` in a whole link, if pasted text is one.
pub fn find(text: &str) -> Option<&str> {
    let mut rests = text.match_indices("bug/").map(|(at, id)| text[at + id.len()..].trim_end());
    rests.find(|rest| rest.split_once('/').is_some_and(|(rule, _)| Rule::from_name(rule).is_some()))
}

/// Reads what follows `bug/`.
pub fn read(rest: &str) -> Result<(Maze, Rule), FormatError> {
    let [rule, size, cells] = Vec::from_iter(rest.splitn(4, '/'))[..] else {
        return Err(FormatError::BadLink);
    };
    let rule = Rule::from_name(rule).ok_or(FormatError::BadLink)?;
    let (height, width) = pair::whole(size).ok_or(FormatError::BadLink)?;
    let mut maze = field(height, width)?;
    // A sentence may end just after a link, and a message may wrap it.
    let digits = cells.trim_end_matches(['.', ',', ')']).replace(['\r', '\n'], "");
    let (found, expected) = (digits.len(), maze.size().area().div_ceil(CELLS_PER_DIGIT));
    if found != expected {
        return Err(FormatError::LinkLength { found, expected });
    }
    for (digit, place) in digits.chars().zip(0..) {
        let bits = digit.to_digit(BASE).ok_or(FormatError::BadLink)?;
        for bit in (0..CELLS_PER_DIGIT).filter(|bit| bits & (BASE >> (bit + 1)) != 0) {
            let index = (place * CELLS_PER_DIGIT + bit) as i64;
            build(&mut maze, index % width + 1, index / width + 1)?;
        }
    }
    Ok((maze, rule))
}
