//! The New game sheet, and the two dialogs that it leads to: the calendar and a deal's number.

use super::super::action::{Action, DialogKind, Order, Source};
use super::super::strings::*;
use super::super::{art, defaults, messages};
use super::strings::*;
use crate::games::patience::hints::{DealFilter, Grade};
use crate::games::patience::model::{Choice, Rules, Stock, Variant};
use crate::games::patience::saves::Session;
use crate::kit::ui::{Control, DayState, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Card, Color, Date, Deck, Lang, Phrase, Rect, RectExt, Screen, Suit, TextStyle, Vec2,
    theme, vec2, words,
};

const GAP: f32 = 9.0;
const CAPTION: f32 = 20.0;

/// Makes the controls of one part of the sheet in a rectangle.
type Fill<'a> = Box<dyn FnOnce(Rect) -> Vec<Control<Action>> + 'a>;

/// The sheet as it stands.
struct Sheet<'a> {
    order: Order,
    session: &'a Session,
    today: Date,
    lang: Lang,
    /// The height of a tile with a picture.
    tile: f32,
}

pub fn build(order: Order, session: &Session, today: Date, screen: Screen) -> Dialog<Action> {
    let (lang, is_low) = (screen.lang, super::is_low(screen));
    let tile = if screen.safe.h < 700.0 { 68.0 } else { 92.0 };
    let sheet = Sheet { order, session, today, lang, tile };
    let (rules, difficulty, others) = (sheet.rules(), sheet.difficulty(), sheet.other_deals());
    let width = if is_low { 720.0 } else { 420.0 };
    let name = session.patience.name.of(lang);
    let mut dialog = Dialog::with_width(screen, width, name, Action::CloseDialog);
    let columns = match (is_low, rules.len()) {
        (false, _) => vec![[rules, difficulty, others].into_iter().flatten().collect()],
        (true, 0 | 1) => vec![rules.into_iter().chain(others).collect(), difficulty],
        (true, _) => vec![rules, difficulty.into_iter().chain(others).collect()],
    };
    let height = |column: &Vec<(f32, Fill)>| column.iter().map(|part| part.0 + GAP).sum::<f32>();
    let tallest = columns.iter().map(height).fold(0.0, f32::max);
    if !is_low {
        dialog = dialog
            .styled_text(session.patience.summary.of(lang), TextStyle::BODY.color(theme::MIST));
    }
    dialog = dialog.row(tallest - GAP, |row| {
        let mut controls = Vec::new();
        for (mut area, column) in row.columns(columns.len(), 20.0).into_iter().zip(columns) {
            for (h, fill) in column {
                controls.extend(fill(Rect { h, ..area.cut_top(h + GAP) }));
            }
        }
        controls
    });
    dialog
        .button(words::HELP.of(lang), Action::Push(DialogKind::Help))
        .primary(PLAY.of(lang), Action::Start(order))
}

