//! What Linux shares with the other Unix desktops.

use std::env;
use std::path::PathBuf;

/// A process here is born with its streams.
pub fn attach_console() {}

pub fn data_dir(id: &str) -> PathBuf {
    let usual =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    let chosen = env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    chosen.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(usual)).join(id)
}

/// Each filter is a name and its extensions.
pub fn ask_to_open(title: &str, filters: &[(&str, &[&str])]) -> Option<PathBuf> {
    // macOS has no choice of filters, and takes "*" for an extension like any other.
    let filters = if cfg!(target_os = "macos") { &[] } else { filters };
    let add = |dialog: rfd::FileDialog, &(name, extensions)| dialog.add_filter(name, extensions);
    on_dialog_thread(|| {
        filters.iter().fold(rfd::FileDialog::new().set_title(title), add).pick_file()
    })
}

pub fn ask_to_save(title: &str, name: &str) -> Option<PathBuf> {
    on_dialog_thread(|| rfd::FileDialog::new().set_title(title).set_file_name(name).save_file())
}

/// Shows a dialog on a thread that may show one, and waits for its answer.
fn on_dialog_thread(show: impl FnOnce() -> Option<PathBuf> + Send) -> Option<PathBuf> {
    // Off the main thread rfd panics unless `NSApp` runs the event loop, and miniquad runs its own.
    // The main queue is served between frames, so the dialog never opens inside one.
    #[cfg(target_os = "macos")]
    let show = || dispatch2::run_on_main(|_| show());
    show()
}
