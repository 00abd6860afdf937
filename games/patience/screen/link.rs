//! Links to deals: `123`, or `123/draw3-vegas`.

use crate::games::patience::model::{Play, Rules, Variant};

/// The part of a link after the game's id.
pub fn write(play: &Play) -> String {
    let (deal_id, rules) = (play.deal_id(), play.table().rules());
    match deal_id.variant.text(rules.choices()) {
        variant if variant.is_empty() => deal_id.number.to_string(),
        variant => format!("{}/{variant}", deal_id.number),
    }
}

/// The deal's number, and its variant if the link names one.
pub fn read(link: &str, rules: &Rules) -> Option<(u64, Option<Variant>)> {
    let link = link.trim_end_matches('/');
    match link.split_once('/') {
        Some((number, variant)) => {
            Some((number.parse().ok()?, Some(Variant::parse(variant, rules.choices())?)))
        }
        None => Some((link.parse().ok()?, None)),
    }
}
