//! A level's text map. docs/levels.md describes it for authors.

use std::fmt;

use crate::games::snake::rules::{Cell, Edge, Field, Rival, Snake};
use crate::kit::Direction;

/// The columns and rows of every map. It is turned to fit an upright phone.
const SIZE: (i16, i16) = (17, 11);
const START_LENGTH: usize = 3;

/// Why a chapter's file cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub struct MapError {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for MapError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.cause)
    }
}

/// A key, and the gates that it opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    /// 0 to 2, for the letters `a` to `c`.
    pub colour: usize,
    pub key: Cell,
    pub gates: Vec<Cell>,
}

/// A level as it stands before the first step.
#[derive(Debug, PartialEq, Eq)]
pub struct Map {
    /// Names it in saves, so it never changes.
    pub id: String,
    /// The most steps that earn a star.
    pub par: u32,
    pub field: Field,
    /// The player's, and the rival's if there is one.
    pub snakes: Vec<Snake>,
    pub rival: Option<Rival>,
    /// The meals that open the burrow.
    pub goal: u32,
    pub walls: Vec<Cell>,
    /// Each crop of apples ripens when the one before it has been eaten.
    pub crops: Vec<Vec<Cell>>,
    pub star: Cell,
    pub burrow: Cell,
    pub locks: Vec<Lock>,
    pub hedgehogs: Vec<(Cell, Direction)>,
    pub mice: Vec<Cell>,
}

/// A line with its number.
type Line<'a> = (usize, &'a str);

fn error<T>(line: usize, cause: impl Into<String>) -> Result<T, MapError> {
    Err(MapError { line, cause: cause.into() })
}

/// Reads the levels of one chapter's file.
pub fn parse_chapter(text: &str) -> Result<Vec<Map>, MapError> {
    let lines = (1..).zip(text.trim_start_matches('\u{FEFF}').lines().map(str::trim));
    let lines: Vec<Line> =
        lines.filter(|(_, it)| !it.is_empty() && !it.starts_with("//")).collect();
    let mut maps: Vec<Map> = Vec::new();
    for level in lines.chunk_by(|_, (_, next)| !next.starts_with('[')) {
        let map = Map::parse(level)?;
        if maps.iter().any(|earlier| earlier.id == map.id) {
            return error(level[0].0, format!("there is a level [{}] already", map.id));
        }
        maps.push(map);
    }
    if maps.is_empty() { error(1, "there is no level") } else { Ok(maps) }
}

impl Map {
    fn parse(lines: &[Line]) -> Result<Self, MapError> {
        let (first, heading) = lines[0];
        let id = heading.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let is_plain = |id: &&str| id.bytes().all(|it| it.is_ascii_lowercase() || it == b'-');
        let Some(id) = id.filter(is_plain).filter(|id| !id.is_empty()) else {
            return error(first, "a level begins with a name such as [long-way]");
        };
        let (settings, rows): (Vec<Line>, Vec<Line>) =
            lines[1..].iter().partition(|(_, line)| line.contains(':'));
        let settings = Settings::parse(&settings)?;
        let grid = Grid::parse(first, &rows)?;
        let Some(par) = settings.par else { return error(first, "`steps:` is missing") };
        let portals = [grid.portals('o')?, grid.portals('x')?];
        let field = Field { portals, ..Field::new(SIZE.0, SIZE.1, settings.edge) };
        let crops = grid.crops()?;
        let mice = grid.all("m");
        let walkers = |sign, way| grid.all(sign).into_iter().map(move |cell| (cell, way));
        let hedgehogs: Vec<_> =
            walkers("-", Direction::Right).chain(walkers("|", Direction::Down)).collect();
        let mut snakes = vec![grid.snake(field, "^>v<", "the snake")?];
        let goal = match (settings.rival, settings.goal) {
            (Some(_), _) if !mice.is_empty() || !hedgehogs.is_empty() => {
                return error(first, "a rival cannot share a level with mice or hedgehogs");
            }
            (Some(_), Some(goal)) if !crops.is_empty() => {
                snakes.push(grid.snake(field, "URDL", "the rival")?);
                goal
            }
            (None, None) if grid.all("URDL").is_empty() => {
                (crops.iter().flatten().count() + mice.len()) as u32
            }
            _ => return error(first, "a rival needs `rival:`, `goal:`, its head and some apples"),
        };
        if goal == 0 {
            return error(first, "there is nothing to eat");
        }
        Ok(Self {
            id: id.into(),
            par,
            field,
            snakes,
            rival: settings.rival,
            goal,
            walls: grid.all("#"),
            crops,
            star: grid.one("*", "the star")?,
            burrow: grid.one("@", "the burrow")?,
            locks: grid.locks()?,
            hedgehogs,
            mice,
        })
    }
}

/// The `name: value` lines of a level.
struct Settings {
    par: Option<u32>,
    goal: Option<u32>,
    rival: Option<Rival>,
    edge: Edge,
}

