//! Rows of `#` and `.`, with or without a border of `#`.

use super::{FormatError, Maze, Size, build, field, pair, prose};
use crate::games::bug::model::SIDES;
use std::collections::BTreeMap;

const WALL: char = '#';
/// Besides a space: the contest's tools mark the bug, the start and the finish.
const OPEN: [char; 5] = ['.', 'B', 'S', 'F', '-'];
/// Other people's signs, each with ours. Prose has them too, as in `**Score:** 100`.
const SYNONYMS: [(char, char); 7] =
    [('*', WALL), ('@', WALL), ('X', WALL), ('█', WALL), ('1', WALL), ('0', '.'), ('·', '.')];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '«', '»'];
/// What a spreadsheet puts between cells.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

pub fn write(maze: &Maze) -> String {
    let draw = |row: &[bool]| row.iter().map(|&wall| if wall { WALL } else { '.' }).collect();
    let rows: Vec<String> = maze.blocked().chunks(maze.size().stride()).map(draw).collect();
    rows.join("\n")
}

/// One line of the text, with a character for each cell.
struct Row<'a> {
    line: usize,
    text: &'a str,
    cells: String,
}

impl<'a> Row<'a> {
    /// Takes off quotes, and the separators of a row that came from a spreadsheet.
    fn new(line: usize, text: &'a str) -> Self {
        let unquoted = text.replace(QUOTES, "");
        let parts = unquoted.split(SEPARATORS).map(str::trim);
        let is_table = unquoted.contains(SEPARATORS) && parts.clone().all(|part| length(part) <= 1);
        let cells = if is_table {
            parts.map(|part| part.chars().next().unwrap_or(' ')).collect()
        } else {
            unquoted.trim_matches(SEPARATORS).to_owned()
        };
        Self { line, text, cells }
    }

    /// The size that this line states, if that is all it does.
    fn size(&self) -> Option<pair::Pair> {
        // A row of ones and zeros around a sign is no size.
        let is_side = |side: i64| side >= *SIDES.start() as i64;
        let stated = pair::whole(&self.cells);
        stated.filter(|&(height, width)| is_side(height) && is_side(width))
    }

    /// Whether every character is a cell in somebody's signs.
    fn is_pure(&self) -> bool {
        let is_sign = |letter| is_cell(letter) || SYNONYMS.iter().any(|&(sign, _)| sign == letter);
        !self.is_blank() && self.cells.chars().all(is_sign) && self.size().is_none()
    }

    /// Writes the row in our signs.
    fn translate(&mut self, synonyms: &[(char, char)]) {
        let ours = |letter| synonyms.iter().find(|&&(sign, _)| sign == letter).map(|pair| pair.1);
        self.cells = self.cells.chars().map(|letter| ours(letter).unwrap_or(letter)).collect();
    }

    /// Whether this is a row rather than prose. A row with a slip in it still counts, so that
    /// it is reported and not dropped.
    fn is_drawn(&self) -> bool {
        let marks = self.cells.chars().filter(|&letter| letter != ' ');
        let cells = marks.clone().filter(|&letter| is_cell(letter)).count();
        cells > 0 && cells * 2 >= marks.count()
    }

    /// Whether this is a full row of walls, perhaps spaced out.
    fn is_border(&self) -> bool {
        let is_spaced = self.cells.trim().split(' ').all(|cell| cell == "#");
        (self.is_all(WALL) || is_spaced) && self.width() >= SIDES.start() + 2
    }

    /// The length without the spaces around it.
    fn width(&self) -> usize {
        length(self.cells.trim())
    }

    fn is_blank(&self) -> bool {
        self.cells.trim().is_empty()
    }

    fn is_all(&self, letter: char) -> bool {
        self.cells.trim().chars().all(|cell| cell == letter)
    }

    fn leftover(&self) -> FormatError {
        FormatError::Leftover { text: self.text.to_owned() }
    }
}

fn length(text: &str) -> usize {
    text.chars().count()
}

fn is_cell(letter: char) -> bool {
    letter == WALL || letter == ' ' || OPEN.contains(&letter)
}

