//! The standard streams, for the command line.

use crate::kit::terminal::Console;
use crate::kit::{File, FileError, FileKind, Lang};
use crate::platform::{files, threads};
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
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
    fn lang(&self) -> Lang {
        super::system_lang()
    }

    fn read(&self, path: &Path, kind: FileKind) -> Result<File, FileError> {
        if path == Path::new("-") {
            return files::read_from(io::stdin(), "stdin".to_owned(), kind);
        }
        if path.is_dir() {
            return files::read(path, kind);
        }
        // A command may wait for a pipe, such as `/dev/stdin`. Only a window may not.
        let name = files::name_of(path);
        let file = fs::File::open(path).map_err(|error| FileError::reading(&name, error))?;
        files::read_from(file, name, kind)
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
        std::thread::scope(|scope| {
            for number in 0..count {
                let thread = std::thread::Builder::new().spawn_scoped(scope, move || work(number));
                if thread.is_err() {
                    work(number);
                }
            }
        });
    }
}
