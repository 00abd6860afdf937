//! Keeping a beam varied.

/// Limits how many positions share a signature. Now and then two signatures share a count.
pub struct Quota {
    taken: Vec<u8>,
    limit: u8,
}

impl Quota {
    pub fn new(width: usize, limit: u8) -> Self {
        Self { taken: vec![0; (width * 16).max(1024).next_power_of_two()], limit }
    }

    pub fn renew(&mut self) {
        self.taken.fill(0);
    }

    /// Counts a position, if there is room for it.
    pub fn take(&mut self, signature: u32) -> bool {
        let has_room = self.has_room(signature);
        let slot = self.slot(signature);
        self.taken[slot] += u8::from(has_room);
        has_room
    }

    pub fn has_room(&self, signature: u32) -> bool {
        self.taken[self.slot(signature)] < self.limit
    }

    fn slot(&self, signature: u32) -> usize {
        signature as usize & (self.taken.len() - 1)
    }
}
