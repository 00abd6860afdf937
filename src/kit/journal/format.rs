//! Records as text: a line for each field, with a cell for each record. docs/save-formats.md has
//! the details. Like stands next to like and times are differences, so that it deflates well.

use super::attempt::{Attempt, Counts, Difficulty, Help, Outcome, RANDOM_BITS, Stamp};
use super::records::{Records, Value};
use crate::kit::Date;
use crate::kit::document::Damage;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use std::fmt::{Display, Write};
use std::str::{FromStr, Lines};

const SIGNATURE: &str = "journal ";
const VERSION: u32 = 1;
const PACKED: &str = "packed ";
const END: &str = "end";
/// A text that is longer is packed.
const LONGEST_PLAIN: usize = 4000;
/// Ten times what fifty years of daily play in every game take.
const MOST_UNPACKED: usize = 200 << 20;
/// The year 36,000. It leaves room for the random bits of an id.
pub(super) const LAST_STAMP: Stamp = (1 << 40) - 1;
const DAY: Stamp = 86_400;

const OUTCOMES: [Outcome; 4] = [Outcome::Unfinished, Outcome::Deleted, Outcome::Lost, Outcome::Won];
const HELPS: [Help; 3] = [Help::None, Help::Hints, Help::Shown];
const COUNTS: [Counts; 3] = [Counts::Fully, Counts::OnlyIfWon, Counts::No];
const DIFFICULTIES: [Difficulty; 5] = {
    use Difficulty::*;
    [Unknown, Easy, Medium, Hard, Impossible]
};

/// A field of an attempt: its name, what writes its cell, and what reads that. A cell may rest on
/// the fields before it.
type Field = (&'static str, fn(&Attempt) -> String, fn(&mut Attempt, &str) -> Option<()>);

/// Declares a field that is stored as it is.
macro_rules! plain {
    ($name:ident) => {
        (
            stringify!($name),
            |it| it.$name.to_string(),
            |it, cell| set(&mut it.$name, cell.parse().ok()),
        )
    };
    ($name:ident of $all:ident) => {
        (
            stringify!($name),
            |it| (it.$name as u8).to_string(),
            |it, cell| set(&mut it.$name, $all.get(cell.parse::<usize>().ok()?).copied()),
        )
    };
}

const FIELDS: [Field; 17] = [
    (
        "random",
        |it| format!("{:x}", it.id % (1 << RANDOM_BITS)),
        |it, cell| {
            let random = u64::from_str_radix(cell, 16).ok().filter(|it| it >> RANDOM_BITS == 0);
            let id = it.id | random?;
            set(&mut it.id, Some(id))
        },
    ),
    (
        "updated",
        |it| (it.updated as i64 - it.begun() as i64).to_string(),
        |it, cell| {
            let updated = stamp_after(it.begun(), cell);
            set(&mut it.updated, updated)
        },
    ),
    (
        "given_up",
        |it| optional(it.given_up.map(|stamp| stamp as i64 - it.begun() as i64)),
        |it, cell| {
            let stamp = read_optional(cell, |cell| stamp_after(it.begun(), cell));
            set(&mut it.given_up, stamp)
        },
    ),
    (
        "date",
        |it| write_date(it.date, it.updated),
        |it, cell| set(&mut it.date, read_date(cell, it.updated)),
    ),
    (
        "day",
        |it| write_date(it.day, it.updated),
        |it, cell| set(&mut it.day, read_date(cell, it.updated)),
    ),
    plain!(variant),
    plain!(outcome of OUTCOMES),
    plain!(help of HELPS),
    plain!(counts of COUNTS),
    plain!(difficulty of DIFFICULTIES),
    plain!(score),
    plain!(moves),
    plain!(seconds),
    plain!(extra),
    (
        "sittings",
        |it| it.sittings.iter().map(|(sitting, count)| format!("{sitting:x}:{count} ")).collect(),
        |it, cell| {
            let read = |word: &str| {
                let (sitting, count) = word.split_once(':')?;
                Some((u32::from_str_radix(sitting, 16).ok()?, count.parse().ok()?))
            };
            set(&mut it.sittings, cell.split_whitespace().map(read).collect())
        },
    ),
    plain!(state),
    plain!(log),
];

impl Records {
    /// The records as they are stored: plain while they are few, and otherwise packed.
    pub fn encode(&self) -> String {
        let text = self.plain_text();
        if text.len() <= LONGEST_PLAIN {
            return text;
        }
        format!("{SIGNATURE}{VERSION}\n{PACKED}{}\n", pack(text.as_bytes()))
    }

    pub fn plain_text(&self) -> String {
        let mut text = format!("{SIGNATURE}{VERSION}\n");
        let mut previous = 0;
        let gap = |it: &Attempt| it.begun() - std::mem::replace(&mut previous, it.begun());
        write_line(&mut text, "begun", self.versions().map(gap));
        for (name, write, _) in FIELDS {
            write_line(&mut text, name, self.versions().map(write));
        }
        write_line(&mut text, "key", self.values.keys());
        write_line(&mut text, "rank", self.values.values().map(|value| value.rank));
        write_line(&mut text, "text", self.values.values().map(|value| &value.text));
        text + END + "\n"
    }

    /// Reads either form.
    pub fn decode(bytes: &[u8]) -> Result<Self, Damage> {
        let lines = body(bytes)?;
        let Some(packed) = lines.clone().next().and_then(|line| line.strip_prefix(PACKED)) else {
            return read_lines(lines).ok_or(Damage::Broken);
        };
        let plain = unpack(packed).ok_or(Damage::Broken)?;
        read_lines(body(&plain)?).ok_or(Damage::Broken)
    }
}

/// Bytes deflated with a checksum, in Base64.
pub fn pack(bytes: &[u8]) -> String {
    BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6))
}

