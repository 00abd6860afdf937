//! The one settings dialog: the table's looks, how it is played, and the program's own settings.

use super::super::action::{Action, DialogKind, SettingsTab};
use super::super::{art, defaults};
use super::strings::*;
use crate::games::patience::model::Goal;
use crate::games::patience::saves::{Options, Session, SharedOptions, Tap};
use crate::kit::ui::{Control, Dialog, TOUCH_SIZE};
use crate::kit::{
    Canvas, Card, Deck, Lang, Phrase, Rect, RectExt, Screen, Suit, theme, vec2, words,
};

/// A page that is being filled.
struct Page<'a> {
    dialog: Dialog<Action>,
    session: &'a Session,
    lang: Lang,
}

pub fn build(tab: SettingsTab, session: &Session, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let tabs = [
        (LOOKS_TAB, SettingsTab::Looks),
        (PLAY_TAB, SettingsTab::Play),
        (GENERAL_TAB, SettingsTab::General),
    ];
    let tabs = tabs
        .map(|(name, page)| (name.of(lang), page == tab, Action::Show(DialogKind::Settings(page))));
    let page = Page { dialog: super::titled(words::SETTINGS, screen).tabs(tabs), session, lang };
    let dialog = match tab {
        SettingsTab::Looks => page.looks().dialog,
        SettingsTab::Play => page.play(screen).dialog,
        SettingsTab::General => page.dialog.program_settings(),
    };
    dialog.primary(words::DONE.of(lang), Action::CloseDialog)
}

