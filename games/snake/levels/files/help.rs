//! The help text: the player's own file, or the built-in one.

use crate::games::snake::levels::strings::TEXT_FILES;
use crate::kit::{Context, File, FileKind, Lang, Screen, decode_text};

pub const HELP_FILE: &str = "Help.txt";
const BUILT_IN_HELP: &[u8] = include_bytes!("../../../../assets/Help.txt");
/// The line of a help file at which its English part begins.
const ENGLISH_HELP: &str = "\n[English]\n";
/// What marks a line of the built-in help as being only about the keyboard.
const KEY_NAMES: [&str; 3] = ["Ctrl+", "F1", " P "];

/// Asks for the help file. It is read afresh each time, so that an edit shows at once.
pub fn ask_for_help(ctx: &mut Context) {
    ctx.read_program_file(HELP_FILE, FileKind::new(TEXT_FILES, &["txt"], 1));
}

/// All of the player's help file with their language first, or the built-in help in that language.
pub fn help_text(file: Option<&File>, screen: Screen) -> String {
    let own = file.map(|file| decode_text(&file.bytes)).filter(|text| !text.trim().is_empty());
    let parts_shown = if own.is_some() { 2 } else { 1 };
    let text = own.unwrap_or_else(|| built_in_help(screen));
    let mut parts: Vec<_> = text.splitn(2, ENGLISH_HELP).map(str::trim_end).collect();
    if screen.lang == Lang::En {
        parts.reverse();
    }
    parts.truncate(parts_shown);
    parts.join("\n\n* * *\n\n")
}

/// The built-in help, less the lines about what this platform does not have.
fn built_in_help(screen: Screen) -> String {
    let applies = |line: &&str| {
        let is_about_keys = KEY_NAMES.iter().any(|name| line.contains(name));
        (!screen.is_touch || !is_about_keys)
            && (screen.gets_all_keys || !line.contains("Ctrl+N"))
            && (screen.has_program_folder || !line.contains(HELP_FILE))
    };
    Vec::from_iter(decode_text(BUILT_IN_HELP).lines().filter(applies)).join("\n")
}
