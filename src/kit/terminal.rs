//! What a command-line verb works with: arguments, input, output, a clock and threads.

use crate::kit::{File, FileError, FileKind, Lang, decode_text};
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// Why a verb stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerbError {
    /// The arguments are wrong: exit status 2.
    Usage(String),
    /// The input is wrong: exit status 1.
    Input(String),
    /// Nobody reads the output any more: a quiet end.
    OutputClosed,
}

/// The platform's side of a [`Terminal`].
pub(crate) trait Console: Sync {
    /// The system's locale, such as `ru_RU.UTF-8`.
    fn locale(&self) -> String;
    /// Reads a file, or standard input for `-`.
    fn read(&self, path: &Path, kind: FileKind) -> Result<File, FileError>;
    /// Opens one to be read as it comes, and gives its name.
    fn open(&self, path: &Path) -> Result<(String, Box<dyn Read + '_>), FileError>;
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError>;
    fn exists(&self, path: &Path) -> bool;
    fn print(&self, line: &str) -> io::Result<()>;
    fn complain(&self, line: &str);
    fn show_progress(&self, line: &str);
    fn elapsed(&self) -> Duration;
    fn cores(&self) -> usize;
    fn is_interrupted(&self) -> bool;
    fn run_threads(&self, count: usize, work: &(dyn Fn(usize) + Sync));
}

/// A command line, split up. Every option takes a value, apart from help, version and a verb's flags.
#[derive(Debug, Default)]
pub(crate) struct Arguments {
    pub options: Vec<(String, OsString)>,
    pub flags: Vec<String>,
    pub operands: Vec<OsString>,
    pub lang: Lang,
    pub wants_help: bool,
    pub wants_version: bool,
}

impl Arguments {
    /// `flags_of` names the options without a value that may follow some operands.
    pub fn split(
        words: Vec<OsString>,
        flags_of: impl Fn(&[OsString]) -> &'static [&'static str],
    ) -> Result<Self, VerbError> {
        use lexopt::Arg::{Long, Short, Value};
        let usage = |error: lexopt::Error| VerbError::Usage(error.to_string());
        let (mut parser, mut split) = (lexopt::Parser::from_args(words), Self::default());
        while let Some(word) = parser.next().map_err(usage)? {
            match word {
                Long("help") | Short('h') => split.wants_help = true,
                Long("version") | Short('V') => split.wants_version = true,
                Long(name) if flags_of(&split.operands).contains(&name) => {
                    split.flags.push(name.to_owned());
                }
                Long(name) => split.options.push((name.to_owned(), parser.value().map_err(usage)?)),
                Value(operand) => split.operands.push(operand),
                Short(_) => return Err(usage(word.unexpected())),
            }
        }
        Ok(split)
    }
}

/// A verb's only way to the outside.
///
/// A verb takes its options and operands, calls [`Terminal::no_more_arguments`], and then works.
pub struct Terminal<'a> {
    pub(crate) arguments: Arguments,
    pub(crate) console: &'a dyn Console,
}

