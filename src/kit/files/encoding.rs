//! Reading text files the way people really save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use std::collections::BTreeSet;

/// With fewer different bytes above ASCII than this, the detector misreads Windows-1251.
const ENOUGH_TO_DETECT: usize = 16;

/// Decodes UTF-8, UTF-16, Windows-1251 or another old encoding, drops the byte order mark and makes
/// line ends `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    let encoding = unmarked_utf16(bytes).unwrap_or_else(|| detect(bytes));
    // A byte order mark overrules the encoding.
    let (text, ..) = encoding.decode(bytes);
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The likeliest encoding. A file with too few letters to tell, such as a maze, is Windows-1251.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(Some(b"ru"), Utf8Detection::Allow);
    let letters = BTreeSet::from_iter(bytes.iter().filter(|byte| !byte.is_ascii()));
    if guess == UTF_8 || letters.len() >= ENOUGH_TO_DETECT { guess } else { WINDOWS_1251 }
}

/// Recognises UTF-16 with no mark, which the detector never reports. Every other byte of Latin or
/// Cyrillic text is then 0 or 4.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes.chunks_exact(2).take(512);
    let has_high_bytes_at = |side: usize| {
        pairs.clone().filter(|pair| matches!(pair[side], 0 | 4)).count() * 2 > pairs.len()
    };
    if has_high_bytes_at(1) { Some(UTF_16LE) } else { has_high_bytes_at(0).then_some(UTF_16BE) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let saved = "Ёж №1\r\nя\r";
        let wide = |mark: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("{mark}{saved}").encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            saved.into(),
            format!("\u{FEFF}{saved}").into(),
            wide("\u{FEFF}", u16::to_le_bytes),
            wide("\u{FEFF}", u16::to_be_bytes),
            wide("", u16::to_le_bytes),
            wide("", u16::to_be_bytes),
            b"\xA8\xE6 \xB91\r\n\xFF\r".into(),
        ] {
            assert_eq!(decode_text(&bytes), "Ёж №1\nя\n", "{bytes:?}");
        }
    }

    #[test]
    fn even_a_few_letters_of_windows_1251_are_read() {
        for text in ["5х5|2х2", "#####\n#···#\n#·#·#\n#####", "Да", "ёж", "В.#\n..С", "АС 2Н КС"]
        {
            assert_eq!(decode_text(&WINDOWS_1251.encode(text).0), text);
        }
    }

    #[test]
    fn prose_is_read_in_any_russian_encoding() {
        let text = "Змейка ест яблоки и растёт. Управляйте стрелками.";
        for encoding in [WINDOWS_1251, encoding_rs::IBM866, encoding_rs::KOI8_R] {
            assert_eq!(decode_text(&encoding.encode(text).0), text, "{}", encoding.name());
        }
        let capitals = text.to_uppercase();
        assert_eq!(decode_text(&WINDOWS_1251.encode(&capitals).0), capitals);
    }
}
