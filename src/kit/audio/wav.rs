//! Reads a WAV file that a player supplied.

use crate::kit::Lang;
use std::io::Cursor;
use waveadapter::WavReader;

crate::phrases! {
    TOO_LONG = "it is over 30 seconds or 20 MB";
    NOT_WAV = "it is not a WAV file";
    UNSUPPORTED = "it must be an uncompressed WAV of 8 to 32 bits, or of floats";
    DAMAGED = "the file is damaged or cut short";
}

const MAX_BYTES: usize = 20 << 20;
const MAX_SECONDS: u32 = 30;
/// A program that writes to a pipe states at least this length, since it cannot know the true one.
const STREAMED: u64 = 0x7FFF_0000;
const RATES: std::ops::RangeInclusive<u32> = 4_000..=384_000;

/// Why a file cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WavError {
    /// The file is larger than 20 MB or plays for more than 30 seconds.
    TooLong,
    /// The file is something else, such as a renamed MP3.
    NotWav,
    /// The samples are compressed, or of an unusual size or rate.
    Unsupported,
    /// The file is cut short, broken or has no samples.
    Damaged,
}

impl WavError {
    /// The cause in words, to follow a colon.
    pub fn cause(self, lang: Lang) -> &'static str {
        let phrase = match self {
            Self::TooLong => TOO_LONG,
            Self::NotWav => NOT_WAV,
            Self::Unsupported => UNSUPPORTED,
            Self::Damaged => DAMAGED,
        };
        phrase.of(lang)
    }
}

/// A recording, mixed down to one channel.
#[derive(Debug, PartialEq, Eq)]
pub struct Recording {
    /// Samples a second.
    pub rate: u32,
    pub samples: Vec<i16>,
}

