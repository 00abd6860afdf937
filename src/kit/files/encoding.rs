//! Reading text files the way people really save them.

use crate::platform::decoder;

/// Decodes UTF-8, UTF-16 or Windows-1251, drops the byte order mark and makes line ends `\n`.
/// Outside a browser it also recognises prose in other old encodings.
pub fn decode_text(bytes: &[u8]) -> String {
    let text = decoder::decode(bytes, unmarked_utf16(bytes));
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Recognises UTF-16 with no mark, which no decoder does. Every other byte of Latin or Cyrillic
/// text is then 0 or 4.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static str> {
    let pairs = bytes.chunks_exact(2).take(512);
    let has_high_bytes_at = |side: usize| {
        pairs.clone().filter(|pair| matches!(pair[side], 0 | 4)).count() * 2 > pairs.len()
    };
    if has_high_bytes_at(1) { Some("utf-16le") } else { has_high_bytes_at(0).then_some("utf-16be") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::WINDOWS_1251;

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