/// The reverse of [`pack`].
pub fn unpack(text: &str) -> Option<Vec<u8>> {
    let deflated = BASE64.decode(text).ok()?;
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&deflated, MOST_UNPACKED).ok()
}

/// The lines after the signature.
fn body(bytes: &[u8]) -> Result<Lines<'_>, Damage> {
    let text = str::from_utf8(bytes).map_err(|_| Damage::Broken)?;
    let mut lines = text.trim_start_matches('\u{FEFF}').lines();
    match lines.next().and_then(|line| line.strip_prefix(SIGNATURE)?.parse::<u32>().ok()) {
        Some(VERSION) => Ok(lines),
        Some(version) if version > VERSION => Err(Damage::FromNewerRelease),
        _ => Err(Damage::Broken),
    }
}

fn read_lines(mut lines: Lines) -> Option<Records> {
    let mut cells = |name: &str| {
        let mut cells = lines.next()?.split('\t');
        (cells.next()? == name).then_some(cells)
    };
    let (mut records, mut begun) = (Records::default(), 0);
    let gaps = cells("begun")?;
    let mut columns: Vec<_> = FIELDS.iter().map(|field| cells(field.0)).collect::<Option<_>>()?;
    for gap in gaps {
        begun = stamp_after(begun, gap)?;
        let mut attempt = Attempt { id: begun << RANDOM_BITS, ..Attempt::default() };
        for ((_, _, read), column) in FIELDS.iter().zip(&mut columns) {
            read(&mut attempt, &unescape(column.next()?))?;
        }
        attempt.trim();
        records.add(attempt);
    }
    let (keys, mut ranks, mut texts) = (cells("key")?, cells("rank")?, cells("text")?);
    for key in keys {
        let (rank, text) = (ranks.next()?.parse().ok()?, unescape(texts.next()?).into_owned());
        records.add_value(unescape(key).into_owned(), Value { rank, text });
    }
    let is_left = columns.into_iter().chain([ranks, texts]).any(|mut it| it.next().is_some());
    (cells(END).is_some() && !is_left).then_some(records)
}

const ESCAPES: [(char, char); 4] = [('\\', '\\'), ('\t', 't'), ('\n', 'n'), ('\r', 'r')];

fn write_line(text: &mut String, name: &str, cells: impl Iterator<Item = impl Display>) {
    text.push_str(name);
    let mut raw = String::new();
    for cell in cells {
        raw.clear();
        // Writing to a string cannot fail.
        _ = write!(raw, "{cell}");
        text.push('\t');
        for letter in raw.chars() {
            match ESCAPES.iter().find(|escape| escape.0 == letter) {
                Some(escape) => text.extend(['\\', escape.1]),
                None => text.push(letter),
            }
        }
    }
    text.push('\n');
}

fn unescape(cell: &str) -> std::borrow::Cow<'_, str> {
    if !cell.contains('\\') {
        return cell.into();
    }
    let mut letters = cell.chars();
    let next = || match letters.next()? {
        '\\' => {
            let letter = letters.next()?;
            Some(ESCAPES.iter().find(|escape| escape.1 == letter).map_or(letter, |it| it.0))
        }
        letter => Some(letter),
    };
    std::iter::from_fn(next).collect()
}

fn set<T>(field: &mut T, value: Option<T>) -> Option<()> {
    *field = value?;
    Some(())
}

fn optional(value: Option<i64>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// `Some(None)` for an empty cell.
fn read_optional<T>(cell: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
    if cell.is_empty() { Some(None) } else { read(cell).map(Some) }
}

fn stamp_after(start: Stamp, cell: &str) -> Option<Stamp> {
    start.checked_add_signed(i64::from_str(cell).ok()?).filter(|&stamp| stamp <= LAST_STAMP)
}

/// A date as the days from the one that a stamp falls on.
fn write_date(date: Option<Date>, stamp: Stamp) -> String {
    optional(date.map(|date| i64::from(date.number()) - (stamp / DAY) as i64))
}

fn read_date(cell: &str, stamp: Stamp) -> Option<Option<Date>> {
    let number = |cell: &str| (stamp / DAY).checked_add_signed(cell.parse().ok()?);
    read_optional(cell, |cell| Date::numbered(number(cell)?.try_into().ok()?))
}
