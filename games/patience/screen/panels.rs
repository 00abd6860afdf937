//! What lies on the cloth while no card can be played: the pause, and a win's result.

use super::action::Action;
use super::layout::Layout;
use super::review::REVIEW;
use super::status::{self, Figure, Tag};
use super::strings::*;
use super::{link, messages};
use crate::games::patience::model::Table;
use crate::games::patience::saves::Session;
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{
    self, Canvas, Date, Deck, Lang, Rect, RectExt, Share, TextStyle, Vec2, clock_text, theme, vec2,
    words,
};
use std::f32::consts::TAU;
use std::time::Duration;

/// The id of the button that has the focus after a win.
pub const NEXT_GAME_ID: &str = "next game";

const PAUSE_CARD: Vec2 = vec2(290.0, 180.0);
const RESULT_CARD: Vec2 = vec2(400.0, 350.0);
/// The most room that a message needs, and the least width in which it reads well.
const MESSAGE: Vec2 = vec2(250.0, 84.0);
/// The height of a message that has the whole width.
const TWO_LINES: f32 = 66.0;

pub fn pause(layout: &Layout, lang: Lang) -> Vec<Control<Action>> {
    let card = Rect::around(layout.cloth.center(), PAUSE_CARD);
    let mut area = card.inset(20.0);
    let icon = area.cut_top(42.0).fit(Vec2::ONE);
    let button = area.cut_bottom(TOUCH_SIZE).inset_by(20.0, 0.0);
    vec![
        Control::decoration(card, draw_card),
        Control::decoration(icon, |canvas, icon| {
            canvas.tinted(Icon::Pause.sprite(), icon, theme::AMBER)
        }),
        Control::label(area, words::PAUSE.of(lang), TextStyle::sized(27.0).bold().centred()),
        Control::button(button, words::CONTINUE.of(lang), Action::TogglePause)
            .icon(Icon::Play)
            .primary(),
    ]
}

/// A win's figures against the player's best, and the way on.
pub fn result(
    session: &Session,
    layout: &Layout,
    to_beat: Option<kit::Figure>,
    today: Date,
    lang: Lang,
) -> Vec<Control<Action>> {
    let card = result_card(layout);
    if session.play().flags.is_shown {
        return shown(Rect::around(card.center(), card.size().with_y(card.h.min(220.0))), lang);
    }
    let mut area = card.inset(16.0);
    let mut buttons = area.cut_bottom(TOUCH_SIZE + 6.0);
    let others = buttons.cut_left(buttons.w * 0.54).columns(2, 6.0);
    buttons.cut_left(6.0);
    let notes = area.cut_bottom(44.0);
    let row = area.cut_bottom(70.0);
    let title = Rect { h: 44.0, ..area.cut_bottom(54.0) };
    let mut controls = vec![
        Control::decoration(card, draw_card),
        Control::decoration(area.fit(Vec2::ONE), draw_trophy),
        Control::label(title, VICTORY.of(lang), TextStyle::sized(30.0).bold().centred()),
    ];
    let results = results(session, lang);
    for (cell, (figure, best)) in row.columns(results.len(), 6.0).into_iter().zip(results) {
        controls.push(Control::decoration(cell, move |canvas, mut cell| {
            canvas.rect(cell.inset_by(0.0, -3.0), 12.0, theme::BLACK.with_alpha(0.22));
            let below = cell.cut_bottom(22.0).inset_by(2.0, 0.0);
            figure.draw(canvas, cell, 24.0);
            let style = TextStyle::CAPTION.centred();
            match &best {
                Best::This => {
                    canvas.text(NEW_BEST.of(lang), below, style.bold().color(theme::AMBER))
                }
                Best::Earlier(text) => canvas.text(text, below, style),
            }
        }));
    }
    let mut streaks = streaks(session, today, lang);
    streaks.extend(to_beat.map(|figure| Tag::news(&figure.claim(lang))));
    controls.extend([
        status::tags_control(notes.inset_by(0.0, 5.0), streaks, 0.5),
        Control::button(others[0], words::SHARE.of(lang), Action::Share).icon_above(Icon::Share),
        Control::button(others[1], REVIEW.of(lang), Action::OpenReview(None))
            .icon_above(Icon::Stats),
        Control::button(buttons, NEXT_GAME.of(lang), Action::NewGame).primary().id(NEXT_GAME_ID),
    ]);
    controls
}

