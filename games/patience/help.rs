//! A game's rules in words, from its description.

use super::model::{Build, Goal, HeadStart, Lift, Rules, Space, Stock};
use crate::kit::{Lang, Phrase, Plural};

crate::phrases! {
    GOAL = "The goal";
    /// A heading in the help: how cards may be moved.
    MOVING = "Moves" in "heading";
    STOCK = "The stock";
    SCORE = "The score";

    SUITS = "Build all the cards on the foundations: by suit, from ace to king.";
    SUITS_FROM_ANY_RANK = "Build all the cards on the foundations, up by suit. The card that starts there gives the first rank for them all, and an ace follows a king.";
    WHOLE_SUITS = "Put all the cards into runs of one suit, from king down to ace. A finished run leaves by itself.";
    CHAIN = "Clear the table by moving its cards to the foundation.";
    PAIRS = "Clear the table by taking cards away in pairs that make 13.";
    TAKES_BACK = "A card may come back from a foundation.";
    STAYS_HOME = "No card comes back from a foundation.";

    CHAIN_MOVE = "Press a free card that is one higher or one lower than the foundation's, of any suit.";
    WRAPS = "King and ace are neighbours.";
    DOES_NOT_WRAP = "King and ace are not neighbours.";
    PAIR_VALUES = "An ace counts 1, a jack 11 and a queen 12. A king leaves alone.";
    PAIR_MOVE = "Press a free card, and it leaves with its partner. If it has several, press the one that you want next.";
    FREE_CARDS = "A card is free when no other lies on it.";

    ALTERNATE = "In the piles, a card goes on one of the other colour that is one higher.";
    SAME_SUIT = "In the piles, a card goes on one of its own suit that is one higher.";
    ANY_SUIT = "In the piles, a card goes on one of any suit that is one higher.";
    ONE = "Cards move one at a time. A run moves together if there is room to move it card by card.";
    /// A run is a sequence of cards in order.
    RUN = "A run moves together.";
    SUIT_RUN = "Only a run of one suit moves together.";
    ANY = "Any face-up card moves, with all the cards that lie on it.";
    SPACE_FOR_ANY = "Any card goes on an empty pile.";
    SPACE_FOR_KING = "Only a king goes on an empty pile.";
    CELLS = "Each cell holds any one card.";
    RESERVE = "The top card of the reserve can be played, and it fills an empty pile at once.";

    ENDLESS = "Press the empty stock to bring the cards back.";
    ONE_PASS = "The stock is gone through only once.";
    OPEN_STOCK = "The top cards of the stock and the waste are both free.";
    ROWS = "Press the stock to deal a card to every pile.";
    FULL_PILES = "Every empty pile must be filled first, unless too few cards are left.";
    ONTO_FOUNDATION = "Press the stock to turn a new card onto the foundation.";
    DRAW_ONE = "Press the stock to turn a card onto the waste.";
}

const DRAW: Plural = Plural::new(
    "Press the stock to turn {} card onto the waste.",
    "Press the stock to turn {} cards onto the waste.",
);
/// How often the stock may be gone through.
const PASSES: Plural = Plural::new(
    "The stock can be gone through {} time.",
    "The stock can be gone through {} times.",
);

/// The sections that explain these rules, each with its heading.
pub fn sections(rules: &Rules, lang: Lang) -> Vec<(Phrase, String)> {
    let text = |sentences: &[Option<Phrase>]| {
        sentences.iter().flatten().map(|it| it.of(lang)).collect::<Vec<_>>().join(" ")
    };
    let mut sections = vec![
        (GOAL, text(&goal(rules))),
        (MOVING, text(&moves(rules))),
        (STOCK, stock(rules, lang)),
        (SCORE, text(&[rules.scoring.map(|scoring| scoring.help)])),
    ];
    sections.retain(|(_, text)| !text.is_empty());
    sections
}

fn goal(rules: &Rules) -> [Option<Phrase>; 2] {
    let way_back = Some(if rules.takes_back { TAKES_BACK } else { STAYS_HOME });
    match rules.goal {
        Goal::Suits if rules.head_start == HeadStart::AnyCard => {
            [Some(SUITS_FROM_ANY_RANK), way_back]
        }
        Goal::Suits => [Some(SUITS), way_back],
        Goal::WholeSuits => [Some(WHOLE_SUITS), None],
        Goal::Chain { .. } => [Some(CHAIN), None],
        Goal::Pairs => [Some(PAIRS), Some(PAIR_VALUES)],
    }
}

fn moves(rules: &Rules) -> Vec<Option<Phrase>> {
    let mut sentences = match rules.goal {
        Goal::Chain { wraps } => {
            vec![CHAIN_MOVE, if wraps { WRAPS } else { DOES_NOT_WRAP }, FREE_CARDS]
        }
        Goal::Pairs => vec![PAIR_MOVE, FREE_CARDS],
        Goal::Suits | Goal::WholeSuits => Vec::new(),
    };
    let build = match rules.build {
        Build::Never => None,
        Build::AlternateColours => Some(ALTERNATE),
        Build::SameSuit => Some(SAME_SUIT),
        Build::AnySuit => Some(ANY_SUIT),
    };
    let lift = match rules.lift {
        Lift::One => ONE,
        Lift::Run => RUN,
        Lift::SuitRun => SUIT_RUN,
        Lift::Any => ANY,
    };
    let space = match rules.space {
        Space::Any => SPACE_FOR_ANY,
        Space::King => SPACE_FOR_KING,
    };
    sentences.extend(build.into_iter().flat_map(|build| [build, lift, space]));
    let places = [(rules.cells > 0).then_some(CELLS), (rules.reserve > 0).then_some(RESERVE)];
    sentences.into_iter().map(Some).chain(places).collect()
}

fn stock(rules: &Rules, lang: Lang) -> String {
    let say = |phrase: Phrase| phrase.of(lang).to_owned();
    let sentences = match rules.stock {
        Stock::None => Vec::new(),
        Stock::Waste { draw, passes, is_open } => vec![
            Some(if draw == 1 { say(DRAW_ONE) } else { DRAW.count(lang, draw.into()) }),
            is_open.then(|| say(OPEN_STOCK)),
            Some(say(if passes == Some(1) { ONE_PASS } else { ENDLESS })),
            passes.filter(|&passes| passes > 1).map(|passes| PASSES.count(lang, passes.into())),
        ],
        Stock::Rows { needs_full_piles } => {
            vec![Some(say(ROWS)), needs_full_piles.then(|| say(FULL_PILES))]
        }
        Stock::Foundation => vec![Some(say(ONTO_FOUNDATION))],
    };
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
