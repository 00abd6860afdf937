//! The three medals.

use crate::kit::{Color, Phrase};

crate::phrases! {
    /// A medal, as are the next two.
    BRONZE = "Bronze";
    SILVER = "Silver";
    GOLD = "Gold";
}

/// A prize for a result, from the least to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Medal {
    /// The least.
    Bronze,
    /// The second best.
    Silver,
    /// The best.
    Gold,
}

impl Medal {
    /// All three, from the least to the best.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// Its name.
    pub fn name(self) -> Phrase {
        [BRONZE, SILVER, GOLD][self as usize]
    }

    /// The colour of its metal.
    pub fn color(self) -> Color {
        Color::from_hex([0xE79A63, 0xDCE6EC, 0xFFCB45][self as usize])
    }
}
