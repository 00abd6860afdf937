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
    format!("{}/{}", rule.name(), write_field(maze))
}

/// `HxW/CELLS`.
pub fn write_field(maze: &Maze) -> String {
    let size = maze.size();
    let walls: Vec<_> = size.cells().map(|cell| maze.is_wall(cell)).collect();
    let digit = |five: &[bool]| {
        let bits = five.iter().fold(0, |bits, &wall| bits << 1 | u32::from(wall));
        char::from_digit(bits << (CELLS_PER_DIGIT - five.len()), BASE)
    };
    let cells: String = walls.chunks(CELLS_PER_DIGIT).filter_map(digit).collect();
    format!("{}x{}/{cells}", size.height(), size.width())
}

/// What follows `bug/`, if text holds a link to a maze.
pub fn find(text: &str) -> Option<&str> {
    let mut rests = text.match_indices("bug/").map(|(at, id)| &text[at + id.len()..]);
    rests.find(|rest| rest.split_once('/').is_some_and(|(rule, _)| Rule::from_name(rule).is_some()))
}

/// A puzzle's id, if text holds a link to one.
pub fn find_puzzle(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("bug/puzzle/")?;
    let id =
        rest.split(|sign: char| !sign.is_ascii_alphanumeric() && !"/-".contains(sign)).next()?;
    // A shared result adds its figure as a further part.
    let parts = if id.split('/').next()?.contains('x') { 3 } else { 1 };
    Some(id.match_indices('/').nth(parts - 1).map_or(id, |(end, _)| &id[..end]))
}

/// Reads what follows `bug/`.
pub fn read(rest: &str) -> Result<(Maze, Rule), FormatError> {
    let (rule, field) = rest.split_once('/').ok_or(FormatError::BadLink)?;
    let rule = Rule::from_name(rule).ok_or(FormatError::BadLink)?;
    Ok((read_field(field)?, rule))
}

/// Reads `HxW/CELLS`. Whatever follows is the rest of a message, which may also wrap the cells.
pub fn read_field(text: &str) -> Result<Maze, FormatError> {
    let (size, cells) = text.split_once('/').ok_or(FormatError::BadLink)?;
    let (height, width) = pair::whole(size).ok_or(FormatError::BadLink)?;
    let mut maze = field(height, width)?;
    let (mut digits, expected) = (String::new(), maze.size().area().div_ceil(CELLS_PER_DIGIT));
    for line in cells.lines() {
        let rest = line.trim_start_matches(|sign: char| sign.is_ascii_alphanumeric());
        digits += &line[..line.len() - rest.len()];
        if digits.len() >= expected || !rest.is_empty() {
            break;
        }
    }
    if digits.len() != expected {
        return Err(FormatError::LinkLength { found: digits.len(), expected });
    }
    for (digit, place) in digits.chars().zip(0..) {
        let bits = digit.to_digit(BASE).ok_or(FormatError::BadLink)?;
        for bit in (0..CELLS_PER_DIGIT).filter(|bit| bits & (BASE >> (bit + 1)) != 0) {
            let index = (place * CELLS_PER_DIGIT + bit) as i64;
            build(&mut maze, index % width + 1, index / width + 1)?;
        }
    }
    Ok(maze)
}
