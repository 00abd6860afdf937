//! Why the system would not read or write something, in the player's language.

use crate::kit::{Lang, Phrase};
use std::io::{self, ErrorKind};

crate::phrases! {
    MISSING = "there is no such file or folder";
    FORBIDDEN = "permission is denied";
    FULL = "the disk is full";
    READ_ONLY = "the disk is read-only";
    IS_FOLDER = "it is a folder";
    NOT_FOLDER = "a file is where a folder should be";
    BAD_NAME = "the name is not allowed";
}

/// The cause of a failure, to follow a colon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Known(Phrase),
    /// In the system's own words, which are often English.
    Other(String),
}

impl Reason {
    pub fn of(&self, lang: Lang) -> &str {
        match self {
            Self::Known(phrase) => phrase.of(lang),
            Self::Other(text) => text,
        }
    }
}

impl From<io::Error> for Reason {
    fn from(error: io::Error) -> Self {
        Self::Known(match error.kind() {
            ErrorKind::NotFound => MISSING,
            ErrorKind::PermissionDenied => FORBIDDEN,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => FULL,
            ErrorKind::ReadOnlyFilesystem => READ_ONLY,
            ErrorKind::IsADirectory => IS_FOLDER,
            ErrorKind::NotADirectory => NOT_FOLDER,
            ErrorKind::InvalidFilename => BAD_NAME,
            _ => return Self::Other(error.to_string()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_common_failure_is_translated_and_a_rare_one_is_quoted() {
        let folder = tempfile::tempdir().unwrap();
        let missing = Reason::from(std::fs::read(folder.path().join("none")).unwrap_err());
        assert_eq!(missing.of(Lang::of_locale("ru")), "такого файла или папки нет");
        assert_eq!(
            Reason::from(io::Error::other("cable cut")).of(Lang::of_locale("ru")),
            "cable cut"
        );
    }
}