impl Sheet<'_> {
    fn show(&self, order: Order) -> Action {
        Action::Show(DialogKind::NewGame(order))
    }

    /// A row for each choice of rules. Practice stages are left to the help.
    fn rules(&self) -> Vec<(f32, Fill<'_>)> {
        let (rules, variant) = (self.session.patience.rules, self.order.variant);
        let mut parts: Vec<(f32, Fill)> = Vec::new();
        for (index, choice) in rules.choices().iter().enumerate() {
            let variants: Vec<_> =
                (0..choice.answers.len()).map(|it| variant.with(index, it)).collect();
            if variants.iter().any(|&it| rules.whole_game(it) != it) {
                continue;
            }
            let hands: Vec<_> = variants.iter().map(|&it| sample_hand(&rules.varied(it))).collect();
            let has_pictures = hands.iter().any(|hand| *hand != hands[0]);
            let height = if has_pictures { self.tile } else { TOUCH_SIZE };
            let hands = has_pictures.then_some(hands);
            let fill = move |area| self.choice(area, choice, &variants, hands.as_deref());
            parts.push((CAPTION + height, Box::new(fill)));
        }
        parts
    }

    fn choice(
        &self,
        mut area: Rect,
        choice: &Choice,
        variants: &[Variant],
        hands: Option<&[Vec<Card>]>,
    ) -> Vec<Control<Action>> {
        let (name, options) = (choice.name.of(self.lang), self.session.shared_options);
        let mut controls = vec![caption(&mut area, name)];
        for (index, cell) in area.columns(variants.len(), GAP).into_iter().enumerate() {
            let label = choice.answers[index].label.of(self.lang);
            let action = self.show(Order { variant: variants[index], ..self.order });
            let is_chosen = variants[index] == self.order.variant;
            let control = match hands.map(|hands| hands[index].clone()) {
                None => pill(cell, None, label, is_chosen, action),
                Some(hand) => {
                    let color = art::cloth_color(options.cloth);
                    tile(cell, label, color, is_chosen, action, move |canvas, rect| {
                        if hand[0].rank() == Card::ACE {
                            return art::draw_suits(canvas, rect, &hand);
                        }
                        art::draw_hand(canvas, rect, options.deck(canvas.lang()), &hand);
                    })
                }
            };
            controls.push(control.spoken_note(name));
        }
        controls
    }

    fn difficulty(&self) -> Vec<(f32, Fill<'_>)> {
        let current = match self.order.source {
            Source::Usual => Some(defaults::difficulty(self.session)),
            Source::Random(filter) => Some(filter),
            Source::Day(_) | Source::Number(_) => None,
        };
        let choose = |filter| self.show(Order { source: Source::Random(filter), ..self.order });
        let grades = move |mut area: Rect| {
            let promise = if current == Some(DealFilter::Any) { MAY_BE_LOST } else { CAN_BE_WON };
            let heading = if current.is_some() { promise } else { RANDOM_DEAL };
            let mut controls = vec![caption(&mut area, heading.of(self.lang))];
            for (cell, grade) in area.columns(3, GAP).into_iter().zip(Grade::ALL) {
                let (filter, (label, color)) = (DealFilter::Graded(grade), art::grade_look(grade));
                let draw = move |canvas: &mut Canvas, rect| draw_grade(canvas, rect, grade);
                let (label, is_chosen) = (label.of(self.lang), current == Some(filter));
                controls.push(tile(cell, label, color, is_chosen, choose(filter), draw));
            }
            controls
        };
        let ungraded = move |area: Rect| {
            let filters = [(ANY_WINNABLE, DealFilter::Winnable), (ANY_AT_ALL, DealFilter::Any)];
            let cells = area.columns(2, GAP).into_iter().zip(filters);
            let control = |(cell, (label, filter)): (Rect, (Phrase, DealFilter))| {
                pill(cell, None, label.of(self.lang), current == Some(filter), choose(filter))
            };
            cells.map(control).collect()
        };
        vec![(CAPTION + self.tile, Box::new(grades)), (TOUCH_SIZE, Box::new(ungraded))]
    }

    /// Today's deal, the calendar and a number.
    fn other_deals(&self) -> Vec<(f32, Fill<'_>)> {
        let (Order { variant, source }, lang, today) = (self.order, self.lang, self.today);
        let fill = move |area: Rect| {
            let cells = area.columns(3, GAP);
            let is_solved = self.session.results().solved_days().contains(today);
            let icon = if is_solved { Icon::Check } else { Icon::Flag };
            let daily = self.show(Order { variant, source: Source::Day(today) });
            let (day, shown) = match source {
                Source::Day(day) if day != today => (Some(day.short_text(lang)), day),
                _ => (None, today),
            };
            let calendar = Action::Push(DialogKind::Calendar { variant, shown });
            let number = if let Source::Number(it) = source { Some(it.to_string()) } else { None };
            let typed = number.clone().unwrap_or_default();
            let by_number = Action::Push(DialogKind::Number { variant, typed, is_refused: false });
            // A chosen day or number shows in place of the name, which stays the control's label.
            let named = |cell, icon, name: Phrase, value: Option<String>, action| {
                let is_chosen = value.is_some();
                let shown =
                    value.filter(|it| it.chars().count() < 13).unwrap_or(name.of(lang).into());
                let paint = move |canvas: &mut Canvas, rect| {
                    draw_pill(canvas, rect, Some(icon), &shown, is_chosen)
                };
                Control::picture(cell, name.of(lang), action, paint).selected(is_chosen)
            };
            vec![
                pill(cells[0], Some(icon), TODAY.of(lang), source == Source::Day(today), daily)
                    .spoken_note(if is_solved { DAY_SOLVED.of(lang) } else { "" }),
                named(cells[1], Icon::Calendar, CALENDAR, day, calendar),
                named(cells[2], Icon::Hash, BY_NUMBER, number, by_number),
            ]
        };
        vec![(if self.tile > 80.0 { 62.0 } else { 50.0 }, Box::new(fill))]
    }
}

/// Cards that picture a variant: as many as are drawn at once, or else the ace of each suit.
fn sample_hand(rules: &Rules) -> Vec<Card> {
    let (count, ranks) = match rules.stock {
        Stock::Waste { draw, .. } => (draw, [7, 9, 12, 1]),
        _ => (rules.suits, [Card::ACE; 4]),
    };
    let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    suits
        .into_iter()
        .zip(ranks)
        .take(count.into())
        .map(|(suit, rank)| Card::new(rank, suit))
        .collect()
}

/// Cuts a small heading off the top of an area.
fn caption(area: &mut Rect, text: &str) -> Control<Action> {
    Control::label(Rect { h: 14.0, ..area.cut_top(CAPTION) }, text, TextStyle::CAPTION)
}