/// Reads 8, 16, 24 or 32-bit integer or 32 or 64-bit float samples, with any number of channels.
pub fn decode(file: &[u8]) -> Result<Recording, WavError> {
    if file.len() > MAX_BYTES {
        return Err(WavError::TooLong);
    }
    if !file.starts_with(b"RIFF") || file.get(8..12) != Some(b"WAVE") {
        return Err(WavError::NotWav);
    }
    let mut reader = WavReader::new(Cursor::new(file)).map_err(|_| WavError::Damaged)?;
    let (rate, channels) = (reader.sample_rate() as u32, reader.channels());
    if reader.sample_format().is_none() || !RATES.contains(&rate) {
        return Err(WavError::Unsupported);
    }
    let stated = (reader.params().data_length < STREAMED).then(|| reader.frames());
    // ALSA puts 24 bits at the bottom of 32 under a plain header, and the library expects the top.
    let format = &reader.params().fmt;
    let is_alsa = format.bits_per_sample == 24 && format.frame_bytes() == 4 * channels;
    let shift = if is_alsa && !format.is_extensible() { 8 } else { 0 };
    let levels = reader.read_all_to_float::<f32>().map_err(|_| WavError::Damaged)?.take_data();
    let sample = |level: &f32| ((level * i32::MAX as f32) as i32) << shift >> 16;
    let mix = |frame: &[f32]| (frame.iter().map(sample).sum::<i32>() / channels as i32) as i16;
    let samples: Vec<_> = levels.chunks_exact(channels.max(1)).map(mix).collect();
    if samples.is_empty() || stated.is_some_and(|frames| frames > samples.len()) {
        return Err(WavError::Damaged);
    }
    if samples.len() > (MAX_SECONDS * rate) as usize {
        return Err(WavError::TooLong);
    }
    Ok(Recording { rate, samples })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Rng;

    /// A file with the plain 44-byte header.
    fn wav(tag: u16, channels: u16, rate: u32, bits: u16, data: &[u8]) -> Vec<u8> {
        let block = channels * bits / 8;
        let parts: [&[u8]; 10] = [
            b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0",
            &tag.to_le_bytes(),
            &channels.to_le_bytes(),
            &rate.to_le_bytes(),
            &(rate * u32::from(block)).to_le_bytes(),
            &block.to_le_bytes(),
            &bits.to_le_bytes(),
            b"data",
            &(data.len() as u32).to_le_bytes(),
            data,
        ];
        parts.concat()
    }

    fn plain() -> Vec<u8> {
        wav(1, 1, 8000, 16, &[0, 0x40, 0, 0xC0])
    }

    #[test]
    fn every_usual_sample_size_gives_the_same_sound() {
        let floats = [0.5f32.to_le_bytes(), (-0.5f32).to_le_bytes()].concat();
        let kinds: [(u16, u16, &[u8]); 5] = [
            (1, 8, &[0xC0, 0x40]),
            (1, 16, &[0, 0x40, 0, 0xC0]),
            (1, 24, &[0, 0, 0x40, 0, 0, 0xC0]),
            (1, 32, &[0, 0, 0, 0x40, 0, 0, 0, 0xC0]),
            (3, 32, &floats),
        ];
        for (tag, bits, data) in kinds {
            for rate in [8000, 11_025, 44_100, 48_000, 192_000] {
                let expected = Recording { rate, samples: vec![16384, -16384] };
                assert_eq!(decode(&wav(tag, 1, rate, bits, data)), Ok(expected), "{bits} bits");
            }
        }
    }

    /// The file with more bytes at the end of its `fmt ` chunk.
    fn extended(file: &[u8], more: &[u8]) -> Vec<u8> {
        let length = (16 + more.len() as u32).to_le_bytes();
        [&file[..16], &length, &file[20..36], more, &file[36..]].concat()
    }

    #[test]
    fn longer_headers_and_24_bits_in_32_give_the_same_sound() {
        let extensible = |used_bits: u8, tag: u8| {
            let guid = b"\0\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71";
            [[22, 0, used_bits, 0, 3, 0, 0, 0, tag].as_slice(), guid].concat()
        };
        let integers = [0x4000_0100, 0].map(i32::to_le_bytes).concat();
        let floats = [0.5, 0.0].map(f64::to_le_bytes).concat();
        let mut from_alsa = wav(1, 2, 8000, 32, &[0x40_0000, 0].map(i32::to_le_bytes).concat());
        from_alsa[34] = 24;
        for file in [
            from_alsa,
            extended(&wav(1, 2, 8000, 32, &integers), &[0, 0]),
            extended(&wav(3, 2, 8000, 64, &floats), &[0, 0]),
            extended(&wav(0xFFFE, 2, 8000, 32, &integers), &extensible(24, 1)),
            extended(&wav(0xFFFE, 2, 8000, 64, &floats), &extensible(64, 3)),
        ] {
            assert_eq!(decode(&file), Ok(Recording { rate: 8000, samples: vec![8192] }));
        }
    }

    #[test]
    fn tagged_and_streamed_files_read_like_plain_ones() {
        let file = plain();
        let tagged = [&file[..36], b"LIST\x03\0\0\0abc\0", &file[36..], b"id3 \0\0\0\0"].concat();
        let streamed = [&file[..40], &[0xFF; 4], &file[44..]].concat();
        assert_eq!(decode(&tagged).unwrap(), decode(&file).unwrap());
        assert_eq!(decode(&streamed).unwrap(), decode(&file).unwrap());
    }

    #[test]
    fn each_refusal_has_its_own_cause() {
        let cases = [
            (b"ID3 an MP3 under another name".to_vec(), WavError::NotWav),
            (plain()[..46].to_vec(), WavError::Damaged),
            (wav(1, 1, 8000, 16, &[]), WavError::Damaged),
            (wav(2, 1, 8000, 4, &[0; 8]), WavError::Unsupported),
            (wav(1, 1, 0, 16, &[0; 8]), WavError::Unsupported),
            (wav(1, 1, 8000, 8, &vec![0; 8000 * 30 + 1]), WavError::TooLong),
            (vec![0; MAX_BYTES + 1], WavError::TooLong),
        ];
        for (file, cause) in cases {
            assert_eq!(decode(&file), Err(cause));
        }
    }

    #[test]
    fn mangled_files_are_refused_or_playable() {
        let mut rng = Rng::new(1);
        for _ in 0..20_000 {
            let mut file = plain();
            for _ in 0..=rng.below(3) {
                let at = rng.below(file.len());
                file[at] = [0, 0xFF, rng.below(256) as u8][rng.below(3)];
            }
            if let Ok(Recording { rate, samples }) = decode(&file) {
                assert!(RATES.contains(&rate) && !samples.is_empty());
            }
        }
    }
}
