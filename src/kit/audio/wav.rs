//! Reads a WAV file that a player supplied.

use std::io::Read;

use hound::{SampleFormat, WavReader};

use crate::kit::Lang;

crate::phrases! {
    TOO_LONG = "запись длиннее 30 секунд или больше 20 МБ", "it is over 30 seconds or 20 MB";
    NOT_WAV = "это не файл WAV", "it is not a WAV file";
    UNSUPPORTED = "нужен несжатый WAV от 8 до 32 бит", "it must be an uncompressed WAV of 8 to 32 bits";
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

/// Reads 8, 16, 24 or 32-bit integer or 32-bit float samples, with any number of channels.
pub fn decode(file: &[u8]) -> Result<Recording, WavError> {
    if file.len() > MAX_BYTES {
        return Err(WavError::TooLong);
    }
    if !file.starts_with(b"RIFF") || file.get(8..12) != Some(b"WAVE") {
        return Err(WavError::NotWav);
    }
    // hound loses its place after a chunk of odd length, which tags often have, and refuses a
    // streamed file. So it is shown only the two chunks that matter, with their true lengths.
    let (format, data) = chunk(file, b"fmt ").zip(chunk(file, b"data")).ok_or(WavError::Damaged)?;
    if !matches!(format, [1 | 3, 0, ..] | [0xFE, 0xFF, ..]) {
        return Err(WavError::Unsupported);
    }
    let length = |chunk: &[u8]| (chunk.len() as u32).to_le_bytes();
    let header = [&file[..12], b"fmt ", &length(format), format, b"data", &length(data)].concat();
    let mut reader = WavReader::new(header.as_slice().chain(data))?;

    let spec = reader.spec();
    if !RATES.contains(&spec.sample_rate) {
        return Err(WavError::Unsupported);
    }
    match reader.duration() {
        0 => return Err(WavError::Damaged),
        frames if frames > MAX_SECONDS * spec.sample_rate => return Err(WavError::TooLong),
        _ => {}
    }
    let levels: Vec<f32> = match spec.sample_format {
        SampleFormat::Float => reader.samples().collect::<Result<_, _>>()?,
        SampleFormat::Int => {
            let full_scale = (f32::from(spec.bits_per_sample) - 1.0).exp2();
            let scaled = reader.samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale));
            scaled.collect::<Result<_, WavError>>()?
        }
    };
    let mix = |frame: &[f32]| (frame.iter().sum::<f32>() / frame.len() as f32 * 32768.0) as i16;
    let samples = levels.chunks(spec.channels.into()).map(mix).collect();
    Ok(Recording { rate: spec.sample_rate, samples })
}

/// The contents of the first chunk called `name`.
fn chunk<'a>(file: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    /// What a program writing to a pipe states, since it cannot know the length.
    const STREAMED: u32 = 0x7FFF_0000;
    let mut rest = file.get(12..)?;
    loop {
        let (id, after_id) = rest.split_first_chunk::<4>()?;
        let (length, contents) = after_id.split_first_chunk()?;
        let length = match u32::from_le_bytes(*length) {
            STREAMED.. => contents.len(),
            length => length as usize,
        };
        if id == name {
            return contents.get(..length);
        }
        rest = contents.get(length.next_multiple_of(2)..)?;
    }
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

    #[test]
    fn stereo_in_the_extensible_header_is_mixed_down() {
        let sample_format = SampleFormat::Int;
        let spec =
            hound::WavSpec { channels: 2, sample_rate: 48_000, bits_per_sample: 24, sample_format };
        let mut file = std::io::Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
        writer.write_sample(0x40_0000).and(writer.write_sample(0)).unwrap();
        writer.finalize().unwrap();
        assert_eq!(decode(file.get_ref()).unwrap().samples, [8192]);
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
