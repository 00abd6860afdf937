//! What the player is told about saves.

use super::Owner;
use crate::kit::document::Damage;
use crate::kit::{Lang, Phrase, Reason};
use crate::platform::storage::{Moved, News};

crate::phrases! {
    DAMAGED = "Сохранение повреждено. Оно осталось под именем «{}», а игра обойдётся без него.",
        "A save is damaged. It is kept as “{}”, and the game starts without it.";
    DAMAGED_WITH_BACKUP = "Сохранение повреждено, и вместо него вернулась последняя целая копия. Повреждённое осталось под именем «{}».",
        "A save is damaged, so its last good copy is back. The damaged one is kept as “{}”.";
    FROM_NEWER_RELEASE = "Сохранение сделано более новой версией. Оно осталось под именем «{}», и та версия заберёт его обратно. Игра пока обойдётся без него.",
        "A save comes from a newer version. It is kept as “{}” until that version takes it back, and the game goes on without it.";
    RESTORED = "Сохранение «{}» пропало, и вместо него вернулась последняя целая копия.",
        "The save “{}” was missing, so its last good copy is back.";
    UNREADABLE = "Не удалось прочитать сохранение «{}»: {}. Оно осталось на месте и откроется, как только сможет.",
        "Cannot read the save “{}”: {}. It is left as it is, and will open as soon as it can.";
    OTHER_COPY = "Игра из другого окна осталась под именем «{}».",
        "The game from another window is kept as “{}”.";
    OTHER_GAME_KEPT = "{}: нашлась ещё одна начатая игра. Она осталась под именем «{}».",
        "{}: another unfinished game has turned up. It is kept as “{}”.";
    OTHER_GAME_IN_FILE = "{}: в файле начата другая игра. Пока оставлена та, что начата здесь.",
        "{}: the file has another unfinished game. The one here stays for now.";
    SWITCHED = "{}: теперь продолжится другая игра.", "{}: the other game will continue.";
    SWITCHED_AND_KEPT = "{}: теперь продолжится другая игра. Прежняя осталась под именем «{}».",
        "{}: the other game will continue. The earlier one is kept as “{}”.";
    PLACE = "Где лежат сохранения: {}", "Where the saves are: {}";
    CANNOT_SAVE = "Не удаётся сохранить игру: {}. Играть можно, но после закрытия ходы пропадут.",
        "Cannot save: {}. You can play on, but your progress will be gone once you close the game.";
    SAVING_AGAIN = "Игра снова сохраняется. Ничего не пропало.", "Saving works again. Nothing was lost.";
    STUCK_LOCK = "Другая программа не отпускает сохранения. Игра сохраняется, не дожидаясь её.",
        "Another program keeps the saves locked. The game saves without waiting for it.";
}

/// Something that happened to a save as it was opened or loaded.
#[derive(Clone)]
pub enum Notice {
    Moved(Moved),
    Restored {
        name: String,
    },
    Unreadable {
        name: String,
        reason: Reason,
    },
    /// The player may switch to this game.
    OtherGame(OtherGame),
    /// The player has switched, and the earlier game is kept.
    Switched {
        title: Phrase,
        kept_as: Option<String>,
    },
    CannotSave(Reason),
}

/// An unfinished game that found another in its place.
#[derive(Clone)]
pub struct OtherGame {
    pub title: Phrase,
    /// The name of the save that it would be.
    pub name: String,
    pub game: Vec<u8>,
    /// Where it is stored, unless it is only in a progress file.
    pub kept_as: Option<String>,
}

impl Notice {
    /// The notice of an [`OtherGame`], for an owner that is a game.
    pub fn other_game(
        owner: Owner,
        name: &str,
        game: &[u8],
        kept_as: Option<String>,
    ) -> Option<Self> {
        let Owner::Game(entry) = owner else { return None };
        let (name, game) = (name.to_owned(), game.to_vec());
        Some(Self::OtherGame(OtherGame { title: entry.name, name, game, kept_as }))
    }

    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::Moved(Moved::Unusable { kept_as, damage, has_backup }) => {
                let phrase = match damage {
                    Damage::FromNewerRelease => FROM_NEWER_RELEASE,
                    Damage::Broken if *has_backup => DAMAGED_WITH_BACKUP,
                    Damage::Broken => DAMAGED,
                };
                phrase.fill(lang, &[kept_as])
            }
            Self::Moved(Moved::OtherGame { kept_as }) => OTHER_COPY.fill(lang, &[kept_as]),
            Self::Restored { name } => RESTORED.fill(lang, &[name]),
            Self::Unreadable { name, reason } => UNREADABLE.fill(lang, &[name, &reason.of(lang)]),
            Self::OtherGame(OtherGame { title, kept_as: Some(kept_as), .. }) => {
                OTHER_GAME_KEPT.fill(lang, &[&title.of(lang), kept_as])
            }
            Self::OtherGame(other) => OTHER_GAME_IN_FILE.fill(lang, &[&other.title.of(lang)]),
            Self::Switched { title, kept_as: None } => SWITCHED.fill(lang, &[&title.of(lang)]),
            Self::Switched { title, kept_as: Some(kept_as) } => {
                SWITCHED_AND_KEPT.fill(lang, &[&title.of(lang), kept_as])
            }
            Self::CannotSave(reason) => CANNOT_SAVE.fill(lang, &[&reason.of(lang)]),
        }
    }

    /// Whether the text names a stored file.
    pub fn names_a_file(&self) -> bool {
        !matches!(self, Self::CannotSave(_) | Self::OtherGame(OtherGame { kept_as: None, .. }))
    }

    /// The sentence that says where such files are.
    pub fn place_text(place: &str, lang: Lang) -> String {
        PLACE.fill(lang, &[&place])
    }
}

/// What to say of something that happened while saving. `place` is where the saves are.
pub fn news_text(news: News, place: &str, lang: Lang) -> String {
    match news {
        News::CannotSave(reason) => Notice::CannotSave(reason).text(lang),
        News::SavingAgain => SAVING_AGAIN.of(lang).to_owned(),
        News::StuckLock => STUCK_LOCK.of(lang).to_owned(),
        News::Moved(moved) => {
            format!("{} {}", Notice::Moved(moved).text(lang), Notice::place_text(place, lang))
        }
    }
}
