//! Trains the networks by temporal differences: each plays against the pack, and learns to expect of
//! a turn what the turns after it promised. `cargo test --release --lib train_the_networks -- --ignored`
//! runs it.

use super::super::super::rules::RULES;
use super::super::super::variants::DrawSize;
use super::super::position::{Order, Position};
use super::features::{self, FEATURES};
use super::lookahead::{INNER, chance_when_open};
use super::network::{Network, UNITS, WIDTH, add, step};
use super::turns::{Layout, Turn, Turns};
use crate::kit::Rng;

/// Training deals are numbered from here, far from any that figures are measured on.
const FIRST_DEAL: u64 = 1 << 40;
/// What the running squares start from.
const FIRST_SQUARE: f32 = 0.1;
const SEED: u64 = 1;
const RATE: f32 = 0.15;
/// How much of a turn's target comes from later than the next turn.
const LAMBDA: f32 = 0.4;
/// How often a turn is chosen with noise, and how much.
const EXPLORING: f32 = 0.25;
const NOISE: f32 = 0.15;
/// How many of the latest examples are kept, and how many lessons each new one brings.
const MEMORY: usize = 100_000;
const LESSONS: usize = 4;

/// A turn's features, and the chance that it should get.
struct Example {
    features: Vec<u16>,
    target: f32,
}

/// A network in training.
pub struct Trainer {
    pub network: Network,
    /// The running squares of the gradients, which scale each step: by feature, and by weight.
    input_squares: Vec<f32>,
    middle_squares: [[f32; UNITS]; WIDTH + 1],
    output_squares: [f32; UNITS],
    examples: Vec<Example>,
    remembered: usize,
    turns: Turns,
    rng: Rng,
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut random = |size: f32| (rng.unit() - 0.5) * size;
        let network = Network {
            inputs: (0..FEATURES).map(|_| [(); WIDTH].map(|()| random(0.05))).collect(),
            middle: [(); WIDTH + 1].map(|()| [(); UNITS].map(|()| random(0.7))),
            output: [(); UNITS].map(|()| random(0.5)),
        };
        Self {
            network,
            input_squares: vec![FIRST_SQUARE; FEATURES],
            middle_squares: [[FIRST_SQUARE; UNITS]; WIDTH + 1],
            output_squares: [FIRST_SQUARE; UNITS],
            examples: Vec::new(),
            remembered: 0,
            turns: Turns::default(),
            rng,
        }
    }

    /// Plays a deal, learns from it at this rate, and tells whether it was won.
    pub fn play(&mut self, game: u64, size: DrawSize, rate: f32) -> bool {
        let table = RULES.deal(FIRST_DEAL + game, size.variant());
        let order = Order::of(&table);
        let mut position = Position::of(&table, &order);
        // For each turn: its features, its chance, and the best chance that was on offer.
        let mut history = Vec::new();
        while position.face_down.count_ones() > 1 {
            self.turns.list(position, Layout { order: &order, unseen: position.face_down }, INNER);
            let Some((turn, chance, best)) = self.choose(&order) else { break };
            let mut features = Vec::with_capacity(200);
            features::describe(&turn, &order, |feature| features.push(feature as u16));
            history.push((features, chance, best));
            position = turn.position;
            position.turn_up(turn.card, &order);
        }
        let result = if position.face_down.count_ones() <= 1 {
            chance_when_open(position, &order)
        } else {
            0.0
        };
        let mut target = result;
        for (features, chance, best) in history.into_iter().rev() {
            self.remember(Example { features, target });
            target = best + LAMBDA * (target - chance);
            (0..LESSONS).for_each(|_| self.learn(rate));
        }
        result == 1.0
    }

    /// A turn, its chance, and the best chance of any.
    fn choose(&mut self, order: &Order) -> Option<(Turn, f32, f32)> {
        let noise = if self.rng.unit() < EXPLORING { NOISE } else { 0.0 };
        let (mut best, mut chosen) = (0.0_f32, None::<(f32, Turn, f32)>);
        for turn in &self.turns.found {
            let chance = self.network.chance(turn, order);
            let appeal = chance + if noise > 0.0 { noise * self.rng.unit() } else { 0.0 };
            best = best.max(chance);
            if chosen.is_none_or(|(most, ..)| appeal > most) {
                chosen = Some((appeal, *turn, chance));
            }
        }
        chosen.map(|(_, turn, chance)| (turn, chance, best))
    }

    fn remember(&mut self, example: Example) {
        match self.examples.get_mut(self.remembered % MEMORY) {
            Some(oldest) => *oldest = example,
            None => self.examples.push(example),
        }
        self.remembered += 1;
    }

    /// One step of AdaGrad on the cross-entropy of a random example.
    fn learn(&mut self, rate: f32) {
        let Example { features, target } = &self.examples[self.rng.below(self.examples.len())];
        let network = &mut self.network;
        let mut sums = [0.0; WIDTH];
        for &feature in features {
            add(&mut sums, &network.inputs[usize::from(feature)], 1.0);
        }
        let units = network.units(&sums);
        let error = network.result(&sums, &units) - target;
        let by_unit: [f32; UNITS] =
            std::array::from_fn(
                |at| if units[at] > 0.0 { error * network.output[at] } else { 0.0 },
            );
        let mut by_sum = [0.0; WIDTH];
        by_sum[0] = error;
        for at in (0..=WIDTH).filter(|&at| at == WIDTH || sums[at] > 0.0) {
            if let Some(gradient) = by_sum.get_mut(at) {
                *gradient +=
                    network.middle[at].iter().zip(by_unit).map(|(a, b)| a * b).sum::<f32>();
            }
            let gradients = by_unit.map(|it| it * sums.get(at).unwrap_or(&1.0));
            descend(&mut network.middle[at], &mut self.middle_squares[at], gradients, rate);
        }
        let gradients = units.map(|unit| error * unit.max(0.0));
        descend(&mut network.output, &mut self.output_squares, gradients, rate);
        let square = by_sum.iter().map(|it| it * it).sum::<f32>() / WIDTH as f32;
        for feature in features.iter().copied().map(usize::from) {
            self.input_squares[feature] += square;
            add(&mut network.inputs[feature], &by_sum, -rate / self.input_squares[feature].sqrt());
        }
    }
}