/// The end of a game that the program has played.
fn shown(card: Rect, lang: Lang) -> Vec<Control<Action>> {
    let mut area = card.inset(16.0);
    let buttons = area.cut_bottom(TOUCH_SIZE + 6.0).columns(2, 8.0);
    let title = area.cut_top(50.0);
    vec![
        Control::decoration(card, draw_card),
        Control::label(title, SOLUTION_SHOWN.of(lang), TextStyle::TITLE.centred()),
        Control::decoration(area, move |canvas, area| {
            canvas.paragraph(SHOWN_IS_NO_WIN.of(lang), area, TextStyle::BODY.centred());
        }),
        Control::button(buttons[0], PLAY_AGAIN.of(lang), Action::Restart),
        Control::button(buttons[1], NEXT_GAME.of(lang), Action::NewGame).primary().id(NEXT_GAME_ID),
    ]
}

/// A line on the won game that spoils nothing, with a link to its deal and the time to beat.
pub fn share(session: &Session, lang: Lang) -> Share {
    let play = session.play();
    let line = if play.flags.is_helped { SHARED_WIN_WITH_HELP } else { SHARED_WIN };
    let (name, time) = (session.patience.name.of(lang), clock_text(play.time));
    let share = Share::new(line.fill(lang, play.moves() as u64, &[&name, &time]));
    let seconds = play.time.as_secs().try_into().unwrap_or(u32::MAX);
    if play.board().is_some() {
        return share;
    }
    share.link(link::write(play)).to_beat(kit::Figure::Seconds(seconds))
}

/// What a message lies at the bottom of: clear of the result, and of the cards where it can be.
pub fn message_area(table: &Table, layout: &Layout, is_paused: bool) -> Rect {
    let area = layout.tableau;
    if table.is_won() {
        let card = result_card(layout);
        let is_below = area.bottom() - card.bottom() >= MESSAGE.y;
        return if is_below { area } else { Rect { y: 0.0, h: card.y.max(MESSAGE.y), ..area } };
    }
    let band = area.clone().cut_bottom(MESSAGE.y);
    let tops = table.places().map(|place| layout.extent(table, place));
    let cards = tops.clone().reduce(Rect::combine_with).unwrap_or(area);
    let below = Rect { y: cards.bottom(), h: layout.cloth.bottom() - cards.bottom(), ..area };
    let above = Rect { y: layout.cloth.y, h: cards.y - layout.cloth.y, ..area };
    let mut taken: Vec<_> = tops.filter(|it| it.overlaps(&band) && !is_paused).collect();
    taken.sort_by(|a, b| a.x.total_cmp(&b.x));
    let starts = [area.x].into_iter().chain(taken.iter().map(Rect::right));
    let ends = taken.iter().map(|it| it.x).chain([area.right()]);
    let gaps = starts.zip(ends).map(|(x, end)| Rect { x, w: end - x, ..area });
    let widest = gaps.filter(|gap| gap.w >= MESSAGE.x).max_by(|a, b| a.w.total_cmp(&b.w));
    widest.or([below, above].into_iter().find(|felt| felt.h >= TWO_LINES)).unwrap_or(area)
}

/// Inside the tableau, so that nothing covers the foundations.
fn result_card(layout: &Layout) -> Rect {
    Rect::around(
        layout.tableau.center(),
        RESULT_CARD.min(layout.tableau.size() - 8.0).max(Vec2::ZERO),
    )
}

