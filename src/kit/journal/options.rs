//! Options in a journal: a value for each field that the player has changed.

use crate::kit::{Document, document, from_json};
use serde_json::{Map, Value};

/// A document's fields by their names, but for its version.
pub type Fields = Map<String, Value>;

pub fn fields_of(options: &impl Document) -> Fields {
    serde_json::from_str(&options.serialize_json()).unwrap_or_default()
}

/// The name and the JSON of each field that differs. A field that is `None` has no JSON, and so
/// becomes `null`.
pub fn changes<'a>(
    before: &'a Fields,
    after: &'a Fields,
) -> impl Iterator<Item = (&'a str, String)> {
    let names = after.keys().chain(before.keys().filter(|name| !after.contains_key(*name)));
    let changed = names.filter(|name| before.get(*name) != after.get(*name));
    changed.map(|name| (&**name, after.get(name).unwrap_or(&Value::Null).to_string()))
}

/// The options with the `chosen` fields in place of those of `old`, or else of the default ones.
/// A field that cannot be read or is not possible is passed over, and spoils no other.
pub fn read<P: Document + Default>(
    old: Option<String>,
    chosen: Vec<(String, String)>,
    is_possible: impl Fn(&P) -> bool,
) -> P {
    let old = old.and_then(|json| document::decode(json.as_bytes()).ok());
    let mut options = old.filter(&is_possible).unwrap_or_default();
    let with = |options: &P, chosen: &[(String, String)]| {
        let mut fields = fields_of(options);
        for (name, json) in chosen {
            fields.insert(name.clone(), serde_json::from_str(json).ok()?);
        }
        from_json(&Value::Object(fields).to_string()).ok().filter(&is_possible)
    };
    // Some fields may be possible only together.
    with(&options, &chosen).unwrap_or_else(|| {
        for field in chosen.chunks(1) {
            if let Some(changed) = with(&options, field) {
                options = changed;
            }
        }
        options
    })
}