fn descend(
    weights: &mut [f32; UNITS],
    squares: &mut [f32; UNITS],
    gradients: [f32; UNITS],
    rate: f32,
) {
    for at in 0..UNITS {
        squares[at] += gradients[at] * gradients[at];
        weights[at] -= rate * gradients[at] / squares[at].sqrt();
    }
}

/// A network as [`Network::read`] takes it. The less a row matters in play, the more coarsely it is
/// rounded, in proportion to `grain`, so that the file packs well for the download.
pub fn file_of(network: &Network, size: DrawSize, grain: f32) -> Vec<u8> {
    let mut watcher = Trainer { network: network.clone(), ..Trainer::new(SEED) };
    for game in 0..3000 {
        watcher.play(game, size, 0.0);
    }
    let coarseness =
        watcher.input_squares.iter().map(|squares| grain / (squares - FIRST_SQUARE).sqrt());
    let others = network.middle.iter().chain([&network.output]).flat_map(|row| row.chunks(WIDTH));
    let inputs = network.inputs.iter().map(|row| &row[..]).zip(coarseness);
    let (mut scales, mut weights) = (Vec::new(), Vec::new());
    for (row, coarseness) in inputs.chain(others.map(|row| (row, 0.0))) {
        let least = row.iter().fold(coarseness, |least, weight| least.max(weight.abs() / 127.0));
        let scale = (1..40).find(|&scale| step(scale) >= least).unwrap_or(u8::MAX);
        scales.push(scale);
        weights.extend(row.iter().map(|it| ((it / step(scale)).round() as i8).cast_unsigned()));
    }
    [scales, weights].concat()
}

#[test]
#[ignore = "writes the weights anew, in a few minutes of an optimised build"]
fn train_the_networks() {
    let networks =
        [(DrawSize::Three, "three", 300_000, 0.1), (DrawSize::One, "one", 600_000, 0.08)];
    for (size, name, games, grain) in networks {
        let mut trainer = Trainer::new(SEED);
        // The rate falls to nothing over the last third.
        let rate = |game| RATE * (3.0 * (1.0 - game as f32 / games as f32)).min(1.0);
        let won = (0..games).filter(|&game| trainer.play(game, size, rate(game))).count();
        println!("draw {name}: {won} of {games} won in training");
        let path = format!("games/patience/klondike/solver/adviser/draw-{name}.weights");
        std::fs::write(path, file_of(&trainer.network, size, grain)).unwrap();
    }
}
