//! The shows that follow a win. Each is a function of time alone, so it needs no state.

use crate::kit::{
    Canvas, Card, Color, Deck, Rect, RectExt, Rng, Suit, Vec2, ease_out, theme, vec2,
};
use std::f32::consts::{PI, TAU};
use std::time::Duration;

/// How long a show lasts.
pub const LENGTH: Duration = Duration::from_millis(5600);
const SECONDS: f32 = LENGTH.as_secs_f32();
const CARDS: usize = 52;
const SPARK_COLOURS: [Color; 4] = [theme::AMBER, theme::WHITE, theme::SKY, theme::AMBER];

/// The ways in which the cards fly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    /// They leap from the foundations and bounce away, each with a trail.
    Cascade,
    /// They gather in two turning rings, which burst.
    Wheel,
    /// Each suit goes up as a rocket and opens.
    Fireworks,
    /// They follow one another in a figure of eight.
    Ribbon,
}

/// Where a show takes place.
pub struct Stage {
    pub area: Rect,
    /// The places that the cards come from. There is at least one.
    pub homes: Vec<(Rect, Suit)>,
    pub deck: Deck,
}

/// A card in the air.
#[derive(Clone, Copy)]
struct Flight {
    centre: Vec2,
    angle: f32,
    zoom: f32,
}

impl Show {
    pub const ALL: [Self; 4] = [Self::Cascade, Self::Wheel, Self::Fireworks, Self::Ribbon];

    /// Draws the show as it is `time` seconds after its start.
    pub fn draw(self, canvas: &mut Canvas, stage: &Stage, time: f32) {
        canvas.mark(format_args!("show {self:?}"), stage.area);
        match self {
            Self::Cascade => stage.draw_cascade(canvas, time),
            Self::Wheel => stage.draw_cards(canvas, time, Stage::wheel),
            Self::Fireworks => {
                (0..4).for_each(|rocket| stage.draw_burst(canvas, rocket, time));
                stage.draw_cards(canvas, time, Stage::fireworks);
            }
            Self::Ribbon => stage.draw_cards(canvas, time, Stage::ribbon),
        }
        stage.draw_glitter(canvas, time);
    }
}

impl Stage {
    /// The card that leaves in this turn, kings first, and where it starts.
    fn card(&self, index: usize) -> (Card, Vec2) {
        let (home, suit) = self.homes[index % 4 % self.homes.len()];
        let suit = if self.homes.len() < 4 { Suit::ALL[index % 4] } else { suit };
        (Card::new(Card::KING - (index / 4 % 13) as u8, suit), home.center())
    }

    fn card_size(&self) -> Vec2 {
        self.homes[0].0.size()
    }

    /// Shrinks the cards where a figure of this many card heights would not fit.
    fn zoom_for(&self, heights: f32) -> f32 {
        (self.area.size().min_element() / (heights * self.card_size().y)).min(1.0)
    }

