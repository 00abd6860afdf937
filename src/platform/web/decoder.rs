//! Turning bytes into text with the browser's own decoders.

use super::page;

/// Decodes by the byte order mark, or else the encoding with this label, or else as UTF-8 or
/// Windows-1251.
pub fn decode(bytes: &[u8], label: Option<&str>) -> String {
    let label = match (bytes, label) {
        ([0xFF, 0xFE, ..], _) => "utf-16le",
        ([0xFE, 0xFF, ..], _) => "utf-16be",
        ([0xEF, 0xBB, 0xBF, ..], _) => "utf-8",
        (_, Some(label)) => label,
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "windows-1251",
    };
    page::decode(bytes, label)
}
