//! The progress file's text, and the reasons to refuse one.
//!
//! Named items are deflated, and written in Base64 between two markers. Whatever a mail program or
//! an editor adds around or between its lines is passed over.
#![allow(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use crate::kit::journal::{pack, unpack};
use crate::kit::{FileError, FileKind, Lang, Reason, decode_text, from_json};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use nanoserde::{DeJson, SerJson};
use std::collections::BTreeMap;

const VERSION: u32 = 2;
/// The version and a full stop follow.
const BEGIN: &str = "PROGRESS.BEGIN.";
const END: &str = "PROGRESS.END";
/// Short enough to be quoted a few times in an e-mail without being wrapped.
const LINE_LENGTH: usize = 60;
/// The name of the item that holds the program's id.
const PROGRAM: &str = "program";
/// The first field of version 1, which was JSON.
const FIRST_SIGNATURE: &str = "\"progress_of\"";

crate::phrases! {
    PROGRESS_FILES = "Progress files";
    NOT_PROGRESS = "This is not a progress file.";
    OTHER_PROGRAM = "This file was saved by another program.";
    NEWER = "This file comes from a newer version. Update the program and load it again.";
    CUT_SHORT = "The file is cut short: its end is missing.";
    BROKEN = "The file is damaged: some of its text is missing or changed.";
    BROKEN_SAVE = "The save “{}” in the file is damaged.";
    /// A reason, such as "the disk is full".
    STORAGE = "The saves cannot be used: {}.";
}

pub const KIND: FileKind = FileKind::new(PROGRESS_FILES, &["txt", "json", "eml"], 64);

/// Stored items by their names.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Why progress was not saved or loaded.
pub enum Refusal {
    File(FileError),
    NotProgress,
    OtherProgram,
    FromNewerRelease,
    CutShort,
    Broken,
    BrokenSave(String),
    Storage(Reason),
}

impl Refusal {
    pub fn text(&self, lang: Lang) -> String {
        let phrase = match self {
            Self::File(error) => return format!("{}.", error.message(lang)),
            Self::BrokenSave(name) => {
                return BROKEN_SAVE.fill(lang, &[&name.chars().take(60).collect::<String>()]);
            }
            Self::Storage(reason) => return STORAGE.fill(lang, &[&reason.of(lang)]),
            Self::NotProgress => NOT_PROGRESS,
            Self::OtherProgram => OTHER_PROGRAM,
            Self::FromNewerRelease => NEWER,
            Self::CutShort => CUT_SHORT,
            Self::Broken => BROKEN,
        };
        phrase.of(lang).to_owned()
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self::Storage(reason)
    }
}

/// The text of a progress file of `program` with these items.
pub fn write(program: &str, mut files: Files) -> String {
    files.insert(PROGRAM.to_owned(), program.into());
    let mut all = Vec::new();
    for (name, bytes) in files {
        all.extend(format!("{name} {}\n", bytes.len()).into_bytes());
        all.extend(bytes);
    }
    let mut text = format!("Saved games of {program}. Open this with Load progress.\n\n");
    text += &format!("{BEGIN}{VERSION}.\n");
    for line in pack(&all).as_bytes().chunks(LINE_LENGTH) {
        text.extend(line.iter().map(|&byte| char::from(byte)).chain(['\n']));
    }
    text + END + "\n"
}

/// The items of a file, of any version, that should have been saved by `program`.
pub fn read(bytes: &[u8], program: &str) -> Result<Files, Refusal> {
    let text = decode_text(bytes);
    let text = if has_signature(&text) { text } else { encoded_part(&text).unwrap_or(text) };
    // Quoted-printable text may break a line anywhere, even in a marker.
    let mut files = match text.replace("=\n", "").split_once(BEGIN) {
        Some((_, rest)) => read_packed(rest)?,
        None if text.contains(FIRST_SIGNATURE) => read_json(&text)?,
        None if text.contains(END) => return Err(Refusal::Broken),
        None => return Err(Refusal::NotProgress),
    };
    let is_ours = files.remove(PROGRAM).is_some_and(|id| id == program.as_bytes());
    if is_ours { Ok(files) } else { Err(Refusal::OtherProgram) }
}

fn has_signature(text: &str) -> bool {
    text.contains(BEGIN) || text.contains(FIRST_SIGNATURE)
}

