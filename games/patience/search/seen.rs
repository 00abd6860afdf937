//! The positions that a search has met, each with a note if it needs one.

/// Slots in a page. Splitting one takes microseconds, however large the map has grown.
const PAGE_SLOTS: usize = 512;
const PAGE_LIMIT: usize = PAGE_SLOTS * 3 / 4;

/// An open-addressed table of the hashes that begin with the same `depth` bits. Zero is no hash.
struct Page<Note> {
    slots: Box<[(u64, Note); PAGE_SLOTS]>,
    len: usize,
    depth: u32,
}

impl<Note: Copy + Default> Page<Note> {
    fn new(depth: u32) -> Self {
        Self { slots: Box::new([(0, Note::default()); PAGE_SLOTS]), len: 0, depth }
    }

    /// The note of a hash, and whether the hash is new.
    #[inline]
    fn entry(&mut self, hash: u64) -> (&mut Note, bool) {
        let mut slot = hash as usize % PAGE_SLOTS;
        while self.slots[slot].0 != hash {
            if self.slots[slot].0 == 0 {
                self.slots[slot].0 = hash;
                self.len += 1;
                return (&mut self.slots[slot].1, true);
            }
            slot = (slot + 1) % PAGE_SLOTS;
        }
        (&mut self.slots[slot].1, false)
    }
}

/// An exact map that grows a page at a time (extendible hashing), so that it never stops
/// to rehash everything and never holds two copies of itself.
pub struct Seen<Note = ()> {
    pages: Vec<Page<Note>>,
    /// The page for each value of a hash's first `depth` bits.
    directory: Vec<u32>,
    depth: u32,
}

impl<Note: Copy + Default> Seen<Note> {
    pub fn new() -> Self {
        Self { pages: vec![Page::new(0)], directory: vec![0], depth: 0 }
    }

    /// No less than the memory held during the next split, counted alike on every platform.
    pub fn bytes(&self) -> usize {
        (self.pages.len() + 2) * (PAGE_SLOTS * size_of::<(u64, Note)>() + 128)
            + self.directory.len() * 12
    }

    /// Frees a few megabytes of a map that will not be used again, and tells whether there is more.
    /// Freeing it all at once would take longer than a frame.
    pub fn release_some(&mut self) -> bool {
        self.pages.truncate(self.pages.len().saturating_sub(256));
        !self.pages.is_empty()
    }

    /// Adds a key that is not zero, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, key: u64) -> bool {
        self.find(key).1
    }

    /// The note stored for a key that is not zero: the default at first.
    #[inline]
    pub fn entry(&mut self, key: u64) -> &mut Note {
        self.find(key).0
    }

    #[inline]
    fn find(&mut self, key: u64) -> (&mut Note, bool) {
        // Each step can be undone, so different keys have different hashes.
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = (hash ^ (hash >> 32)).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let hash = hash ^ (hash >> 32);
        while self.page(hash).len >= PAGE_LIMIT {
            self.split(hash);
        }
        self.page(hash).entry(hash)
    }

    fn page(&mut self, hash: u64) -> &mut Page<Note> {
        &mut self.pages[self.directory[prefix(hash, self.depth)] as usize]
    }

    /// Shares out the page that holds `hash` between itself and a new one.
    #[cold]
    fn split(&mut self, hash: u64) {
        let old = self.directory[prefix(hash, self.depth)] as usize;
        let depth = self.pages[old].depth + 1;
        if depth > self.depth {
            self.directory = self.directory.iter().flat_map(|&page| [page, page]).collect();
            self.depth = depth;
        }
        let mut halves = [Page::new(depth), Page::new(depth)];
        for &(hash, note) in self.pages[old].slots.iter().filter(|slot| slot.0 != 0) {
            *halves[prefix(hash, depth) % 2].entry(hash).0 = note;
        }
        let span = 1 << (self.depth - depth);
        self.directory[(prefix(hash, depth) | 1) * span..][..span].fill(self.pages.len() as u32);
        let [low, high] = halves;
        self.pages[old] = low;
        self.pages.push(high);
    }
}

/// The first `bits` bits of a hash.
fn prefix(hash: u64, bits: u32) -> usize {
    hash.unbounded_shr(64 - bits) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_keeps_its_note_while_pages_split() {
        let mut seen = Seen::<u64>::new();
        let keys = || (1..20_000).flat_map(|n: u64| [n, n << 40]);
        for key in keys() {
            assert_eq!(std::mem::replace(seen.entry(key), !key), 0);
        }
        assert!(keys().all(|key| *seen.entry(key) == !key));
        assert!(seen.bytes() >= keys().count() * 16);
    }
}
