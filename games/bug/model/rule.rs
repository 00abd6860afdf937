//! The two ways to break a tie between equally visited neighbours.

use super::maze::Heading;

/// Where the bug goes when several neighbours have the lowest count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// Straight, then clockwise from the heading.
    #[default]
    Clockwise,
    /// The public contest's: straight, then down, right, up, left.
    Buglab,
}

impl Rule {
    pub const ALL: [Self; 2] = [Self::Clockwise, Self::Buglab];

    /// The rule's name on the command line and in saves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Clockwise => "clockwise",
            Self::Buglab => "buglab",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }

    /// The way the bug faces before its first step.
    pub fn first_heading(self) -> Heading {
        match self {
            Self::Clockwise => Heading::Right,
            Self::Buglab => Heading::Down,
        }
    }

    /// The four ways, from the one that a bug facing `heading` likes best.
    pub fn preference(self, heading: Heading) -> [Heading; 4] {
        match self {
            Self::Clockwise => {
                let mut ways = Heading::ALL;
                ways.rotate_left(heading as usize);
                ways
            }
            Self::Buglab => {
                let mut ways = [Heading::Down, Heading::Right, Heading::Up, Heading::Left];
                ways.sort_by_key(|&way| way != heading);
                ways
            }
        }
    }
}
