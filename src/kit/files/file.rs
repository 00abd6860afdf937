//! Files that the player opens and saves.

use crate::kit::{Lang, Phrase, Reason};

crate::phrases! {
    /// A file's name, and a number.
    TOO_LARGE = "The file “{}” is larger than {} MB";
    /// A file's name, and a reason such as "the disk is full". Reasons begin in lower case.
    UNREADABLE = "Cannot read “{}”: {}";
    /// A file's name, and a reason.
    UNWRITABLE = "Cannot write “{}”: {}";
}

/// A file's name and content.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// The name, without its folder.
    pub name: String,
    /// The content.
    pub bytes: Vec<u8>,
}

/// The files that a game can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileKind {
    pub(crate) name: Phrase,
    pub(crate) extensions: &'static [&'static str],
    pub(crate) max_megabytes: usize,
}

impl FileKind {
    /// Files that usually end in one of `extensions` (with no dot). Larger ones are refused.
    pub const fn new(
        name: Phrase,
        extensions: &'static [&'static str],
        max_megabytes: usize,
    ) -> Self {
        Self { name, extensions, max_megabytes }
    }

    /// Accepts a file unless it is too large.
    pub(crate) fn admit(self, file: File) -> Result<File, FileError> {
        if file.bytes.len() <= self.max_bytes() {
            Ok(file)
        } else {
            Err(FileError {
                cause: TOO_LARGE,
                name: file.name,
                detail: Reason::Other(self.max_megabytes.to_string()),
            })
        }
    }

    pub(crate) fn max_bytes(self) -> usize {
        self.max_megabytes << 20
    }
}

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    cause: Phrase,
    name: String,
    detail: Reason,
}

impl FileError {
    pub(crate) fn reading(name: &str, reason: impl Into<Reason>) -> Self {
        Self { cause: UNREADABLE, name: name.to_owned(), detail: reason.into() }
    }

    pub(crate) fn writing(name: &str, reason: impl Into<Reason>) -> Self {
        Self { cause: UNWRITABLE, ..Self::reading(name, reason) }
    }

    /// A sentence that names the file and the cause.
    pub fn message(&self, lang: Lang) -> String {
        self.cause.fill(lang, &[&self.name, &self.detail.of(lang)])
    }
}
