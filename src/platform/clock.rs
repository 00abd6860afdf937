//! The local date, on systems that know their time zone.

use crate::kit::Date;
use macroquad::miniquad::date;
use time::UtcOffset;

pub fn today() -> Date {
    let offset = UtcOffset::current_local_offset().unwrap_or(UtcOffset::UTC);
    Date::at(date::now() + f64::from(offset.whole_seconds()))
}
