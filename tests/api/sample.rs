//! A small API, and changes to it as sed scripts, by which `run` tests its own check.

// breaks: s/^pub fn deal/fn deal/
// breaks: s/^pub fn deal(number: u64/pub fn deal(number: u32/
// breaks: s/^pub fn deal(\(.*\)impl Clone/pub fn deal(\1impl Clone + Send/
// breaks: s/^    pub const fn new/    pub fn new/
// breaks: s/^    Down,/    Down, Up,/
// breaks: s/^    Home,/    Back, Home,/
// breaks: s/^    pub x: f32,/    pub x: f32, pub y: f32,/
// breaks: s/^    fn draw(&self);/    fn draw(\&self); fn undo(\&self);/
// breaks: s/^#\[derive(Clone, Copy)\]/#[derive(Clone)]/
// breaks: s/^        rank: u8,/    rank: *const u8,/
// allowed: s/^    Home,/    Home, Back,/
// allowed: s/^        rank: u8,/    rank: u16, pub suit: u8,/
// allowed: s/^    fn draw(&self);/    fn draw(\&self); fn undo(\&self) {}/
// allowed: s/number/seed/; s/cards/pack/g

pub use cards::Card;

mod cards {
    pub struct Card {
        rank: u8,
    }
}

impl Card {
    pub const fn new() -> Self {
        todo!()
    }
}

pub fn deal(number: u64, rules: impl Clone) -> Vec<Card> {
    todo!()
}

pub enum Phase {
    Down,
}

#[non_exhaustive]
pub enum Icon {
    Home,
}

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
}

pub trait Game {
    fn draw(&self);
}
