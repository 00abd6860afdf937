//! Days of the calendar.

use std::fmt;
use std::time::Duration;

/// 1 January 1970 as a Julian day number.
const FIRST_DAY: i32 = 2_440_588;
const SECONDS_IN_A_DAY: f64 = 86_400.0;

/// A day of the calendar, from the year 1970 to 9999. It is written as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(time::Date);

impl Date {
    /// The day with this year, month and day, the last two from 1, if there is one.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = time::Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date =
            time::Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?);
        Self::from_julian_day(date.ok()?.to_julian_day())
    }

    /// Reads a date as it is written.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// The day that a clock shows, given its seconds since 1970 began.
    pub(crate) fn at(seconds: f64) -> Self {
        let days = (seconds / SECONDS_IN_A_DAY).max(0.0) as i32;
        Self::from_julian_day(FIRST_DAY.saturating_add(days)).unwrap_or(Self(time::Date::MAX))
    }

    /// How long it is until such a clock shows the next day.
    pub(crate) fn time_to_next(seconds: f64) -> Duration {
        let left = SECONDS_IN_A_DAY - seconds.rem_euclid(SECONDS_IN_A_DAY);
        Duration::try_from_secs_f64(left).unwrap_or(Duration::MAX)
    }

    /// The day that is this many later, or earlier if the number is negative.
    pub fn plus_days(self, days: i32) -> Option<Self> {
        Self::from_julian_day(self.0.to_julian_day().checked_add(days)?)
    }

    /// Every day of its month.
    pub fn days_of_month(self) -> impl Iterator<Item = Self> + Clone {
        let (year, month, _) = self.year_month_day();
        (1..=31).filter_map(move |day| Self::new(year, month, day))
    }

    /// The day with this [`Date::number`].
    pub(crate) fn numbered(number: u32) -> Option<Self> {
        Self::from_julian_day(FIRST_DAY.checked_add_unsigned(number)?)
    }

    /// How many days it is since 1970 began.
    pub(crate) fn number(self) -> u32 {
        self.0.to_julian_day().abs_diff(FIRST_DAY)
    }

    /// The day of the week: 0 for Monday, up to 6 for Sunday.
    pub fn days_from_monday(self) -> u32 {
        self.0.weekday().number_days_from_monday().into()
    }

    /// Year, month and day, the last two from 1.
    pub fn year_month_day(self) -> (u32, u32, u32) {
        let (year, month, day) = self.0.to_calendar_date();
        (year.unsigned_abs(), u8::from(month).into(), day.into())
    }

    fn from_julian_day(day: i32) -> Option<Self> {
        time::Date::from_julian_day(day).ok().filter(|_| day >= FIRST_DAY).map(Self)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.year_month_day();
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_clock_shows_a_date() {
        let dates = [0.0, 951_782_400.0, 1_798_156_800.0, -5e9, 1e30].map(Date::at);
        assert_eq!(
            dates.map(|date| date.to_string()),
            ["1970-01-01", "2000-02-29", "2026-12-25", "1970-01-01", "9999-12-31"]
        );
    }

    #[test]
    fn only_real_days_are_read() {
        assert_eq!(Date::parse("2024-02-29").map(Date::year_month_day), Some((2024, 2, 29)));
        for text in ["2026-02-29", "2026-13-01", "1969-12-31", "10000-01-01", "2026-1", "1-2-3-4"] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }

    #[test]
    fn days_are_counted_across_years() {
        let friday = Date::new(2026, 12, 25).unwrap();
        assert_eq!(friday.days_from_monday(), 4);
        assert_eq!(friday.plus_days(7), Date::new(2027, 1, 1));
        assert_eq!([i32::MIN, i32::MAX].map(|days| friday.plus_days(days)), [None, None]);
    }
}
