//! Short sounds, synthesised from a few notes.

use super::wav;
use crate::kit::{Rng, WavError};
use std::f32::consts::TAU;
use std::sync::Arc;

/// Samples a second, in every sound that reaches a speaker.
pub(crate) const SAMPLE_RATE: u32 = 44_100;

/// A soft strike that dies away.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    is_noise: bool,
    hertz: (f32, f32),
    start_ms: u32,
    length_ms: u32,
    volume: f32,
}

impl Note {
    /// A tone like a wooden xylophone's.
    pub const fn tone(hertz: f32, length_ms: u32) -> Self {
        Self { is_noise: false, hertz: (hertz, hertz), start_ms: 0, length_ms, volume: 1.0 }
    }

    /// A rustle or a thud: noise with little above `hertz`.
    pub const fn noise(hertz: f32, length_ms: u32) -> Self {
        Self { is_noise: true, ..Self::tone(hertz, length_ms) }
    }

    /// Starts this long after the sound does.
    pub const fn at(self, start_ms: u32) -> Self {
        Self { start_ms, ..self }
    }

    /// Slides to another pitch.
    pub const fn to(self, hertz: f32) -> Self {
        Self { hertz: (self.hertz.0, hertz), ..self }
    }

    /// Scales the loudness; 1 is ordinary.
    pub const fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    fn add_to(&self, mix: &mut Vec<f32>) {
        let samples = |ms: u32| ms as usize * SAMPLE_RATE as usize / 1000;
        let (start, length) = (samples(self.start_ms), samples(self.length_ms));
        mix.resize(mix.len().max(start + length), 0.0);
        let (mut rng, mut phase, mut smoothed) = (Rng::new(0), 0.0_f32, [0.0; 2]);
        for (index, sample) in mix[start..start + length].iter_mut().enumerate() {
            let left = 1.0 - index as f32 / length as f32;
            let turn = (self.hertz.1 + (self.hertz.0 - self.hertz.1) * left) / SAMPLE_RATE as f32;
            let wave = if self.is_noise {
                let follow = (turn * TAU).min(1.0);
                smoothed[0] += (rng.unit() * 2.0 - 1.0 - smoothed[0]) * follow;
                smoothed[1] += (smoothed[0] - smoothed[1]) * follow;
                smoothed[1] / follow.sqrt().max(0.05)
            } else {
                phase = (phase + turn).fract();
                (phase * TAU).sin() + 0.2 * left * left * (phase * 2.0 * TAU).sin()
            };
            // A few milliseconds of attack keep the start from clicking.
            let attack = (index as f32 / samples(4) as f32).min(1.0);
            *sample += 0.2 * self.volume * wave * attack * left * left * left;
        }
    }
}

/// Something to [play](crate::kit::Context::play).
#[derive(Clone, Debug)]
pub struct Sound {
    name: &'static str,
    source: Source,
}

/// Where a sound's samples come from.
#[derive(Clone, Debug)]
enum Source {
    Notes(&'static [Note]),
    Recording(Arc<[i16]>),
}

impl Sound {
    /// Notes that play together. Tests know the sound by its name.
    pub const fn new(name: &'static str, notes: &'static [Note]) -> Self {
        Self { name, source: Source::Notes(notes) }
    }

    /// The sound in a WAV file of up to 20 MB and 30 seconds.
    pub fn from_wav(name: &'static str, file: &[u8]) -> Result<Self, WavError> {
        wav::decode(file).map(|wav| Self::recording(name, wav.rate, &wav.samples))
    }

    /// Mono samples that were recorded at `rate` a second.
    pub(crate) fn recording(name: &'static str, rate: u32, samples: &[i16]) -> Self {
        let stride = f64::from(rate.max(1)) / f64::from(SAMPLE_RATE);
        let resampled = (0..(samples.len() as f64 / stride) as usize).map(|index| {
            let place = index as f64 * stride;
            let at = |index: usize| f64::from(samples[index.min(samples.len() - 1)]);
            let (before, after) = (at(place as usize), at(place as usize + 1));
            (before + (after - before) * place.fract()) as i16
        });
        Self { name, source: Source::Recording(resampled.collect()) }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    /// Mono samples at [`SAMPLE_RATE`].
    pub(crate) fn samples(&self) -> Arc<[i16]> {
        match &self.source {
            Source::Recording(samples) => samples.clone(),
            Source::Notes(notes) => {
                let mut mix = Vec::new();
                notes.iter().for_each(|note| note.add_to(&mut mix));
                mix.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_has_its_pitch_and_fades_without_a_click() {
        static NOTES: [Note; 1] = [Note::tone(440.0, 500).at(100)];
        let samples = Sound::new("a", &NOTES).samples();
        assert_eq!(samples.len(), 26_460);
        assert!(samples[..4410].iter().all(|&sample| sample == 0));
        let cycles = samples[4410..15_435].windows(2).filter(|w| w[0] < 0 && w[1] >= 0).count();
        assert!((109..=110).contains(&cycles), "{cycles}");
        assert_eq!(samples.last(), Some(&0));
    }

    #[test]
    fn a_recording_keeps_its_length_in_time() {
        let samples = Sound::recording("a", 22_050, &[0, 100]).samples();
        assert_eq!(*samples, [0, 50, 100, 100]);
    }
}
