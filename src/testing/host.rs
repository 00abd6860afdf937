//! A system that exists only in memory.

use crate::kit::job::Job;
use crate::kit::{Date, Event, File, FileError, FileKind, Lang, Sound};
use crate::platform::{FileRequest, Host, Input, JobQueue, Page};
use std::collections::VecDeque;

/// A host that notes what it is asked for.
pub struct Notes {
    pub lang: Lang,
    pub today: Date,
    pub program_files: Vec<File>,
    pub has_file_dialog: bool,
    pub is_browser: bool,
    is_full_screen: bool,
    pub announcements: Vec<String>,
    pub page: Page,
    pub sounds: Vec<&'static str>,
    pub clipboard: String,
    pub file_request: Option<FileRequest>,
    answers: VecDeque<Input>,
    jobs: JobQueue,
    pub is_working: bool,
    seeds: u64,
}

impl Default for Notes {
    fn default() -> Self {
        let (program_files, page, sounds, clipboard, answers, jobs) = Default::default();
        let (lang, has_file_dialog, file_request) = (Lang::En, true, None);
        Self {
            lang,
            // 2030-01-01
            today: Date::at(1_893_456_000.0),
            program_files,
            has_file_dialog,
            is_browser: false,
            is_full_screen: false,
            announcements: Vec::new(),
            page,
            sounds,
            clipboard,
            file_request,
            answers,
            jobs,
            is_working: false,
            seeds: 0,
        }
    }
}

impl Clone for Notes {
    /// The same system, with nothing noted yet.
    fn clone(&self) -> Self {
        let Self { lang, today, has_file_dialog, is_browser, .. } = *self;
        Self {
            lang,
            today,
            has_file_dialog,
            is_browser,
            program_files: self.program_files.clone(),
            ..Self::default()
        }
    }
}

impl Host for Notes {
    fn poll(&mut self) -> Option<Input> {
        self.answers.pop_front()
    }

    fn lang(&self) -> Lang {
        self.lang
    }

    fn today(&self) -> Date {
        self.today
    }

    fn fresh_seed(&mut self) -> u64 {
        self.seeds += 1;
        self.seeds
    }

    fn has_fixed_window(&self) -> bool {
        !self.is_browser
    }

    fn is_full_screen(&self) -> Option<bool> {
        Some(self.is_full_screen)
    }

    fn set_full_screen(&mut self, is_on: bool) {
        self.is_full_screen = is_on;
    }

    fn address(&self) -> Option<String> {
        self.is_browser.then(|| "https://example.org/games/".to_owned())
    }

    fn gets_all_keys(&self) -> bool {
        !self.is_browser
    }

    fn has_program_folder(&self) -> bool {
        !self.is_browser
    }

    fn may_erase_saves(&self) -> bool {
        self.is_browser
    }

    fn announce(&mut self, message: &str) {
        self.announcements.push(message.to_owned());
    }

    fn show(&mut self, page: &Page) {
        self.page = page.clone();
    }

    fn play(&mut self, sound: &Sound) {
        self.sounds.push(sound.name());
    }

    fn choose_file(&mut self, request: FileRequest) {
        if self.has_file_dialog {
            self.file_request = Some(request);
        } else {
            self.answers.push_back(Input::NoFileDialog(request));
        }
    }

    fn read_program_file(&self, name: &str, kind: FileKind) -> Option<Result<File, FileError>> {
        let file = self.program_files.iter().find(|file| file.name.eq_ignore_ascii_case(name))?;
        Some(kind.admit(file.clone()))
    }

    fn copy(&mut self, text: &str) {
        self.clipboard = text.to_owned();
    }

    fn paste(&mut self) {
        self.answers.push_back(Input::Event(Event::Paste(self.clipboard.clone())));
    }

    fn spawn(&mut self, job: Job) {
        self.jobs.push(job);
    }

    fn run_jobs(&mut self) -> bool {
        self.is_working = !self.jobs.is_empty();
        for _ in 0..4 {
            self.jobs.advance();
        }
        self.is_working
    }

    fn cores(&self) -> usize {
        1
    }

    fn job_memory(&self) -> usize {
        64 << 20
    }

    fn can_exit(&self) -> bool {
        !self.is_browser
    }
}