impl Terminal<'_> {
    /// Takes the value of `--name`, if it is given. `parse` must accept what `expected` describes.
    pub fn option_with<T>(
        &mut self,
        name: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, VerbError> {
        let Some(value) = self.path_option(name) else { return Ok(None) };
        let wrong = || format!("--{name} takes {expected}, not \"{}\"", value.display());
        value.to_str().and_then(parse).map(Some).ok_or_else(|| VerbError::Usage(wrong()))
    }

    /// Takes the value of `--name` as a number or the like.
    pub fn option<T: FromStr>(
        &mut self,
        name: &str,
        expected: &str,
    ) -> Result<Option<T>, VerbError> {
        self.option_with(name, expected, |text| text.parse().ok())
    }

    /// Takes the value of `--name` as it is, since a path need not be Unicode.
    pub fn path_option(&mut self, name: &str) -> Option<OsString> {
        let given = self.arguments.options.extract_if(.., |(option, _)| option == name);
        given.last().map(|(_, value)| value)
    }

    /// Whether `--name`, one of the verb's flags, is given.
    pub fn has_flag(&self, name: &str) -> bool {
        self.arguments.flags.iter().any(|flag| flag == name)
    }

    /// Takes the next operand, which the usage line calls `name`.
    pub fn operand(&mut self, name: &str) -> Result<OsString, VerbError> {
        if self.arguments.operands.is_empty() {
            return Err(VerbError::Usage(format!("{name} is missing")));
        }
        Ok(self.arguments.operands.remove(0))
    }

    /// Refuses any argument that has not been taken.
    pub fn no_more_arguments(&self) -> Result<(), VerbError> {
        match (self.arguments.options.first(), self.arguments.operands.first()) {
            (Some((name, _)), _) => Err(VerbError::Usage(format!("unknown option --{name}"))),
            (_, Some(word)) => Err(VerbError::Usage(format!("unexpected \"{}\"", word.display()))),
            (None, None) => Ok(()),
        }
    }

    /// The language of `--lang`, or else the system's.
    pub fn lang(&self) -> Lang {
        self.arguments.lang
    }

    /// Reads a text file in any usual encoding; `-` is standard input.
    pub fn read_text(&self, path: impl AsRef<Path>, kind: FileKind) -> Result<String, VerbError> {
        let file = self.console.read(path.as_ref(), kind);
        file.map(|file| decode_text(&file.bytes))
            .map_err(|error| VerbError::Input(error.message(self.lang())))
    }

    /// Like [`Terminal::read_text`], but hands over each line as soon as it comes, so that another
    /// program can wait for the answer. The limit of `kind` is for one line.
    pub fn read_lines(
        &self,
        path: impl AsRef<Path>,
        kind: FileKind,
        mut take: impl FnMut(&str) -> Result<(), VerbError>,
    ) -> Result<(), VerbError> {
        let refusal = |error: FileError| VerbError::Input(error.message(self.lang()));
        let (name, source) = self.console.open(path.as_ref()).map_err(refusal)?;
        let mut source = BufReader::new(source);
        loop {
            let (mut bytes, mut rest) =
                (Vec::new(), (&mut source).take(kind.max_bytes() as u64 + 1));
            let mut read = rest.read_until(b'\n', &mut bytes);
            // UTF-16 cannot be cut at a byte, so all of it counts as one line.
            if bytes.contains(&0) || bytes.starts_with(&[0xFF, 0xFE]) {
                read = read.and_then(|_| rest.read_to_end(&mut bytes));
            }
            read.map_err(|error| refusal(FileError::reading(&name, error)))?;
            if bytes.is_empty() {
                return Ok(());
            }
            let file = kind.admit(File { name: name.clone(), bytes }).map_err(refusal)?;
            decode_text(&file.bytes).lines().try_for_each(&mut take)?;
        }
    }

    /// Whether there is a file, or anything else, under this name.
    pub fn has_file(&self, path: impl AsRef<Path>) -> bool {
        self.console.exists(path.as_ref())
    }

    /// Writes a file wholly or not at all.
    pub fn write_file(&self, path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), VerbError> {
        let written = self.console.write(path.as_ref(), bytes);
        written.map_err(|error| VerbError::Input(error.message(self.lang())))
    }

    /// Prints a line of results.
    pub fn print(&self, line: impl Display) -> Result<(), VerbError> {
        self.console.print(&line.to_string()).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => VerbError::OutputClosed,
            _ => VerbError::Input(format!("cannot write the output: {error}")),
        })
    }

    /// Prints a line for the person, apart from the results.
    pub fn remark(&self, line: impl Display) {
        self.console.complain(&line.to_string());
    }

    /// Replaces the line of progress, if a person is watching. An empty line removes it.
    pub fn progress(&self, line: impl Display) {
        self.console.show_progress(&line.to_string());
    }

    /// The time since the program started.
    pub fn elapsed(&self) -> Duration {
        self.console.elapsed()
    }

    /// Whether Ctrl+C was pressed. Until this is first called, Ctrl+C ends the program.
    pub fn is_interrupted(&self) -> bool {
        self.console.is_interrupted()
    }

    /// How many threads can run at the same time.
    pub fn cores(&self) -> usize {
        self.console.cores()
    }

    /// Runs `work` on `count` threads, giving each its number, and returns their results in order.
    pub fn in_parallel<T: Send>(&self, count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let results = Mutex::new((0..count).map(|_| None).collect::<Vec<_>>());
        self.console.run_threads(count, &|number| {
            let result = work(number);
            results.lock().unwrap_or_else(PoisonError::into_inner)[number] = Some(result);
        });
        results.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().flatten().collect()
    }
}
