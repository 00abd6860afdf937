//! Versioned JSON documents: the form of every save.

use crate::kit::from_json;
use nanoserde::{DeJson, SerJson};

/// A struct that is saved as a JSON object, with a `version` field added in front.
pub trait Document: SerJson + DeJson {
    /// Raised whenever an older release could no longer read the document.
    const VERSION: u32;

    /// Reads the JSON of an earlier version.
    fn migrate(_version: u32, _json: &str) -> Option<Self> {
        None
    }
}

/// Why a save cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Broken,
    FromNewerRelease,
}

/// The part that all versions of all documents share.
#[derive(DeJson)]
struct Header {
    version: u32,
}

pub(crate) fn encode<T: Document>(document: &T) -> String {
    let object = document.serialize_json();
    let fields = object.strip_prefix('{').expect("a document is a struct").trim_start();
    let comma = if fields.starts_with('}') { "" } else { "," };
    format!("{{\"version\":{}{comma}{fields}", T::VERSION)
}

pub(crate) fn decode<T: Document>(bytes: &[u8]) -> Result<T, Damage> {
    let json = str::from_utf8(bytes).map_err(|_| Damage::Broken)?;
    let Header { version } = from_json(json).map_err(|_| Damage::Broken)?;
    match version.cmp(&T::VERSION) {
        std::cmp::Ordering::Greater => Err(Damage::FromNewerRelease),
        std::cmp::Ordering::Equal => from_json(json).map_err(|_| Damage::Broken),
        std::cmp::Ordering::Less => T::migrate(version, json).ok_or(Damage::Broken),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, DeJson, SerJson, PartialEq)]
    struct Best {
        score: u32,
    }

    impl Document for Best {
        const VERSION: u32 = 2;

        fn migrate(version: u32, json: &str) -> Option<Self> {
            let old: Self = from_json(json).ok()?;
            (version == 1).then_some(Self { score: old.score * 10 })
        }
    }

    #[test]
    fn the_version_decides_how_a_document_is_read() {
        assert_eq!(encode(&Best { score: 5 }), r#"{"version":2,"score":5}"#);
        assert_eq!(decode(br#"{"version":2,"score":5}"#), Ok(Best { score: 5 }));
        assert_eq!(decode(br#"{"version":1,"score":5}"#), Ok(Best { score: 50 }));
        assert_eq!(decode::<Best>(br#"{"version":3}"#), Err(Damage::FromNewerRelease));
        assert_eq!(decode::<Best>(br#"{"score":5}"#), Err(Damage::Broken));
    }
}