/// The file in a saved mail whose text or attachment is in Base64.
fn encoded_part(mail: &str) -> Option<String> {
    let decode = |paragraph: &str| {
        let before_boundary = paragraph.split("\n--").next()?;
        let bytes = BASE64.decode(before_boundary.split_whitespace().collect::<String>()).ok()?;
        Some(String::from_utf8(bytes).ok()?.replace('\r', ""))
    };
    mail.split("\n\n").filter_map(decode).find(|part| has_signature(part))
}

fn read_packed(text: &str) -> Result<Files, Refusal> {
    let (version, text) = text.split_once('.').ok_or(Refusal::CutShort)?;
    if version.parse::<u32>().map_err(|_| Refusal::Broken)? > VERSION {
        return Err(Refusal::FromNewerRelease);
    }
    let (text, _) = text.split_once(END).ok_or(Refusal::CutShort)?;
    let all = unpack(&base64_in(text)).ok_or(Refusal::Broken)?;
    let (mut files, mut rest) = (Files::new(), &all[..]);
    while !rest.is_empty() {
        let (name, bytes) = take_item(&mut rest).ok_or(Refusal::Broken)?;
        files.insert(name.to_owned(), bytes.to_vec());
    }
    Ok(files)
}

fn take_item<'a>(rest: &mut &'a [u8]) -> Option<(&'a str, &'a [u8])> {
    let header = rest.split_off(..=rest.iter().position(|&byte| byte == b'\n')?)?;
    let (name, length) = str::from_utf8(header).ok()?.trim_end().split_once(' ')?;
    Some((name, rest.split_off(..length.parse().ok()?)?))
}

/// The Base64 in a text, without the quotation marks, HTML, RTF and quoted-printable codes of a mail.
fn base64_in(text: &str) -> String {
    // Outlook writes a plus in this way.
    let text = text.replace("&#43;", "+");
    let (mut found, mut letters) = (String::new(), text.chars().peekable());
    while let Some(letter) = letters.next() {
        match letter {
            '<' => _ = letters.find(|&it| it == '>'),
            '&' => _ = letters.find(|&it| it == ';'),
            '\\' => while letters.next_if(char::is_ascii_alphanumeric).is_some() {},
            '=' => (0..2).for_each(|_| _ = letters.next_if(char::is_ascii_hexdigit)),
            'A'..='Z' | 'a'..='z' | '0'..='9' | '+' | '/' => found.push(letter),
            _ => {}
        }
    }
    found
}

/// Version 1.
#[derive(DeJson)]
struct FirstFile {
    progress_of: String,
    saves: Vec<FirstSave>,
}

/// One stored item of version 1, as text if it is any.
#[derive(DeJson)]
struct FirstSave {
    name: String,
    text: Option<String>,
    base64: Option<String>,
    #[nserde(default)]
    shares: Vec<FirstShare>,
}

/// What one device had added to a profile.
#[derive(DeJson, SerJson)]
struct FirstShare {
    device: String,
    serial: u32,
    profile: String,
}

/// Gives the files that the saving device had in its folder.
fn read_json(text: &str) -> Result<Files, Refusal> {
    let text = &text[text.find('{').ok_or(Refusal::Broken)?..];
    let text = &text[..=text.rfind('}').ok_or(Refusal::CutShort)?];
    // It was one line. A mail program breaks that at a fixed width, or in place of spaces.
    let lines: Vec<_> = text.lines().collect();
    let is_as_wide =
        |a: &str, b: &str| a.len() == b.len() || a.chars().count() == b.chars().count();
    let is_cut_at_width = lines.len() > 2 && lines.windows(3).all(|it| is_as_wide(it[0], it[1]));
    let joined = lines.join(if is_cut_at_width || text.contains(" \n") { "" } else { " " });
    let file: FirstFile = from_json(&joined).map_err(|_| Refusal::Broken)?;
    let mut files = Files::from([(PROGRAM.to_owned(), file.progress_of.into_bytes())]);
    for FirstSave { name, text, base64, shares } in file.saves {
        // The share that had changed last came first, and is taken for the device's own.
        if let Some(own) = shares.first() {
            let (device, shares) = (own.device.serialize_json(), shares.serialize_json());
            let stored = format!("{{\"device\":{device},\"shares\":{shares}}}");
            files.insert(format!("{name}.shares"), stored.into_bytes());
        }
        let bytes = text.map(String::into_bytes).or_else(|| BASE64.decode(base64?).ok());
        files.insert(name.clone(), bytes.ok_or(Refusal::BrokenSave(name))?);
    }
    Ok(files)
}
