//! `HхW|XхY|XхY`: height and width, then each wall's column and row.

use super::pair::{self, BY, Pair, is_digit};
use super::{FormatError, Maze, Size, build, field, prose};

pub fn write(maze: &Maze) -> String {
    let size = format!("{}х{}", maze.size().height(), maze.size().width());
    maze.walls().fold(size, |line, wall| line + &format!("|{}х{}", wall.column + 1, wall.row + 1))
}

/// Reads a line that has walls, if `text` holds one.
pub fn read(text: &str) -> Option<Result<Maze, FormatError>> {
    let bars = || text.match_indices('|').map(|(at, _)| at);
    let first = bars().find(|&bar| pair::leading(&text[bar + 1..]).is_some())?;
    // The size stands before the first wall, or before damaged walls that precede it.
    let ends_size = |&bar: &usize| pair::trailing(&text[..bar]).is_some();
    if let Some(bar) = bars().take_while(|&bar| bar <= first).find(ends_size) {
        return Some(parse(&text[..bar], &text[bar + 1..]));
    }
    let damaged = text[..first].split('|').map(last_line).find(|line| line.contains(is_digit));
    if let Some(size) = damaged {
        return Some(Err(FormatError::BadSize { text: size.to_owned() }));
    }
    // A table's row begins with a bar, so the first pair is the size.
    let bar = bars().find(|&bar| bar > first)?;
    Some(parse(&text[..bar], &text[bar + 1..]))
}

/// Reads a line with no sound wall: a size that stands alone, or before a bar.
pub fn read_bare(text: &str) -> Option<Result<Maze, FormatError>> {
    let is_size = |line: &str| {
        let head = line.trim_start_matches(['|', ' ']).split('|').next();
        head.and_then(pair::alone).is_some()
    };
    let lines_above = text.split_inclusive('\n').take_while(|&line| !is_size(line));
    let (above, from_line) = text.split_at(lines_above.map(str::len).sum());
    let from_size = from_line.trim_start_matches(|letter| !is_digit(letter));
    let ((height, width), rest) = pair::leading(from_size)?;
    if let Some(walls) = rest.trim_start().strip_prefix('|') {
        return Some(parse(&text[..text.len() - rest.len()], walls));
    }
    // With no bar to mark it as a maze, a size is one only if nothing else could be its walls.
    let is_blank = |line: &str| line.chars().all(|letter| " \t,;\"'`“”«»()".contains(letter));
    let is_lead_in = |line: &str| line.trim_end().ends_with(':') && prose::has_word(line);
    let stray_above = above.lines().find(|line| !is_blank(line) && !is_lead_in(line));
    let stray_below = rest.trim_start_matches('.').lines().find(|line| !is_blank(line));
    Some(match stray_below.or(stray_above) {
        Some(line) => Err(FormatError::NoWalls { height, width, text: line.to_owned() }),
        None => field(height, width),
    })
}

/// Reads `head`, which ends in the size, and `walls`, which is everything after the first bar.
fn parse(head: &str, walls: &str) -> Result<Maze, FormatError> {
    let bad_size = || FormatError::BadSize { text: last_line(head).to_owned() };
    let (before, (height, width)) = pair::trailing(head).ok_or_else(bad_size)?;
    let (above, beside) = before.rsplit_once('\n').unwrap_or(("", before));
    let mut maze = field(height, width)?;
    if prose::has_wall(beside, maze.size()) {
        return Err(bad_size());
    }
    prose::check(above, maze.size())?;
    let below = read_walls(walls, &mut maze)?;
    prose::check(below, maze.size())?;
    Ok(maze)
}

