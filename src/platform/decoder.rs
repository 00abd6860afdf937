//! Turning bytes into text. A page asks the browser instead, which spares it these libraries' tables.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Decodes by the byte order mark, or else in the likeliest encoding.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"ru"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}
