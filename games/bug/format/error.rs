//! What can be wrong with a maze's text, in words that name the cause and the place.

use super::MAX_MEGABYTES;
use crate::games::bug::model::{Forbidden, SIDES, Size};
use crate::kit::{JsonError, Lang};

crate::phrases! {
    EMPTY = "текст пуст", "the text is empty";
    TOO_LARGE = "текст больше {} МБ", "the text is larger than {} MB";
    UNRECOGNISED = "это не строка вида 20х20|2х1|3х4, не JSON и не сетка из # и точек",
        "this is not a line like 20x20|2x1|3x4, JSON or a grid of # and dots";
    SIZE = "высота {} и ширина {}, а стороны бывают от {} до {}",
        "the height is {} and the width {}, but a side must be from {} to {}";
    BAD_SIZE = "в начале строки нужен размер ВхШ, а там «{}»",
        "the line must begin with its size, HxW, not with “{}”";
    BAD_WALL = "стена №{} записана как «{}», а нужны столбец и строка",
        "wall {} is written “{}”, not as a column and a row";
    BELOW_ONE = "стена {}×{}: столбцы и строки считаются с 1",
        "wall {}×{}: columns and rows are counted from 1";
    OUTSIDE = "стена {}×{} вне поля: его ширина {}, высота {}",
        "wall {}×{} is outside the field, which is {} wide and {} high";
    ON_BUG = "стена {}×{} стоит на жуке", "wall {}×{} is on the bug";
    ON_APPLE = "стена {}×{} стоит на яблоке", "wall {}×{} is on the apple";
    RAGGED = "длина строки {} равна {}, а первой строки сетки — {}",
        "line {} has length {}, but the grid's first row has {}";
    SYMBOL = "в строке {} сетки посторонний знак «{}»", "line {} of the grid has a stray “{}”";
    BORDER = "в строке {} разорвана рамка из #", "line {} has a gap in the border of #";
    LEFTOVER = "«{}» похоже на часть лабиринта, но стоит отдельно: исправьте или уберите это",
        "“{}” looks like a part of the maze but stands apart from it: correct or remove it";
    NO_WALLS = "«{}» стоит рядом с размером {}×{}, но это не стены после | и не сетка",
        "“{}” stands with the size {}×{}, and is neither walls after | nor a grid";
    OTHER_SIZE = "указан размер {}×{}, а у сетки высота {} и ширина {}",
        "the stated size is {}×{}, but the grid is {} high and {} wide";
    GAP = "пустая строка {} разрывает сетку: уберите её или оставьте один лабиринт",
        "blank line {} splits the grid: remove it, or keep only one maze";
    TWO_MAZES = "в тексте два разных лабиринта: оставьте один",
        "the text has two different mazes: keep only one";
    BAD_LINK = "ссылка испорчена: в ней должны быть правило, размер и клетки",
        "the link is damaged: it must have a rule, a size and the cells";
    LINK_LENGTH = "ссылка оборвана или испорчена: знаков для клеток {}, а нужно {}",
        "the link is cut short or damaged: it has {} characters for the cells, not {}";
    MISSING = "в JSON нет поля «{}»", "the JSON lacks the field “{}”";
    VERSION = "JSON версии {}, а эта программа читает версию 1",
        "the JSON is of version {}, but this program reads version 1";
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
    MissingField(&'static str),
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
