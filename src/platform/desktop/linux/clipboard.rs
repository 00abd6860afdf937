//! The clipboard. miniquad's does not say what it holds, so browsers cannot paste from it, and it
//! freezes the window for as long as another program takes to answer.

use super::wake_up;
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
}

impl Clipboard {
    pub fn copy(&mut self, text: &str) {
        self.answer = None;
        self.owner = self.owner.take().or_else(|| arboard::Clipboard::new().ok());
        if let Some(owner) = &mut self.owner {
            let _ = owner.set_text(text);
        }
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

    /// The text that was asked for, once it has come.
    pub fn take_answer(&mut self) -> Option<String> {
        self.answer.as_ref()?.try_recv().ok()
    }
}
