//! What is said over the field: the news of a level or a crash, a pause, and the result.

use super::layout::Layout;
use crate::games::snake::levels::play::{News, Play};
use crate::games::snake::levels::rules::{Campaign, Stage};
use crate::games::snake::levels::strings::*;
use crate::games::snake::screen::{Card, Obstruction, PlacedCard, Portrait};
use crate::games::snake::strings::PLAY;
use crate::kit::{Screen, words};

/// The card that shows now, if any. `record` is the all-time one.
pub fn current(play: &Play, record: u32, screen: Screen, layout: &Layout) -> Option<PlacedCard> {
    let campaign = play.campaign();
    // A crash or a win is left in view for a moment.
    if campaign.stage() != Stage::Playing && !play.motion().has_lingered() {
        return None;
    }
    let card = message(play, record, screen)?;
    let obstruction = if campaign.is_over() {
        Obstruction::after_play(campaign.board(), layout.field)
    } else {
        Obstruction::before_play(campaign.board(), layout.field, layout.cards)
    };
    Some(card.place(screen, &obstruction))
}

/// What there is to say, unless the snake is simply moving.
pub fn message(play: &Play, record: u32, screen: Screen) -> Option<Card> {
    let (lang, campaign) = (screen.lang, play.campaign());
    let (portrait, title) = match campaign.stage() {
        Stage::Playing => return before_moving(play, campaign, screen),
        Stage::Crashed(crash) => {
            let lives = LIVES_LEFT.fill(lang, &[&LIFE.count(lang, campaign.lives().into())]);
            return Some(Card::waiting(crash_name(crash).of(lang).into(), lives, words::CONTINUE));
        }
        Stage::Lost(_) => (Portrait::Dazed, GAME_OVER),
        Stage::Won => (Portrait::Proud, GAME_WON),
    };
    let title = title.fill(lang, &[&campaign.meals()]);
    Some(Card::result(portrait, title, ALL_TIME_RECORD.fill(lang, &[&record])))
}

/// The card of a pause or a countdown.
fn before_moving(play: &Play, campaign: &Campaign, screen: Screen) -> Option<Card> {
    let (lang, level) = (screen.lang, campaign.level());
    let title = LEVEL_TITLE.fill(lang, &[&level]);
    if play.pace().is_paused() {
        let start = || Card::with_steering_hint(screen, title, PLAY);
        return Some(if play.has_begun() { Card::pause(screen) } else { start() });
    }
    let beats = play.pace().beats_left()?;
    let note = match play.news() {
        Some(News::Start) => GOAL,
        Some(News::LevelUp) => FASTER,
        None => return Some(Card::countdown(beats, String::new(), String::new())),
    };
    let note = format!("{}. {}", level_name(level).of(lang), note.of(lang));
    Some(Card::countdown(beats, title, note))
}
