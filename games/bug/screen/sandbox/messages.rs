//! Words for what the sandbox refuses and reports.

use crate::games::bug::model::Forbidden;
use crate::games::bug::screen::notice::{Notice, Tone};
use crate::games::bug::session::{News, Refusal};
use crate::games::bug::strings;
use crate::kit::{Lang, Screen};

/// What the red panel says until something has happened.
pub fn welcome(screen: Screen) -> Notice {
    let text = if screen.is_touch { strings::WELCOME_TOUCH } else { strings::WELCOME };
    Notice::new(Tone::Hint, text.of(screen.lang))
}

pub fn refusal(refusal: Refusal, lang: Lang) -> Notice {
    let text = match refusal {
        Refusal::BugIsRunning => strings::LOCKED,
        Refusal::SearchIsRunning => strings::LOCKED_BY_SEARCH,
        Refusal::AppleIsCutOff => strings::CUT_OFF,
        Refusal::Wall(Forbidden::Bug) => strings::WALL_ON_BUG,
        Refusal::Wall(_) => strings::WALL_ON_APPLE,
    };
    Notice::new(Tone::Error, text.of(lang))
}

pub fn news(news: News, lang: Lang) -> Notice {
    let text = match news {
        News::Rushing(true) => strings::RUSHING.of(lang).to_owned(),
        News::Rushing(false) => strings::RUNNING.of(lang).to_owned(),
        News::RunStopped => strings::STOPPED.of(lang).to_owned(),
        News::SearchStopped { before, after } if after > before => {
            strings::IMPROVED.fill(lang, &[&lang.number(before), &lang.number(after)])
        }
        News::SearchStopped { .. } => strings::NOT_IMPROVED.of(lang).to_owned(),
        News::TooLong(steps) => {
            let text = strings::TOO_LONG.fill(lang, &[&strings::STEPS.count(lang, steps)]);
            return Notice::new(Tone::Error, text);
        }
        News::Arrived { steps, is_record, is_assisted } => {
            let text = strings::ARRIVED.fill(lang, &[&strings::STEPS.count(lang, steps)]);
            let praise =
                if is_assisted { strings::NEW_ASSISTED_RECORD } else { strings::NEW_RECORD };
            if is_record { format!("{text} {}", praise.of(lang)) } else { text }
        }
    };
    Notice::new(Tone::Plain, text)
}
