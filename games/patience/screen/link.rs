//! Links to deals: `123`, or `123/draw3-vegas`.

use crate::games::patience::model::{Rules, Terms, Variant};

/// The part of a link after the game's id.
pub fn write(terms: Terms, rules: &dyn Rules) -> String {
    match terms.variant.text(rules.choices()) {
        variant if variant.is_empty() => terms.number.to_string(),
        variant => format!("{}/{variant}", terms.number),
    }
}

/// The deal's number, and its variant if the link names one.
pub fn read(link: &str, rules: &dyn Rules) -> Option<(u64, Option<Variant>)> {
    let link = link.trim_end_matches('/');
    match link.split_once('/') {
        Some((number, variant)) => {
            Some((number.parse().ok()?, Some(Variant::parse(variant, rules.choices())?)))
        }
        None => Some((link.parse().ok()?, None)),
    }
}
