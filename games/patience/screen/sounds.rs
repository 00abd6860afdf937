//! The card table's sounds.

use crate::kit::{Note, Sound};

pub static DRAW: Sound = Sound::new("draw", &[Note::noise(3200.0, 70).to(1400.0).volume(0.5)]);
pub static PLACE: Sound =
    Sound::new("place", &[Note::noise(1100.0, 60).volume(0.7), Note::tone(150.0, 60).volume(0.6)]);
pub static REFUSED: Sound = Sound::new(
    "refused",
    &[Note::tone(220.0, 70).volume(0.5), Note::tone(185.0, 110).at(90).volume(0.5)],
);
pub static DEAL: Sound = Sound::new("deal", &RIFFLE);
pub static WIN: Sound = Sound::new(
    "win",
    &[
        Note::tone(523.3, 300),
        Note::tone(659.3, 300).at(110),
        Note::tone(784.0, 300).at(220),
        Note::tone(1046.5, 450).at(330),
        Note::tone(784.0, 250).at(580),
        Note::tone(1046.5, 1300).at(720),
        Note::tone(659.3, 1300).at(720).volume(0.5),
        Note::tone(261.6, 1300).at(720).volume(0.7),
        Note::tone(2093.0, 400).at(900).volume(0.2),
        Note::tone(2637.0, 400).at(1000).volume(0.16),
        Note::tone(3136.0, 600).at(1100).volume(0.12),
    ],
);

const RIFFLE: [Note; 16] = {
    let mut riffle = [Note::noise(2600.0, 55).volume(0.4); 16];
    let mut flick = 0;
    while flick < riffle.len() {
        riffle[flick] = riffle[flick].at(flick as u32 * 56);
        flick += 1;
    }
    riffle
};

/// A major scale, in hertz.
const SCALE: [f32; 13] = [
    523.3, 587.3, 659.3, 698.5, 784.0, 880.0, 987.8, 1046.5, 1174.7, 1318.5, 1396.9, 1568.0, 2093.0,
];
static CHIMES: [[Note; 3]; 13] = {
    let mut chimes = [[Note::noise(1400.0, 40).volume(0.35); 3]; 13];
    let mut step = 0;
    while step < chimes.len() {
        chimes[step][1] = Note::tone(SCALE[step], 260).volume(0.5);
        chimes[step][2] = Note::tone(SCALE[step] * 2.0, 220).at(70).volume(0.14);
        step += 1;
    }
    chimes
};

/// The chime of a card that goes home. It climbs with the number of cards under that one.
pub fn home(cards_below: usize) -> Sound {
    Sound::new("home", &CHIMES[cards_below % CHIMES.len()])
}
