//! The buttons and dialogs, and what each stands for.

use std::rc::Rc;

use super::attempt::{Attempt, Runner};
use super::draw::{self, time_text};
use super::layout::{LevelList, Overlay};
use super::levels::LEVELS;
use super::rules::STEPS_PER_SECOND;
use super::save::{Options, Records, level_of};
use super::strings as s;
use crate::kit::ui::{Control, Dialog, GameRow, Icon, MyGames, MyGamesAction};
use crate::kit::{Figure, Lang, RectExt, Screen, Share, TextStyle, theme, words};

/// Something that the player can ask for.
#[derive(Clone)]
pub enum Action {
    /// Goes to the level with this index.
    Play(usize),
    Restart,
    Levels,
    Open(DialogKind),
    Close,
    /// The cross of a result, or a click beside it.
    DismissResult,
    ToggleGhost,
    MyGames(MyGamesAction),
    Share,
    ProgramMenu,
    Leave,
}

/// A dialog.
#[derive(Clone)]
pub enum DialogKind {
    Pause,
    Help,
    MyGames(MyGames),
    /// The time of a finished run, beside the best time from before it.
    Result(Option<u32>),
}

impl DialogKind {
    /// Its contents.
    pub fn dialog(
        &self,
        screen: Screen,
        attempt: &Attempt,
        records: &Records,
        options: &Options,
    ) -> Dialog<Action> {
        match self {
            Self::Pause => pause(screen, options),
            Self::Help => help(screen),
            Self::MyGames(list) => {
                let row = |saved: &_| unfinished_row(saved, screen.lang);
                list.dialog(screen, &records.0, row, Action::MyGames, Action::Close)
            }
            Self::Result(best) => result(screen, attempt, records, *best),
        }
    }
}

fn open_my_games() -> Action {
    Action::Open(DialogKind::MyGames(MyGames::default()))
}

fn unfinished_row(saved: &crate::kit::Attempt, lang: Lang) -> GameRow {
    let level = level_of(&saved.variant).unwrap_or(0);
    let (apples, time) = (LEVELS[level].map().apples.len(), time_text(saved.moves, lang));
    let details = s::APPLES_AND_TIME.fill(lang, &[&saved.score, &apples, &time]);
    GameRow::new(LEVELS[level].name.of(lang), details)
        .picture(move |canvas, rect| draw::sight(canvas, rect, level))
}

/// The buttons in the corner of a level.
pub fn over_level(screen: Screen) -> Vec<Control<Action>> {
    let (Overlay { restart, pause, .. }, lang) = (Overlay::new(screen), screen.lang);
    let restart = restart.map(|rect| {
        Control::icon_button(rect, Icon::Restart, s::RESTART.of(lang), Action::Restart)
    });
    let open_pause = Action::Open(DialogKind::Pause);
    let pause = Control::icon_button(pause, Icon::Pause, words::PAUSE.of(lang), open_pause);
    restart.into_iter().chain([pause]).collect()
}

