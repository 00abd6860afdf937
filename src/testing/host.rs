//! A system that exists only in memory.

use crate::kit::job::Job;
use crate::kit::{Date, Event, File, FileError, FileKind, Sound};
use crate::platform::{FileRequest, Host, Input, JobQueue, Page};
use std::collections::VecDeque;

/// A host that notes what it is asked for.
pub struct Notes {
    pub locale: &'static str,
    pub today: Date,
    pub seconds_into_day: u64,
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
        let (locale, has_file_dialog, file_request) = ("en", true, None);
        Self {
            locale,
            // 2030-01-01
            today: Date::at(1_893_456_000.0),
            seconds_into_day: 0,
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
        let Self { locale, today, has_file_dialog, is_browser, .. } = *self;
        Self {
            locale,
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

    fn locale(&self) -> String {
        self.locale.to_owned()
    }

    fn local_seconds(&self) -> f64 {
        self.seconds_now() as f64
    }

    fn seconds_now(&self) -> u64 {
        u64::from(self.today.number()) * 86_400 + self.seconds_into_day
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
        self.answers.push_back(Input::of_copy(text, true));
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