impl Page<'_> {
    fn looks(mut self) -> Self {
        let now = self.session.shared_options;
        self.dialog =
            self.dialog.picture(96.0, move |canvas, rect| draw_preview(canvas, rect, now));
        self = self.pictures(
            BACK,
            Deck::BACKS,
            66.0,
            |it| &mut it.back,
            |canvas, rect, options| {
                options.deck(canvas.lang()).draw_back(canvas, rect.fit(Deck::SHAPE));
            },
        );
        self = self.pictures(
            TABLE,
            art::CLOTH_COUNT,
            TOUCH_SIZE,
            |it| &mut it.cloth,
            |canvas, rect, it| {
                canvas.framed(rect, |canvas, rect| {
                    art::draw_cloth(canvas, it.cloth, rect.inset(-60.0))
                });
            },
        );
        let letters = now.letters(self.lang);
        self = self.pictures(
            LETTERS,
            Deck::ALPHABETS,
            TOUCH_SIZE,
            |it| it.letters.get_or_insert(letters),
            draw_letters,
        );
        self = self.shared(LARGE_PRINT, |it| &mut it.large_print);
        self = self.shared(FOUR_COLOURS, |it| &mut it.four_colours);
        self = self.shared(HIDE_CLOCK, |it| &mut it.hides_clock);
        if self.session.patience.rules.has_stock() {
            self = self.shared(COUNT_STOCK, |it| &mut it.counts_stock);
        }
        self
    }

    fn play(mut self, screen: Screen) -> Self {
        let (session, lang) = (self.session, self.lang);
        let (rules, current) = (session.patience.rules, defaults::tap(session, screen));
        let taps = [(TAP_MOVES, Tap::Moves), (TAP_PICKS, Tap::Picks), (TAP_NOTHING, Tap::Nothing)];
        let taps = taps.map(|(name, tap)| {
            let chosen = SharedOptions { tap: Some(tap), ..session.shared_options };
            (name.of(lang), tap == current, Action::SetSharedOptions(chosen))
        });
        self.dialog = self.dialog.choice(ONE_TAP.of(lang), taps);
        if rules.goal == Goal::Suits {
            self = self.own(SAFE_CARDS, session.plays_safe_cards(), |it, on| {
                it.plays_safe_cards = Some(on)
            });
        }
        if session.patience.defaults.dims_cards.is_some() {
            self = self.own(DIM_CARDS, session.dims_cards(), |it, on| it.dims_cards = Some(on));
        }
        if rules.is_for_money(session.variant()) {
            self = self.own(KEEP_BANK, session.options.keeps_bank, |it, on| it.keeps_bank = on);
        }
        if !rules.is_open() {
            self = self.shared(FAIR_HINTS, |it| &mut it.fair_hints);
        }
        self = self.shared(INDICATOR, |it| &mut it.indicator);
        self = self.shared(LEFT_HANDED, |it| &mut it.left_handed);
        if rules.has_stock() && (screen.is_small() || screen.is_portrait() || screen.is_touch) {
            self = self.shared(STOCK_BELOW, |it| &mut it.stock_below);
        }
        if !screen.is_touch {
            self = self.shared(RIGHT_CLICK, |it| &mut it.right_click);
            self =
                self.own(KEYBOARD, session.uses_keyboard(), |it, on| it.uses_keyboard = Some(on));
        }
        self
    }

    /// Adds a switch for an option of all patiences.
    fn shared(self, name: Phrase, field: fn(&mut SharedOptions) -> &mut bool) -> Self {
        let mut flipped = self.session.shared_options;
        let is_on = *field(&mut flipped);
        *field(&mut flipped) = !is_on;
        let action = Action::SetSharedOptions(flipped);
        Self { dialog: self.dialog.toggle(name.of(self.lang), is_on, action), ..self }
    }

    /// Adds a switch for an option of this patience.
    fn own(self, name: Phrase, is_on: bool, set: fn(&mut Options, bool)) -> Self {
        let mut flipped = self.session.options.clone();
        set(&mut flipped, !is_on);
        let action = Action::SetOptions(flipped);
        Self { dialog: self.dialog.toggle(name.of(self.lang), is_on, action), ..self }
    }

    /// Adds a row with a picture for each value of an option. `name` takes the value's number.
    fn pictures(
        self,
        name: Phrase,
        count: u8,
        height: f32,
        field: impl Fn(&mut SharedOptions) -> &mut u8,
        draw: fn(&mut Canvas, Rect, SharedOptions),
    ) -> Self {
        let (mut options, lang) = (self.session.shared_options, self.lang);
        let current = *field(&mut options) % count;
        let dialog = self.dialog.row(height + 6.0, |row| {
            let gap = (row.w / f32::from(count) - TOUCH_SIZE).clamp(0.0, 8.0);
            let cells = (0..count).zip(row.inset_by(0.0, 3.0).columns(count.into(), gap));
            let control = |(value, cell): (u8, Rect)| {
                *field(&mut options) = value;
                let (label, chosen) = (name.fill(lang, &[&(value + 1)]), options);
                let paint =
                    move |canvas: &mut Canvas, rect: Rect| draw(canvas, rect.inset(1.0), chosen);
                Control::picture(cell, label, Action::SetSharedOptions(chosen), paint)
                    .selected(value == current)
            };
            cells.map(control).collect()
        });
        Self { dialog, ..self }
    }
}

/// A few cards on the cloth, as the options have them.
fn draw_preview(canvas: &mut Canvas, rect: Rect, options: SharedOptions) {
    canvas.framed(rect, |canvas, rect| {
        art::draw_cloth(canvas, options.cloth, rect.inset(-60.0));
        let card = |index: u8| {
            Rect::around(
                rect.center() + vec2((f32::from(index) - 2.0) * 50.0, 0.0),
                vec2(46.0, 72.0),
            )
        };
        options.deck(canvas.lang()).draw_back(canvas, card(0));
        for (index, (rank, suit)) in (1..).zip([1, 11, 12, 13].into_iter().zip(Suit::ALL)) {
            options.deck(canvas.lang()).draw_face(canvas, Card::new(rank, suit), card(index));
        }
    });
}

/// The letters of the ace and the courts.
fn draw_letters(canvas: &mut Canvas, rect: Rect, options: SharedOptions) {
    canvas.rect(rect, 10.0, theme::CREAM);
    let line = Rect::around(rect.center(), vec2(rect.w - 8.0, 14.0));
    for (cell, rank) in line.columns(4, 1.5).into_iter().zip([1, 11, 12, 13]) {
        options.deck(canvas.lang()).draw_rank(canvas, rank, cell, theme::INK);
    }
}