/// The screen where a level is chosen. Its amber button leads to level `next`.
pub fn level_list(
    screen: Screen,
    previews: &[Rc<Runner>],
    records: &Records,
    begun: Option<&Attempt>,
    next: usize,
) -> Vec<Control<Action>> {
    let (mut list, lang) = (LevelList::new(screen), screen.lang);
    let my_games = (!records.0.unfinished_keys().is_empty()).then(|| {
        let rect = list.play.cut_right(list.play.h + 8.0).cut_right(list.play.h);
        Control::icon_button(rect, Icon::Folder, words::MY_GAMES.of(lang), open_my_games())
    });
    let cards = list.cards.iter().zip(previews).enumerate().map(|(level, (&rect, preview))| {
        let (preview, best) = (preview.clone(), records.steps(level));
        let paint = move |canvas: &mut _, rect| draw::card(canvas, rect, level, &preview, best);
        let medal = records.medal(level).map_or("", |medal| medal.name().of(lang));
        let name = LEVELS[level].name.of(lang);
        let spoken = best.map_or(name.into(), |steps| {
            s::SPOKEN_BEST.fill(lang, &[&name, &time_text(steps, lang), &medal])
        });
        Control::picture(rect, name, Action::Play(level), paint)
            .spoken_as(spoken.trim_end())
            .selected(level == next)
    });
    let summary = match records.total_steps() {
        Some(total) => s::TOTAL_TIME.fill(lang, &[&time_text(total, lang)]),
        None => s::FINISHED_COUNT.fill(lang, &[&records.finished(), &LEVELS.len()]),
    };
    let invitation = if begun.is_some() { s::CONTINUE_LEVEL } else { s::PLAY_LEVEL };
    let invitation = invitation.fill(lang, &[&LEVELS[next].name.of(lang)]);
    let help = Action::Open(DialogKind::Help);
    cards
        .chain([
            Control::button(list.play, invitation, Action::Play(next)).icon(Icon::Play).primary(),
            Control::icon_button(list.back, Icon::Home, words::ALL_GAMES.of(lang), Action::Leave),
            Control::icon_button(
                list.program_menu,
                Icon::Globe,
                words::PROGRAM_MENU.of(lang),
                Action::ProgramMenu,
            ),
            Control::icon_button(list.help, Icon::Help, words::HELP.of(lang), help),
            Control::decoration(list.heading, move |canvas, rect| {
                draw::heading(canvas, rect, &summary)
            }),
        ])
        .chain(my_games)
        .collect()
}

