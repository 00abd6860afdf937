//! The clipboard. miniquad's reports no failure, and on macOS does nothing. On X11 browsers cannot
//! paste from it, and it freezes the window for as long as another program takes to answer.

use super::os::wake_up;
use crate::kit::Event;
use crate::platform::Input;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// A later answer would replace whatever the player has gone on to do.
const PATIENCE: Duration = Duration::from_secs(2);

/// Our end of the clipboard, which is opened when first needed.
#[derive(Default)]
pub struct Clipboard {
    /// What was copied is on offer for as long as this lives.
    owner: Option<arboard::Clipboard>,
    answer: Option<Receiver<String>>,
    /// The outcome of a copy, until it is taken.
    copied: Option<Input>,
}

impl Clipboard {
    pub fn copy(&mut self, text: &str) {
        self.answer = None;
        self.owner = self.owner.take().or_else(|| arboard::Clipboard::new().ok());
        let is_taken = self.owner.as_mut().is_some_and(|owner| owner.set_text(text).is_ok());
        self.copied = Some(Input::of_copy(text, is_taken));
    }

    pub fn ask(&mut self) {
        let ((sender, answer), asked) = (mpsc::channel(), Instant::now());
        self.answer = Some(answer);
        std::thread::spawn(move || {
            let text = arboard::Clipboard::new().and_then(|mut open| open.get_text());
            if asked.elapsed() < PATIENCE {
                let _ = sender.send(text.unwrap_or_default());
                wake_up();
            }
        });
    }

    /// The answer to a copy or a paste, once it has come.
    pub fn poll(&mut self) -> Option<Input> {
        let pasted = || self.answer.as_ref()?.try_recv().ok();
        self.copied.take().or_else(|| Some(Input::Event(Event::Paste(pasted()?))))
    }
}
