//! A file dialog of our own, for systems that have none.

use super::strings::*;
use crate::kit::ui::{Dialog, Icon};
use crate::kit::{Event, Phrase, Screen, TextStyle, theme, words};
use crate::platform::{FileRequest, files};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

const MOST_LISTED: usize = 300;

/// What the player can do in the dialog.
#[derive(Clone)]
pub enum Action {
    Type(String),
    Pick(PathBuf),
    Accept,
    Cancel,
}

/// A folder's content, and a field for a name or a path.
pub struct FileDialog {
    request: FileRequest,
    folder: PathBuf,
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
    name: String,
    warning: Option<Phrase>,
}

impl FileDialog {
    pub fn new(request: FileRequest) -> Self {
        let name =
            if let FileRequest::Save(file) = &request { file.name.clone() } else { String::new() };
        Self::showing(files::starting_folder(), request, name)
    }

    fn showing(folder: PathBuf, request: FileRequest, name: String) -> Self {
        let (folders, files) = files::list(&folder);
        Self { request, folder, folders, files, name, warning: None }
    }

    /// Breaks when the dialog closes, with the event for the game unless it was cancelled.
    pub fn perform(&mut self, action: Action) -> ControlFlow<Option<Event>> {
        match action {
            Action::Cancel => ControlFlow::Break(None),
            Action::Type(name) => {
                self.name = name;
                self.warning = None;
                ControlFlow::Continue(())
            }
            Action::Pick(path) => {
                self.warning = None;
                if !path.is_dir() {
                    self.name = files::name_of(&path);
                }
                self.choose(&path)
            }
            Action::Accept => {
                let path = self.typed_path();
                if path.is_dir() {
                    self.name.clear();
                }
                self.choose(&path)
            }
        }
    }

    /// Paths are often pasted with quotes, or typed from `~`.
    fn typed_path(&self) -> PathBuf {
        let typed = Path::new(self.name.trim().trim_matches(['"', '\'']));
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        }
    }

    fn choose(&mut self, path: &Path) -> ControlFlow<Option<Event>> {
        match &self.request {
            _ if path.is_dir() => {
                *self = Self::showing(path.to_owned(), self.request.clone(), self.name.clone())
            }
            FileRequest::Open(_) if !path.is_file() => self.warning = Some(NO_SUCH_FILE),
            FileRequest::Open(kind) => {
                return ControlFlow::Break(Some(Event::FileOpened(files::read(path, *kind))));
            }
            FileRequest::Save(_) if path.exists() && self.warning.is_none() => {
                self.warning = Some(FILE_EXISTS)
            }
            FileRequest::Save(file) => {
                return ControlFlow::Break(Some(Event::FileSaved(files::write(path, &file.bytes))));
            }
        }
        ControlFlow::Continue(())
    }

    pub fn dialog(&self, screen: Screen) -> Dialog<Action> {
        let lang = screen.lang;
        let title = self.request.title();
        let accept = match self.request {
            FileRequest::Open(_) => OPEN,
            FileRequest::Save(_) if self.warning.is_some() => REPLACE,
            FileRequest::Save(_) => SAVE,
        };
        let mut dialog = Dialog::with_width(screen, 520.0, title.of(lang), Action::Cancel)
            .field(FILE_NAME.of(lang), &self.name, Action::Type)
            .button(words::CANCEL.of(lang), Action::Cancel)
            .primary(accept.of(lang), Action::Accept);
        if let Some(warning) = self.warning {
            dialog = dialog.styled_text(warning.of(lang), TextStyle::BODY.color(theme::AMBER));
        }
        dialog = dialog.styled_text(self.folder.to_string_lossy(), TextStyle::CAPTION);
        if let Some(parent) = self.folder.parent() {
            dialog = dialog.item(Icon::Up, PARENT_FOLDER.of(lang), Action::Pick(parent.to_owned()));
        }
        let folders = self.folders.iter().map(|path| (Icon::Folder, path));
        for (icon, path) in
            folders.chain(self.files.iter().map(|path| (Icon::File, path))).take(MOST_LISTED)
        {
            dialog = dialog.item(icon, files::name_of(path), Action::Pick(path.clone()));
        }
        match (self.folders.len() + self.files.len()).saturating_sub(MOST_LISTED) {
            0 => dialog,
            more => dialog.styled_text(MORE_FILES.fill(lang, &[&more]), TextStyle::CAPTION),
        }
    }
}