fn pause(screen: Screen, options: &Options) -> Dialog<Action> {
    let lang = screen.lang;
    let pair = |dialog: Dialog<Action>, buttons: [(Icon, &'static str, Action); 2]| {
        dialog.row(46.0, |rect| {
            let cells = rect.columns(2, 6.0).into_iter().zip(buttons);
            cells
                .map(|(cell, (icon, label, action))| {
                    Control::button(cell, label, action).icon(icon)
                })
                .collect()
        })
    };
    let mut dialog = Dialog::with_width(screen, 380.0, words::PAUSE.of(lang), Action::Close);
    dialog = pair(
        dialog,
        [
            (Icon::Restart, s::RESTART.of(lang), Action::Restart),
            (Icon::Flag, s::LEVELS.of(lang), Action::Levels),
        ],
    );
    dialog = pair(
        dialog,
        [
            (Icon::Help, words::HELP.of(lang), Action::Open(DialogKind::Help)),
            (Icon::Home, words::ALL_GAMES.of(lang), Action::Leave),
        ],
    );
    dialog
        .item(Icon::Folder, words::MY_GAMES.of(lang), open_my_games())
        .item(Icon::Globe, words::PROGRAM_MENU.of(lang), Action::ProgramMenu)
        .toggle(s::GHOST.of(lang), !options.hide_ghost, Action::ToggleGhost)
        .primary(words::CONTINUE.of(lang), Action::Close)
}

/// The result of a finished run, with a link to its level.
pub fn share(attempt: &Attempt, lang: Lang) -> Share {
    let (level, steps) = (&LEVELS[attempt.level()], attempt.run().steps());
    let medal = level.medals.earned(steps).map_or("", |medal| medal.name().of(lang));
    let line = s::SHARED_RUN.fill(lang, &[&level.name.of(lang), &time_text(steps, lang), &medal]);
    let millis = u64::from(steps) * 1000 / u64::from(STEPS_PER_SECOND);
    Share::new(line.trim_end())
        .link(level.id)
        .to_beat(Figure::Millis(millis.try_into().unwrap_or(u32::MAX)))
}

/// What a screen reader says when a run is finished.
pub fn spoken_result(attempt: &Attempt, lang: Lang) -> String {
    let steps = attempt.run().steps();
    let medal = LEVELS[attempt.level()].medals.earned(steps).map(|medal| medal.name().of(lang));
    format!(
        "{} {} {}",
        s::LEVEL_FINISHED.of(lang),
        time_text(steps, lang),
        medal.unwrap_or_default()
    )
}

fn help(screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let mut dialog = Dialog::with_width(screen, 480.0, words::HELP.of(lang), Action::Close);
    for (sprite, tip) in [
        ("apple", s::HELP_APPLES),
        ("sprig", s::HELP_JUMP),
        ("mushroom-cap", s::HELP_MUSHROOM),
        ("thorns", s::HELP_DANGER),
        ("bloom", s::HELP_FLOWER),
    ] {
        let height = if screen.safe.w < 420.0 { 66.0 } else { 46.0 };
        dialog = dialog.picture(height, move |canvas, rect| draw::tip(canvas, rect, sprite, tip));
    }
    dialog = dialog.pad_buttons(&[(s::JUMP, "A"), (words::PAUSE, "Start")]);
    if screen.has_keyboard() {
        dialog = dialog.heading(s::KEYBOARD.of(lang));
        for (action, keys) in [
            (s::RUN, s::RUN_KEYS.of(lang)),
            (s::JUMP, s::JUMP_KEYS.of(lang)),
            (s::DROP, s::DROP_KEYS.of(lang)),
            (s::RESTART, "R"),
            (words::PAUSE, "P, Esc"),
        ] {
            dialog = dialog.figures(action.of(lang), [keys.to_owned()]);
        }
    }
    dialog.primary(words::DONE.of(lang), Action::Close)
}

fn result(
    screen: Screen,
    attempt: &Attempt,
    records: &Records,
    best: Option<u32>,
) -> Dialog<Action> {
    let (lang, steps, level) = (screen.lang, attempt.run().steps(), attempt.level());
    let is_record = best.is_some_and(|best| steps < best);
    let total = records.total_steps();
    let title = match best {
        None if total.is_some() => s::ALL_FINISHED,
        _ if is_record => s::NEW_RECORD,
        _ => s::LEVEL_FINISHED,
    };
    let apples = attempt.run().map().apples.len();
    let large = TextStyle::sized(36.0).bold().centred().color(theme::AMBER);
    let medals = LEVELS[level].medals;
    let mut dialog = Dialog::with_width(screen, 380.0, title.of(lang), Action::DismissResult);
    // A phone on its side has room for the figures or the picture, not both.
    if screen.safe.h >= 380.0 {
        dialog = dialog.picture(88.0, move |canvas, rect| {
            canvas.framed(rect, |canvas, picture| draw::harvest(canvas, picture, level, apples));
        });
    }
    dialog = dialog
        .row(44.0, |mut rect| {
            let share = rect.cut_right(44.0);
            rect.cut_left(44.0);
            vec![
                Control::label(rect, time_text(steps, lang), large),
                Control::icon_button(share, Icon::Share, words::SHARE.of(lang), Action::Share),
            ]
        })
        .picture(38.0, move |canvas, rect| {
            draw::medal_times(canvas, rect, medals, medals.earned(steps))
        });
    for (label, steps) in
        [(if is_record { s::FORMER_BEST } else { s::BEST }, best), (s::TOTAL, total)]
    {
        if let Some(steps) = steps {
            dialog = dialog.figures(label.of(lang), [time_text(steps, lang)]);
        }
    }
    if let Some(figure) = attempt.to_beat {
        dialog = dialog.text(figure.claim(lang));
    }
    dialog = dialog.button(s::RESTART.of(lang), Action::Restart);
    match Some(level + 1).filter(|&next| next < LEVELS.len()).or(records.next_unfinished()) {
        Some(next) => dialog.primary(s::NEXT.of(lang), Action::Play(next)),
        None => dialog.primary(s::LEVELS.of(lang), Action::Levels),
    }
}
