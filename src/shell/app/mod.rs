//! The whole program, apart from its window, frame by frame.

mod controller;
mod effects;
mod popups;
mod preferences;
mod scene;
mod series;
mod tracker;

pub use series::Target;

use super::gamepad::{self, Gamepads};
use super::request::Request;
use super::{Launch, Program, strings};
use crate::kit::canvas::Detail;
use crate::kit::context::SettingChange;
use crate::kit::{Canvas, Event, Key, Lang, Phase, Screen, Vec2, Wake};
use crate::platform::{Contact, Host, Input, PadEvent, Storage, Viewport};
use controller::Controller;
use series::{ClickSeries, Press};
use std::time::Duration;
use tracker::Tracker;

/// Runs the frames, and makes events of presses and of gamepads' buttons for its controller.
pub struct App<H> {
    pub controller: Controller<H>,
    pub series: ClickSeries,
    gamepads: Gamepads,
}

impl<H: Host> App<H> {
    pub fn new(program: Program, host: H, storage: Storage, launch: Launch) -> Self {
        let controller = Controller::new(program, host, storage, launch);
        Self { controller, series: ClickSeries::default(), gamepads: Gamepads::default() }
    }

    /// Lets `dt` pass and then takes the input, so that a long rest skips no animation.
    pub fn frame(&mut self, dt: Duration, viewport: Viewport, inputs: Vec<Input>) -> Wake {
        self.controller.begin_frame(dt, !inputs.is_empty());
        self.resize(viewport);
        let wake = self.controller.advance(dt);
        if let Some((player, repeat)) = self.gamepads.advance(dt, &self.controller.ctx) {
            self.handle_pad(player, repeat);
        }
        self.controller.handle_requests();
        let mut inputs = inputs.into_iter();
        while let Some(input) = inputs.next().or_else(|| self.controller.host.poll()) {
            self.handle_input(input);
            self.controller.handle_requests();
        }
        // The input may have brought the gamepad's legend, or ended it.
        self.resize(viewport);
        self.controller.end_frame(wake).min(self.gamepads.wake())
    }

    pub fn draw(&self, detail: Detail) -> Canvas {
        let mut canvas = self.controller.draw(detail);
        gamepad::draw_legend(&mut canvas, !self.controller.page().link.is_empty());
        canvas
    }

    fn resize(&mut self, viewport: Viewport) {
        let bounds = Screen::new(viewport.size, Lang::ENGLISH).bounds;
        let safe = self.gamepads.room(viewport.safe);
        self.controller.ctx.screen.has_pad = self.gamepads.is_in_use();
        if bounds != self.controller.ctx.screen.bounds || safe != self.controller.ctx.screen.safe {
            let cancelled = self.controller.tracker.cancel_presses(&mut self.controller.ctx);
            cancelled.into_iter().for_each(|event| self.controller.dispatch(event));
            self.controller.ctx.screen.bounds = bounds;
            self.controller.ctx.screen.safe = safe;
            self.controller.tell_game(Event::Resized);
        }
    }

    fn handle_input(&mut self, input: Input) {
        let is_news = matches!(input, Input::Copied | Input::NotCopied(_))
            || matches!(input, Input::Event(Event::FocusLost | Event::FocusGained));
        if !is_news && !matches!(input, Input::Point(..)) {
            self.series.end();
        }
        self.gamepads.observe(&input);
        match input {
            Input::Point(contact, phase, at) => self.handle_point(contact, phase, at),
            // Unlike a keyboard, a pad is also heard while the player is in another program.
            Input::Pad(_, PadEvent::Down(_)) if !self.controller.is_focused => {}
            Input::Pad(id, news) => {
                if let Some((player, event)) = self.gamepads.translate(id, news) {
                    self.handle_pad(player, event);
                }
            }
            Input::Event(event) => self.handle_event(event),
            input => self.controller.handle_input(input),
        }
    }

    fn handle_event(&mut self, event: Event) {
        let controller = &mut self.controller;
        match event {
            Event::FocusLost => return controller.set_focus(false),
            Event::FocusGained => return controller.set_focus(true),
            Event::FileOpened(_) | Event::FileSaved(_) => return controller.handle_file(event),
            Event::Paste(text) if text.trim().is_empty() => {
                return controller.show_message(strings::NOTHING_TO_PASTE);
            }
            Event::SecondaryClick { .. } if !controller.ctx.fingers.is_empty() => return,
            Event::Key(_) | Event::SecondaryClick { .. } => controller.set_focus(true),
            _ => {}
        }
        let event = Tracker::key(event, &mut controller.ctx);
        match event {
            Event::Key(press) if press.is_repeat => {}
            Event::Key(press) if press.key == Key::F(11) => {
                controller.requests.push_back(Request::Change(SettingChange::ToggleFullScreen))
            }
            Event::Key(_) | Event::SecondaryClick { .. } => controller.popups.toast.dismiss(),
            _ => {}
        }
        controller.dispatch(event);
    }

    fn handle_pad(&mut self, player: usize, event: Event) {
        match event {
            Event::FocusLost if self.controller.is_focused => {
                self.controller.suspend();
                return self.controller.resume();
            }
            // Another player may be holding the same key, which would make this a repeat.
            Event::Key(press) => self.controller.ctx.held_keys.retain(|&held| held != press.key),
            _ => {}
        }
        self.controller.ctx.pad = Some(player);
        self.handle_event(event);
        self.controller.ctx.pad = None;
    }

    fn handle_point(&mut self, contact: Contact, phase: Phase, at: Vec2) {
        if phase == Phase::Down {
            // With no window manager, nothing else says that the player is back.
            self.controller.set_focus(true);
            let target = self.controller.target_at(at);
            let (is_widget, centre) =
                (target.is_widget(), self.controller.ctx.screen.bounds.center());
            let counts = self
                .series
                .admit(Press { contact, at, centre, time: self.controller.clock }, target);
            // A second finger has no pointer to hold back, and games turn its taps into clicks.
            if !counts && is_widget && !self.controller.ctx.fingers.is_empty() {
                return;
            }
            self.controller.tracker.hold_back_next_press(!counts);
            if counts {
                self.controller.popups.toast.dismiss();
            }
        }
        let events = self.controller.tracker.point(
            contact,
            phase,
            at,
            self.controller.clock,
            &mut self.controller.ctx,
        );
        if self.controller.tracker.has_strayed() {
            self.series.end();
        }
        events.into_iter().for_each(|event| self.controller.dispatch(event));
    }
}
