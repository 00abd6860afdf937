//! The system's file dialogs, on a thread so that the window stays alive.

use super::os;
use crate::kit::{Event, Lang};
use crate::platform::{FileRequest, Input, files};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// The answer is the same for "cancelled" and "there is no dialog", but nobody cancels this fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

crate::phrases! {
    ALL_FILES = "All files";
}

/// The dialog that is open, if any.
#[derive(Default)]
pub struct Dialogs(Option<Receiver<Option<Input>>>);

impl Dialogs {
    pub fn open(&mut self, request: FileRequest, lang: Lang) {
        if self.0.is_none() {
            let (sender, answer) = mpsc::channel();
            self.0 = Some(answer);
            std::thread::spawn(move || {
                let _ = sender.send(ask(request, lang));
                os::wake_up();
            });
        }
    }

    pub fn poll(&mut self) -> Option<Input> {
        let answer = self.0.as_ref()?.try_recv().ok()?;
        self.0 = None;
        answer
    }
}

fn ask(request: FileRequest, lang: Lang) -> Option<Input> {
    let (asked, title) = (Instant::now(), request.title().of(lang));
    let event = match &request {
        FileRequest::Open(kind) => {
            let filters = [(kind.name.of(lang), kind.extensions), (ALL_FILES.of(lang), &["*"])];
            os::ask_to_open(title, &filters)
                .map(|path| Event::FileOpened(files::read(&path, *kind)))
        }
        FileRequest::Save(file) => os::ask_to_save(title, &file.name)
            .map(|path| Event::FileSaved(files::write(&path, &file.bytes))),
    };
    event
        .map(Input::Event)
        .or((asked.elapsed() < QUICKEST_CANCEL).then_some(Input::NoFileDialog(request)))
}
