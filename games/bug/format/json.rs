//! `{"version":1,"width":3,"height":2,"rule":"buglab","walls":[[2,1]]}`, where the rule may be missing.

use super::{FormatError, Maze, Rule, build, field};
use crate::kit::json_fields;
use nanoserde::SerJson;
use serde_json::Value;

const VERSION: i64 = 1;

/// A maze and its rule, or what is wrong.
type Found = Result<(Maze, Option<Rule>), FormatError>;

/// The file as it is written.
#[derive(SerJson)]
struct Document {
    version: i64,
    width: usize,
    height: usize,
    rule: Option<String>,
    /// Each a column and a row.
    walls: Vec<[usize; 2]>,
}

pub fn write(maze: &Maze, rule: Option<Rule>) -> String {
    let document = Document {
        version: VERSION,
        width: maze.size().width(),
        height: maze.size().height(),
        rule: rule.map(|rule| rule.name().to_owned()),
        walls: maze.walls().map(|wall| [wall.column + 1, wall.row + 1]).collect(),
    };
    document.serialize_json()
}

/// Reads the JSON object in `text`, if there is one, and gives the text around it too.
pub fn read(text: &str) -> Option<(Found, String)> {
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

fn parse(text: &str) -> Found {
    let fields = json_fields(text).map_err(FormatError::Json)?;
    let get = |name: &'static str| {
        let mut values = fields.iter().filter(|(key, _)| key == name).map(|(_, value)| value);
        let first = values.next().ok_or(FormatError::MissingField(name))?;
        if values.all(|other| other == first) {
            Ok(first)
        } else {
            Err(FormatError::Repeated(name))
        }
    };
    let number = |name| whole(get(name)?).ok_or(FormatError::BadField(name));
    let version = number("version")?;
    if version != VERSION {
        return Err(FormatError::Version(version));
    }
    let (width, height) = (number("width")?, number("height")?);
    let walls = get("walls")?.as_array().ok_or(FormatError::BadField("walls"))?;
    let mut maze = field(height, width)?;
    for (wall, number) in walls.iter().zip(1..) {
        let numbers =
            wall.as_array().and_then(|it| it.iter().map(whole).collect::<Option<Vec<_>>>());
        let Some(&[column, row]) = numbers.as_deref() else {
            return Err(FormatError::BadWall { number, text: wall.to_string() });
        };
        build(&mut maze, column, row)?;
    }
    let rule = match get("rule") {
        Ok(Value::Null) | Err(FormatError::MissingField(_)) => None,
        name => Some(name?.as_str().and_then(Rule::from_name).ok_or(FormatError::BadRule)?),
    };
    Ok((maze, rule))
}

/// Scripts and spreadsheets may write a whole number as `3.0`.
fn whole(value: &Value) -> Option<i64> {
    value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64)
}
