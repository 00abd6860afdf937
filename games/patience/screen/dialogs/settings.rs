//! The settings, on three pages.

use super::super::action::{Action, DialogKind, SettingsTab};
use super::super::art;
use super::super::strings::*;
use crate::games::patience::saves::{CLOTH_COUNT, Comforts, Options, Session, Tap};
use crate::kit::ui::{Control, Dialog, TOUCH_SIZE};
use crate::kit::{Canvas, Deck, Lang, Phrase, Rect, RectExt, Screen, TextStyle, theme, words};

/// Every page is made this high, so that the tabs stay under the pointer.
const PAGE_HEIGHT: f32 = 390.0;
/// What a dialog needs beside the page: its margins, title, tabs and button.
const FRAME_HEIGHT: f32 = 216.0;
const SAMPLES_HEIGHT: f32 = 76.0;

/// One line of a page.
enum Setting {
    Switch(Phrase, bool, Action),
    /// A question, and each answer with whether it is the chosen one.
    Choice(Phrase, Vec<(Phrase, bool, Action)>),
    Note(Phrase),
    /// The card backs and the cloths.
    Samples,
}

impl Setting {
    /// The room that a dialog gives it.
    fn height(&self) -> f32 {
        match self {
            Self::Switch(..) => 50.0,
            Self::Choice(..) => 78.0,
            Self::Note(_) => 28.0,
            Self::Samples => SAMPLES_HEIGHT + 34.0,
        }
    }
}

pub fn build(tab: SettingsTab, session: &Session, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let tabs = [
        (GAME_TAB, SettingsTab::Game),
        (CONTROLS_TAB, SettingsTab::Controls),
        (LOOKS_TAB, SettingsTab::Looks),
    ];
    let tabs = tabs
        .map(|(name, page)| (name.of(lang), page == tab, Action::Show(DialogKind::Settings(page))));
    let mut dialog =
        buttons(super::titled(words::SETTINGS, screen), tabs).picture(5.0, |canvas, rect| {
            canvas.rect(
                Rect { y: rect.bottom() - 1.0, h: 1.0, ..rect },
                0.0,
                theme::WHITE.with_alpha(0.12),
            );
        });
    let page = match tab {
        SettingsTab::Game => game(session),
        SettingsTab::Controls => controls(session, screen),
        SettingsTab::Looks => looks(session),
    };
    let spare = PAGE_HEIGHT.min(screen.safe.h - FRAME_HEIGHT)
        - page.iter().map(Setting::height).sum::<f32>();
    for setting in page {
        dialog = match setting {
            Setting::Switch(name, is_on, action) => dialog.toggle(name.of(lang), is_on, action),
            Setting::Choice(name, answers) => {
                let answers = answers
                    .into_iter()
                    .map(|(it, is_chosen, action)| (it.of(lang), is_chosen, action));
                dialog.choice(name.of(lang), answers)
            }
            Setting::Note(text) => dialog.row(22.0, |rect| {
                vec![Control::label(rect, text.of(lang), TextStyle::CAPTION.color(theme::AMBER))]
            }),
            Setting::Samples => {
                dialog.caption(BACK_AND_CLOTH.of(lang)).row(SAMPLES_HEIGHT, |row| {
                    samples(row.inset_by(-4.0, 3.0), session.comforts, lang)
                })
            }
        };
    }
    dialog.row(spare.max(0.0), |_| Vec::new()).primary(words::DONE.of(lang), Action::CloseDialog)
}

/// Adds a row of buttons, each given as label, whether it is chosen, and action.
pub fn buttons<const N: usize>(
    dialog: Dialog<Action>,
    buttons: [(&str, bool, Action); N],
) -> Dialog<Action> {
    dialog.row(TOUCH_SIZE, |row| {
        let cells = row.columns(N, 4.0).into_iter().zip(buttons);
        cells
            .map(|(cell, (label, is_chosen, action))| {
                Control::button(cell, label, action).selected(is_chosen)
            })
            .collect()
    })
}

/// A switch for one of the family's options.
fn comfort(name: Phrase, session: &Session, field: fn(&mut Comforts) -> &mut bool) -> Setting {
    let mut flipped = session.comforts;
    let is_on = *field(&mut flipped);
    *field(&mut flipped) = !is_on;
    Setting::Switch(name, is_on, Action::SetComforts(flipped))
}

/// A switch for one of this game's options.
fn option(name: Phrase, is_on: bool, session: &Session, set: fn(&mut Options, bool)) -> Setting {
    let mut flipped = session.profile.options.clone();
    set(&mut flipped, !is_on);
    Setting::Switch(name, is_on, Action::SetOptions(flipped))
}

