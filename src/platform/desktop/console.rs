//! The standard streams, for the command line.

use crate::kit::terminal::Console;
use crate::kit::{File, FileError, FileKind};
use crate::platform::{files, threads};
use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// Ctrl+C raises this once a verb has asked. Until then it ends the program as usual.
static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::default();
    let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&flag));
    flag
});

/// The process's own input and output.
struct Streams {
    started: Instant,
}

/// The console, on systems that have a command line.
pub fn console() -> Option<Box<dyn Console>> {
    super::os::attach_console();
    Some(Box::new(Streams { started: Instant::now() }))
}

impl Console for Streams {
    fn locale(&self) -> String {
        super::system_locale()
    }

    fn read(&self, path: &Path, kind: FileKind) -> Result<File, FileError> {
        if path != Path::new("-") && path.is_dir() {
            return files::read(path, kind);
        }
        let (name, source) = self.open(path)?;
        files::read_from(source, name, kind)
    }

    fn open(&self, path: &Path) -> Result<(String, Box<dyn Read + '_>), FileError> {
        if path == Path::new("-") {
            return Ok(("stdin".to_owned(), Box::new(io::stdin())));
        }
        // A command may wait for a pipe, such as `/dev/stdin`. Only a window may not.
        let name = files::name_of(path);
        let file = fs::File::open(path).map_err(|error| FileError::reading(&name, error))?;
        Ok((name, Box::new(file)))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        files::write(path, bytes).map(drop)
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn print(&self, line: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    fn complain(&self, line: &str) {
        let _ = writeln!(io::stderr(), "{line}");
    }

    fn show_progress(&self, line: &str) {
        if io::stderr().is_terminal() {
            // Spaces, since the console of Windows 7 knows no code for erasing.
            let _ = write!(io::stderr(), "\r{line:78}\r");
        }
    }

    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn cores(&self) -> usize {
        threads::cores()
    }

    fn is_interrupted(&self) -> bool {
        IS_INTERRUPTED.load(Ordering::Relaxed)
    }

    fn run_threads(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        // More threads than cores gain nothing, and each takes memory that the system may refuse.
        let next = AtomicUsize::new(0);
        let take_turns = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            numbers.take_while(|&number| number < count).for_each(work);
        };
        std::thread::scope(|scope| {
            for _ in 1..count.min(threads::cores()) {
                // If it is refused, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, take_turns);
            }
            take_turns();
        });
    }
}