/// Builds the walls that stand between bars, and returns the lines below the last one.
fn read_walls<'a>(text: &'a str, maze: &mut Maze) -> Result<&'a str, FormatError> {
    let bad_wall = |number, text: &str| FormatError::BadWall { number, text: text.to_owned() };
    let last_wall =
        text.rmatch_indices('|').find(|(at, _)| pair::leading(&text[at + 1..]).is_some());
    let (closed, mut rest) = last_wall.map_or(("", text), |(at, _)| (&text[..at], &text[at + 1..]));
    let mut pieces: Vec<_> = closed.split('|').filter(|piece| !piece.trim().is_empty()).collect();
    if let Some((piece, after)) = rest.split_once('|').filter(|(piece, _)| joined(piece).is_some())
    {
        pieces.push(piece);
        rest = after.trim_start_matches(['|', ' ', '\t']);
    }
    for (piece, number) in pieces.iter().zip(1..) {
        let (column, row) = joined(piece).ok_or_else(|| bad_wall(number, piece))?;
        build(maze, column, row)?;
    }

    let bad_end = || bad_wall(pieces.len() + 1, rest);
    let Some(((column, row), after)) = open_wall(rest, maze.size()) else {
        return after_last_bar(rest).ok_or_else(bad_end);
    };
    let (beside, below) = after.split_once('\n').unwrap_or((after, ""));
    if continues_wall(beside, maze.size()) || could_continue_row(row, after, maze.size()) {
        return Err(bad_end());
    }
    build(maze, column, row)?;
    Ok(below)
}

/// The pair between two bars. A forum may wrap the line anywhere, even inside a number.
fn joined(piece: &str) -> Option<Pair> {
    pair::whole(&piece.replace('\n', ""))
}

/// The last wall, which no bar closes, and the rest. A next line that is only a number, too small
/// for a score, is the end of its row.
fn open_wall(text: &str, size: Size) -> Option<(Pair, &str)> {
    let (wall, rest) = pair::leading(text)?;
    let wrapped =
        rest.strip_prefix('\n').and_then(pair::leading_number).filter(|&(number, after)| {
            let beside = after.lines().next().unwrap_or_default();
            prose::is_below_any_score(number, size) && !beside.contains(char::is_alphanumeric)
        });
    let rejoined = wrapped.and_then(|(_, after)| {
        let whole_wall = joined(&text[..text.len() - after.len()])?;
        Some((whole_wall, after))
    });
    rejoined.or(Some((wall, rest)))
}

/// Whether what stands beside the last wall is a typing slip, or walls that lost their bar.
fn continues_wall(beside: &str, size: Size) -> bool {
    let is_fraction =
        beside.strip_prefix(['.', ',']).is_some_and(|rest| rest.starts_with(is_digit));
    let is_parted_digit = pair::leading_number(beside).is_some_and(|(number, after)| {
        prose::is_below_any_score(number, size) && !prose::has_word(after)
    });
    beside.starts_with(char::is_alphanumeric)
        || is_fraction
        || is_parted_digit
        || is_cut_short(beside)
        || prose::has_wall(beside, size)
}

/// Whether the next line begins with a digit that would make another row of the field.
fn could_continue_row(row: i64, after: &str, size: Size) -> bool {
    let next = after.strip_prefix('\n').and_then(pair::leading_number);
    next.is_some_and(|(digit, _)| {
        digit < 10 && row.saturating_mul(10).saturating_add(digit) <= size.height() as i64
    })
}

/// The lines below a closing bar, unless what follows it is an attempt at a wall.
fn after_last_bar(text: &str) -> Option<&str> {
    let (beside, below) = text.split_once('\n').unwrap_or((text, ""));
    let next_line = below.trim_start().lines().next().unwrap_or_default();
    let is_half_wall = next_line.chars().all(|c| is_digit(c) || BY.contains(&c) || c == ' ');
    let is_attempt = beside.contains(char::is_alphanumeric)
        || is_cut_short(beside)
        || (is_half_wall && !next_line.is_empty());
    (!is_attempt).then_some(below)
}

/// Whether text begins with the dots that a forum or an author puts for walls left out.
fn is_cut_short(text: &str) -> bool {
    text.trim_start_matches([' ', '|', '[', '(']).starts_with("..")
}

fn last_line(text: &str) -> &str {
    text.trim_end().lines().next_back().unwrap_or_default()
}
