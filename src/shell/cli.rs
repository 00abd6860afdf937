//! The command line.

use super::{Launch, Program, package, progress_file};
use crate::kit::terminal::{Arguments, Console};
use crate::kit::{Lang, Terminal, Vec2, VerbError, vec2};
use crate::platform::{self, Storage};
use crate::registry::{Entry, Registry, Verb};
use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

const OPTIONS: &str = "\
Options:
  --lang LANG      the language for this run
  --seed N         start a new game from this seed, instead of the saved one
  --data-dir DIR   keep saves here
  --size WxH       another window size, each side from 320 to 4096
  -h, --help       show this help
  -V, --version    show the version
";
const FOOTNOTE: &str = "
FILE may be - for standard input. Exit status: 1 for bad input, 2 for bad usage.";

/// What to open, and the data directory if one is given.
type Opening = (Launch, Option<PathBuf>);

/// Carries out a command that needs no window, or says which window to open.
pub fn interpret(
    program: &Program,
    words: Vec<OsString>,
    console: &dyn Console,
) -> ControlFlow<ExitCode, Opening> {
    let storage = |data_dir| platform::storage_without_window(program.id, data_dir);
    match carry_out(program, words, console, &storage) {
        Ok(Some(opening)) => ControlFlow::Continue(opening),
        other => ControlFlow::Break(conclude(program.id, other.map(drop), console)),
    }
}

/// Reports an error, and gives the exit status.
pub fn conclude(command: &str, outcome: Result<(), VerbError>, console: &dyn Console) -> ExitCode {
    let (status, message) = match outcome {
        Ok(()) | Err(VerbError::OutputClosed) => return ExitCode::SUCCESS,
        Err(VerbError::Input(message)) => (1, message),
        Err(VerbError::Usage(message)) => (2, format!("{message}\nTry '{command} --help'.")),
    };
    console.complain(&format!("{command}: {message}"));
    ExitCode::from(status)
}

/// Does all that needs no window, and leaves errors to the caller.
pub fn carry_out(
    program: &Program,
    words: Vec<OsString>,
    console: &dyn Console,
    open_storage: &dyn Fn(Option<PathBuf>) -> Storage,
) -> Result<Option<Opening>, VerbError> {
    let registry = &program.registry;
    let arguments = Arguments::split(words, |operands| flags_of(registry, operands))?;
    let terminal = &mut Terminal { arguments, console };
    if terminal.arguments.wants_help {
        return terminal.print(help(program)).map(|()| None);
    }
    if terminal.arguments.wants_version {
        return terminal.print(format_args!("{} {}", program.id, program.version)).map(|()| None);
    }
    let known = |word: &str| ["web", "android"].into_iter().find(|platform| *platform == word);
    if terminal.arguments.operands.is_empty()
        && let Some(platform) = terminal.option_with("package", "web or android", known)?
    {
        terminal.no_more_arguments()?;
        return package::build(program, platform).map(|()| None);
    }
    let languages = program.languages;
    let codes = language_codes(program, " or ");
    let lang = terminal.option_with("lang", &codes, |code| languages.find(code))?;
    terminal.arguments.lang =
        lang.or_else(|| languages.find(&console.locale())).unwrap_or_default();
    let linked = match terminal.operand("GAME").ok() {
        Some(word) if word == "list" => return list(registry, terminal).map(|()| None),
        Some(word) if word == "progress" => {
            return progress_file::run_command(program, terminal, open_storage).map(|()| None);
        }
        Some(word) => find_game(registry, &word.to_string_lossy())?,
        None => Launch::default(),
    };
    if let (Some(game), Ok(verb)) = (linked.game, terminal.operand("VERB")) {
        return (find_verb(game, &verb.to_string_lossy())?.run)(terminal).map(|()| None);
    }
    let seed = terminal.option("seed", "a whole number from 0 to 18446744073709551615")?;
    let size = terminal.option_with("size", "WxH with each side from 320 to 4096", window_size)?;
    let data_dir = terminal.path_option("data-dir").map(PathBuf::from);
    terminal.no_more_arguments()?;
    Ok(Some((Launch { seed: seed.or(linked.seed), lang, size, ..linked }, data_dir)))
}

/// Reads a game's id, or a link to a game.
fn find_game(registry: &Registry, id: &str) -> Result<Launch, VerbError> {
    let linked = Launch::default().following(id, registry);
    linked.game.map(|_| linked).ok_or_else(|| {
        let ids = registry.entries().iter().map(Entry::id).collect::<Vec<_>>().join(", ");
        VerbError::Usage(format!("there is no game \"{id}\"; the games are {ids}"))
    })
}

fn find_verb(game: Entry, name: &str) -> Result<&'static Verb, VerbError> {
    let verb = game.verbs.iter().find(|verb| verb.name == name);
    verb.ok_or_else(|| VerbError::Usage(format!("{} has no command \"{name}\"", game.id)))
}

/// The flags of the verb that the first two operands name, if they name one.
fn flags_of(registry: &Registry, operands: &[OsString]) -> &'static [&'static str] {
    let [game, verb, ..] = operands else { return &[] };
    let game = registry.find(&game.to_string_lossy());
    let verb = game.and_then(|game| find_verb(game, &verb.to_string_lossy()).ok());
    verb.map_or(&[], |verb| verb.flags)
}

fn window_size(text: &str) -> Option<Vec2> {
    let (width, height) = text.split_once(['x', 'X', 'х', 'Х', '×'])?;
    let side =
        |text: &str| text.trim().parse::<u16>().ok().filter(|side| (320..=4096).contains(side));
    Some(vec2(side(width)?.into(), side(height)?.into()))
}

fn list(registry: &Registry, terminal: &Terminal) -> Result<(), VerbError> {
    terminal.no_more_arguments()?;
    let lang = terminal.lang();
    registry
        .entries()
        .iter()
        .try_for_each(|game| terminal.print(format_args!("{}\t{}", game.id, game.name.of(lang))))
}

fn language_codes(program: &Program, separator: &str) -> String {
    program.languages.all().map(Lang::code).collect::<Vec<_>>().join(separator)
}

fn help(program: &Program) -> String {
    let (command, registry) = (program.id, &program.registry);
    let codes = language_codes(program, "|");
    let mut text = format!(
        "Usage:\n  {command} [GAME] [--lang {codes}] [--seed N] [--data-dir DIR] [--size WxH]\n      \
         Open a game, or the launcher. GAME may be a link to one.\n  {command} list\n      List the games.\n"
    );
    for (usage, about) in progress_file::HELP {
        text += &format!("  {command} {usage}\n      {about}\n");
    }
    for game in registry.entries() {
        for Verb { name, usage, about, .. } in game.verbs {
            text += &format!("  {command} {} {name} {usage}\n      {about}\n", game.id);
        }
    }
    text += "\nGames:\n";
    for game in registry.entries() {
        text += &format!("  {:16} {}\n", game.id, game.name.of(Lang::ENGLISH));
    }
    text + "\n" + OPTIONS + if package::IS_OFFERED { package::HELP } else { "" } + FOOTNOTE
}
