//! `igroteka progress save|load|show`.

use super::{KIND, Refusal, load, save, text};
use crate::kit::journal::Now;
use crate::kit::{Terminal, VerbError};
use crate::platform::Storage;
use crate::shell::Program;
use crate::shell::saves::Saves;
use std::path::{Path, PathBuf};

/// The commands' usage and purpose, for `--help`.
pub const HELP: [(&str, &str); 3] = [
    ("progress save FILE [--data-dir DIR]", "Write all games, settings and pictures to a file."),
    ("progress load FILE [--data-dir DIR]", "Add a progress file to what is here."),
    ("progress show [--data-dir DIR]", "Print the statistics of each game and variant."),
];

/// Carries out the command that follows `progress`. `open_storage` gets any `--data-dir`.
pub fn run_command(
    program: &Program,
    terminal: &mut Terminal,
    open_storage: &dyn Fn(Option<PathBuf>) -> Storage,
) -> Result<(), VerbError> {
    let verb = terminal.operand("save, load or show")?;
    let path = match verb.to_str() {
        Some("show") => None,
        Some("save" | "load") => Some(terminal.operand("FILE")?),
        _ => {
            let message = format!("progress has no command \"{}\"", verb.display());
            return Err(VerbError::Usage(message));
        }
    };
    let data_dir = terminal.path_option("data-dir").map(PathBuf::from);
    terminal.no_more_arguments()?;
    let (console, lang) = (terminal.console, terminal.lang());
    let refuse = |refusal: Refusal| VerbError::Input(refusal.text(lang));
    let open = || {
        let storage = open_storage(data_dir.clone());
        let saves = Saves::new(storage, &program.registry, Now::default());
        saves.notices.iter().for_each(|notice| terminal.remark(notice.text(lang)));
        saves
    };
    let Some(path) = path.as_deref().map(Path::new) else { return show(program, open(), terminal) };
    if verb == "save" {
        let file = save(program, &open()).map_err(refuse)?;
        if path == "-" {
            return terminal.print(String::from_utf8_lossy(&file.bytes).trim_end());
        }
        return console.write(path, &file.bytes).map_err(|error| refuse(Refusal::File(error)));
    }
    let file = console.read(path, KIND).map_err(|error| refuse(Refusal::File(error)))?;
    let loaded = load(program, &open(), &file).map_err(refuse)?;
    text::sentences(&loaded, lang).iter().try_for_each(|line| terminal.print(line))
}

fn show(program: &Program, mut saves: Saves, terminal: &Terminal) -> Result<(), VerbError> {
    terminal.print("game\tvariant\tplayed\twon\tbest_streak\tunfinished\twon_with_help")?;
    saves.notices.clear();
    for entry in program.registry.entries() {
        let journal = saves.open_journal(entry.id, 0);
        let unfinished = journal.unfinished();
        for variant in journal.variants() {
            let figures = journal.figures(|other| other == variant);
            let unfinished = unfinished.iter().filter(|it| it.variant == variant).count();
            if figures.played > 0 || unfinished > 0 {
                let (id, name) = (entry.id, variant.replace(char::is_control, " "));
                let (played, won, streak) =
                    (figures.played, figures.all_wins(), figures.best_streak);
                let helped = figures.won_with_help;
                terminal.print(format!(
                    "{id}\t{name}\t{played}\t{won}\t{streak}\t{unfinished}\t{helped}"
                ))?;
            }
        }
    }
    let trouble: Vec<_> = saves.notices.iter().map(|notice| notice.text(terminal.lang())).collect();
    if trouble.is_empty() { Ok(()) } else { Err(VerbError::Input(trouble.join("\n"))) }
}
