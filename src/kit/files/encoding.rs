//! Reading text files the way people really save them.

/// Windows-1251 from 0x80 to 0xBF; the letters after that are in Unicode's order.
const CP1251: &str =
    "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\u{FFFD}™љ›њќћџ\u{A0}ЎўЈ¤Ґ¦§Ё©Є«¬\u{AD}®Ї°±Ііґµ¶·ё№є»јЅѕї";

/// Decodes UTF-8, UTF-16 or Windows-1251, drops the byte order mark and makes line ends `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, ..] => String::from_utf8_lossy(bytes).into_owned(),
        _ if has_high_bytes_at(1, bytes) => utf16(bytes, u16::from_le_bytes),
        _ if has_high_bytes_at(0, bytes) => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| windows_1251(bytes), str::to_owned),
    };
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// In UTF-16 with no mark, every other byte of Latin or Cyrillic text is 0 or 4.
fn has_high_bytes_at(parity: usize, bytes: &[u8]) -> bool {
    let pairs = bytes.chunks_exact(2).take(512);
    pairs.clone().filter(|pair| matches!(pair[parity], 0 | 4)).count() * 2 > pairs.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])))
        .map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn windows_1251(bytes: &[u8]) -> String {
    let upper: Vec<char> = CP1251.chars().chain('А'..='я').collect();
    let letter = |byte: u8| byte.checked_sub(0x80).map_or(byte.into(), |n| upper[usize::from(n)]);
    bytes.iter().copied().map(letter).collect()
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
    fn windows_1251_has_a_letter_for_every_byte() {
        assert_eq!(windows_1251(&(0..=255).collect::<Vec<u8>>()).chars().count(), 256);
    }
}
