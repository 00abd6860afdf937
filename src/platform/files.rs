//! The player's own files, by path.

use crate::kit::{File, FileError, FileKind, Reason};
use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

crate::phrases! {
    NOT_A_FILE = "it is not a file";
}

/// The last part of a path, for messages.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Opens a plain file. Opening a pipe would wait for ever.
pub fn open(path: &Path) -> Result<fs::File, Reason> {
    if !fs::metadata(path)?.is_file() {
        return Err(Reason::Known(NOT_A_FILE));
    }
    Ok(fs::File::open(path)?)
}

pub fn read(path: &Path, kind: FileKind) -> Result<File, FileError> {
    let name = name_of(path);
    let file = open(path).map_err(|reason| FileError::reading(&name, reason))?;
    read_from(file, name, kind)
}

/// Reads no more than it takes to see that a file is too large.
pub fn read_from(source: impl Read, name: String, kind: FileKind) -> Result<File, FileError> {
    let mut bytes = Vec::new();
    match source.take(kind.max_bytes() as u64 + 1).read_to_end(&mut bytes) {
        Ok(_) => kind.admit(File { name, bytes }),
        Err(error) => Err(FileError::reading(&name, error)),
    }
}

/// Writes a file and returns its name. If that fails, a file that was there is as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    let name = name_of(path);
    // A link stays a link, and the file that it leads to is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let written = check_writable(&target).and_then(|()| Ok(replace(&target, bytes)?));
    written.map_err(|reason| FileError::writing(&name, reason))?;
    Ok(name)
}

/// Refuses what a rename would replace but a write could not: a read-only file, or a device.
fn check_writable(path: &Path) -> Result<(), Reason> {
    match fs::metadata(path) {
        Err(_) => Ok(()),
        Ok(about) if about.is_file() || about.is_dir() => {
            Ok(fs::File::options().write(true).open(path).map(drop)?)
        }
        Ok(_) => Err(Reason::Known(NOT_A_FILE)),
    }
}

/// Writes a file wholly or not at all.
#[cfg(not(target_arch = "wasm32"))]
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    retry_while_locked(|| {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        io::Write::write_all(&mut file, bytes)?;
        file.commit()
    })
}

/// A browser has no paths.
#[cfg(target_arch = "wasm32")]
fn replace(_path: &Path, _bytes: &[u8]) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

/// Renames a file so that a power cut does not undo it.
#[cfg(not(target_arch = "wasm32"))]
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while_locked(|| fs::rename(from, to))?;
    sync_folder_of(to);
    Ok(())
}

/// Has a folder's list of files written to the disk. A failure is not reported, since the change
/// has been made and must not be made again. Windows cannot open a folder this way.
#[cfg(not(target_arch = "wasm32"))]
pub fn sync_folder_of(path: &Path) {
    let _ = fs::File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
}

/// Repeats an operation for a moment while Windows says that the file is in use, as it does when
/// an antivirus is reading it.
#[cfg(not(target_arch = "wasm32"))]
pub fn retry_while_locked<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    let is_in_use = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION))
    };
    for milliseconds in [10, 40, 150] {
        match operation() {
            Err(error) if cfg!(windows) && is_in_use(&error) => {
                std::thread::sleep(std::time::Duration::from_millis(milliseconds));
            }
            outcome => return outcome,
        }
    }
    operation()
}

/// A folder's folders and then its plain files, each sorted by name. Hidden ones are left out.
pub fn list(folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = entries.filter(|path| !name_of(path).starts_with('.')).collect();
    paths.sort_by_cached_key(|path| name_of(path).to_lowercase());
    paths.into_iter().filter(|path| path.is_dir() || path.is_file()).partition(|path| path.is_dir())
}

/// The folder that a file dialog starts in.
pub fn starting_folder() -> PathBuf {
    let working = std::env::current_dir().ok().filter(|folder| folder.parent().is_some());
    working.or_else(std::env::home_dir).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Lang;

    #[cfg(unix)]
    #[test]
    fn writing_over_a_file_keeps_its_link_and_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["maze.json", "link.json"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&file, &link).unwrap();
        assert_eq!(write(&link, b"new").unwrap(), "link.json");
        assert!(link.is_symlink() && fs::read(&file).unwrap() == b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn what_is_no_file_is_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        let inner = folder.path().join("mazes");
        fs::create_dir(&inner).unwrap();
        let error = read(&inner, FileKind::new(NOT_A_FILE, &[], 1)).unwrap_err();
        assert_eq!(
            error.message(Lang::of_locale("ru")),
            "Не удалось прочитать «mazes»: это не файл"
        );
    }
}
