//! Turning bytes into text with the browser's own decoders, which have to be told the encoding.

use super::page;

/// Decodes by the byte order mark, or else as UTF-8 or Windows-1251.
pub fn decode(bytes: &[u8]) -> String {
    let label = match bytes {
        [0xFF, 0xFE, ..] => "utf-16le",
        [0xFE, 0xFF, ..] => "utf-16be",
        _ if bytes.starts_with(b"\xEF\xBB\xBF") || str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "windows-1251",
    };
    page::decode(bytes, label)
}
