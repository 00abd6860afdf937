//! The player's files, through the system's document picker.
//!
//! Android may end the process while the picker is open, and give the answer to the next one.

use super::data_dir;
use super::java::{self, Argument};
use crate::kit::{Event, FileError, Reason};
use crate::platform::{FileRequest, Input, files};
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::sync::Mutex;

crate::phrases! {
    /// A file's name.
    SAVED = "Saved “{}”";
    SAVE_AGAIN = "Could not write “{}”. Please save it again.";
    OPEN_AGAIN = "The system restarted the game. Please choose “{}” again.";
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

/// Writes the file that was picked. Gives the news for the game that asked or else for the player,
/// and whether it is good.
pub fn save(name: String, file: Result<File, Reason>) -> (Input, bool) {
    let outcome = if let Some(FileRequest::Save(content)) = take_request() {
        let written =
            write(file, &content.bytes).map_err(|reason| FileError::writing(&name, reason));
        let is_written = written.is_ok();
        (Input::Event(Event::FileSaved(written.map(|()| name))), is_written)
    } else {
        let is_written = fs::read(outbox()).is_ok_and(|bytes| write(file, &bytes).is_ok());
        (Input::Notice(if is_written { SAVED } else { SAVE_AGAIN }, name), is_written)
    };
    let _ = fs::remove_file(outbox());
    outcome
}

fn take_request() -> Option<FileRequest> {
    REQUEST.lock().ok()?.take()
}

fn write(file: Result<File, Reason>, bytes: &[u8]) -> Result<(), Reason> {
    let mut file = file?;
    match file.metadata().ok().filter(fs::Metadata::is_file) {
        Some(about) => Ok(overwrite(&file, about.len(), bytes)?),
        // A pipe's provider keeps the old content if Java closes it with an error.
        None => Ok(file.write_all(bytes)?),
    }
}

/// A document cannot be replaced by a rename. So the part past its old end is written first, which
/// is where a full disk fails, and any failure puts back what was there.
fn overwrite(file: &File, old_length: u64, bytes: &[u8]) -> io::Result<()> {
    let (head, tail) = bytes.split_at(old_length.min(bytes.len() as u64) as usize);
    let mut old_head = vec![0; head.len()];
    let is_known = file.read_exact_at(&mut old_head, 0).is_ok();
    let written = file
        .write_all_at(tail, old_length)
        .and_then(|()| file.write_all_at(head, 0))
        .and_then(|()| file.set_len(bytes.len() as u64));
    if written.is_err() {
        let _ = file.set_len(old_length);
        let _ = file.write_all_at(if is_known { &old_head } else { &[] }, 0);
    }
    // Some providers' files cannot be synced, and are whole all the same.
    let _ = file.sync_data();
    written
}
