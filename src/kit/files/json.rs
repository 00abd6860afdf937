//! Reading JSON, with errors that name their place. serde_json reads what people write, and
//! nanoserde what the program wrote.

use crate::kit::{Lang, Phrase};
use nanoserde::DeJson;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;

crate::phrases! {
    SYNTAX = "the JSON is broken at line {}, column {}";
    CUT_SHORT = "the JSON is cut short at line {}, column {}";
    WRONG_FIELDS = "the JSON lacks a field or has an unsuitable value near line {}, column {}";
}

/// What is wrong with a JSON text, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsonError {
    cause: Phrase,
    line: usize,
    column: usize,
}

impl JsonError {
    /// The cause and the place, in lower case, to follow a colon.
    pub fn message(&self, lang: Lang) -> String {
        self.cause.fill(lang, &[&self.line, &self.column])
    }

    /// An error at this byte of the text. Columns count characters.
    fn at(text: &str, offset: usize, cause: Phrase) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        Self { cause, line: before.matches('\n').count() + 1, column }
    }
}

/// Reads a save. Unknown fields are skipped. The caller limits the size.
pub fn from_json<T: DeJson>(text: &str) -> Result<T, JsonError> {
    let text = text.trim_start_matches('\u{FEFF}');
    // nanoserde hangs or panics on some broken JSON.
    parse::<IgnoredAny>(text)?;
    T::deserialize_json(text).map_err(|error| JsonError {
        cause: WRONG_FIELDS,
        line: error.line + 1,
        column: error.col + 1,
    })
}

/// The fields of an object that a person or another program wrote, in order and with any repeats.
pub(crate) fn json_fields(text: &str) -> Result<Vec<(String, Value)>, JsonError> {
    parse(text).map(|Fields(fields)| fields)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, JsonError> {
    serde_json::from_str(text).map_err(|error| {
        if error.is_eof() {
            return JsonError::at(text, text.len(), CUT_SHORT);
        }
        let earlier_lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let line_start: usize = earlier_lines.map(str::len).sum();
        JsonError::at(text, (line_start + error.column()).saturating_sub(1), SYNTAX)
    })
}

/// An object's fields. A map would keep only the last of two with one name.
struct Fields(Vec<(String, Value)>);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(field) = object.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Rng;

    #[derive(Debug, DeJson, PartialEq)]
    struct Sample {
        size: u8,
    }

    const BUSY: &str = r#"{"z": [1, -2.5e3, {"a": null, "b": []}, "я\u0416\n\ud83d\ude00", true], "size": 7, "y": {}}"#;

    fn message(text: &str) -> String {
        from_json::<Sample>(text).unwrap_err().message(Lang::ENGLISH)
    }

    #[test]
    fn unknown_fields_and_a_byte_order_mark_are_skipped() {
        assert_eq!(from_json(&format!("\u{FEFF}{BUSY}\n")), Ok(Sample { size: 7 }));
    }

    #[test]
    fn a_persons_fields_are_read_in_any_spelling_and_deep_nesting_is_refused() {
        let fields = json_fields(r#"{"a": 1e+3, "a": 2}"#).unwrap();
        assert_eq!(fields, [("a".to_owned(), 1000.0.into()), ("a".to_owned(), 2.into())]);
        let deep = format!("{{\"a\":{}{},\"size\":7}}", "[".repeat(50_000), "]".repeat(50_000));
        assert!(json_fields(&deep).is_err());
        assert_eq!(from_json(&deep), Ok(Sample { size: 7 }));
    }

    #[test]
    fn errors_name_the_cause_and_the_place() {
        assert_eq!(message("{\"z\":[1,"), "the JSON is cut short at line 1, column 9");
        assert_eq!(message("{\n\"я\":}"), "the JSON is broken at line 2, column 5");
        assert_eq!(message("{\"size\":1} x"), "the JSON is broken at line 1, column 12");
        assert!(message("{\"size\":300}").contains("unsuitable value"));
    }

    #[test]
    fn a_cut_is_always_an_error_and_no_change_panics() {
        for (end, _) in BUSY.char_indices() {
            assert!(from_json::<Sample>(&BUSY[..end]).is_err());
        }
        let (mut rng, letters) = (Rng::new(1), BUSY.chars().collect::<Vec<_>>());
        for _ in 0..20_000 {
            let mut changed = letters.clone();
            for _ in 0..2 {
                changed[rng.below(letters.len())] = letters[rng.below(letters.len())];
            }
            let _ = from_json::<Sample>(&changed.into_iter().collect::<String>());
        }
    }
}
