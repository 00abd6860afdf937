//! What is said over the field: the news of a level or a crash, a pause, and the result.

use crate::games::snake::levels::play::{News, Play};
use crate::games::snake::levels::rules::Stage;
use crate::games::snake::levels::strings::*;
use crate::games::snake::screen::{Banner, Card, Portrait};
use crate::games::snake::strings::PLAY;
use crate::kit::{Lang, Screen};

/// The news that needs no answer, if there is any.
pub fn banner(play: &Play, lang: Lang) -> Option<Banner> {
    let campaign = play.campaign();
    let level = LEVEL_TITLE.fill(lang, &[&campaign.level()]);
    let head = campaign.board().snake().head();
    let (title, note, scene) = match play.news()? {
        News::Start => (level, GOAL.of(lang).into(), head),
        News::LevelUp => (level, FASTER.of(lang).into(), head),
        News::Crash(crash, cell) => {
            let lives = LIFE.count(lang, campaign.lives().into());
            (crash_name(crash).of(lang).into(), LIVES_LEFT.fill(lang, &[&lives]), cell)
        }
    };
    Some(Banner { title, note, scene })
}

/// The card that the game is waiting at, if any. `record` is the all-time one.
pub fn card(play: &Play, record: u32, screen: Screen) -> Option<Card> {
    let (lang, campaign) = (screen.lang, play.campaign());
    let (portrait, title) = match campaign.stage() {
        Stage::Playing if play.pace().is_paused() && !play.has_begun() => {
            let title = LEVEL_TITLE.fill(lang, &[&campaign.level()]);
            return Some(Card::waiting(screen, campaign.board(), title, PLAY));
        }
        Stage::Playing if play.pace().is_paused() => {
            return Some(Card::pause(screen, campaign.board()));
        }
        Stage::Lost(_) if play.motion().has_lingered() => (Portrait::Dazed, GAME_OVER),
        Stage::Won if play.motion().has_lingered() => (Portrait::Proud, GAME_WON),
        _ => return None,
    };
    let title = title.fill(lang, &[&campaign.meals()]);
    Some(Card::ending(lang, portrait, title, ALL_TIME_RECORD.fill(lang, &[&record])))
}
