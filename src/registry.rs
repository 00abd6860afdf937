//! What a game is to the shell: an [`Entry`] that describes it, and a [`Game`] that runs.

mod listing;
mod saved;
mod start;

pub use listing::Listing;
pub use saved::Saved;
pub(crate) use saved::stored_name;
pub use start::Start;

use crate::kit::{
    Canvas, Context, Event, FileKind, Journal, OldSaves, Phrase, Rect, Terminal, VerbError, Wake,
};
use std::time::Duration;

/// A running game.
///
/// In each frame the shell calls `update` with the time that has passed, then `handle` for each
/// event and, if there were any, `update` again with no time, and then `draw`.
pub trait Game {
    /// Reacts to one event.
    fn handle(&mut self, event: Event, ctx: &mut Context);

    /// Lets time pass, and says when the next frame is needed. After a rest `dt` can be long.
    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake;

    /// Records the picture.
    fn draw(&self, canvas: &mut Canvas);

    /// What to keep. The shell asks after [`Context::save`], on loss of focus and on leaving.
    fn save(&self) -> Saved;
}

/// A game's command that needs no window: `igroteka GAME VERB ...`.
#[derive(Clone, Copy)]
pub struct Verb {
    pub(crate) name: &'static str,
    pub(crate) usage: &'static str,
    pub(crate) about: &'static str,
    pub(crate) flags: &'static [&'static str],
    pub(crate) run: fn(&mut Terminal) -> Result<(), VerbError>,
}

impl Verb {
    /// A verb, with its arguments and its purpose as `--help` shows them.
    pub const fn new(
        name: &'static str,
        usage: &'static str,
        about: &'static str,
        run: fn(&mut Terminal) -> Result<(), VerbError>,
    ) -> Self {
        Self { name, usage, about, flags: &[], run }
    }

    /// Names the verb's options that take no value.
    pub const fn flags(mut self, flags: &'static [&'static str]) -> Self {
        self.flags = flags;
        self
    }
}

/// On which days a game's challenge is among the launcher's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Daily {
    EveryDay,
    /// From this year, month and day on.
    InTurn((u32, u32, u32)),
}

/// Gives how much of a game is done, and how much there is.
type Progress = fn(&Journal) -> (u32, u32);

/// Describes a game without starting it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub(crate) id: &'static str,
    pub(crate) family: &'static str,
    pub(crate) name: Phrase,
    pub(crate) title: Phrase,
    pub(crate) blurb: Option<Phrase>,
    pub(crate) window: (u16, u16),
    pub(crate) cover: fn(&mut Canvas, Rect),
    pub(crate) verbs: &'static [Verb],
    pub(crate) drops: Option<FileKind>,
    pub(crate) daily: Option<Daily>,
    pub(crate) progress_label: Option<Phrase>,
    pub(crate) listing: Option<Listing>,
    pub(crate) start: fn(&mut Start) -> Box<dyn Game>,
    pub(crate) upgrade: fn(&mut OldSaves),
    pub(crate) progress: Option<Progress>,
}

impl Entry {
    /// A game with a short name for the launcher. The id, of lower-case letters, digits and
    /// hyphens, names it on the command line, in links and in saves.
    pub const fn new(
        id: &'static str,
        name: Phrase,
        start: fn(&mut Start) -> Box<dyn Game>,
    ) -> Self {
        let (blurb, drops) = (None, None);
        Self {
            id,
            family: id,
            name,
            title: name,
            blurb,
            window: (800, 600),
            cover: |_, _| {},
            verbs: &[],
            drops,
            daily: None,
            progress_label: None,
            listing: None,
            start,
            upgrade: |old| old.keep_as_they_are(),
            progress: None,
        }
    }

    /// Names the family of games that share one [`Start::family_profile`]. The name is made like
    /// an id.
    pub const fn family(self, family: &'static str) -> Self {
        Self { family, ..self }
    }

    /// Sets the window's title, which is otherwise the name.
    pub const fn title(self, title: Phrase) -> Self {
        Self { title, ..self }
    }

    /// Sets the few words under the name in the launcher.
    pub const fn blurb(self, blurb: Phrase) -> Self {
        Self { blurb: Some(blurb), ..self }
    }

    /// Sets the fixed size of the desktop window, which is otherwise 800x600.
    pub const fn window(self, width: u16, height: u16) -> Self {
        Self { window: (width, height), ..self }
    }

    /// Sets what draws the launcher's picture. It must fill any rectangle, and is clipped to it.
    pub const fn cover(self, cover: fn(&mut Canvas, Rect)) -> Self {
        Self { cover, ..self }
    }

    /// Whether the launcher shows it outside its gallery.
    pub(crate) fn has_tile(&self) -> bool {
        self.listing.is_none_or(|listing| listing.has_tile)
    }

    /// Sets the command-line verbs.
    pub const fn verbs(self, verbs: &'static [Verb]) -> Self {
        // Dropped here, their code stays out of a download that could never run it.
        Self { verbs: if crate::platform::HAS_COMMAND_LINE { verbs } else { &[] }, ..self }
    }

    /// Lets files be dropped on the window. They arrive as [`Event::FileOpened`].
    pub const fn drops(self, kind: FileKind) -> Self {
        Self { drops: Some(kind), ..self }
    }

    /// Puts its challenge in the launcher's Today. It is asked for by [`Event::Daily`], and ticked
    /// once the journal has a win for that day.
    pub const fn daily(self) -> Self {
        Self { daily: Some(Daily::EveryDay), ..self }
    }

    /// Like [`Entry::daily`], but all such games take turns at one place in Today. It joins them
    /// from this year, month and day, so that adding it changes no earlier day.
    pub const fn daily_in_turn(self, since: (u32, u32, u32)) -> Self {
        Self { daily: Some(Daily::InTurn(since)), ..self }
    }

    /// Sets the words for its progress on its tile, such as `{} of {} gold`.
    pub const fn progress_label(self, label: Phrase) -> Self {
        Self { progress_label: Some(label), ..self }
    }

    /// Moves it from the launcher into a gallery.
    pub const fn listed(self, listing: Listing) -> Self {
        Self { listing: Some(listing), ..self }
    }

    /// Sets what turns the game's saves from release 1.0 or 1.1 into its journal. Without one,
    /// [`Start::progress`] and [`Start::profile`] read them as they are.
    pub const fn upgrade(self, upgrade: fn(&mut OldSaves)) -> Self {
        Self { upgrade, ..self }
    }

    /// Sets what tells the launcher how far the player has come, such as 12 medals of 36.
    pub const fn progress(self, progress: fn(&Journal) -> (u32, u32)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// The game's id.
    pub const fn id(&self) -> &'static str {
        self.id
    }
}

/// Whether an id has only lower-case letters, digits and hyphens.
pub(crate) fn is_plain(id: &str) -> bool {
    id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

/// The games of one program, in the launcher's order.
#[derive(Clone, Default)]
pub struct Registry(Vec<Entry>);

impl Registry {
    /// Adds a game.
    ///
    /// # Panics
    /// If its id is taken or is not fit to be one.
    pub fn with(mut self, entry: Entry) -> Self {
        let id = entry.id;
        assert!(!["", "list", "progress"].contains(&id) && is_plain(id), "{id:?} cannot be an id");
        assert!(self.find(id).is_none(), "two games have the id {id}");
        self.0.push(entry);
        self
    }

    /// All the games.
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub(crate) fn find(&self, id: &str) -> Option<Entry> {
        self.0.iter().find(|entry| entry.id == id).copied()
    }
}
