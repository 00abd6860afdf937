//! The sounds of all three games.

use crate::kit::{Note, Sound};

pub static TICK: Sound = Sound::new("tick", &[Note::tone(523.3, 110).volume(0.5)]);
pub static GO: Sound = Sound::new("go", &[Note::tone(1046.5, 200).volume(0.55)]);
pub static EAT: Sound = Sound::new(
    "eat",
    &[Note::noise(2600.0, 50).volume(0.6), Note::tone(520.0, 130).to(940.0).at(15)],
);
pub static PICK_UP: Sound =
    Sound::new("pick-up", &[Note::tone(1046.5, 110), Note::tone(1568.0, 260).at(80)]);
pub static CRASH: Sound =
    Sound::new("crash", &[Note::noise(420.0, 180), Note::tone(190.0, 320).to(70.0).volume(1.3)]);
pub static LEVEL_UP: Sound = Sound::new(
    "level-up",
    &[
        Note::tone(523.3, 200).at(80),
        Note::tone(659.3, 200).at(170),
        Note::tone(784.0, 200).at(260),
        Note::tone(1046.5, 520).at(350),
    ],
);
pub static GAME_OVER: Sound = Sound::new(
    "game-over",
    &[
        Note::tone(392.0, 300).at(400),
        Note::tone(329.6, 300).at(600),
        Note::tone(261.6, 700).at(800),
    ],
);
pub static VICTORY: Sound = Sound::new(
    "victory",
    &[
        Note::tone(523.3, 220).at(100),
        Note::tone(659.3, 220).at(230),
        Note::tone(784.0, 220).at(360),
        Note::tone(1046.5, 300).at(490),
        Note::tone(784.0, 220).at(700),
        Note::tone(1046.5, 900).at(830),
        Note::tone(1318.5, 900).at(830).volume(0.6),
    ],
);
