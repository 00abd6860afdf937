//! A command line with no process around it.

use super::Setup;
use crate::kit::terminal::Console;
use crate::kit::{File, FileError, FileKind, VerbError};
use crate::platform::Storage;
use crate::shell;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

const MAX_LINES: usize = 1000;
/// The reading of the clock at which Ctrl+C is pressed.
const PATIENCE: u64 = 10;

impl Setup {
    /// Runs a command line, without the program's name, and returns the lines of its results.
    /// Every FILE holds `input`, and one that is written is printed instead. A command that would open a window prints nothing.
    ///
    /// So that it ends soon and always alike, the clock gains a second whenever it is read,
    /// Ctrl+C is pressed after ten, and the output is closed after a thousand lines.
    ///
    /// ```
    /// use igroteka::{games, testing::Setup};
    ///
    /// let score = Setup::new(games::registry()).command(&["bug", "score", "-"], b"2x2");
    /// assert_eq!(score.unwrap(), ["2"]);
    /// ```
    pub fn command(&self, words: &[&str], input: &[u8]) -> Result<Vec<String>, VerbError> {
        let (lines, seconds) = Default::default();
        let console = Transcript { locale: self.host.locale, input, lines, seconds };
        let storage = |_| Storage::immediate(Arc::new(self.disk.clone()));
        shell::carry_out(
            &self.program,
            words.iter().map(Into::into).collect(),
            &console,
            &storage,
        )?;
        Ok(console.lines.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

/// A console that keeps the results and drops the remarks.
struct Transcript<'a> {
    locale: &'static str,
    input: &'a [u8],
    lines: Mutex<Vec<String>>,
    seconds: AtomicU64,
}

impl Console for Transcript<'_> {
    fn locale(&self) -> String {
        self.locale.to_owned()
    }

    fn read(&self, path: &Path, kind: FileKind) -> Result<File, FileError> {
        kind.admit(File { name: path.display().to_string(), bytes: self.input.to_vec() })
    }

    fn open(&self, path: &Path) -> Result<(String, Box<dyn io::Read + '_>), FileError> {
        Ok((path.display().to_string(), Box::new(self.input)))
    }

    fn write(&self, _path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        // What does not fit among the lines is dropped, as on a closed output.
        let _ = self.print(&String::from_utf8_lossy(bytes));
        Ok(())
    }

    fn exists(&self, _path: &Path) -> bool {
        true
    }

    fn print(&self, text: &str) -> io::Result<()> {
        let mut lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        lines.extend(text.lines().map(str::to_owned));
        if lines.len() <= MAX_LINES { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
    }

    fn complain(&self, _line: &str) {}

    fn show_progress(&self, _line: &str) {}

    fn elapsed(&self) -> Duration {
        Duration::from_secs(self.seconds.fetch_add(1, Ordering::Relaxed))
    }

    fn cores(&self) -> usize {
        1
    }

    fn is_interrupted(&self) -> bool {
        self.seconds.load(Ordering::Relaxed) >= PATIENCE
    }

    fn run_threads(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(work);
    }
}
