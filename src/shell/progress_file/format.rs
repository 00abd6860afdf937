//! The progress file's JSON, and the reasons to refuse one.
#![allow(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use super::shares::Share;
use crate::kit::document::Damage;
use crate::kit::{FileError, FileKind, JsonError, Lang, Reason, decode_text, from_json};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use nanoserde::{DeJson, SerJson};

const VERSION: u32 = 1;
/// The first field's name. A text that has it is a progress file, however broken.
const SIGNATURE: &str = "\"progress_of\"";
/// Each share costs a merge, so a file with more than this for one save is refused.
const MAX_SHARES: usize = 200;

crate::phrases! {
    PROGRESS_FILES = "Файлы с прогрессом", "Progress files";
    NOT_PROGRESS = "Это не файл с прогрессом.", "This is not a progress file.";
    OTHER_PROGRAM = "Этот файл сохранён другой программой.", "This file was saved by another program.";
    NEWER = "Этот файл сохранён более новой версией. Обновите программу и загрузите его снова.",
        "This file comes from a newer version. Update the program and load it again.";
    BROKEN = "Файл повреждён: {}.", "The file is damaged: {}.";
    BROKEN_SAVE = "В файле повреждено сохранение «{}».", "The save “{}” in the file is damaged.";
    STORAGE = "Сохранения недоступны: {}.", "The saves cannot be used: {}.";
}

pub const KIND: FileKind = FileKind::new(PROGRESS_FILES, &["json"], 30);

/// Why progress was not saved or loaded.
pub enum Refusal {
    File(FileError),
    NotProgress,
    OtherProgram,
    FromNewerRelease,
    Broken(JsonError),
    BrokenSave(String),
    Storage(Reason),
}

impl Refusal {
    /// The refusal of a file whose save `name` has this damage.
    pub fn of_damage(name: &str, damage: Damage) -> Self {
        match damage {
            Damage::Broken => Self::BrokenSave(name.to_owned()),
            Damage::FromNewerRelease => Self::FromNewerRelease,
        }
    }

    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => format!("{}.", error.message(lang)),
            Self::NotProgress => NOT_PROGRESS.of(lang).to_owned(),
            Self::OtherProgram => OTHER_PROGRAM.of(lang).to_owned(),
            Self::FromNewerRelease => NEWER.of(lang).to_owned(),
            Self::Broken(error) => BROKEN.fill(lang, &[&error.message(lang)]),
            Self::BrokenSave(name) => BROKEN_SAVE.fill(lang, &[name]),
            Self::Storage(reason) => STORAGE.fill(lang, &[&reason.of(lang)]),
        }
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self::Storage(reason)
    }
}

/// The part that all versions share.
#[derive(DeJson)]
struct Header {
    progress_of: String,
    version: u32,
}

/// A whole progress file.
#[derive(DeJson, SerJson)]
pub struct Contents {
    /// The program's id.
    progress_of: String,
    version: u32,
    pub saves: Vec<Save>,
}

/// One stored item, as text if it is any.
#[derive(DeJson, SerJson)]
pub struct Save {
    pub name: String,
    text: Option<String>,
    base64: Option<String>,
    /// For a profile, what each device has added to it.
    #[nserde(default)]
    pub shares: Vec<Share>,
    /// For a profile whose device could not store its shares, a checksum of what is stored there.
    pub includes: Option<u32>,
}

impl Contents {
    pub fn new(program: &str) -> Self {
        Self { progress_of: program.to_owned(), version: VERSION, saves: Vec::new() }
    }

    /// Reads a file that should have been saved by `program`.
    pub fn read(bytes: &[u8], program: &str) -> Result<Self, Refusal> {
        let text = decode_text(bytes);
        if !text.contains(SIGNATURE) {
            return Err(Refusal::NotProgress);
        }
        let header: Header = from_json(&text).map_err(Refusal::Broken)?;
        if header.progress_of != program {
            return Err(Refusal::OtherProgram);
        }
        if header.version > VERSION {
            return Err(Refusal::FromNewerRelease);
        }
        let contents: Self = from_json(&text).map_err(Refusal::Broken)?;
        let is_broken = |save: &&Save| save.bytes().is_none() || save.shares.len() > MAX_SHARES;
        match contents.saves.iter().find(is_broken) {
            Some(save) => Err(Refusal::BrokenSave(save.name.chars().take(60).collect())),
            None => Ok(contents),
        }
    }

    pub fn find(&self, name: &str) -> Option<&Save> {
        self.saves.iter().find(|save| save.name == name)
    }
}

impl Save {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        let (text, base64) = match String::from_utf8(bytes) {
            Ok(text) if !text.contains(char::is_control) => (Some(text), None),
            Ok(text) => (None, Some(BASE64.encode(text))),
            Err(error) => (None, Some(BASE64.encode(error.as_bytes()))),
        };
        Self { name: name.to_owned(), text, base64, shares: Vec::new(), includes: None }
    }

    pub fn bytes(&self) -> Option<Vec<u8>> {
        let text = self.text.clone().map(String::into_bytes);
        text.or_else(|| BASE64.decode(self.base64.as_ref()?).ok())
    }
}
