//! A guard in front of nanoserde, which hangs or panics on some broken JSON.

use crate::kit::{Lang, Phrase};
use nanoserde::DeJson;
use serde::de::IgnoredAny;

const MAX_DEPTH: usize = 32;
const BEFORE_A_NUMBER: [char; 7] = [':', '[', ',', ' ', '\t', '\r', '\n'];

crate::phrases! {
    SYNTAX = "ошибка в JSON: строка {}, позиция {}", "the JSON is broken at line {}, column {}";
    CUT_SHORT = "JSON обрывается: строка {}, позиция {}", "the JSON is cut short at line {}, column {}";
    TOO_DEEP = "в JSON слишком много вложений: строка {}, позиция {}",
        "the JSON is nested too deeply at line {}, column {}";
    WRONG_FIELDS = "в JSON нет нужного поля или значение не подходит: строка {}, позиция {}",
        "the JSON lacks a field or has an unsuitable value near line {}, column {}";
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

/// Reads JSON that came from outside. Unknown fields are skipped. The caller limits the size.
pub fn from_json<T: DeJson>(text: &str) -> Result<T, JsonError> {
    let text = text.trim_start_matches('\u{FEFF}');
    let prepared = prepare(text)?;
    check_syntax(&prepared)?;
    T::deserialize_json(&prepared).map_err(|error| JsonError {
        cause: WRONG_FIELDS,
        line: error.line + 1,
        column: error.col + 1,
    })
}

fn check_syntax(text: &str) -> Result<(), JsonError> {
    let Err(error) = serde_json::from_str::<IgnoredAny>(text) else { return Ok(()) };
    if error.is_eof() {
        return Err(JsonError::at(text, text.len(), CUT_SHORT));
    }
    let earlier_lines = text.split_inclusive('\n').take(error.line() - 1);
    let line_start: usize = earlier_lines.map(str::len).sum();
    Err(JsonError::at(text, (line_start + error.column()).saturating_sub(1), SYNTAX))
}

/// Refuses deep nesting, and respells the numbers that one of the two libraries would refuse.
///
/// nanoserde cannot read `1e+3`, so it becomes `1e03`. serde_json refuses `07`, which people type,
/// so it becomes ` 7`. Neither change moves a column.
fn prepare(text: &str) -> Result<String, JsonError> {
    let mut prepared = String::with_capacity(text.len());
    let mut depth = 0_usize;
    let mut is_in_string = false;
    let mut is_escaped = false;
    for (offset, mut letter) in text.char_indices() {
        match letter {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            '[' | '{' if depth == MAX_DEPTH => return Err(JsonError::at(text, offset, TOO_DEEP)),
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            '+' if prepared.ends_with(['e', 'E']) && starts_with_digit(&text[offset + 1..]) => {
                letter = '0';
            }
            '0' if prepared.ends_with(BEFORE_A_NUMBER)
                && starts_with_digit(&text[offset + 1..]) =>
            {
                letter = ' ';
            }
            _ => {}
        }
        prepared.push(letter);
    }
    Ok(prepared)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Rng;

    #[derive(Debug, DeJson, PartialEq)]
    struct Sample {
        size: u8,
    }

    const BUSY: &str = r#"{"z": [1, -2.5e+3, {"a": null, "b": []}, "я\u0416\n\ud83d\ude00", true], "size": 7, "y": {}}"#;

    fn message(text: &str) -> String {
        from_json::<Sample>(text).unwrap_err().message(Lang::En)
    }

    #[test]
    fn unknown_fields_and_a_byte_order_mark_are_skipped() {
        assert_eq!(from_json(&format!("\u{FEFF}{BUSY}\n")), Ok(Sample { size: 7 }));
    }

    #[test]
    fn a_number_may_start_with_zeros_and_text_is_left_alone() {
        assert_eq!(from_json(r#"{"size":007}"#), Ok(Sample { size: 7 }));
        assert_eq!(from_json(r#"[100, 0, 01]"#), Ok(vec![100_u8, 0, 1]));
        assert_eq!(from_json(r#"["\" 01 e+1"]"#), Ok(vec!["\" 01 e+1".to_owned()]));
    }

    #[test]
    fn errors_name_the_cause_and_the_place() {
        assert_eq!(message("{\"z\":[1,"), "the JSON is cut short at line 1, column 9");
        assert_eq!(message("{\n\"я\":}"), "the JSON is broken at line 2, column 5");
        assert_eq!(message("{\"size\":1} x"), "the JSON is broken at line 1, column 12");
        assert!(message(&"[".repeat(100_000)).contains("nested too deeply"));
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
            let _ = from_json::<Sample>(&String::from_iter(changed));
        }
    }
}
