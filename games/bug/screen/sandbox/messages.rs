//! Words for what the sandbox refuses and reports.

use crate::games::bug::model::{Block, Forbidden, Rule, Size};
use crate::games::bug::screen::field::speech;
use crate::games::bug::screen::notice::{Notice, Tone};
use crate::games::bug::session::{
    Activity, BlockEdit, Draft, Edit, Goal, News, Origin, Refusal, Sandbox, Verdict,
};
use crate::games::bug::strings;
use crate::kit::ui::Icon;
use crate::kit::{Lang, Phrase, Screen};

pub fn origin_name(origin: Origin) -> Phrase {
    match origin {
        Origin::Hand => strings::BY_HAND,
        Origin::Improved => strings::BY_SEARCH,
        Origin::Loaded => strings::FROM_OUTSIDE,
    }
}

pub fn origin_icon(origin: Origin) -> Icon {
    match origin {
        Origin::Hand => Icon::Pencil,
        Origin::Improved => Icon::Sparkles,
        Origin::Loaded => Icon::Folder,
    }
}

/// What the red panel says while there is nothing to report: what goes on, or can be done.
pub fn advice(sandbox: &Sandbox, is_selecting: bool, screen: Screen) -> Notice {
    let lang = screen.lang;
    let activity = match sandbox.activity() {
        Activity::Running(run) if run.is_paused() => Some(strings::PAUSED),
        Activity::Running(_) => Some(strings::RUNNING),
        Activity::Improving(_) => Some(strings::SEARCHING),
        _ => None,
    };
    if let Some(activity) = activity {
        return Notice::new(Tone::Plain, activity.of(lang));
    }
    let text = match sandbox.block() {
        Some(block) => strings::BLOCK_HINT.fill(lang, &[&block.width(), &block.height()]),
        None if is_selecting => strings::SELECT_HINT.of(lang).to_owned(),
        None if sandbox.shows_effects => strings::EFFECTS_HINT.of(lang).to_owned(),
        None if screen.has_pad => strings::WELCOME_PAD.of(lang).to_owned(),
        None if screen.is_touch => strings::WELCOME_TOUCH.of(lang).to_owned(),
        None => strings::WELCOME.of(lang).to_owned(),
    };
    Notice::new(Tone::Hint, text)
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

/// What to say after a change of the whole field. Undo and redo speak only of a change of rule.
pub fn edited(edit: &Edit, before: &Draft, sandbox: &Sandbox, lang: Lang) -> Option<Notice> {
    let (width, height) = (sandbox.size().width(), sandbox.size().height());
    let walls = sandbox.maze().walls().count() as u64;
    let is_resize = matches!(edit, Edit::Resize(_) | Edit::Contest);
    let dropped = if is_resize { before.maze.walls().count() as u64 - walls } else { 0 };
    let field = match edit {
        Edit::Resize(_) | Edit::Contest => Some(strings::RESIZED.fill(lang, &[&width, &height])),
        Edit::Replace(_) => Some(strings::LOADED.fill(lang, walls, &[&width, &height])),
        Edit::Clear => Some(strings::CLEARED.of(lang).to_owned()),
        Edit::Undo | Edit::Redo | Edit::SetRule(_) => None,
    };
    let name = strings::rule_name(sandbox.rule()).of(lang);
    let rule = (sandbox.rule() != before.rule).then(|| strings::RULE_CHANGED.fill(lang, &[&name]));
    let loss = (dropped > 0).then(|| strings::DROPPED.count(lang, dropped));
    let tone = if loss.is_some() { Tone::Warning } else { Tone::Success };
    let sentences: Vec<_> = [field, rule, loss].into_iter().flatten().collect();
    (!sentences.is_empty()).then(|| Notice::new(tone, sentences.join(" ")))
}

/// What a screen reader says after a change of the selected block.
pub fn block_edited(edit: BlockEdit, block: Block, lang: Lang) -> String {
    match edit {
        BlockEdit::Move(_) => speech::place(block.first(), lang),
        BlockEdit::Duplicate => {
            format!("{}. {}", strings::DUPLICATE.of(lang), speech::place(block.first(), lang))
        }
        BlockEdit::MirrorAcross => strings::MIRROR_ACROSS.of(lang).to_owned(),
        BlockEdit::MirrorDown => strings::MIRROR_DOWN.of(lang).to_owned(),
        BlockEdit::Clear => strings::CLEAR_BLOCK.of(lang).to_owned(),
    }
}

pub fn news(news: News, sandbox: &Sandbox, lang: Lang) -> Notice {
    let plain = |phrase: Phrase| Notice::new(Tone::Plain, phrase.of(lang));
    match news {
        News::Rushing(true) => plain(strings::RUSHING),
        News::Rushing(false) => plain(strings::RUNNING),
        News::SearchResumed => Notice::new(Tone::Hint, strings::SEARCH_RESUMED.of(lang)),
        News::RunStopped => plain(strings::STOPPED),
        News::SearchStopped { goal: Goal::NewMaze, after: after @ 1.., .. } => {
            Notice::new(Tone::Success, strings::BUILT.count(lang, after))
        }
        News::SearchStopped { before, after, .. } if after > before => {
            let text = strings::IMPROVED.fill(lang, &[&lang.number(before), &lang.number(after)]);
            Notice::new(Tone::Success, text)
        }
        News::SearchStopped { .. } => plain(strings::NOT_IMPROVED),
        News::TooLong(count) => Notice::new(Tone::Error, strings::TOO_LONG.count(lang, count)),
        News::Arrived { steps: count, origin, verdict } => {
            let mut text = strings::ARRIVED.count(lang, count);
            let is_under_other_rule =
                sandbox.size() == Size::CONTEST && sandbox.rule() != Rule::Buglab;
            let caveat = is_under_other_rule.then(|| strings::NOT_CONTEST_RULE.of(lang).to_owned());
            for remark in
                [praise(verdict, origin, sandbox.size(), lang), caveat].into_iter().flatten()
            {
                text = format!("{text} {remark}");
            }
            Notice::new(
                if verdict == Verdict::Unhindered { Tone::Hint } else { Tone::Success },
                text,
            )
        }
    }
}

fn praise(verdict: Verdict, origin: Origin, size: Size, lang: Lang) -> Option<String> {
    let by_origin = |phrases: [Phrase; 3]| phrases[origin as usize];
    Some(match verdict {
        Verdict::Ordinary => return None,
        Verdict::Unhindered => strings::UNHINDERED.of(lang).to_owned(),
        Verdict::BestOfSize => strings::BEST_OF_SIZE.fill(lang, &[&size]),
        Verdict::BestOfOrigin => {
            by_origin([strings::BEST_BY_HAND, strings::BEST_IMPROVED, strings::BEST_LOADED])
                .fill(lang, &[&size])
        }
        Verdict::NewRecord => by_origin([
            strings::NEW_RECORD,
            strings::NEW_ASSISTED_RECORD,
            strings::NEW_LOADED_RECORD,
        ])
        .of(lang)
        .to_owned(),
    })
}
