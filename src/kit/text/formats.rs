//! Dates, numbers and the language's own name, in the player's language.

use crate::kit::{Date, Lang, Phrase};

/// The name of this file's language, in that language.
const OWN_NAME: Phrase = Phrase::new("English").context("language name");
/// Stands between the groups of digits in 1,234,567. A space must be a no-break one.
const THOUSANDS: Phrase = Phrase::new(",").context("thousands separator");
/// Stands before the fraction in 0.5.
const DECIMAL_SIGN: Phrase = Phrase::new(".").context("decimal sign");
/// The calendar's first column: 1 for Monday, 6 for Saturday or 7 for Sunday.
const FIRST_WEEKDAY: Phrase = Phrase::new("1").context("first day of the week");
/// The number in "1 January", which some languages write as "1er" or "1º".
const FIRST_OF_MONTH: Phrase = Phrase::new("1").context("first day of a month");

/// A month on its own, as a calendar's heading.
const MONTHS: [Phrase; 12] = [
    Phrase::new("January").context("month"),
    Phrase::new("February").context("month"),
    Phrase::new("March").context("month"),
    Phrase::new("April").context("month"),
    Phrase::new("May").context("month"),
    Phrase::new("June").context("month"),
    Phrase::new("July").context("month"),
    Phrase::new("August").context("month"),
    Phrase::new("September").context("month"),
    Phrase::new("October").context("month"),
    Phrase::new("November").context("month"),
    Phrase::new("December").context("month"),
];
/// A date, with the number of the day.
const DAYS_OF_MONTHS: [Phrase; 12] = [
    Phrase::new("{} January"),
    Phrase::new("{} February"),
    Phrase::new("{} March"),
    Phrase::new("{} April"),
    Phrase::new("{} May"),
    Phrase::new("{} June"),
    Phrase::new("{} July"),
    Phrase::new("{} August"),
    Phrase::new("{} September"),
    Phrase::new("{} October"),
    Phrase::new("{} November"),
    Phrase::new("{} December"),
];
/// Over a calendar's column: two or three letters.
const WEEKDAYS: [Phrase; 7] = [
    Phrase::new("Mo").context("weekday"),
    Phrase::new("Tu").context("weekday"),
    Phrase::new("We").context("weekday"),
    Phrase::new("Th").context("weekday"),
    Phrase::new("Fr").context("weekday"),
    Phrase::new("Sa").context("weekday"),
    Phrase::new("Su").context("weekday"),
];

crate::phrases! {
    /// A day with its month, such as "25 December", and then the year.
    DAY_AND_YEAR = "{} {}" in "day and year";
    /// A month's name, and then the year.
    MONTH_AND_YEAR = "{} {}" in "month and year";
}

impl Lang {
    /// What it calls itself.
    pub(crate) fn name(self) -> &'static str {
        self.0.map_or(OWN_NAME.of(self), |it| {
            it.built_in_name()
                .or_else(|| it.phrase(OWN_NAME.context, OWN_NAME.english))
                .unwrap_or(it.code)
        })
    }

    /// What stands before a fraction: a point or a comma.
    pub fn decimal_sign(self) -> &'static str {
        DECIMAL_SIGN.of(self)
    }

    /// A whole number with its thousands set apart: `1,234,567` or `1 234 567`.
    pub fn number(self, number: u64) -> String {
        let digits = number.to_string();
        let mut text = String::new();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                text += THOUSANDS.of(self);
            }
            text.push(digit);
        }
        text
    }
}

impl Date {
    /// "25 December 2026".
    pub fn text(self, lang: Lang) -> String {
        DAY_AND_YEAR.fill(lang, &[&self.short_text(lang), &self.year_month_day().0])
    }

    /// "25 December".
    pub fn short_text(self, lang: Lang) -> String {
        let (_, month, day) = self.year_month_day();
        let day = if day == 1 { FIRST_OF_MONTH.of(lang).to_owned() } else { day.to_string() };
        DAYS_OF_MONTHS[month as usize - 1].fill(lang, &[&day])
    }

    /// "December 2026".
    pub fn month_text(self, lang: Lang) -> String {
        let (year, month, _) = self.year_month_day();
        MONTH_AND_YEAR.fill(lang, &[&MONTHS[month as usize - 1].of(lang), &year])
    }

    /// Its column in a calendar, from 0 for the day on which the language's week begins.
    pub fn column(self, lang: Lang) -> usize {
        let first: u8 = FIRST_WEEKDAY.of(lang).parse().unwrap_or(1);
        (self.days_from_monday() as usize + 8 - usize::from(first % 7)) % 7
    }

    /// The day of the week in two letters: "Fr".
    pub fn weekday_text(self, lang: Lang) -> &'static str {
        WEEKDAYS[self.days_from_monday() as usize].of(lang)
    }
}
