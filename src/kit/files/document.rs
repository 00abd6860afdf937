//! Versioned JSON documents: the form of every save.

use crate::kit::from_json;
use nanoserde::{DeJson, SerJson};

/// Nothing larger is read as a save.
const MAX_BYTES: usize = 4 << 20;

/// Ends the JSON of a game in progress that has nothing to continue.
const FINISHED: &str = "\"nothing_to_continue\":true}";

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
    let json = str::from_utf8(bytes).ok().filter(|json| json.len() <= MAX_BYTES);
    let json = json.ok_or(Damage::Broken)?;
    let Header { version } = from_json(json).map_err(|_| Damage::Broken)?;
    match version.cmp(&T::VERSION) {
        std::cmp::Ordering::Greater => Err(Damage::FromNewerRelease),
        std::cmp::Ordering::Equal => from_json(json).map_err(|_| Damage::Broken),
        std::cmp::Ordering::Less => T::migrate(version, json).ok_or(Damage::Broken),
    }
}

/// Whether these bytes could be some release's document.
pub(crate) fn has_version(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|json| from_json::<Header>(json).is_ok())
}

/// Adds a field to an encoded game in progress, which says that it has nothing to continue.
pub(crate) fn mark_finished(json: &mut String) {
    json.pop();
    json.push(',');
    json.push_str(FINISHED);
}

/// Whether [`mark_finished`] has marked a stored game. It is quick, since it parses nothing.
pub(crate) fn is_finished(game: &[u8]) -> bool {
    game.trim_ascii_end().ends_with(FINISHED.as_bytes())
}

/// A game's settings, statistics and records. Two running copies may both change it.
pub trait Profile: Document + Default {
    /// Adds our change, from `before` to `self`, to `theirs`, which another copy has stored.
    ///
    /// Counters use [`merge_count`], settings use [`merge_setting`], records keep the better, and
    /// lists are joined by a key that is the same on every device. If only one side has changed
    /// `before`, the result is that side.
    ///
    /// Loading a progress file uses this too, and `before` may then be the default.
    fn merge(&self, before: &Self, theirs: Self) -> Self;
}

/// Our value of a setting if we changed it, otherwise the other copy's.
pub fn merge_setting<T: Clone + PartialEq>(ours: &T, before: &T, theirs: T) -> T {
    if ours == before { theirs } else { ours.clone() }
}

/// The other copy's count, raised or lowered by as much as we changed ours.
pub fn merge_count(ours: u32, before: u32, theirs: u32) -> u32 {
    let sum = (u64::from(ours) + u64::from(theirs)).saturating_sub(before.into());
    sum.try_into().unwrap_or(u32::MAX)
}

/// [`Profile::merge`] over stored bytes, where `None` stands for the default profile.
pub(crate) type Merge =
    fn(ours: &[u8], before: Option<&[u8]>, theirs: Option<&[u8]>) -> Result<Vec<u8>, Damage>;

pub(crate) fn merge<T: Profile>(
    ours: &[u8],
    before: Option<&[u8]>,
    theirs: Option<&[u8]>,
) -> Result<Vec<u8>, Damage> {
    let read = |bytes: Option<&[u8]>| bytes.map_or_else(|| Ok(T::default()), decode);
    let merged = read(Some(ours))?.merge(&read(before)?, read(theirs)?);
    Ok(encode(&merged).into_bytes())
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
    fn a_count_takes_a_rise_or_a_reset_and_stays_in_range() {
        assert_eq!(merge_count(12, 10, 15), 17);
        assert_eq!(merge_count(0, 10, 15), 5);
        assert_eq!(merge_count(0, 10, 3), 0);
        assert_eq!(merge_count(u32::MAX, 0, 1), u32::MAX);
    }

    #[test]
    fn a_document_over_4_mb_or_over_32_deep_is_damaged() {
        let with = |extra: String| format!(r#"{{"version":2,"score":5,"extra":{extra}}}"#);
        let nested = |depth: usize| with("[".repeat(depth - 1) + &"]".repeat(depth - 1));
        assert_eq!(decode(nested(32).as_bytes()), Ok(Best { score: 5 }));
        assert_eq!(decode::<Best>(nested(33).as_bytes()), Err(Damage::Broken));
        let padded = with("1".to_owned()) + &" ".repeat(4 << 20);
        assert_eq!(decode::<Best>(padded.as_bytes()), Err(Damage::Broken));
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
