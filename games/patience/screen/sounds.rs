//! The card table's sounds.

use crate::kit::{Note, Sound};

pub static DRAW: Sound = Sound::new("draw", &[Note::noise(3200.0, 70).to(1400.0).volume(0.5)]);
pub static PLACE: Sound =
    Sound::new("place", &[Note::noise(1100.0, 60).volume(0.7), Note::tone(150.0, 60).volume(0.6)]);
pub static HOME: Sound =
    Sound::new("home", &[Note::noise(1400.0, 40).volume(0.4), Note::tone(880.0, 200).volume(0.55)]);
pub static REFUSED: Sound = Sound::new("refused", &[Note::tone(210.0, 130).to(160.0).volume(0.7)]);
pub static DEAL: Sound = Sound::new("deal", &RIFFLE);
const RIFFLE: [Note; 13] = {
    let mut riffle = [Note::noise(2600.0, 55).volume(0.4); 13];
    let mut flick = 0;
    while flick < riffle.len() {
        riffle[flick] = riffle[flick].at(flick as u32 * 60);
        flick += 1;
    }
    riffle
};
pub static WIN: Sound = Sound::new(
    "win",
    &[
        Note::tone(523.3, 350),
        Note::tone(659.3, 350).at(120),
        Note::tone(784.0, 350).at(240),
        Note::tone(1046.5, 900).at(380),
        Note::tone(659.3, 900).at(380).volume(0.5),
    ],
);
