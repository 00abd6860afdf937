//! Two numbers with a sign between them, as in `19x29`: a size, or a wall.

/// What may stand between the numbers of a pair: Latin and Cyrillic letters, and two signs.
pub const BY: [char; 6] = ['x', 'X', 'х', 'Х', '×', '*'];

/// The two numbers, in the order written.
pub type Pair = (i64, i64);

pub fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// The number that `text` begins with, and the rest. A huge number stays huge.
pub fn leading_number(text: &str) -> Option<(i64, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(is_digit);
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(i64::MAX), rest))
}

/// The pair that `text` begins with, and the rest.
pub fn leading(text: &str) -> Option<(Pair, &str)> {
    let (first, rest) = leading_number(text)?;
    let (second, rest) = leading_number(rest.trim_start().strip_prefix(BY)?)?;
    Some(((first, second), rest))
}

/// The pair that is all of `text`.
pub fn whole(text: &str) -> Option<Pair> {
    leading(text).filter(|(_, rest)| rest.trim().is_empty()).map(|(pair, _)| pair)
}

/// The pair that is all of a line but for quotes, brackets and the like.
pub fn alone(line: &str) -> Option<Pair> {
    whole(line.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '-'))
}

/// What stands before the pair that `text` ends with, and that pair, unless it is the tail of
/// something like `2.5x3` or `3x3x3`.
pub fn trailing(text: &str) -> Option<(&str, Pair)> {
    let before_by = text.trim_end().trim_end_matches(is_digit).trim_end().strip_suffix(BY)?;
    let before = before_by.trim_end().trim_end_matches(is_digit);
    let before_sign = before.strip_suffix(BY).or(before.strip_suffix('.'));
    let is_tail = before.ends_with('-') || before_sign.is_some_and(|text| text.ends_with(is_digit));
    whole(&text[before.len()..]).filter(|_| !is_tail).map(|pair| (before, pair))
}

/// Every pair in `text`. In `2x3x4` there are two.
pub fn all(text: &str) -> impl Iterator<Item = Pair> {
    let starts = text.match_indices(is_digit).filter(|&(at, _)| !text[..at].ends_with(is_digit));
    starts.filter_map(|(at, _)| leading(&text[at..])).map(|(pair, _)| pair)
}
