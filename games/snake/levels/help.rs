//! The help: the player's own file, or the built-in text.

use super::settings::Action;
use super::strings::*;
use crate::games::snake::strings::{CONTROLS, controls_help};
use crate::kit::ui::Dialog;
use crate::kit::{Context, File, FileKind, Lang, Screen, decode_text, words};

pub const HELP_FILE: &str = "Help.txt";
/// The line of a help file at which its Russian part ends and its English part begins.
const ENGLISH_PART: &str = "\n[English]\n";
/// The rest of a longer help file is one plain text, since each row is built anew every frame.
const HELP_PARAGRAPHS: usize = 100;
const LONGEST_HEADING: usize = 20;

/// The text of the player's help file, if there is one with anything in it.
pub struct Help(Option<String>);

impl Help {
    /// Asks for the file. It is read afresh each time, so that an edit shows at once.
    pub fn ask_for_file(ctx: &mut Context) {
        ctx.read_program_file(HELP_FILE, FileKind::new(TEXT_FILES, &["txt"], 1));
    }

    pub fn new(file: Option<File>) -> Self {
        Self(file.map(|file| decode_text(&file.bytes)).filter(|text| !text.trim().is_empty()))
    }

    /// All of a file, with the player's language first. If it has two parts and neither is in
    /// that language, the built-in help comes before them.
    pub fn dialog(&self, screen: Screen) -> Dialog<Action> {
        let lang = screen.lang;
        let dialog = Dialog::with_width(screen, 720.0, words::HELP.of(lang), Action::Close)
            .primary(words::DONE.of(lang), Action::Close);
        let Some(text) = &self.0 else { return add_built_in(dialog, screen) };
        let mut parts: Vec<_> = text.splitn(2, ENGLISH_PART).map(str::trim_end).collect();
        if lang == Lang::ENGLISH {
            parts.reverse();
        }
        let is_foreign = parts.len() == 2 && !["ru", "en"].contains(&lang.code());
        let dialog = if is_foreign { add_built_in(dialog, screen).text("* * *") } else { dialog };
        parts.join("\n\n* * *\n\n").splitn(HELP_PARAGRAPHS, "\n\n").fold(dialog, add_paragraph)
    }
}

/// Adds the built-in help, as far as it applies to this platform.
fn add_built_in(dialog: Dialog<Action>, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let dialog = dialog
        .text(HELP_RULES.of(lang))
        .text(HELP_LIVES.of(lang))
        .heading(CONTROLS.of(lang))
        .text(controls_help(screen, &[HELP_EXIT_KEY, HELP_HELP_KEY, HELP_MENU_KEY]))
        .heading(words::SETTINGS.of(lang))
        .text(HELP_SETTINGS.of(lang));
    if screen.has_program_folder { dialog.text(HELP_FILES.of(lang)) } else { dialog }
}

/// Adds a paragraph of help. A first line of a word or two, with no punctuation, is its heading.
fn add_paragraph(dialog: Dialog<Action>, paragraph: &str) -> Dialog<Action> {
    let is_heading = |line: &str| {
        line.starts_with(char::is_uppercase)
            && line.chars().count() <= LONGEST_HEADING
            && line.chars().all(|letter| letter.is_alphabetic() || letter == ' ')
    };
    match paragraph.split_once('\n') {
        Some((first, rest)) if is_heading(first) => dialog.heading(first).text(rest),
        _ => dialog.text(paragraph),
    }
}