impl Settings {
    fn parse(lines: &[Line]) -> Result<Self, MapError> {
        let mut settings = Self { par: None, goal: None, rival: None, edge: Edge::Wall };
        for &(line, text) in lines {
            let (name, value) = text.split_once(':').unwrap_or_default();
            let (name, value) = (name.trim(), value.trim());
            let number = value.parse().ok().filter(|number| (1..1000).contains(number));
            match (name, value) {
                ("steps", _) if number.is_some() => settings.par = number,
                ("goal", _) if number.is_some() => settings.goal = number,
                ("steps" | "goal", _) => return error(line, "expected a number from 1 to 999"),
                ("edge", "open") => settings.edge = Edge::Wrap,
                ("edge", _) => return error(line, "`edge:` can only be `open`"),
                ("rival", "easy" | "medium" | "hard") => settings.rival = Rival::from_id(value),
                ("rival", _) => return error(line, "expected `easy`, `medium` or `hard`"),
                _ => return error(line, format!("there is no setting `{name}`")),
            }
        }
        Ok(settings)
    }
}

/// The signs of a map, with the lines that they came from.
struct Grid {
    /// The line of the level's name.
    heading: usize,
    rows: Vec<(usize, Vec<char>)>,
}

impl Grid {
    const SIGNS: &str = ".#*@^>v<URDL123456abcABCox-|m";

    fn parse(heading: usize, rows: &[Line]) -> Result<Self, MapError> {
        for &(line, row) in rows {
            if let Some(sign) = row.chars().find(|&sign| !Self::SIGNS.contains(sign)) {
                return error(line, format!("`{sign}` stands for nothing"));
            }
            if row.len() != SIZE.0 as usize {
                return error(line, format!("a row has {} cells, not {}", SIZE.0, row.len()));
            }
        }
        if rows.len() != SIZE.1 as usize {
            return error(heading, format!("a map has {} rows, not {}", SIZE.1, rows.len()));
        }
        let rows = rows.iter().map(|&(line, row)| (line, row.chars().collect())).collect();
        Ok(Self { heading, rows })
    }

    fn sign(&self, cell: Cell) -> char {
        self.rows[cell.y as usize].1[cell.x as usize]
    }

    fn line(&self, cell: Cell) -> usize {
        self.rows[cell.y as usize].0
    }

    /// The cells with any of these signs.
    fn all(&self, signs: &str) -> Vec<Cell> {
        let cells = Field::new(SIZE.0, SIZE.1, Edge::Wall).cells();
        cells.filter(|&cell| signs.contains(self.sign(cell))).collect()
    }

    fn one(&self, signs: &str, name: &str) -> Result<Cell, MapError> {
        match self.all(signs)[..] {
            [cell] => Ok(cell),
            [] => error(self.heading, format!("{name} (`{signs}`) is missing")),
            [_, second, ..] => error(self.line(second), format!("{name} is there twice")),
        }
    }

    /// The snake whose head is one of `signs`, which are in the order of [`Direction::ALL`].
    fn snake(&self, field: Field, signs: &str, name: &str) -> Result<Snake, MapError> {
        let head = self.one(signs, name)?;
        let way = Direction::ALL[signs.find(self.sign(head)).unwrap_or(0)];
        let snake = Snake::along(field, head, &[way; START_LENGTH - 1], 0);
        let has_room = |snake: &Snake| snake.cells().skip(1).all(|cell| self.sign(cell) == '.');
        match snake.filter(has_room) {
            Some(snake) => Ok(snake),
            None => error(self.line(head), format!("{name} needs two empty cells behind its head")),
        }
    }

    fn portals(&self, sign: char) -> Result<Option<[Cell; 2]>, MapError> {
        let (pair, all) = (self.all(&sign.to_string()), self.all("ox"));
        let touches = |cell: &&Cell| all.iter().any(|other| cell.steps_to(*other) == 1);
        match (&pair[..], pair.iter().find(touches)) {
            (_, Some(&cell)) => error(self.line(cell), "two portals touch"),
            ([], _) => Ok(None),
            (&[first, second], _) => Ok(Some([first, second])),
            ([.., last], _) => error(self.line(*last), format!("portals `{sign}` come in a pair")),
        }
    }

    fn crops(&self) -> Result<Vec<Vec<Cell>>, MapError> {
        let mut crops: Vec<_> = (1..=6).map(|crop| self.all(&crop.to_string())).collect();
        let count = crops.iter().take_while(|crop| !crop.is_empty()).count();
        match crops.split_off(count).concat().first() {
            Some(&cell) => error(self.line(cell), format!("there are no apples `{}`", count + 1)),
            None => Ok(crops),
        }
    }

    fn locks(&self) -> Result<Vec<Lock>, MapError> {
        let mut locks = Vec::new();
        for (colour, (key, gate)) in [("a", "A"), ("b", "B"), ("c", "C")].into_iter().enumerate() {
            let gates = self.all(gate);
            if !gates.is_empty() {
                locks.push(Lock { colour, key: self.one(key, "a gate's key")?, gates });
            } else if let Some(&cell) = self.all(key).first() {
                return error(self.line(cell), format!("the key `{key}` has no gate `{gate}`"));
            }
        }
        Ok(locks)
    }
}
