//! What the player reads about the progress file.

use super::{Loaded, Refusal};
use crate::kit::ui::{Dialog, Icon};
use crate::kit::{Lang, Phrase, TextStyle, theme};
use crate::shell::report::Report;
use crate::shell::request::Request;

crate::phrases! {
    HEADING = "Прогресс", "Progress";
    SAVE = "Сохранить прогресс в файл", "Save my progress to a file";
    LOAD = "Загрузить прогресс", "Load progress";
    SAVED_TITLE = "Прогресс сохранён", "Progress is saved";
    SAVED = "В этом файле все ваши игры, рекорды, настройки и картинки. Чтобы перенести их на другое устройство, загрузите его там.",
        "This file holds all your games, records, settings and pictures. To take them to another device, load it there.";
    NOT_SAVED_TITLE = "Прогресс не сохранён", "Progress is not saved";
    LOADED_TITLE = "Прогресс загружен", "Progress is loaded";
    ADDED = "Прогресс из файла добавлен к тому, что здесь уже было.",
        "The file’s progress has been added to what was already here.";
    NOTHING_NEW = "В файле нет новых рекордов, статистики и настроек.",
        "The file has no new records, statistics or settings.";
    SKIPPED = "В файле есть и сохранения, которых эта версия не знает. Обновите программу и загрузите его снова.",
        "The file also has saves that this version does not know. Update the program and load it again.";
    NOT_LOADED_TITLE = "Прогресс не загружен", "Progress is not loaded";
    UNCHANGED = "Здесь ничего не изменилось.", "Nothing here has changed.";
    TRY_AGAIN = "Загрузите файл ещё раз, когда причина исчезнет: ничего не посчитается дважды.",
        "Load the file again once that is mended: nothing will be counted twice.";
}

/// The warning for a system that has not promised to keep the saves.
pub const MAY_ERASE: Phrase = Phrase::new(
    "Браузер не обещает хранить ваш прогресс и может его стереть. Время от времени сохраняйте его в файл.",
    "The browser has not agreed to keep your progress for good, and may erase it. Save it to a file now and then.",
);

/// Adds the rows for saving and loading to the shell's menu.
pub fn add_menu_rows(dialog: Dialog<Request>, lang: Lang, may_erase: bool) -> Dialog<Request> {
    let dialog = dialog
        .caption(HEADING.of(lang))
        .item(Icon::Save, SAVE.of(lang), Request::SaveProgress)
        .item(Icon::Folder, LOAD.of(lang), Request::LoadProgress);
    if may_erase {
        return dialog.styled_text(MAY_ERASE.of(lang), TextStyle::CAPTION.color(theme::AMBER));
    }
    dialog
}

/// The report of saving a file, which gives its name or the reason why there is none.
pub fn report_saving(outcome: Result<String, Refusal>, lang: Lang) -> Report {
    match outcome {
        Ok(name) => Report::new(SAVED_TITLE, vec![name, SAVED.of(lang).to_owned()]),
        Err(refusal) => Report::new(NOT_SAVED_TITLE, vec![refusal.text(lang)]),
    }
}

/// The report of loading a file.
pub fn report_loading(outcome: Result<Loaded, Refusal>, lang: Lang) -> Report {
    match outcome {
        Ok(Loaded { has_added, has_skipped }) => {
            let result = if has_added { ADDED } else { NOTHING_NEW };
            let mut paragraphs = vec![result.of(lang).to_owned()];
            if has_skipped {
                paragraphs.push(SKIPPED.of(lang).to_owned());
            }
            Report::new(LOADED_TITLE, paragraphs)
        }
        Err(refusal) => {
            let advice = if matches!(refusal, Refusal::Storage(_)) { TRY_AGAIN } else { UNCHANGED };
            Report::new(NOT_LOADED_TITLE, vec![refusal.text(lang), advice.of(lang).to_owned()])
        }
    }
}
