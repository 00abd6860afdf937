//! Reading text files the way people really save them.

use crate::platform::decoder;

/// Decodes UTF-8, UTF-16 or Windows-1251, drops the byte order mark and makes line ends `\n`.
/// Outside a browser it also recognises prose in other old encodings.
pub fn decode_text(bytes: &[u8]) -> String {
    // A NUL is padding, or half of a Latin letter in UTF-16 with no mark.
    let text = decoder::decode(bytes).replace('\0', "");
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    text.replace("\r\n", "\n").replace('\r', "\n")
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
            b"\xA8\xE6 \xB91\r\n\xFF\r".into(),
        ] {
            assert_eq!(decode_text(&bytes), "Ёж №1\nя\n", "{bytes:?}");
        }
    }

    #[test]
    fn latin_text_in_utf_16_needs_no_mark() {
        assert_eq!(decode_text(b"5\0x\09\0\r\0\n\0"), "5x9\n");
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
