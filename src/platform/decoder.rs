//! Turning bytes into text. A page asks the browser instead, which spares it these libraries' tables.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1251};
use std::collections::BTreeSet;

/// With fewer different bytes above ASCII than this, the detector misreads Windows-1251.
const ENOUGH_TO_DETECT: usize = 16;

/// Decodes by the byte order mark, or else the encoding with this label, or else the likeliest.
pub fn decode(bytes: &[u8], label: Option<&str>) -> String {
    let named = label.and_then(|label| Encoding::for_label(label.as_bytes()));
    let (text, ..) = named.unwrap_or_else(|| detect(bytes)).decode(bytes);
    text.into_owned()
}

/// The likeliest encoding. A file with too few letters to tell, such as a maze, is Windows-1251.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(Some(b"ru"), Utf8Detection::Allow);
    let letters = BTreeSet::from_iter(bytes.iter().filter(|byte| !byte.is_ascii()));
    if guess == UTF_8 || letters.len() >= ENOUGH_TO_DETECT { guess } else { WINDOWS_1251 }
}
