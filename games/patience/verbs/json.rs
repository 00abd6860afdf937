//! A deal in the JSON of Solvitaire.

use super::board::Board;
use super::lines::{read_card, read_suit};
use super::mistake::Flaw;
use crate::kit::{Card, from_json};
use nanoserde::DeJson;

/// Every list is bottom first, so the stock is drawn from its end.
#[derive(DeJson)]
struct Places {
    #[nserde(rename = "tableau piles")]
    piles: Vec<Vec<String>>,
    #[nserde(default)]
    cells: Vec<String>,
    #[nserde(default)]
    reserve: Vec<String>,
    #[nserde(default)]
    foundations: Vec<String>,
    /// The one foundation of Golf and Black Hole.
    #[nserde(default)]
    hole: String,
    #[nserde(default)]
    stock: Vec<String>,
    #[nserde(default)]
    waste: Vec<String>,
}

pub fn read(text: &str) -> Result<Board, Flaw> {
    let mut places: Places = from_json(text).map_err(Flaw::Json)?;
    if !places.waste.is_empty() {
        return Err(Flaw::UnderWay);
    }
    places.foundations.push(places.hole);
    places.stock.reverse();
    Ok(Board {
        piles: places.piles.iter().map(|pile| cards(pile)).collect::<Result<_, _>>()?,
        cells: cards(&places.cells)?,
        reserve: cards(&places.reserve)?,
        home: cards(&places.foundations)?,
        stock: cards(&places.stock)?,
    })
}

/// An empty name is an empty place.
fn cards(names: &[String]) -> Result<Vec<Card>, Flaw> {
    let card = |name: &String| {
        read_card(name).or_else(|| read_numbered(name)).ok_or_else(|| Flaw::NotACard(name.clone()))
    };
    names.iter().filter(|name| !name.is_empty()).map(card).collect()
}

/// Reads `1S` as the ace of spades and `13S` as the king.
fn read_numbered(name: &str) -> Option<Card> {
    let mut letters = name.chars();
    let suit = read_suit(letters.next_back()?)?;
    let rank = letters.as_str().parse().ok()?;
    (Card::ACE..=Card::KING).contains(&rank).then(|| Card::new(rank, suit))
}
