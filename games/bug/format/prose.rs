//! The text around a maze: which of it is prose, and which could be a part of the maze.

use super::pair::{self, BY, Pair, is_digit};
use super::{FormatError, Size};
use crate::games::bug::model::SIDES;

/// Whether a line has a word: two different letters in a row, not both signs of a pair.
pub fn has_word(line: &str) -> bool {
    let mut neighbours = line.chars().zip(line.chars().skip(1));
    neighbours.any(|(first, second)| {
        let are_signs = BY.contains(&first) && BY.contains(&second);
        first.is_alphabetic() && second.is_alphabetic() && first != second && !are_signs
    })
}

/// Whether a pair names this size. Either order is taken, as neither can be a wall of that field.
pub fn names_size((first, second): Pair, size: Size) -> bool {
    let (height, width) = (size.height() as i64, size.width() as i64);
    (first, second) == (height, width) || (first, second) == (width, height)
}

/// Whether a number is too small to be a score on a field of this size.
pub fn is_below_any_score(number: i64, size: Size) -> bool {
    number < (size.width() + size.height() - 2) as i64
}

/// Checks text above or below a maze's line, and refuses the first line of it that could be a
/// wall, a size or a piece of one.
pub fn check(text: &str, size: Size) -> Result<(), FormatError> {
    let is_piece = |line: &&str| has_wall(line, size) || is_wrapped_digit(line, size);
    match text.lines().find(is_piece) {
        Some(line) => Err(FormatError::Leftover { text: line.to_owned() }),
        None => Ok(()),
    }
}

/// Whether text holds a pair other than the size, or has no words and reads like a mistyped pair:
/// `2,2`, `3x`.
pub fn has_wall(text: &str, size: Size) -> bool {
    let could_be_wall = |(first, second): Pair| is_small(first) && is_small(second);
    let mut pairs = pair::all(text).peekable();
    if pairs.peek().is_some() {
        return pairs.any(|pair| could_be_wall(pair) && !names_size(pair, size));
    }
    if has_word(text) {
        return false;
    }
    let numbers = numbers(text);
    let has_sign = text.contains(|letter: char| letter.is_alphabetic() && BY.contains(&letter));
    let least = if has_sign { 1 } else { 2 };
    numbers.len() >= least && numbers.into_iter().all(is_small)
}

/// Whether a line is a lone number that cannot be a score.
fn is_wrapped_digit(line: &str, size: Size) -> bool {
    !has_word(line) && matches!(numbers(line)[..], [number] if is_below_any_score(number, size))
}

/// Whether a number is no larger than a column or a row can be.
fn is_small(number: i64) -> bool {
    number <= *SIDES.end() as i64
}

fn numbers(text: &str) -> Vec<i64> {
    let runs = text.split(|letter| !is_digit(letter)).filter_map(pair::leading_number);
    runs.map(|(number, _)| number).collect()
}