/// Which game holds a record.
enum Best {
    This,
    /// An earlier one, in words. They are empty if there is no record yet.
    Earlier(String),
}

/// The time, the moves and any score, each with the player's best.
fn results(session: &Session, lang: Lang) -> Vec<(Figure, Best)> {
    let (play, statistics) = (session.play(), session.results());
    let (variant, rules) = (play.deal_id().variant, session.patience.rules);
    let tally = statistics.tally(variant);
    let result = |name, value: String, best: Option<String>| {
        let best = match best {
            Some(best) if best == value && !play.flags.is_helped => Best::This,
            best => Best::Earlier(best.map_or(String::new(), |best| BEST.fill(lang, &[&best]))),
        };
        (Figure { name, value }, best)
    };
    let best_time =
        tally.best_seconds.map(|seconds| clock_text(Duration::from_secs(seconds.into())));
    let mut results = vec![
        result(TIME, clock_text(play.time), best_time),
        result(MOVE_COUNT, play.moves().to_string(), tally.fewest_moves.map(|it| it.to_string())),
    ];
    let write = |score| messages::score(score, rules.is_for_money(variant));
    let best_score = statistics.best_score(variant).map(write);
    results.extend(play.score().map(|score| result(SCORE, write(score), best_score)));
    results
}

fn streaks(session: &Session, today: Date, lang: Lang) -> Vec<Tag> {
    let play = session.play();
    let tally = session.results().tally(play.deal_id().variant);
    let mut tags = Vec::new();
    tags.extend(play.flags.is_helped.then(|| Tag::plain(WON_WITH_HELP_NOTE.of(lang))));
    tags.extend(
        (tally.streak > 0).then(|| Tag::news(&STREAK_OF_WINS.fill(lang, &[&tally.streak]))),
    );
    let days = play.flags.day.map(|_| session.results().solved_days().streak(today));
    let days = days.filter(|&days| days > 0);
    // The launcher's streak counts the other challenges too, so this one says whose it is.
    let name = session.patience.name.of(lang);
    tags.extend(
        days.map(|days| Tag::news(&format!("{name}: {}", words::days_in_a_row(days as _, lang)))),
    );
    tags
}

fn draw_card(canvas: &mut Canvas, card: Rect) {
    canvas.mark("banner", card);
    canvas.glow(card.offset(vec2(0.0, 6.0)), 18.0, 24.0, theme::BLACK.with_alpha(0.4));
    canvas.gradient(card, 18.0, theme::TEAL, theme::mix(theme::TEAL, theme::INK, 0.55));
    canvas.outline(card.inset(4.0), 14.0, 1.0, theme::AMBER.with_alpha(0.5));
}

/// A cup on a gold disc, among rays and stars.
fn draw_trophy(canvas: &mut Canvas, rect: Rect) {
    let (centre, radius) = (rect.center(), rect.w / 2.0);
    for ray in 0..12 {
        let [from, to] = [-0.13, 0.13].map(|side| Vec2::from_angle(ray as f32 / 12.0 * TAU + side));
        let corners = [centre, centre + from * radius * 1.08, centre + to * radius * 1.08];
        canvas.polygon(corners, theme::AMBER.with_alpha(0.25));
    }
    let disc = rect.inset(radius * 0.24);
    canvas.gradient(disc, disc.w / 2.0, theme::mix(theme::AMBER, theme::WHITE, 0.45), theme::AMBER);
    canvas.tinted(Icon::Trophy.sprite(), disc.inset(disc.w * 0.2), theme::INK);
    for (x, y, size) in
        [(-1.5, -0.3, 0.5), (1.45, -0.5, 0.36), (-2.0, 0.35, 0.26), (1.9, 0.25, 0.46)]
    {
        let star = Rect::around(centre + vec2(x, y) * radius, Vec2::splat(size * radius));
        canvas.tinted(Deck::sparkle(), star, theme::AMBER);
    }
}
