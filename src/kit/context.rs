//! A running game's only way to the outside.

use crate::kit::job::Job;
use crate::kit::picture::{PictureError, PictureRequest};
use crate::kit::{Date, File, FileKind, Key, Lang, Screen, Share, Slice, Sound, Task, Vec2};

/// Something that a game asked for.
pub(crate) enum Effect {
    Play(Sound),
    Notify(String),
    Announce(String),
    Save,
    Store { name: String, bytes: Option<Vec<u8>> },
    OpenFile(FileKind),
    SaveFile(File),
    ReadProgramFile(&'static str, FileKind),
    Copy(String),
    CopyLink(String),
    Share(Share),
    ChangeSetting(SettingChange),
    Paste,
    OpenMenu,
    Spawn(Job),
    ShrinkPicture(PictureRequest),
    Leave,
    Exit,
}

/// What a row of the program's settings asks the shell for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SettingChange {
    Language(Lang),
    Muted(bool),
    ReducedMotion(bool),
    ToggleFullScreen,
    Resizable(bool),
    Scale(u16),
    SaveProgress,
    LoadProgress,
}

/// Tells a game about its surroundings and takes its requests. Answers come back as events.
pub struct Context {
    pub(crate) screen: Screen,
    pub(crate) today: Date,
    cores: usize,
    job_memory: usize,
    pub(crate) held_keys: Vec<Key>,
    pub(crate) pad: Option<usize>,
    pub(crate) fingers: Vec<Vec2>,
    pub(crate) effects: Vec<Effect>,
}

impl Context {
    pub(crate) fn new(screen: Screen, today: Date, cores: usize, job_memory: usize) -> Self {
        let (held_keys, fingers, effects) = Default::default();
        Self { screen, today, cores, job_memory, held_keys, pad: None, fingers, effects }
    }

    /// The screen as it is now.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The language to speak.
    pub fn lang(&self) -> Lang {
        self.screen.lang
    }

    /// The date where the player is.
    pub fn today(&self) -> Date {
        self.today
    }

    /// The keys that are down, in the order pressed.
    pub fn held_keys(&self) -> &[Key] {
        &self.held_keys
    }

    /// Which gamepad sent the key that is being handled, counting from 0, or `None` for the keyboard.
    pub fn pad(&self) -> Option<usize> {
        self.pad
    }

    /// Where each finger is, in the order that they came down. A pressed mouse counts as one.
    pub fn fingers(&self) -> &[Vec2] {
        &self.fingers
    }

    /// Plays a sound, unless the player has muted them.
    pub fn play(&mut self, sound: &Sound) {
        self.effects.push(Effect::Play(sound.clone()));
    }

    /// Shows a short message over the game for a few seconds. A screen reader says it too.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.effects.push(Effect::Notify(message.into()));
    }

    /// Has a screen reader say what a sighted player sees happen, such as a move or a refusal.
    pub fn announce(&mut self, message: impl Into<String>) {
        self.effects.push(Effect::Announce(message.into()));
    }

    /// Has the game saved at the end of this frame. Only what changed is written.
    pub fn save(&mut self) {
        self.effects.push(Effect::Save);
    }

    /// Keeps bytes, such as a picture, beside the game's saves; `None` removes them.
    /// The name is a plain file name, like `head.png`.
    pub fn store(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        self.effects.push(Effect::Store { name: name.to_owned(), bytes });
    }

    /// Lets the player choose a file. The answer is [`Event::FileOpened`](crate::kit::Event).
    pub fn open_file(&mut self, kind: FileKind) {
        self.effects.push(Effect::OpenFile(kind));
    }

    /// Lets the player save a file. The answer is [`Event::FileSaved`](crate::kit::Event).
    pub fn save_file(&mut self, suggested_name: &str, bytes: Vec<u8>) {
        self.effects.push(Effect::SaveFile(File { name: suggested_name.to_owned(), bytes }));
    }

    /// Looks beside the executable for a file of this name, in any letter case.
    /// The answer is [`Event::ProgramFile`](crate::kit::Event).
    pub fn read_program_file(&mut self, name: &'static str, kind: FileKind) {
        self.effects.push(Effect::ReadProgramFile(name, kind));
    }

    /// Puts text on the clipboard.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Copy(text.into()));
    }

    /// Puts a link to this game on the clipboard, and tells the player. Following it gives `rest`
    /// back: as the seed if it is a number, otherwise as [`Event::Link`](crate::kit::Event). It may
    /// have lower-case Latin letters, digits and `/-_.=`.
    pub fn copy_link(&mut self, rest: impl Into<String>) {
        self.effects.push(Effect::CopyLink(rest.into()));
    }

    /// Offers a result in the system's share sheet, or else copies it and tells the player.
    pub fn share(&mut self, result: Share) {
        self.effects.push(Effect::Share(result));
    }

    /// Asks for the clipboard's text. The answer, if there is any, is [`Event::Paste`](crate::kit::Event).
    pub fn paste(&mut self) {
        self.effects.push(Effect::Paste);
    }

    /// Calls `work` again and again until it is done: on a thread where there are any, otherwise
    /// between frames. Its reports wake the game, ten times a second at most.
    pub fn spawn<R: Send + 'static>(
        &mut self,
        work: impl FnMut() -> Slice<R> + Send + 'static,
    ) -> Task<R> {
        let (job, task) = Job::new(work);
        self.effects.push(Effect::Spawn(job));
        task
    }

    /// Turns a file of [`PICTURE_FILES`](crate::kit::PICTURE_FILES) into an upright PNG of 128x128
    /// pixels, in the background. A browser does it itself, so that the download needs no decoders.
    pub fn shrink_picture(&mut self, file: Vec<u8>) -> Task<Result<Vec<u8>, PictureError>> {
        let (request, task) = PictureRequest::new(file);
        self.effects.push(Effect::ShrinkPicture(request));
        task
    }

    /// How many jobs can run at the same time.
    pub fn cores(&self) -> usize {
        self.cores
    }

    /// How many bytes jobs may use together on this device.
    pub fn job_memory(&self) -> usize {
        self.job_memory
    }

    /// Opens the menu that all games share, whose label is
    /// [`PROGRAM_MENU`](crate::kit::words::PROGRAM_MENU). The game loses the focus meanwhile. A game
    /// with settings of its own adds [`program_settings`](crate::kit::ui::Dialog::program_settings) to them instead.
    pub fn open_menu(&mut self) {
        self.effects.push(Effect::OpenMenu);
    }

    /// Saves and returns to the launcher.
    pub fn leave(&mut self) {
        self.effects.push(Effect::Leave);
    }

    /// Saves and closes the window. In a browser it returns to the launcher.
    pub fn exit(&mut self) {
        self.effects.push(Effect::Exit);
    }
}
