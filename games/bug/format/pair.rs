//! Two numbers with a sign between them, as in `19x29`: a size, or a wall.

/// What people put between the numbers of a pair: Latin and Cyrillic letters, and two signs.
pub const BY: [char; 6] = ['x', 'X', 'х', 'Х', '×', '*'];

/// The two numbers, in the order written.
pub type Pair = (i64, i64);

pub fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// Whether `letter` may join a pair. A wrongly guessed encoding can turn `х` into any other sign.
fn is_sign(letter: char) -> bool {
    BY.contains(&letter) || !letter.is_ascii()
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
    let (second, rest) = leading_number(rest.trim_start().strip_prefix(is_sign)?)?;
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
    let before_by = text.trim_end().trim_end_matches(is_digit).trim_end().strip_suffix(is_sign)?;
    let before = before_by.trim_end().trim_end_matches(is_digit);
    let before_sign = before.strip_suffix(is_sign).or(before.strip_suffix('.'));
    let is_tail = before.ends_with('-') || before_sign.is_some_and(|text| text.ends_with(is_digit));
    whole(&text[before.len()..]).filter(|_| !is_tail).map(|pair| (before, pair))
}

/// Every pair in prose, where only the usual signs count: `5–10` is none, and `2x3x4` has two.
pub fn all(text: &str) -> impl Iterator<Item = Pair> {
    let starts = text.match_indices(is_digit).filter(|&(at, _)| !text[..at].ends_with(is_digit));
    let has_usual_sign =
        |rest: &&str| rest.trim_start_matches(is_digit).trim_start().starts_with(BY);
    starts.map(|(at, _)| &text[at..]).filter(has_usual_sign).filter_map(leading).map(|it| it.0)
}
