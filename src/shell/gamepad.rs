//! Turns gamepads' buttons into keys, and shows what the buttons do.

use crate::kit::{
    Canvas, Context, Event, KeyPress, PadButton, Phase, Phrase, Rect, TextStyle, Wake, theme, words,
};
use crate::platform::{Input, PadEvent};
use std::time::Duration;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(110);
const LEGEND_HEIGHT: f32 = 30.0;

crate::phrases! {
    /// What a gamepad's A button does. At most 10 letters, as are the next two.
    CHOOSE = "Choose";
    /// What a gamepad's B button does.
    GO_BACK = "Go back";
    /// What a gamepad's bumpers do: they go from one button on the screen to the next.
    BUTTONS = "Buttons";
}

/// What the buttons do on every screen, the most needed first.
const LEGEND: [(&str, Phrase); 3] = [("A", CHOOSE), ("B", GO_BACK), ("LB RB", BUTTONS)];

/// The gamepads that the player has used.
#[derive(Default)]
pub struct Gamepads {
    /// The system's number for each player's pad, in the order of their first presses.
    players: Vec<Option<u32>>,
    /// The player and the button that is held down, and how long it is until it repeats.
    repeating: Option<(usize, PadButton, Duration)>,
    is_in_use: bool,
}

impl Gamepads {
    /// Notes whether the player has turned to another device. A press counts only as it ends, since
    /// the legend's going moves everything.
    pub fn observe(&mut self, input: &Input) {
        if matches!(input, Input::Point(_, Phase::Up, _) | Input::Event(Event::Key(_))) {
            self.is_in_use = false;
        }
    }

    /// The player and the event that a pad's news comes to. Unplugging is a loss of focus.
    pub fn translate(&mut self, id: u32, news: PadEvent) -> Option<(usize, Event)> {
        let known = self.players.iter().position(|&pad| pad == Some(id));
        Some(match news {
            PadEvent::Down(button) => {
                let player = known.unwrap_or_else(|| self.add_player(id));
                self.is_in_use = true;
                self.repeating = repeats(button).then_some((player, button, FIRST_REPEAT));
                (player, Event::Key(button.key_press()))
            }
            PadEvent::Up(button) => {
                let player = known?;
                self.repeating.take_if(|held| (held.0, held.1) == (player, button));
                (player, Event::KeyUp(button.key_press().key))
            }
            PadEvent::Unplugged => {
                self.players[known?] = None;
                self.repeating = None;
                self.is_in_use &= self.players.iter().any(Option::is_some);
                (known?, Event::FocusLost)
            }
        })
    }

    /// Lets time pass, and gives the repeat of a held button when it is due.
    pub fn advance(&mut self, dt: Duration, ctx: &Context) -> Option<(usize, Event)> {
        // Leaving a game or the window has let go of every key.
        self.repeating.take_if(|held| !ctx.held_keys().contains(&held.1.key_press().key));
        let (player, button, left) = self.repeating.as_mut()?;
        *left = left.saturating_sub(dt);
        left.is_zero().then(|| {
            *left = NEXT_REPEAT;
            (*player, Event::Key(KeyPress { is_repeat: true, ..button.key_press() }))
        })
    }

    pub fn wake(&self) -> Wake {
        self.repeating.map_or(Wake::OnInput, |(.., left)| Wake::After(left))
    }

    pub fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    /// What is left of the screen's safe part above the legend.
    pub fn room(&self, safe: Rect) -> Rect {
        Rect { h: (safe.h - if self.is_in_use { LEGEND_HEIGHT } else { 0.0 }).max(1.0), ..safe }
    }

    /// A pad takes the place of one that was unplugged, so that its player keeps their side.
    fn add_player(&mut self, id: u32) -> usize {
        let player = self.players.iter().position(Option::is_none).unwrap_or(self.players.len());
        self.players.resize(self.players.len().max(player + 1), None);
        self.players[player] = Some(id);
        player
    }
}

fn repeats(button: PadButton) -> bool {
    use PadButton::{Arrow, LeftBumper, LeftTrigger, RightBumper, RightTrigger};
    matches!(button, Arrow(_) | LeftBumper | RightBumper | LeftTrigger | RightTrigger)
}

/// Draws as much of the legend as fits under the screen's safe part, while a pad is in use.
pub fn draw_legend(canvas: &mut Canvas, is_in_game: bool) {
    let screen = canvas.screen();
    if !screen.has_pad {
        return;
    }
    let top = screen.safe.bottom();
    canvas.rect(Rect { y: top, ..screen.bounds }, 0.0, theme::INK);
    let (on_button, beside) =
        (TextStyle::CAPTION.bold().color(theme::INK).centred(), TextStyle::CAPTION);
    let mut x = screen.safe.x + 10.0;
    let help = is_in_game.then_some(("Select", words::HELP));
    canvas.unspoken(|canvas| {
        for (name, meaning) in LEGEND.into_iter().chain(help) {
            let meaning = meaning.of(screen.lang);
            let button = Rect::new(x, top + 5.0, (on_button.width(name) + 11.0).max(20.0), 20.0);
            let text = Rect { x: button.right() + 5.0, w: beside.width(meaning) + 1.0, ..button };
            if text.right() > screen.safe.right() {
                break;
            }
            canvas.rect(button, 10.0, theme::CREAM);
            canvas.text(name, button, on_button);
            canvas.text(meaning, text, beside);
            x = text.right() + 14.0;
        }
    });
}
