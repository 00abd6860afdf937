//! `{"version":1,"width":3,"height":2,"walls":[[2,1]]}`

#![expect(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

use super::{FormatError, Maze, build, field};
use crate::kit::from_json;
use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerJson, SerJsonState};
use std::str::Chars;

const VERSION: i64 = 1;

/// A whole number. Scripts and spreadsheets may write it as `3.0`.
#[derive(Clone, Copy)]
struct Whole(i64);

impl DeJson for Whole {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let number = f64::de_json(state, input)?;
        if number.fract() == 0.0 { Ok(Self(number as i64)) } else { Err(state.err_type("whole")) }
    }
}

impl SerJson for Whole {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        self.0.ser_json(depth, state);
    }
}

/// The file as it is written. Its fields are optional so that a missing one can be named.
#[derive(DeJson, SerJson)]
struct Document {
    version: Option<Whole>,
    width: Option<Whole>,
    height: Option<Whole>,
    /// Each a column and a row. Lists rather than pairs, so that a wrong one can be named.
    walls: Option<Vec<Vec<Whole>>>,
}

/// The one field that every version has.
#[derive(DeJson)]
struct Header {
    version: Option<Whole>,
}

pub fn write(maze: &Maze) -> String {
    let whole = |number: usize| Whole(number as i64);
    let walls = maze.walls().map(|wall| vec![whole(wall.column + 1), whole(wall.row + 1)]);
    let document = Document {
        version: Some(Whole(VERSION)),
        width: Some(whole(maze.size().width())),
        height: Some(whole(maze.size().height())),
        walls: Some(walls.collect()),
    };
    document.serialize_json()
}

/// Reads the JSON object in `text`, if there is one, and gives the text around it too.
pub fn read(text: &str) -> Option<(Result<Maze, FormatError>, String)> {
    let indent = text.len() - text.trim_start().len();
    let opens_object = |&(at, _): &(usize, &str)| {
        text[at + 1..].trim_start().starts_with(['"', '“', '«']) || at == indent
    };
    let (start, _) = text.match_indices('{').find(opens_object)?;
    let end = text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1);
    let mut object = text[start..end].to_owned();
    if object[1..].trim_start().starts_with("\"\"") {
        // A spreadsheet's cell doubles its quotes.
        object = object.replace("\"\"", "\"");
    } else if !object.contains('"') {
        object = object.replace(['“', '”', '«', '»'], "\"");
    }
    // Blanks take the place of the text above, so that an error keeps its line and column.
    let above = text[..start].chars().map(|letter| if letter == '\n' { '\n' } else { ' ' });
    let maze = parse(&(above.collect::<String>() + &object));
    Some((maze, format!("{}\n{}", &text[..start], &text[end..])))
}

fn parse(text: &str) -> Result<Maze, FormatError> {
    let header: Header = from_json(text).map_err(FormatError::Json)?;
    let Whole(version) = header.version.ok_or(FormatError::MissingField("version"))?;
    if version != VERSION {
        return Err(FormatError::Version(version));
    }
    let document: Document = from_json(text).map_err(FormatError::Json)?;
    let Whole(width) = document.width.ok_or(FormatError::MissingField("width"))?;
    let Whole(height) = document.height.ok_or(FormatError::MissingField("height"))?;
    let walls = document.walls.ok_or(FormatError::MissingField("walls"))?;
    let mut maze = field(height, width)?;
    for (wall, number) in walls.iter().zip(1..) {
        let &[Whole(column), Whole(row)] = wall.as_slice() else {
            return Err(FormatError::BadWall { number, text: wall.serialize_json() });
        };
        build(&mut maze, column, row)?;
    }
    Ok(maze)
}
