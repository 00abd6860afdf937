//! The local time, on systems that know their time zone.

use macroquad::miniquad::date;
use time::UtcOffset;

pub fn local_seconds() -> f64 {
    let offset = UtcOffset::current_local_offset().unwrap_or(UtcOffset::UTC);
    date::now() + f64::from(offset.whole_seconds())
}
