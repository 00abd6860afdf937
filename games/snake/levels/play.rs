//! A campaign as it is played: when it steps, and what moves and sounds when it does.

use std::time::Duration;

use super::rules::{Campaign, Stage};
use crate::games::snake::rules::{Step, Turn};
use crate::games::snake::screen::{Motion, Pace, sounds};
use crate::kit::{Context, Sound};

/// What the player is told, until the snake moves on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    Start,
    LevelUp,
}

/// The campaign on the screen, with its timer and its animations.
pub struct Play {
    campaign: Campaign,
    pace: Pace,
    motion: Motion,
    news: Option<News>,
}

impl Play {
    /// A saved campaign, paused.
    pub fn resumed(campaign: Campaign) -> Self {
        Self { motion: Motion::new(campaign.board()), campaign, pace: Pace::Paused, news: None }
    }

    /// A new campaign that waits for a press.
    pub fn waiting(campaign: Campaign) -> Self {
        Self { news: Some(News::Start), ..Self::resumed(campaign) }
    }

    /// A new campaign whose countdown has begun.
    pub fn starting(campaign: Campaign) -> Self {
        let mut play = Self::waiting(campaign);
        play.motion.raise_obstacles();
        play.pace.resume();
        play
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    pub fn news(&self) -> Option<News> {
        self.news
    }

    /// Whether the snake has made its first step.
    pub fn has_begun(&self) -> bool {
        self.news != Some(News::Start)
    }

    /// Whether the game is over, and the player has had time to see how.
    pub fn has_ended(&self) -> bool {
        self.campaign.is_over() && self.motion.has_lingered()
    }

    /// Swaps a campaign that has not begun for another, and keeps waiting or counting down.
    pub fn replace(&mut self, campaign: Campaign) {
        self.motion = Motion::new(campaign.board());
        self.campaign = campaign;
    }

    /// Steers the snake. A turn also ends a pause, or the wait after a crash.
    pub fn turn(&mut self, turn: Turn) {
        self.return_to_start();
        self.pace.resume();
        if self.pace.is_live() {
            self.campaign.steer(turn, self.pace.is_running());
        }
    }

    pub fn pause(&mut self) {
        self.pace.pause();
    }

    /// Pauses or goes on, also after a crash.
    pub fn proceed(&mut self) {
        self.pace.toggle_pause();
        self.return_to_start();
    }

    /// Takes the steps that are due, and says whether one of them was a meal or a crash.
    pub fn advance(&mut self, dt: Duration, level_up: &Sound, ctx: &mut Context) -> bool {
        let mut has_changed = false;
        for _ in 0..self.pace.advance(dt, self.campaign.step_time(), ctx) {
            // A new level or a crash drops the rest of this frame's steps.
            if self.pace.is_running() {
                has_changed |= self.step(level_up, ctx);
            }
        }
        has_changed
    }

    /// Keeps the snake still while a menu or a dialog is open.
    pub fn hold(&mut self) {
        self.pace.hold();
    }

    /// Lets the animations run, and says whether any still does.
    pub fn animate(&mut self, dt: Duration) -> bool {
        self.motion.advance(dt, &self.pace, self.campaign.board())
    }

    /// Brings a snake that has lost a life back to the start.
    ///
    /// A press just after the crash was a late turn, and must not cut short the sight of it.
    fn return_to_start(&mut self) {
        if matches!(self.campaign.stage(), Stage::Crashed(_)) && self.motion.has_lingered() {
            self.campaign.carry_on();
            self.motion = Motion::new(self.campaign.board());
            self.pace = Pace::COUNTDOWN;
        }
    }

    /// Takes one step, and says whether it was a meal or a crash.
    fn step(&mut self, level_up: &Sound, ctx: &mut Context) -> bool {
        let level = self.campaign.level();
        let Some(step) = self.campaign.step() else { return false };
        self.motion.follow(&[step], self.campaign.board());
        self.news = None;
        if step == Step::Moved {
            return false;
        }
        ctx.play(if step == Step::Ate { &sounds::EAT } else { &sounds::CRASH });
        match self.campaign.stage() {
            Stage::Playing if self.campaign.level() > level => {
                ctx.play(level_up);
                self.motion.raise_obstacles();
                self.pace = Pace::COUNTDOWN;
                self.news = Some(News::LevelUp);
            }
            Stage::Playing => {}
            Stage::Crashed(_) => self.pace = Pace::Stopped,
            ending => {
                ctx.play(if ending == Stage::Won { &sounds::VICTORY } else { &sounds::GAME_OVER });
                self.pace = Pace::Stopped;
            }
        }
        true
    }
}