/// Reads the grid in `text`, if there is one.
pub fn read(text: &str) -> Option<Result<Maze, FormatError>> {
    let mut rows: Vec<_> = text.lines().zip(1..).map(|(text, line)| Row::new(line, text)).collect();
    let synonyms = synonyms_in_use(&rows);
    for row in rows.iter_mut().filter(|row| row.size().is_none()) {
        row.translate(&synonyms);
    }
    let (first, last) = extent(&rows)?;
    let mut grid = rows.split_off(first);
    let below = grid.split_off(last + 1 - first);
    (grid.len() > 1).then(|| read_rows(&rows, grid, &below))
}

/// The other signs that this text draws with: those of lines that could be rows of one grid.
/// A line of stars alone is a rule, and a lone number is a score.
fn synonyms_in_use(rows: &[Row]) -> Vec<(char, char)> {
    let pure: Vec<_> = rows.iter().filter(|row| row.is_pure()).collect();
    let mut lengths = BTreeMap::new();
    for row in &pure {
        *lengths.entry(length(&row.cells)).or_insert(0) += 1;
    }
    let is_used = |&(sign, _): &(char, char)| {
        let mut users = pure.iter().filter(|row| row.cells.contains(sign));
        let is_shared = |row: &&Row| lengths[&length(&row.cells)] > 1;
        match sign {
            '*' => users.any(|row| is_shared(row) && !(row.is_all('*') && row.width() > 2)),
            '0' | '1' => {
                let with_digits = pure.iter().filter(|row| row.cells.contains(['0', '1']));
                let is_mixed = |row: &&Row| !row.cells.trim().chars().all(pair::is_digit);
                with_digits.count() > 1 || users.any(|row| is_mixed(row) && is_shared(row))
            }
            _ => users.next().is_some(),
        }
    };
    SYNONYMS.into_iter().filter(is_used).collect()
}

/// The first and the last line of the grid.
fn extent(rows: &[Row]) -> Option<(usize, usize)> {
    // A line of dashes is a rule around the grid, unless it fits as a row of open cells.
    let sample = rows.iter().find(|row| row.is_drawn() && !row.is_all('-'));
    let sample = sample.map(|row| (row.is_all(WALL), row.width()));
    let is_rule = |row: &Row| {
        row.is_all('-')
            && sample.is_some_and(|(is_border, width)| is_border || width != row.width())
    };
    let is_row = |row: &Row| row.is_drawn() && !is_rule(row) && row.size().is_none();
    let mut first = rows.iter().position(is_row)?;
    let mut last = rows.iter().rposition(is_row)?;
    if !has_margins(&rows[first..=last]) {
        let width = length(&rows[first].cells);
        let is_open_row = |row: &&Row| row.is_blank() && length(&row.cells) == width;
        first -= rows[..first].iter().rev().take_while(is_open_row).count();
        last += rows[last + 1..].iter().take_while(is_open_row).count();
    }
    Some((first, last))
}

/// Whether a border or dots mark the grid's edge. If not, the spaces around a row are cells.
fn has_margins(grid: &[Row]) -> bool {
    has_border(grid) || grid.iter().any(|row| row.cells.contains(['.', '-']))
}

fn has_border(grid: &[Row]) -> bool {
    [grid.first(), grid.last()].into_iter().all(|row| row.is_some_and(Row::is_border))
}

/// Reads the rows of a grid, and checks the lines around it.
fn read_rows(above: &[Row], mut grid: Vec<Row>, below: &[Row]) -> Result<Maze, FormatError> {
    let width = grid[0].width();
    if has_margins(&grid) {
        check_gaps(&grid)?;
        drop_margins(&mut grid);
    }
    grid.iter_mut().for_each(|row| row.translate(&SYNONYMS));
    let maze = parse(&grid)?;
    if !has_border(&grid) {
        let neighbours = [above.last(), below.first()];
        if let Some(row) = neighbours.into_iter().flatten().find(|row| could_be_row(row, width)) {
            return Err(row.leftover());
        }
    }
    above.iter().chain(below).try_for_each(|row| check_size(row, maze.size()))?;
    Ok(maze)
}

