//! A list that never moves its items.

use std::ops::Index;

const PAGE_ITEMS: usize = 256;

/// A list that grows a page at a time. A `Vec` would stop to copy itself, and hold both copies.
pub struct Pages<T> {
    pages: Vec<Box<[T; PAGE_ITEMS]>>,
    len: usize,
}

impl<T: Copy> Pages<T> {
    pub fn new() -> Self {
        Self { pages: Vec::new(), len: 0 }
    }

    /// Adds an item and returns its index.
    #[inline]
    pub fn push(&mut self, item: T) -> u32 {
        let index = self.len;
        match self.pages.get_mut(index / PAGE_ITEMS) {
            Some(page) => page[index % PAGE_ITEMS] = item,
            None => self.add_page(item),
        }
        self.len += 1;
        index as u32
    }

    /// The index that the next item gets.
    pub fn end(&self) -> u32 {
        self.len as u32
    }

    /// Forgets the items from an index on, and keeps their memory.
    pub fn truncate(&mut self, end: u32) {
        self.len = end as usize;
    }

    /// The memory held, counted alike on every platform.
    pub fn bytes(&self) -> usize {
        self.pages.len() * (PAGE_ITEMS * size_of::<T>() + 32)
    }

    /// Frees a few megabytes of a list that will not be used again, and tells whether there is more.
    pub fn release_some(&mut self) -> bool {
        let pages = (2 << 20) / (PAGE_ITEMS * size_of::<T>());
        self.pages.truncate(self.pages.len().saturating_sub(pages));
        !self.pages.is_empty()
    }

    #[cold]
    fn add_page(&mut self, first: T) {
        self.pages.push(Box::new([first; PAGE_ITEMS]));
    }
}

impl<T> Index<u32> for Pages<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.pages[index as usize / PAGE_ITEMS][index as usize % PAGE_ITEMS]
    }
}
