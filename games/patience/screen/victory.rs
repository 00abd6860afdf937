//! A win: its figures against the player's best, and confetti.

use super::action::Action;
use super::messages;
use super::status::Figure;
use super::strings::*;
use crate::games::patience::saves::Session;
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Date, Deck, Lang, Rect, RectExt, Rng, Suit, TextStyle, Vec2, clock_text, ease_out,
    theme, vec2,
};
use std::time::Duration;

const CARD: Vec2 = vec2(400.0, 292.0);
const CONFETTI: usize = 70;
const CONFETTI_SECONDS: f32 = 4.5;

/// Where the card goes: inside the tableau, so that nothing covers the foundations.
pub fn card(tableau: Rect) -> Rect {
    Rect::around(tableau.center(), CARD.min(tableau.size() - 8.0).max(Vec2::ZERO))
}

pub fn controls(card: Rect, session: &Session, today: Date, lang: Lang) -> Vec<Control<Action>> {
    let mut area = card.inset(18.0);
    let buttons = area.cut_bottom(TOUCH_SIZE).columns(2, 8.0);
    let streak = area.cut_bottom(40.0).offset(vec2(0.0, -3.0));
    let row = area.cut_bottom(70.0);
    let title = area.cut_bottom(48.0);
    let mut controls = vec![
        Control::decoration(area.fit(Vec2::ONE), |canvas, rect| {
            canvas.tinted(Icon::Trophy.sprite(), rect, theme::AMBER);
        }),
        Control::label(title, VICTORY.of(lang), TextStyle::sized(27.0).bold().centred()),
    ];
    let results = results(session, lang);
    for (mut cell, (figure, best)) in row.columns(results.len(), 4.0).into_iter().zip(results) {
        let below = cell.cut_bottom(20.0);
        controls
            .push(Control::decoration(cell, move |canvas, cell| figure.draw(canvas, cell, 24.0)));
        controls.push(match best {
            Best::This => Control::label(
                below,
                NEW_BEST.of(lang),
                TextStyle::CAPTION.bold().color(theme::AMBER).centred(),
            ),
            Best::Earlier(text) => Control::label(below, text, TextStyle::CAPTION.centred()),
        });
    }
    controls.extend([
        Control::label(streak, streaks(session, today, lang), TextStyle::sized(14.0).centred()),
        Control::button(buttons[0], COPY_LINK.of(lang), Action::CopyLink),
        Control::button(buttons[1], NEXT_GAME.of(lang), Action::NewGame).primary(),
    ]);
    controls
}

/// Which game holds a record.
enum Best {
    This,
    /// An earlier one, in words. They are empty if there is no record yet.
    Earlier(String),
}

/// The time, the moves and any score, each with the player's best.
fn results(session: &Session, lang: Lang) -> Vec<(Figure, Best)> {
    let (play, statistics) = (session.play(), &session.profile.statistics);
    let (variant, rules) = (play.terms().variant, session.patience.rules);
    let tally = statistics.tally(variant, rules.choices());
    let result = |name, value: String, best: Option<String>| {
        let best = match best {
            Some(best) if best == value && !play.marks.is_helped => Best::This,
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
    let best_score = statistics.best_score(variant, rules.choices()).map(write);
    results.extend(play.score().map(|score| result(SCORE, write(score), best_score)));
    results
}

fn streaks(session: &Session, today: Date, lang: Lang) -> String {
    let play = session.play();
    let tally =
        session.profile.statistics.tally(play.terms().variant, session.patience.rules.choices());
    let mut parts =
        Vec::from_iter(play.marks.is_helped.then(|| WON_WITH_HELP_NOTE.of(lang).to_owned()));
    parts.push(STREAK_OF_WINS.fill(lang, &[&tally.streak]));
    let days = play.marks.day.map(|_| session.profile.streak_of_days(today));
    parts.extend(days.filter(|&days| days > 0).map(|days| STREAK_OF_DAYS.fill(lang, &[&days])));
    parts.join(" · ")
}

/// Suit signs that burst from behind the card and drift down, as a function of time alone.
pub fn draw_confetti(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let mut rng = Rng::new(0);
    for index in 0..CONFETTI {
        let [angle, speed, spin, delay] = std::array::from_fn(|_| rng.unit());
        let time = seconds - delay * 0.9;
        let burst =
            Vec2::from_angle(angle * std::f32::consts::TAU) * area.size() * (0.2 + 0.4 * speed);
        let at = area.center() + burst * ease_out(time / 1.4) + vec2(0.0, 16.0 * time * time);
        let color = [theme::AMBER, theme::CORAL, theme::CREAM][index % 3]
            .with_alpha((CONFETTI_SECONDS - time).min(1.0));
        if (0.0..CONFETTI_SECONDS).contains(&time) {
            canvas.rotated(at, (spin - 0.5) * 7.0 * time, |canvas| {
                canvas.tinted(
                    Deck::pip(Suit::ALL[index % 4]),
                    Rect::around(at, Vec2::splat(12.0 + 14.0 * speed)),
                    color,
                );
            });
        }
    }
}
