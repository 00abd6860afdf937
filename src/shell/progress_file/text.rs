//! What the player reads about the progress file.

use super::{Loaded, Refusal};
use crate::kit::Lang;
use crate::shell::report::Report;

crate::phrases! {
    SAVED_TITLE = "Progress is saved";
    SAVED = "This file holds all your games, records, settings and pictures. To take them to another device, load it there.";
    NOT_SAVED_TITLE = "Progress is not saved";
    LOADED_TITLE = "Progress is loaded";
    ADDED = "The file’s progress has been added to what was already here.";
    NOTHING_NEW = "The file has no new records, statistics or settings.";
    SKIPPED = "The file also has saves that this version does not know. Update the program and load it again.";
    NOT_LOADED_TITLE = "Progress is not loaded";
    UNCHANGED = "Nothing here has changed.";
    TRY_AGAIN = "Load the file again once that is mended: nothing will be counted twice.";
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
        Ok(loaded) => Report::new(LOADED_TITLE, sentences(&loaded, lang)),
        Err(refusal) => {
            let advice = if matches!(refusal, Refusal::Storage(_)) { TRY_AGAIN } else { UNCHANGED };
            Report::new(NOT_LOADED_TITLE, vec![refusal.text(lang), advice.of(lang).to_owned()])
        }
    }
}

/// The sentences that say what loading a file did.
pub(super) fn sentences(loaded: &Loaded, lang: Lang) -> Vec<String> {
    let result = if loaded.has_added { ADDED } else { NOTHING_NEW };
    let phrases = [result].into_iter().chain(loaded.has_skipped.then_some(SKIPPED));
    phrases.map(|phrase| phrase.of(lang).to_owned()).collect()
}
