//! A small neural network that gives a turn's chance of winning.
//!
//! It only adds, multiplies and divides, in a fixed order, so every platform gets the same bits.

use super::super::super::variants::DrawSize;
use super::super::position::Order;
use super::features::{self, FEATURES};
use super::turns::Turn;
use std::sync::LazyLock;

/// How many sums the features feed, and how many units those feed.
pub const WIDTH: usize = 16;
pub const UNITS: usize = 32;
const ROWS: usize = FEATURES + (WIDTH + 2) * UNITS / WIDTH;

/// The weights of a network.
#[derive(Clone)]
pub struct Network {
    /// What each feature adds to the sums.
    pub inputs: Vec<[f32; WIDTH]>,
    /// What each sum adds to the units if it is positive, and last what the units start from.
    pub middle: [[f32; UNITS]; WIDTH + 1],
    /// What each unit adds to the result if it is positive. The first sum is added as it is.
    pub output: [f32; UNITS],
}

impl Network {
    /// The network that `training` has made for a draw size.
    pub fn trained(size: DrawSize) -> &'static Self {
        static ONE: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("draw-one.weights")));
        static THREE: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("draw-three.weights")));
        if size == DrawSize::One { &ONE } else { &THREE }
    }

    /// Reads rows of [`WIDTH`] weights: the inputs, the middle and the output. First comes a byte for
    /// each row that gives its [`step`], and then each weight as a signed number of steps.
    pub fn read(bytes: &[u8; ROWS * (1 + WIDTH)]) -> Self {
        let (scales, rows) = bytes.split_at(ROWS);
        let mut weights = rows.chunks(WIDTH).zip(scales).flat_map(|(row, &scale)| {
            row.iter().map(move |byte| f32::from(byte.cast_signed()) * step(scale))
        });
        let mut next = |()| weights.next().unwrap_or_default();
        Self {
            inputs: (0..FEATURES).map(|_| [(); WIDTH].map(&mut next)).collect(),
            middle: [(); WIDTH + 1].map(|()| [(); UNITS].map(&mut next)),
            output: [(); UNITS].map(&mut next),
        }
    }

    pub fn chance(&self, turn: &Turn, order: &Order) -> f32 {
        let mut sums = [0.0; WIDTH];
        features::describe(turn, order, |feature| add(&mut sums, &self.inputs[feature], 1.0));
        self.result(&sums, &self.units(&sums))
    }

    pub fn units(&self, sums: &[f32; WIDTH]) -> [f32; UNITS] {
        let mut units = self.middle[WIDTH];
        for (weights, sum) in self.middle.iter().zip(sums) {
            add(&mut units, weights, sum.max(0.0));
        }
        units
    }

    pub fn result(&self, sums: &[f32; WIDTH], units: &[f32; UNITS]) -> f32 {
        let terms = units.iter().zip(&self.output).map(|(unit, weight)| unit.max(0.0) * weight);
        logistic(sums[0] + terms.sum::<f32>())
    }
}

/// How exact the stored weights of a row are.
pub fn step(scale: u8) -> f32 {
    let scale = f32::from(scale);
    scale * scale / 1024.0
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for at in 0..N {
        sums[at] += terms[at] * factor;
    }
}

/// Nearly `1 / (1 + exp(-x))`, without `exp`, whose last bits differ between platforms.
fn logistic(x: f32) -> f32 {
    let power = (0..8).fold(1.0 - x.clamp(-16.0, 16.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + power)
}
