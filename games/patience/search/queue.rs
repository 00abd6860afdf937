//! A priority queue for costs that are small whole numbers.

use super::Pages;

/// Costs run from `-RANGE / 2` to `RANGE / 2`. Those beyond count as the nearest one.
const RANGE: usize = 64 * 128;

/// An item, and the one of the same cost that was added before it.
#[derive(Clone, Copy)]
struct Link<T> {
    item: T,
    older: u32,
}

/// Gives out the cheapest item first, and among equals the newest. Each cost has a linked list.
pub struct Queue<T> {
    links: Pages<Link<T>>,
    /// The newest link of each cost.
    newest: Box<[u32; RANGE]>,
    /// A bit for each cost that has items.
    filled: [u64; RANGE / 64],
    /// No word of `filled` before this one has a bit set.
    first_word: usize,
}

/// The end of a list.
const NONE: u32 = u32::MAX;

impl<T: Copy> Queue<T> {
    pub fn new() -> Self {
        Self {
            links: Pages::new(),
            newest: Box::new([NONE; RANGE]),
            filled: [0; RANGE / 64],
            first_word: RANGE / 64,
        }
    }

    #[inline]
    pub fn push(&mut self, cost: i32, item: T) {
        let list = (cost + RANGE as i32 / 2).clamp(0, RANGE as i32 - 1) as usize;
        self.newest[list] = self.links.push(Link { item, older: self.newest[list] });
        self.filled[list / 64] |= 1 << (list % 64);
        self.first_word = self.first_word.min(list / 64);
    }

    /// Takes the cheapest item, with its cost.
    #[inline]
    pub fn pop(&mut self) -> Option<(i32, T)> {
        while *self.filled.get(self.first_word)? == 0 {
            self.first_word += 1;
        }
        let word = &mut self.filled[self.first_word];
        let list = self.first_word * 64 + word.trailing_zeros() as usize;
        let Link { item, older } = self.links[self.newest[list]];
        self.newest[list] = older;
        *word &= !(u64::from(older == NONE) << (list % 64));
        Some((list as i32 - RANGE as i32 / 2, item))
    }

    /// Forgets the items and keeps their memory.
    pub fn clear(&mut self) {
        for (word, bits) in self.filled.iter_mut().enumerate() {
            for bit in super::ones(std::mem::take(bits)) {
                self.newest[word * 64 + bit] = NONE;
            }
        }
        self.links.truncate(0);
    }

    /// The memory held, counted alike on every platform.
    pub fn bytes(&self) -> usize {
        self.links.bytes() + RANGE * 5
    }

    /// Frees a few megabytes of a queue that will not be used again, and tells whether there is more.
    pub fn release_some(&mut self) -> bool {
        self.links.release_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cheapest_comes_first_and_among_equals_the_newest() {
        let mut queue = Queue::new();
        queue.push(-7, 'x');
        queue.clear();
        for (cost, item) in [(300, 'a'), (-7, 'b'), (300, 'c'), (1 << 20, 'd'), (-(1 << 20), 'e')] {
            queue.push(cost, item);
        }
        assert_eq!([queue.pop(), queue.pop()], [Some((-4096, 'e')), Some((-7, 'b'))]);
        queue.push(-100, 'f');
        let rest = std::iter::from_fn(|| Some(queue.pop()?.1));
        assert_eq!(rest.collect::<String>(), "fcad");
    }
}
