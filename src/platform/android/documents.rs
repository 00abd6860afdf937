//! The player's files, through the system's document picker.
//!
//! Android may end the process while the picker is open, and give the answer to the next one.

use super::data_dir;
use super::java::{self, Argument};
use crate::kit::{Event, FileError, Reason};
use crate::platform::{FileRequest, Input, files};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;

crate::phrases! {
    SAVED = "Файл «{}» сохранён", "Saved “{}”";
    SAVE_AGAIN = "Не удалось записать «{}». Сохраните файл ещё раз.",
        "Could not write “{}”. Please save it again.";
    OPEN_AGAIN = "Система перезапустила игру. Выберите «{}» ещё раз.",
        "The system restarted the game. Please choose “{}” again.";
}

/// What the picker was last opened for.
static REQUEST: Mutex<Option<FileRequest>> = Mutex::new(None);

/// Where the content of a Save waits, in case the answer comes to another process.
fn outbox() -> PathBuf {
    data_dir().join(".outgoing")
}

pub fn ask(request: FileRequest) {
    let mut new_name = String::new();
    if let FileRequest::Save(file) = &request {
        new_name.clone_from(&file.name);
        if fs::write(outbox(), &file.bytes).is_err() {
            // A part of a file is worse than none.
            let _ = fs::remove_file(outbox());
        }
    }
    if let Ok(mut waiting) = REQUEST.lock() {
        *waiting = Some(request);
    }
    java::CHOOSE_FILE.run(&[Argument::Text(&new_name)]);
}

/// Reads the file that was picked, for the game that asked.
pub fn open(name: String, file: Result<File, Reason>) -> Input {
    let Some(FileRequest::Open(kind)) = take_request() else {
        // Only the game that asked knew what the file was for.
        return Input::Notice(OPEN_AGAIN, name);
    };
    Input::Event(Event::FileOpened(match file {
        Ok(file) => files::read_from(file, name, kind),
        Err(reason) => Err(FileError::reading(&name, reason)),
    }))
}

/// Writes the file that was picked, and tells the game that asked or else the player.
pub fn save(name: String, file: Result<File, Reason>) -> Input {
    let outcome = if let Some(FileRequest::Save(content)) = take_request() {
        let written =
            write(file, &content.bytes).map_err(|reason| FileError::writing(&name, reason));
        Input::Event(Event::FileSaved(written.map(|()| name)))
    } else {
        let is_written = fs::read(outbox()).is_ok_and(|bytes| write(file, &bytes).is_ok());
        Input::Notice(if is_written { SAVED } else { SAVE_AGAIN }, name)
    };
    let _ = fs::remove_file(outbox());
    outcome
}

fn take_request() -> Option<FileRequest> {
    REQUEST.lock().ok()?.take()
}

fn write(file: Result<File, Reason>, bytes: &[u8]) -> Result<(), Reason> {
    let mut file = file?;
    // Some providers leave the old content in place, and some are pipes with none.
    let _ = file.set_len(0);
    Ok(file.write_all(bytes)?)
}
