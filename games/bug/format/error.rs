//! What can be wrong with a maze's text, in words that name the cause and the place.

use super::MAX_MEGABYTES;
use crate::games::bug::model::{Forbidden, SIDES, Size};
use crate::kit::{JsonError, Lang};

crate::phrases! {
    EMPTY = "the text is empty";
    TOO_LARGE = "the text is larger than {} MB";
    /// A line and a grid are two ways to write a maze as text.
    UNRECOGNISED = "this is not a line like 20x20|2x1|3x4, JSON or a grid of # and dots";
    /// Of a maze, in cells.
    SIZE = "the height is {} and the width {}, but a side must be from {} to {}";
    /// HxW is height by width.
    BAD_SIZE = "the line must begin with its size, HxW, not with “{}”";
    /// The wall's number in the line, and its text.
    BAD_WALL = "wall {} is written “{}”, not as a column and a row";
    /// A wall's column and row, as in the next three.
    BELOW_ONE = "wall {}×{}: columns and rows are counted from 1";
    OUTSIDE = "wall {}×{} is outside the field, which is {} wide and {} high";
    ON_BUG = "wall {}×{} is on the bug";
    ON_APPLE = "wall {}×{} is on the apple";
    /// A line's number, and two counts of characters.
    RAGGED = "line {} has length {}, but the grid's first row has {}";
    SYMBOL = "line {} of the grid has a stray “{}”";
    BORDER = "line {} has a gap in the border of #";
    LEFTOVER = "“{}” looks like a part of the maze but stands apart from it: correct or remove it";
    /// Some text that follows a maze's height and width.
    NO_WALLS = "“{}” stands with the size {}×{}, and is neither walls after | nor a grid";
    OTHER_SIZE = "the stated size is {}×{}, but the grid is {} high and {} wide";
    GAP = "blank line {} splits the grid: remove it, or keep only one maze";
    TWO_MAZES = "the text has two different mazes: keep only one";
    BAD_LINK = "the link is damaged: it must have a rule, a size and the cells";
    LINK_LENGTH = "the link is cut short or damaged: it has {} characters for the cells, not {}";
    /// Here a field is a named value of JSON.
    MISSING = "the JSON lacks the field “{}”";
    BAD_FIELD = "the JSON has an unsuitable value in the field “{}”";
    REPEATED = "the JSON has two different fields “{}”: keep only one";
    /// Leave the words "clockwise" and "buglab" as they are.
    BAD_RULE = "the JSON’s rule is neither clockwise nor buglab";
    VERSION = "the JSON is of version {}, but this program reads version 1";
}

/// Why a text is not a maze. Walls, columns, rows and lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    Empty,
    TooLarge,
    Unrecognised,
    Size { height: i64, width: i64 },
    BadSize { text: String },
    BadWall { number: usize, text: String },
    BelowOne { column: i64, row: i64 },
    Wall { column: i64, row: i64, why: Forbidden, size: Size },
    Ragged { line: usize, length: usize, expected: usize },
    Symbol { line: usize, symbol: char },
    Border { line: usize },
    Leftover { text: String },
    NoWalls { height: i64, width: i64, text: String },
    OtherSize { stated: (i64, i64), size: Size },
    Gap { line: usize },
    TwoMazes,
    BadLink,
    LinkLength { found: usize, expected: usize },
    Json(JsonError),
    BadField(&'static str),
    MissingField(&'static str),
    Repeated(&'static str),
    BadRule,
    Version(i64),
}

impl FormatError {
    /// The cause and the place, in lower case, to follow a colon.
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Empty => EMPTY.of(lang).to_owned(),
            Self::TooLarge => TOO_LARGE.fill(lang, &[&MAX_MEGABYTES]),
            Self::Unrecognised => UNRECOGNISED.of(lang).to_owned(),
            Self::Size { height, width } => {
                SIZE.fill(lang, &[height, width, SIDES.start(), SIDES.end()])
            }
            Self::BadSize { text } => BAD_SIZE.fill(lang, &[&excerpt(text)]),
            Self::BadWall { number, text } => BAD_WALL.fill(lang, &[number, &excerpt(text)]),
            Self::BelowOne { column, row } => BELOW_ONE.fill(lang, &[column, row]),
            Self::Wall { column, row, why, size } => match why {
                Forbidden::Outside => {
                    OUTSIDE.fill(lang, &[column, row, &size.width(), &size.height()])
                }
                Forbidden::Bug => ON_BUG.fill(lang, &[column, row]),
                Forbidden::Apple => ON_APPLE.fill(lang, &[column, row]),
            },
            Self::Ragged { line, length, expected } => RAGGED.fill(lang, &[line, length, expected]),
            Self::Symbol { line, symbol } => {
                SYMBOL.fill(lang, &[line, &excerpt(&symbol.to_string())])
            }
            Self::Border { line } => BORDER.fill(lang, &[line]),
            Self::Leftover { text } => LEFTOVER.fill(lang, &[&excerpt(text)]),
            Self::NoWalls { height, width, text } => {
                NO_WALLS.fill(lang, &[&excerpt(text), height, width])
            }
            Self::OtherSize { stated, size } => {
                OTHER_SIZE.fill(lang, &[&stated.0, &stated.1, &size.height(), &size.width()])
            }
            Self::Gap { line } => GAP.fill(lang, &[line]),
            Self::TwoMazes => TWO_MAZES.of(lang).to_owned(),
            Self::BadLink => BAD_LINK.of(lang).to_owned(),
            Self::LinkLength { found, expected } => LINK_LENGTH.fill(lang, &[found, expected]),
            Self::MissingField(name) => MISSING.fill(lang, &[name]),
            Self::BadField(name) => BAD_FIELD.fill(lang, &[name]),
            Self::Repeated(name) => REPEATED.fill(lang, &[name]),
            Self::BadRule => BAD_RULE.of(lang).to_owned(),
            Self::Json(error) => error.message(lang),
            Self::Version(version) => VERSION.fill(lang, &[version]),
        }
    }
}

/// The beginning of a user's text, fit to quote on one line of a panel or a terminal.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 20;
    let mut letters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut shown: String = letters.by_ref().take(LONGEST).collect();
    shown.extend(letters.next().map(|_| '…'));
    shown
}