fn game(session: &Session) -> Vec<Setting> {
    let (rules, variant) = (session.patience.rules, session.variant());
    let mut page = Vec::new();
    for (index, choice) in rules.choices().iter().enumerate() {
        let answers = choice.answers.iter().enumerate().map(|(number, answer)| {
            let chosen = variant.with(index, number);
            (answer.label, chosen == variant, Action::SetVariant(chosen))
        });
        page.push(Setting::Choice(choice.name, answers.collect()));
    }
    if variant != session.play().terms().variant {
        page.push(Setting::Note(FROM_NEXT_GAME));
    }
    if rules.is_for_money(variant) {
        let is_on = session.profile.options.keeps_bank;
        page.push(option(KEEP_BANK, is_on, session, |it, is_on| it.keeps_bank = is_on));
    }
    if rules.places().builds_foundations() {
        let is_on = session.plays_safe_cards();
        page.push(option(SAFE_CARDS, is_on, session, |it, is_on| {
            it.plays_safe_cards = Some(is_on)
        }));
    }
    if session.patience.habits.dims_cards.is_some() {
        let is_on = session.dims_cards();
        page.push(option(DIM_CARDS, is_on, session, |it, is_on| it.dims_cards = Some(is_on)));
    }
    page.push(comfort(INDICATOR, session, |it| &mut it.indicator));
    page
}

fn controls(session: &Session, screen: Screen) -> Vec<Setting> {
    let now = session.comforts;
    let taps = [(TAP_NOTHING, Tap::Nothing), (TAP_MOVES, Tap::Moves), (TAP_PICKS, Tap::Picks)];
    let taps = taps
        .map(|(name, tap)| (name, tap == now.tap, Action::SetComforts(Comforts { tap, ..now })));
    let mut page = vec![Setting::Choice(ONE_TAP, taps.into())];
    if !screen.is_touch {
        page.push(comfort(RIGHT_CLICK, session, |it| &mut it.right_click));
    }
    page.push(option(KEYBOARD, session.uses_keyboard(), session, |it, is_on| {
        it.uses_keyboard = Some(is_on)
    }));
    page.push(comfort(LEFT_HANDED, session, |it| &mut it.left_handed));
    if session.patience.rules.places().has_stock
        && (screen.is_small() || screen.is_portrait() || screen.is_touch)
    {
        page.push(comfort(STOCK_BELOW, session, |it| &mut it.stock_below));
    }
    page
}

fn looks(session: &Session) -> Vec<Setting> {
    let mut page = vec![
        Setting::Samples,
        comfort(LARGE_PRINT, session, |it| &mut it.large_print),
        comfort(FOUR_COLOURS, session, |it| &mut it.four_colours),
        comfort(RUSSIAN_INDICES, session, |it| &mut it.russian_indices),
        comfort(HIDE_CLOCK, session, |it| &mut it.hides_clock),
    ];
    if session.patience.rules.places().has_stock {
        page.push(comfort(COUNT_STOCK, session, |it| &mut it.counts_stock));
    }
    page
}

/// A picture of each card back and each cloth.
fn samples(row: Rect, now: Comforts, lang: Lang) -> Vec<Control<Action>> {
    let cells = row.columns(usize::from(Deck::BACKS + CLOTH_COUNT), 0.0).into_iter();
    let mut cells =
        cells.map(|cell| cell.inset_by((cell.w - 50.0).max(0.0) / 2.0, 0.0).fit(Deck::SHAPE));
    let mut controls = Vec::new();
    for (back, cell) in (0..Deck::BACKS).zip(&mut cells) {
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            Deck::new(back, false).draw_back(canvas, rect.inset(2.0))
        };
        let action = Action::SetComforts(Comforts { back, ..now });
        let control = Control::picture(cell, BACK.fill(lang, &[&(back + 1)]), action, draw);
        controls.push(control.selected(back == now.back));
    }
    for (cloth, cell) in (0..CLOTH_COUNT).zip(cells) {
        let draw =
            move |canvas: &mut Canvas, rect: Rect| art::draw_sample(canvas, cloth, rect.inset(2.0));
        let action = Action::SetComforts(Comforts { cloth, ..now });
        let control = Control::picture(cell, TABLE.fill(lang, &[&(cloth + 1)]), action, draw);
        controls.push(control.selected(cloth == now.cloth));
    }
    controls
}
