//! What the player is told about saves.

use crate::kit::{Lang, Reason};
use crate::platform::storage::{News, SetAside};

crate::phrases! {
    DAMAGED = "A save is damaged. It is kept as “{}”, and the game starts without it.";
    DAMAGED_WITH_BACKUP = "A save is damaged, so its last good copy is back. The damaged one is kept as “{}”.";
    /// A file's name, and a reason. A save is a file of saved games.
    UNREADABLE = "Cannot read the save “{}”: {}. It is left as it is, and will open as soon as it can.";
    NOT_RESUMED = "This version cannot continue the game that was in progress. It stays in your saves.";
    /// A folder, or "this site’s local storage in the browser".
    PLACE = "Where the saves are: {}";
    /// A reason, such as "the disk is full".
    CANNOT_SAVE = "Cannot save: {}. You can play on, but your progress will be gone once you close the game.";
    SAVING_AGAIN = "Saving works again. Nothing was lost.";
    STUCK_LOCK = "Another program keeps the saves locked. The game saves without waiting for it.";
}

/// Something that happened to a save as it was opened.
#[derive(Clone)]
pub enum Notice {
    SetAside(SetAside),
    Unreadable { name: String, reason: Reason },
    NotResumed,
}

impl Notice {
    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::SetAside(SetAside { kept_as, has_backup }) => {
                if *has_backup { DAMAGED_WITH_BACKUP } else { DAMAGED }.fill(lang, &[kept_as])
            }
            Self::Unreadable { name, reason } => UNREADABLE.fill(lang, &[name, &reason.of(lang)]),
            Self::NotResumed => NOT_RESUMED.of(lang).to_owned(),
        }
    }

    /// Whether the text names a stored file.
    pub fn names_a_file(&self) -> bool {
        !matches!(self, Self::NotResumed)
    }

    /// The sentence that says where such files are.
    pub fn place_text(place: &str, lang: Lang) -> String {
        PLACE.fill(lang, &[&place])
    }
}

/// What to say of something that happened while saving. `place` is where the saves are.
pub fn news_text(news: News, place: &str, lang: Lang) -> String {
    match news {
        News::CannotSave(reason) => CANNOT_SAVE.fill(lang, &[&reason.of(lang)]),
        News::SavingAgain => SAVING_AGAIN.of(lang).to_owned(),
        News::StuckLock => STUCK_LOCK.of(lang).to_owned(),
        News::SetAside(item) => {
            format!("{} {}", Notice::SetAside(item).text(lang), Notice::place_text(place, lang))
        }
    }
}