/// A picture on a coloured ground, over its label. The chosen one is bright and has a tick.
fn tile(
    rect: Rect,
    label: &'static str,
    color: Color,
    is_chosen: bool,
    action: Action,
    draw: impl Fn(&mut Canvas, Rect) + 'static,
) -> Control<Action> {
    let paint = move |canvas: &mut Canvas, rect: Rect| {
        let top = theme::mix(theme::TEAL, color, if is_chosen { 1.0 } else { 0.42 });
        canvas.gradient(rect, 11.0, top, theme::mix(top, theme::INK, 0.6));
        let mut picture = rect.inset(3.0);
        canvas.text(label, picture.cut_bottom(22.0), TextStyle::BODY.bold().centred());
        draw(canvas, picture);
        if is_chosen {
            let badge = Rect::around(vec2(rect.right() - 12.0, rect.y + 12.0), Vec2::splat(18.0));
            canvas.circle(badge.center(), 9.0, theme::AMBER);
            canvas.tinted(Icon::Check.sprite(), badge.inset(2.5), theme::INK);
        }
    };
    Control::picture(rect, label, action, paint).selected(is_chosen)
}

/// A plain answer. Only the button that deals is amber, so the chosen one is ringed instead.
fn pill(
    rect: Rect,
    icon: Option<Icon>,
    label: &'static str,
    is_chosen: bool,
    action: Action,
) -> Control<Action> {
    let paint = move |canvas: &mut Canvas, rect| draw_pill(canvas, rect, icon, label, is_chosen);
    Control::picture(rect, label, action, paint).selected(is_chosen)
}

fn draw_pill(canvas: &mut Canvas, mut rect: Rect, icon: Option<Icon>, text: &str, is_chosen: bool) {
    let ink = if is_chosen { theme::AMBER } else { theme::CREAM };
    canvas.rect(rect, 11.0, theme::BLACK.with_alpha(if is_chosen { 0.4 } else { 0.2 }));
    let mut style = TextStyle::sized(14.0).bold().centred().color(ink);
    if let Some(icon) = icon {
        let sign = rect.cut_top(rect.h * 0.56).center() + Vec2::Y * 3.0;
        canvas.tinted(icon.sprite(), Rect::around(sign, Vec2::splat(22.0)), theme::AMBER);
        style.size = 12.5;
    }
    canvas.text(text, rect.inset_by(3.0, 0.0), style);
}

/// One, two or three stars.
fn draw_grade(canvas: &mut Canvas, rect: Rect, grade: Grade) {
    let (count, side) = (grade as usize + 1, (rect.h * 0.8).min(rect.w * 0.42));
    for index in 0..count {
        let across = index as f32 - (count - 1) as f32 / 2.0;
        let centre = rect.center() + vec2(across * 0.66, 0.08 + across * across * 0.1) * side;
        let size = side * (1.1 - 0.3 * across.abs());
        canvas.tinted(Deck::sparkle(), Rect::around(centre, Vec2::splat(size)), theme::CREAM);
    }
}

/// The calendar of daily deals, at the month of `shown`.
pub fn calendar(
    variant: Variant,
    shown: Date,
    session: &Session,
    today: Date,
    screen: Screen,
) -> Dialog<Action> {
    let lang = screen.lang;
    let state = |day| match day {
        _ if session.results().solved_days().contains(day) => DayState::Solved,
        _ if session.results().is_day_begun(day, variant) => DayState::Begun,
        _ => DayState::Open,
    };
    let turn = move |shown| Action::Show(DialogKind::Calendar { variant, shown });
    let play = move |day| Action::Start(Order { variant, source: Source::Day(day) });
    let streak = words::days_in_a_row(session.results().solved_days().streak(today) as _, lang);
    Dialog::with_width(screen, 400.0, DAILY.of(lang), Action::CloseDialog)
        .calendar(shown, today, state, turn, play)
        .styled_text(streak, TextStyle::CAPTION.color(theme::AMBER).centred())
        .primary(PLAY_TODAY.of(lang), play(today))
}

/// Asks for a deal's number.
pub fn number(
    variant: Variant,
    typed: &str,
    is_refused: bool,
    session: &Session,
    screen: Screen,
) -> Dialog<Action> {
    let lang = screen.lang;
    let (note, color) =
        if is_refused { (NOT_A_NUMBER, theme::AMBER) } else { (ABOUT_NUMBERS, theme::MIST) };
    // People paste numbers with signs and with their thousands set apart.
    let digits = typed.replace(|letter: char| letter.is_whitespace() || "№#,".contains(letter), "");
    let show =
        move |typed, is_refused| Action::Show(DialogKind::Number { variant, typed, is_refused });
    let play = |number| Action::Start(Order { variant, source: Source::Number(number) });
    let on_table = ON_THE_TABLE.fill(lang, &[&messages::deal_name(session.play(), lang)]);
    let mut dialog = super::titled(BY_NUMBER, screen)
        .number_field(DEAL_NUMBER.of(lang), typed, move |typed| show(typed, false))
        .styled_text(note.of(lang), TextStyle::CAPTION.color(color))
        .styled_text(on_table, TextStyle::CAPTION);
    // A deal that was given by its cards has no number to link to.
    if session.play().board().is_none() {
        dialog = dialog.item(Icon::Link, COPY_LINK.of(lang), Action::CopyLink);
    }
    dialog.primary(PLAY.of(lang), digits.parse().map_or(show(typed.to_owned(), true), play))
}
