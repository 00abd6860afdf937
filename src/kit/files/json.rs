//! A guard in front of nanoserde, which hangs or panics on some broken JSON.

use crate::kit::{Lang, Phrase};
use nanoserde::DeJson;

const MAX_DEPTH: usize = 32;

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
}

/// Reads JSON that came from outside. Unknown fields are skipped. The caller limits the size.
pub fn from_json<T: DeJson>(text: &str) -> Result<T, JsonError> {
    let text = text.trim_start_matches('\u{FEFF}');
    let mut guard = Guard { bytes: text.as_bytes(), at: 0, plus_signs: Vec::new() };
    guard.document().map_err(|cause| {
        let before = &text[..text.floor_char_boundary(guard.at)];
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        JsonError { cause, line: before.matches('\n').count() + 1, column }
    })?;
    // nanoserde cannot read `1e+3`, but `1e03` means the same and moves no column.
    let mut text = text.to_owned();
    guard.plus_signs.iter().for_each(|&at| text.replace_range(at..=at, "0"));
    T::deserialize_json(&text).map_err(|error| JsonError {
        cause: WRONG_FIELDS,
        line: error.line + 1,
        column: error.col + 1,
    })
}

/// Walks the JSON grammar without building anything.
struct Guard<'a> {
    bytes: &'a [u8],
    at: usize,
    /// Where an exponent begins with a plus.
    plus_signs: Vec<usize>,
}

impl Guard<'_> {
    fn document(&mut self) -> Result<(), Phrase> {
        self.value(0)?;
        if self.at == self.bytes.len() { Ok(()) } else { Err(SYNTAX) }
    }

    fn value(&mut self, depth: usize) -> Result<(), Phrase> {
        self.skip_spaces();
        match self.bytes.get(self.at) {
            _ if depth > MAX_DEPTH => return Err(TOO_DEEP),
            Some(b'[') => self.list(b"]", |guard| guard.value(depth + 1))?,
            Some(b'{') => self.list(b"}", |guard| guard.field(depth + 1))?,
            Some(b'"') => self.string()?,
            Some(b't') => self.word(b"true")?,
            Some(b'f') => self.word(b"false")?,
            Some(b'n') => self.word(b"null")?,
            _ => self.number()?,
        }
        self.skip_spaces();
        Ok(())
    }

    fn list(
        &mut self,
        end: &[u8],
        item: impl Fn(&mut Self) -> Result<(), Phrase>,
    ) -> Result<(), Phrase> {
        self.at += 1;
        self.skip_spaces();
        if self.accept(end) {
            return Ok(());
        }
        item(self)?;
        while self.accept(b",") {
            item(self)?;
        }
        self.expect(end)
    }

    fn field(&mut self, depth: usize) -> Result<(), Phrase> {
        self.skip_spaces();
        self.string()?;
        self.skip_spaces();
        self.expect(b":")?;
        self.value(depth)
    }

    fn string(&mut self) -> Result<(), Phrase> {
        self.expect(b"\"")?;
        while !self.accept(b"\"") {
            if !self.accept(b"\\") {
                self.bytes.get(self.at).filter(|&&byte| byte >= b' ').ok_or(self.fault())?;
                self.at += 1;
            } else if self.accept(b"u") {
                (0..4).try_for_each(|_| self.expect(b"0123456789abcdefABCDEF"))?;
            } else {
                self.expect(b"\"\\/bfnrt")?;
            }
        }
        Ok(())
    }

    fn number(&mut self) -> Result<(), Phrase> {
        self.accept(b"-");
        self.digits()?;
        if self.accept(b".") {
            self.digits()?;
        }
        if self.accept(b"eE") {
            if self.accept(b"+") {
                self.plus_signs.push(self.at - 1);
            } else {
                self.accept(b"-");
            }
            self.digits()?;
        }
        Ok(())
    }

    fn digits(&mut self) -> Result<(), Phrase> {
        self.expect(b"0123456789")?;
        while self.accept(b"0123456789") {}
        Ok(())
    }

    fn word(&mut self, word: &[u8]) -> Result<(), Phrase> {
        word.chunks(1).try_for_each(|letter| self.expect(letter))
    }

    fn skip_spaces(&mut self) {
        while self.accept(b" \t\r\n") {}
    }

    /// Steps over the next byte if it is one of `choices`.
    fn accept(&mut self, choices: &[u8]) -> bool {
        let found = self.bytes.get(self.at).is_some_and(|byte| choices.contains(byte));
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, choices: &[u8]) -> Result<(), Phrase> {
        if self.accept(choices) { Ok(()) } else { Err(self.fault()) }
    }

    fn fault(&self) -> Phrase {
        if self.at < self.bytes.len() { SYNTAX } else { CUT_SHORT }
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

    const BUSY: &str = r#"{"z": [1, -2.5e+3, {"a": null, "b": []}, "я\u0416\n\ud83d\ude00", true], "size": 7, "y": {}}"#;

    fn message(text: &str) -> String {
        from_json::<Sample>(text).unwrap_err().message(Lang::En)
    }

    #[test]
    fn unknown_fields_and_a_byte_order_mark_are_skipped() {
        assert_eq!(from_json(&format!("\u{FEFF}{BUSY}\n")), Ok(Sample { size: 7 }));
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
