//! The container that WAV and WebP files share.

/// What a program writing to a pipe states as a length, since it cannot know it.
const STREAMED: u32 = 0x7FFF_0000;

/// The name and content of each chunk in a row of them, up to any that is cut short.
pub fn riff_chunks(mut rest: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> {
    std::iter::from_fn(move || {
        let (name, after_name) = rest.split_first_chunk()?;
        let (length, after_length) = after_name.split_first_chunk()?;
        let length = match u32::from_le_bytes(*length) {
            STREAMED.. => after_length.len(),
            length => length as usize,
        };
        let content = after_length.get(..length)?;
        rest = after_length.get(length.next_multiple_of(2)..).unwrap_or_default();
        Some((*name, content))
    })
}
