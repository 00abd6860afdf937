//! The game's sounds.

use crate::kit::{Note, Sound};

pub static BUILD: Sound =
    Sound::new("build", &[Note::tone(240.0, 70).to(180.0), Note::noise(900.0, 35).volume(0.4)]);
pub static ERASE: Sound = Sound::new("erase", &[Note::noise(1800.0, 70).volume(0.5)]);
pub static REFUSE: Sound = Sound::new(
    "refuse",
    &[Note::tone(220.0, 90).volume(0.7), Note::tone(175.0, 140).at(90).volume(0.7)],
);
pub static ARRIVE: Sound = Sound::new(
    "arrive",
    &[
        Note::noise(3000.0, 60).volume(0.6),
        Note::tone(523.0, 140).at(70),
        Note::tone(784.0, 240).at(170),
    ],
);
pub static RECORD: Sound = Sound::new(
    "record",
    &[
        Note::tone(523.0, 140),
        Note::tone(659.0, 140).at(90),
        Note::tone(784.0, 140).at(180),
        Note::tone(1047.0, 380).at(270),
    ],
);
