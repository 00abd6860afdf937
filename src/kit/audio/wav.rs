//! Reads a WAV file that a player supplied.

use crate::kit::Lang;
use crate::kit::files::riff::riff_chunks;

crate::phrases! {
    TOO_LONG = "запись длиннее 30 секунд или больше 20 МБ", "it is over 30 seconds or 20 MB";
    NOT_WAV = "это не файл WAV", "it is not a WAV file";
    UNSUPPORTED = "нужен несжатый WAV от 8 до 32 бит или с плавающей точкой", "it must be an uncompressed WAV of 8 to 32 bits, or of floats";
    DAMAGED = "файл поврежден или обрезан", "the file is damaged or cut short";
}

const MAX_BYTES: usize = 20 << 20;
const MAX_SECONDS: u32 = 30;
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

// We read the samples ourselves, since hound misreads some. This stays because it is public.
impl From<hound::Error> for WavError {
    fn from(error: hound::Error) -> Self {
        match error {
            hound::Error::Unsupported | hound::Error::TooWide => Self::Unsupported,
            _ => Self::Damaged,
        }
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
    let chunk = |wanted: &[u8; 4]| {
        let found = riff_chunks(&file[12..]).find(|(name, _)| name == wanted);
        found.map(|(_, content)| content).ok_or(WavError::Damaged)
    };
    let (format, data) = (chunk(b"fmt ")?, chunk(b"data")?);
    let Format { rate, channels, slot_bytes, sample_bytes, level } = Format::read(format)?;
    let frames = data.chunks_exact(channels * slot_bytes);
    if frames.len() == 0 {
        return Err(WavError::Damaged);
    }
    if frames.len() > (MAX_SECONDS * rate) as usize {
        return Err(WavError::TooLong);
    }
    let mix = |frame: &[u8]| {
        let sum: f32 =
            frame.chunks_exact(slot_bytes).map(|slot| level(&slot[..sample_bytes])).sum();
        (sum / channels as f32 * 32768.0) as i16
    };
    Ok(Recording { rate, samples: frames.map(mix).collect() })
}

/// How a file's samples are laid out.
struct Format {
    rate: u32,
    channels: usize,
    /// The room for one sample. ALSA leaves a fourth byte unused after three.
    slot_bytes: usize,
    sample_bytes: usize,
    /// Reads a sample as a number from -1 to 1.
    level: fn(&[u8]) -> f32,
}

impl Format {
    const INTEGER: u16 = 1;
    const FLOAT: u16 = 3;
    /// The true tag stands further on.
    const EXTENSIBLE: u16 = 0xFFFE;

    /// Reads a `fmt ` chunk.
    fn read(chunk: &[u8]) -> Result<Self, WavError> {
        let word = |at: usize| {
            let bytes = chunk.get(at..).and_then(<[u8]>::first_chunk);
            bytes.copied().map(u16::from_le_bytes).ok_or(WavError::Damaged)
        };
        let tag = if word(0)? == Self::EXTENSIBLE { word(24)? } else { word(0)? };
        let rate = u32::from(word(4)?) | u32::from(word(6)?) << 16;
        if ![Self::INTEGER, Self::FLOAT].contains(&tag) || !RATES.contains(&rate) {
            return Err(WavError::Unsupported);
        }
        let channels = usize::from(word(2)?);
        let sample_bytes = usize::from(word(14)?).div_ceil(8);
        let frame_bytes = usize::from(word(12)?);
        let slot_bytes = frame_bytes.checked_div(channels).ok_or(WavError::Damaged)?;
        if slot_bytes < sample_bytes || slot_bytes * channels != frame_bytes {
            return Err(WavError::Damaged);
        }
        let level: fn(&[u8]) -> f32 = match (tag, sample_bytes) {
            (Self::INTEGER, 1) => |sample| f32::from(sample[0]) / 128.0 - 1.0,
            // However many of its bits are used, they are the top ones, and 16 are all that we play.
            (Self::INTEGER, 2..=4) => {
                |sample| f32::from(i16::from_le_bytes(last(sample))) / 32768.0
            }
            (Self::FLOAT, 4) => |sample| f32::from_le_bytes(last(sample)),
            (Self::FLOAT, 8) => |sample| f64::from_le_bytes(last(sample)) as f32,
            _ => return Err(WavError::Unsupported),
        };
        Ok(Self { rate, channels, slot_bytes, sample_bytes, level })
    }
}

/// The last bytes of a sample, which are its most significant.
fn last<const N: usize>(sample: &[u8]) -> [u8; N] {
    sample.last_chunk().copied().unwrap_or([0; N])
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
