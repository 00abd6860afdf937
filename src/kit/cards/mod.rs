//! Playing cards: their values, their pictures and the victory animation.

pub mod card;
pub mod deck;
mod face;
pub mod victory;
