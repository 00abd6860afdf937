//! For tests: what one slip of a key may do to a file of deals.

use super::Format;
use crate::games::patience::model::Table;
use crate::kit::Lang;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Keys that mean something to the reader, and a few that do not.
const KEYS: &str = " \t\n#:,;\"<>-/.AT10KSHCDxя";

/// The deals of a text, or the message that refuses it.
pub fn read(format: &Format, text: &str) -> Result<Vec<Table>, String> {
    format.deals(text).collect::<Result<_, _>>().map_err(|mistake| mistake.message(Lang::En))
}

/// Checks that a file gives the same deals or a message after one key is added, dropped or mistaken.
pub fn check(format: &Format, text: &str) {
    let deals = read(format, text).expect("the file is sound");
    let letters = Vec::from_iter(text.chars());
    // Half of the slips are at the ends of lines and fields, where they can hide the most.
    let is_border = |at: usize| at == 0 || at == letters.len() || "\n\t#".contains(letters[at]);
    let borders = (0..=letters.len()).filter(|&at| is_border(at) || is_border(at - 1));
    let anywhere = any::<Index>().prop_map(|index| index.index(letters.len()));
    let borders = select(Vec::from_iter(borders));
    let key = proptest::option::of(select(Vec::from_iter(KEYS.chars())));
    let slips = (any::<bool>(), borders, anywhere, 0..=1_usize, key);

    let config = Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome =
        TestRunner::new(config).run(&slips, |(at_border, border, other, dropped, key)| {
            let at = if at_border { border } else { other };
            let after = letters.iter().skip(at + dropped);
            let slipped = String::from_iter(letters[..at].iter().chain(&key).chain(after));
            if let Ok(found) = read(format, &slipped) {
                prop_assert!(found == deals, "misread:\n{slipped}");
            }
            Ok(())
        });
    outcome.unwrap();
}
