//! What lies over the table without being a dialog. There is one banner at a time.

use super::action::Action;
use super::layout::Layout;
use super::strings::*;
use super::victory;
use crate::games::patience::hints::HelpRequest;
use crate::games::patience::saves::Session;
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{Canvas, Date, Lang, Phrase, Rect, RectExt, TextStyle, Vec2, theme, vec2, words};

const PADDING: f32 = 12.0;
const PAUSE_CARD: Vec2 = vec2(290.0, 180.0);
const NOTICE: Vec2 = vec2(460.0, 106.0);

/// The banners, of which the first that applies is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Banner {
    Pause,
    Victory,
    /// Only the stock works in this stage.
    Practice,
    Finish,
    DeadEnd,
}

impl Banner {
    /// What it covers.
    pub fn rect(self, layout: &Layout) -> Rect {
        let mut area = layout.banner_area();
        match self {
            Self::Pause => Rect::around(area.center(), PAUSE_CARD),
            Self::Victory => victory::card(area),
            Self::Finish => layout.finish_button(),
            Self::Practice | Self::DeadEnd => {
                let strip = area.cut_bottom(NOTICE.y);
                Rect::around(strip.center(), NOTICE.min(strip.size()))
            }
        }
    }

    pub fn controls(
        self,
        session: &Session,
        layout: &Layout,
        today: Date,
        lang: Lang,
    ) -> Vec<Control<Action>> {
        let rect = self.rect(layout);
        match self {
            Self::Pause => pause(rect, lang),
            Self::Victory => {
                let mut controls = vec![Control::decoration(rect, draw_card)];
                controls.extend(victory::controls(rect, session, today, lang));
                controls
            }
            Self::Finish => {
                vec![
                    Control::button(rect, FINISH.of(lang), Action::Finish)
                        .icon(Icon::Finish)
                        .primary(),
                ]
            }
            Self::Practice => {
                let whole = session.patience.rules.whole_game(session.play().terms().variant);
                notice(
                    rect,
                    ONLY_STOCK_WORKS,
                    vec![(PLAY_WHOLE_GAME, Action::SetVariant(whole))],
                    lang,
                )
            }
            Self::DeadEnd => dead_end(rect, lang),
        }
    }
}

fn pause(card: Rect, lang: Lang) -> Vec<Control<Action>> {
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

fn dead_end(mut card: Rect, lang: Lang) -> Vec<Control<Action>> {
    let offers = vec![
        (words::UNDO, Action::Undo),
        (RESCUE, Action::Ask(HelpRequest::Rescue)),
        (words::NEW_GAME, Action::NewGame),
    ];
    let mut controls = notice(card, NO_USEFUL_MOVE, offers, lang);
    let cross = card.cut_top(TOUCH_SIZE).cut_right(TOUCH_SIZE).offset(vec2(-3.0, 3.0));
    let close =
        Control::icon_button(cross, Icon::Close, words::CLOSE.of(lang), Action::DismissDeadEnd);
    controls.push(close.quiet());
    controls
}

/// A line of news over a row of buttons, the last of them amber.
fn notice(
    card: Rect,
    news: Phrase,
    offers: Vec<(Phrase, Action)>,
    lang: Lang,
) -> Vec<Control<Action>> {
    let mut area = card.inset(PADDING);
    let cells = area.cut_bottom(TOUCH_SIZE).columns(offers.len(), 6.0);
    let line =
        area.inset_by(if offers.len() > 1 { 30.0 } else { 0.0 }, 0.0).offset(vec2(0.0, -4.0));
    let mut controls = vec![
        Control::decoration(card, draw_card),
        Control::label(line, news.of(lang), TextStyle::BODY.bold().centred()),
    ];
    let last = offers.len() - 1;
    for (index, (label, action)) in offers.into_iter().enumerate() {
        let button = Control::button(cells[index], label.of(lang), action);
        controls.push(if index == last { button.primary() } else { button });
    }
    controls
}

fn draw_card(canvas: &mut Canvas, card: Rect) {
    canvas.mark("banner", card);
    canvas.glow(card.offset(vec2(0.0, 6.0)), 18.0, 24.0, theme::BLACK.with_alpha(0.4));
    canvas.gradient(card, 18.0, theme::TEAL, theme::mix(theme::TEAL, theme::INK, 0.55));
    canvas.outline(card.inset(4.0), 14.0, 1.0, theme::AMBER.with_alpha(0.5));
}