    fn draw_cards(
        &self,
        canvas: &mut Canvas,
        time: f32,
        fly: fn(&Self, usize, f32) -> Option<Flight>,
    ) {
        for index in 0..CARDS {
            if let Some(flight) = fly(self, index, time) {
                self.draw_card(canvas, self.card(index).0, flight);
            }
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, card: Card, Flight { centre, angle, zoom }: Flight) {
        let rect = Rect::around(centre, self.card_size() * zoom);
        if zoom > 0.05 && canvas.is_visible(rect.inset(-rect.w)) {
            canvas.rotated(centre, angle, |canvas| self.deck.draw_face(canvas, card, rect));
        }
    }

    /// A flight that begins at the card's foundation and has joined `path` when `share` is 1.
    fn joining(&self, index: usize, share: f32, path: Flight) -> Option<Flight> {
        let eased = ease_out(share);
        (share > 0.0).then(|| Flight {
            centre: self.card(index).1.lerp(path.centre, eased),
            angle: path.angle - (1.0 - eased) * 2.0,
            zoom: 1.0 + (path.zoom - 1.0) * eased,
        })
    }

    fn draw_cascade(&self, canvas: &mut Canvas, time: f32) {
        const LEAPS: usize = 12;
        const TRAIL: usize = 12;
        /// The seconds between two cards of a trail.
        const STAMP: f32 = 0.05;
        for index in 0..LEAPS {
            let age = time - index as f32 * 0.26;
            let stamps = (age / STAMP).floor();
            let trail = (0..TRAIL).rev().map(|back| (stamps - back as f32) * STAMP);
            for age in trail.chain([age]).filter(|&age| age >= 0.0) {
                let flight = Flight { centre: self.bounce(index, age), angle: 0.0, zoom: 1.0 };
                self.draw_card(canvas, self.card(index).0, flight);
            }
        }
    }

    /// Where a card is that was thrown `age` seconds ago. It leaves the far side in two seconds.
    fn bounce(&self, index: usize, age: f32) -> Vec2 {
        let [pace, spring] = dice(index);
        let (start, card) = (self.card(index).1, self.card_size());
        let floor = self.area.bottom() - card.y / 2.0;
        let goes_left = (start.x > self.area.center().x) != (index % 3 == 2);
        let edge = if goes_left { self.area.x - card.x } else { self.area.right() + card.x };
        // The first arc starts at its top, and each later one is lower and shorter.
        let (mut height, mut half_arc) = ((floor - start.y).max(card.y), 0.5);
        let mut into_arc = age + half_arc;
        while into_arc > 2.0 * half_arc && half_arc > 0.02 {
            let kept = 0.76 + 0.1 * spring;
            into_arc -= 2.0 * half_arc;
            (height, half_arc) = (height * kept * kept, half_arc * kept);
        }
        let rise = (1.0 - (into_arc / half_arc - 1.0).powi(2)).max(0.0);
        vec2(start.x + (edge - start.x) * age / (1.6 + 0.5 * pace), floor - height * rise)
    }

    fn wheel(&self, index: usize, time: f32) -> Option<Flight> {
        const OUTER: usize = 32;
        let zoom = self.zoom_for(5.2);
        let reach = (self.area.size().min_element() - self.card_size().y * zoom) / 2.0;
        let (turn, radius) = match index.checked_sub(OUTER) {
            None => (index as f32 / OUTER as f32 + time * 0.16, reach),
            Some(inner) => (inner as f32 / (CARDS - OUTER) as f32 - time * 0.22, reach * 0.52),
        };
        let ripple = 1.0 + 0.07 * (turn * TAU * 4.0 + time * 4.0).sin();
        let burst = (time - (SECONDS - 0.9)).max(0.0).powi(2) * self.area.size().length() * 1.2;
        let centre = self.area.center() + Vec2::from_angle(turn * TAU) * (radius * ripple + burst);
        let path = Flight { centre, angle: turn * TAU + PI / 2.0, zoom };
        self.joining(index, (time - index as f32 * 0.028) / 0.7, path)
    }

    /// Where a suit's rocket opens, and how many seconds ago it did.
    fn rocket(&self, rocket: usize, time: f32) -> (Vec2, f32) {
        let spot = [vec2(0.34, 0.36), vec2(0.68, 0.5), vec2(0.32, 0.66), vec2(0.58, 0.38)][rocket];
        (self.area.point() + self.area.size() * spot, time - 0.5 - rocket as f32 * 0.85)
    }

    fn fireworks(&self, index: usize, time: f32) -> Option<Flight> {
        let (spot, age) = self.rocket(index % 4, time);
        let (open, turn) = (age.max(0.0), (index / 4) as f32 / 13.0 * TAU);
        let radius = self.area.size().min_element() * 0.34 * ease_out(open / 0.9);
        let fall = (open - 0.7).max(0.0).powi(2) * self.area.h * 0.42;
        let path = Flight {
            centre: spot + Vec2::from_angle(turn + open * 0.5) * radius + vec2(0.0, fall),
            angle: (turn + PI / 2.0) * ease_out(open / 0.4) + open * 0.5,
            zoom: self.zoom_for(4.5),
        };
        self.joining(index, age / 0.5 + 1.0, path)
    }

    fn draw_burst(&self, canvas: &mut Canvas, rocket: usize, time: f32) {
        let (spot, age) = self.rocket(rocket, time);
        draw_sparks(canvas, spot, self.area.size().min_element() * 0.6, 26, age / 1.5);
    }

    fn ribbon(&self, index: usize, time: f32) -> Option<Flight> {
        let age = time - index as f32 * 0.04;
        let zoom = self.zoom_for(4.2);
        let reach = (self.area.size() - self.card_size().y * zoom) / 2.0;
        let at = |age: f32| {
            let (along, across) = ((age * 2.1).cos(), (age * 4.2).sin());
            reach * if reach.y > reach.x { vec2(across, -along) } else { vec2(along, across) }
        };
        let leaving = (time - (SECONDS - 1.0) - index as f32 * 0.006).max(0.0).powi(2);
        let centre = self.area.center() + at(age) + vec2(0.0, leaving * self.area.h * 3.0);
        let angle = (at(age + 0.01) - at(age)).to_angle();
        self.joining(index, age / 0.5, Flight { centre, angle, zoom })
    }

    /// Stars that twinkle all over the stage.
    fn draw_glitter(&self, canvas: &mut Canvas, time: f32) {
        for index in 0..40 {
            let [x, y, start, size] = dice(index);
            let life = (time - start * (SECONDS - 1.2)) / 1.2;
            if (0.0..1.0).contains(&life) {
                let at = self.area.point() + self.area.size() * vec2(x, y + 0.04 * life);
                let star = Rect::around(at, Vec2::splat((14.0 + 22.0 * size) * (life * PI).sin()));
                canvas.tinted(Deck::sparkle(), star, SPARK_COLOURS[index % 4]);
            }
        }
    }
}

/// Stars that fly out from a point and fade, as `life` goes from 0 to 1.
pub fn draw_sparks(canvas: &mut Canvas, centre: Vec2, reach: f32, count: usize, life: f32) {
    if life <= 0.0 || life >= 1.0 {
        return;
    }
    for index in 0..count {
        let [skew, speed] = dice(index);
        let way = Vec2::from_angle((index as f32 + skew * 0.6) / count as f32 * TAU);
        let at = centre + way * reach * (0.6 + 0.4 * speed) * (0.3 + 0.7 * ease_out(life));
        let side = (reach * 0.42).min(32.0) * (1.0 - 0.4 * speed) * (1.0 - life * life);
        canvas.tinted(
            Deck::sparkle(),
            Rect::around(at, Vec2::splat(side)),
            SPARK_COLOURS[index % 4],
        );
    }
}

/// Numbers from 0 to 1 that look random, and are the same in every frame.
fn dice<const N: usize>(index: usize) -> [f32; N] {
    let mut rng = Rng::new(index as u64);
    std::array::from_fn(|_| rng.unit())
}