/// Whether a line that touches a grid with no border could be a row in unknown signs, or a
/// spreadsheet's row with a spoilt cell.
fn could_be_row(row: &Row, width: usize) -> bool {
    let parts: Vec<_> = row.cells.split(SEPARATORS).map(str::trim).collect();
    let cells = parts.iter().filter(|part| length(part) == 1 && part.chars().all(is_cell)).count();
    if parts.len() > 1 && cells * 2 >= parts.len() {
        return true;
    }
    let is_number = row.cells.contains(|letter| ('2'..='9').contains(&letter));
    row.width() == width && !prose::has_word(row.text) && !is_number && !row.is_all('=')
}

/// Refuses a size above or below the grid that is not the grid's, with or without its border.
fn check_size(row: &Row, size: Size) -> Result<(), FormatError> {
    let agrees = |(first, second)| {
        prose::names_size((first, second), size) || prose::names_size((first - 2, second - 2), size)
    };
    match pair::alone(row.text) {
        Some(stated) if !agrees(stated) => Err(FormatError::OtherSize { stated, size }),
        _ => Ok(()),
    }
}

/// Refuses blank lines that could part two grids or be a row of open cells. Equal gaps between
/// all rows are what some forums make of any text.
fn check_gaps(grid: &[Row]) -> Result<(), FormatError> {
    let is_bordered = has_border(grid);
    let drawn: Vec<_> = grid.iter().filter(|row| !row.is_blank()).collect();
    let gap = |pair: &[&Row]| pair[1].line - pair[0].line;
    let usual = drawn.windows(2).map(gap).min().unwrap_or(1);
    let parts_grids = |pair: &&[&Row]| {
        gap(pair) > usual && (!is_bordered || pair.iter().all(|row| row.is_border()))
    };
    let parting = drawn.windows(2).find(parts_grids).map(|pair| pair[0].line + 1);
    let is_open_row = |row: &&Row| row.is_blank() && length(&row.cells) == length(&grid[0].cells);
    let open_row = grid.iter().find(is_open_row).filter(|_| !is_bordered).map(|row| row.line);
    parting.or(open_row).map_or(Ok(()), |line| Err(FormatError::Gap { line }))
}

/// Removes blank lines, indentation, and the spaces of a grid written as `# . #`.
fn drop_margins(rows: &mut Vec<Row>) {
    rows.retain(|row| !row.is_blank());
    let stays_even = rows.iter().all(|row| row.width() == rows[0].width());
    let was_even = rows.iter().all(|row| length(&row.cells) == length(&rows[0].cells));
    // Spaces among the dots are cells, also at the ends of a row.
    if was_even && !stays_even && rows.iter().any(|row| row.cells.trim().contains(' ')) {
        return;
    }
    let is_spaced = |row: &Row| row.cells.trim().chars().skip(1).step_by(2).all(|c| c == ' ');
    let pitch = if rows.iter().all(is_spaced) { 2 } else { 1 };
    for row in rows {
        row.cells = row.cells.trim().chars().step_by(pitch).collect();
    }
}

fn parse(rows: &[Row]) -> Result<Maze, FormatError> {
    let expected = rows[0].cells.len();
    for &Row { line, ref cells, .. } in rows {
        if let Some(symbol) = cells.chars().find(|&letter| !is_cell(letter)) {
            return Err(FormatError::Symbol { line, symbol });
        }
        if cells.len() != expected {
            return Err(FormatError::Ragged { line, length: cells.len(), expected });
        }
    }
    // No field starts with a wall, so a full row of them can only be a border.
    let border = usize::from(rows[0].cells.chars().all(|cell| cell == WALL));
    if border == 1 {
        let bottom = &rows[rows.len() - 1];
        let has_gap = |row: &&Row| !row.cells.starts_with(WALL) || !row.cells.ends_with(WALL);
        if let Some(row) = rows.iter().find(has_gap).or((!bottom.is_all(WALL)).then_some(bottom)) {
            return Err(FormatError::Border { line: row.line });
        }
    }
    let inner = |length: usize| length.saturating_sub(2 * border);
    let mut maze = field(inner(rows.len()) as i64, inner(expected) as i64)?;
    for (row, y) in rows[border..rows.len() - border].iter().zip(1..) {
        let cells = row.cells[border..expected - border].chars().zip(1..);
        for (_, x) in cells.filter(|&(cell, _)| cell == WALL) {
            build(&mut maze, x, y)?;
        }
    }
    Ok(maze)
}
