//! Links to deals: `123` or `day=2030-01-01`, and then perhaps a variant, as in `123/draw3-vegas`.

use super::action::{Order, Source};
use crate::games::patience::model::{Play, Rules, Variant};
use crate::kit::Date;

/// The part of a link after the game's id. A daily deal goes by its day, so that it counts as one.
pub fn write(play: &Play) -> String {
    let (deal_id, rules) = (play.deal_id(), play.table().rules());
    let deal = play.flags.day.map_or(deal_id.number.to_string(), |day| format!("day={day}"));
    match deal_id.variant.text(rules.choices()) {
        variant if variant.is_empty() => deal,
        variant => format!("{deal}/{variant}"),
    }
}

/// What a link asks for, in the `usual` variant unless it names one.
pub fn read(link: &str, rules: &Rules, usual: Variant) -> Option<Order> {
    let link = link.trim_end_matches('/');
    let (deal, variant) = match link.split_once('/') {
        Some((deal, variant)) => (deal, Variant::parse(variant, rules.choices())?),
        None => (link, usual),
    };
    let source = match deal.strip_prefix("day=") {
        Some(day) => Source::Day(Date::parse(day)?),
        None => Source::Number(deal.parse().ok()?),
    };
    Some(Order { variant, source })
}
