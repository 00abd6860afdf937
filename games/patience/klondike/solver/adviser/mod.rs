//! Plays Klondike without seeing the face-down cards. See `docs/coach.md`.
//!
//! The game is a series of `turns`, each ending as a card turns over. A `network` judges a turn by
//! its `features`, and the `lookahead` improves on that.

mod features;
mod line;
mod lookahead;
mod network;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod turns;

use super::super::rules::Klondike;
use super::super::variants::DrawSize;
use super::cards::{self, Cards};
use super::position::{Order, Position};
use crate::games::patience::adviser::{Care, Counsel, Sight, by_sampling};
use crate::games::patience::hints::Work;
use crate::games::patience::hints::slices::{in_slices, result_of};
use crate::games::patience::hints::tactics::{self, TWO_PASSES};
use crate::games::patience::model::{Known, Move, Stack, Table};
use lookahead::{Choice, Lookahead};
use network::Network;
use turns::{Layout, Turn};

/// While the stock is not known: for how many guesses at it a line is chosen, to be tried in all.
const PROPOSALS: usize = 6;
/// Looking through the stock first costs nothing, but is dull. A move is worth this much instead.
const IMPATIENCE: f32 = 0.01;

/// Advises on any position.
pub fn advise(sight: &Sight, played: Option<Move>, care: Care) -> Work<Counsel> {
    let sight = sight.clone();
    in_slices(async move {
        let counsel = match Adviser::new(&sight, care) {
            Some(adviser) => adviser.counsel(played).await,
            None => None,
        };
        match counsel {
            Some(counsel) => counsel,
            None => result_of(by_sampling(&Klondike, &sight, played, care)).await,
        }
    })
}

/// The work on one question.
struct Adviser<'a> {
    sight: &'a Sight,
    known: Known,
    /// One table that the player could be looking at.
    guess: Table,
    size: DrawSize,
    care: Care,
    lookahead: Lookahead<'static>,
}

impl<'a> Adviser<'a> {
    /// `None` where the networks have not learned to play: with a limit on passes, or with too few
    /// cards left to turn.
    fn new(sight: &'a Sight, care: Care) -> Option<Self> {
        let guess = sight.guess();
        let size = DrawSize::of(guess.variant());
        let lookahead = Lookahead::new(Network::trained(size));
        let adviser = Self { sight, known: sight.known(), guess, size, care, lookahead };
        let has_turns = adviser.unseen_in_piles(&adviser.guess).count_ones() > 1;
        (has_turns && adviser.guess.redeals_left().is_none()).then_some(adviser)
    }

    async fn counsel(mut self, played: Option<Move>) -> Option<Counsel> {
        let hidden = self.unseen_in_piles(&self.guess).count_ones() as usize;
        let knows_stock = hidden == self.sight.unseen();
        let mut counsel = match knows_stock {
            true => self.knowing_stock(played).await?,
            false => self.guessing_stock(played).await,
        };
        // A network expects its own play, and looking ahead wins more: the more so, the less of that
        // the chance has in it already.
        let gain = match (self.size, knows_stock) {
            (DrawSize::Three, true) => 0.08,
            (DrawSize::Three, false) => 0.12,
            (DrawSize::One, _) => 0.0,
        };
        for chance in [&mut counsel.chance, &mut counsel.chance_of_played] {
            *chance += gain * *chance * (1.0 - *chance);
        }
        counsel.chance_of_played = counsel.chance_of_played.min(counsel.chance);
        Some(counsel)
    }

    /// `None` if the search for a turn is undecided.
    async fn knowing_stock(&mut self, played: Option<Move>) -> Option<Counsel> {
        let budget = match (self.care, self.size) {
            (Care::Quick, _) => 15_000,
            (Care::Full, DrawSize::One) => 300_000,
            (Care::Full, DrawSize::Three) => 120_000,
        };
        let guess = self.guess.clone();
        let (moves, chance, depth) = self.best_line(&guess, budget).await?;
        let mut chance_of_played = chance;
        if let Some(step) = played.filter(|step| moves.first().is_some_and(|first| first != step)) {
            let after = guess.clone().after(&[step]);
            chance_of_played = match self.chance_of_turn(&guess, &after, depth).await {
                Some(chance) => chance,
                None => self.best_line(&after, budget).await.map_or(chance, |line| line.1),
            };
        }
        Some(Counsel { moves, chance, chance_of_played })
    }

    /// Judges lines by the mean over guesses at the stock, which one pass will show.
    async fn guessing_stock(&mut self, played: Option<Move>) -> Counsel {
        let sight = self.sight;
        let mut lines = vec![sight.until_news(&self.guess, &[Move::Draw; TWO_PASSES]).to_vec()];
        for guess in sight.guesses().take(PROPOSALS) {
            let Some((moves, ..)) = self.best_line(&guess, 0).await else { continue };
            let line = sight.until_news(&guess, &moves).to_vec();
            if !line.is_empty() && !lines.contains(&line) {
                lines.push(line);
            }
        }
        let mut best = (f32::MIN, 0.0, Vec::new());
        for line in lines {
            let chance = self.mean_after(&line).await;
            let is_dull = line.iter().all(|&step| step == Move::Draw);
            let appeal = if is_dull { chance - IMPATIENCE } else { chance };
            if appeal > best.0 {
                best = (appeal, chance, line);
            }
        }
        let (_, chance, moves) = best;
        let chance_of_played = match played {
            Some(step) if moves.first() != Some(&step) => self.mean_after(&[step]).await,
            _ => chance,
        };
        Counsel { moves, chance, chance_of_played }
    }

    async fn mean_after(&mut self, moves: &[Move]) -> f32 {
        let count = if self.care == Care::Quick { 24 } else { 64 };
        let mut sum = 0.0;
        for guess in self.sight.guesses().take(count) {
            let after = guess.clone().after(moves);
            sum += match self.chance_of_turn(&guess, &after, 0).await {
                Some(chance) => chance,
                None => {
                    let order = Order::of(&after);
                    let layout = Layout { order: &order, unseen: self.unseen_in_piles(&after) };
                    self.lookahead.chance(Position::of(&after, &order), layout, 0).await
                }
            };
            self.lookahead.pace.add(200).await;
        }
        sum / count as f32
    }

    /// The best moves up to a turned card if the stock is as on this table, their chance, and how
    /// many turns beyond them it looked.
    async fn best_line(&mut self, table: &Table, budget: usize) -> Option<(Vec<Move>, f32, usize)> {
        // A player expects to see a card go home as soon as that is safe.
        let (mut table, mut moves) = (table.clone(), Vec::new());
        let unseen = self.unseen_in_piles(&table);
        while let Some(step) = tactics::safe_move(&table) {
            let next = table.clone().after(&[step]);
            if self.unseen_in_piles(&next) != unseen {
                break;
            }
            table = next;
            moves.push(step);
        }
        let order = Order::of(&table);
        let (start, layout) = (Position::of(&table, &order), Layout { order: &order, unseen });
        match self.lookahead.choose(start, layout, budget).await {
            Choice::Turn { steps, chance, depth } => {
                moves.extend(line::moves_for(table, steps, layout));
                Some((moves, chance, depth))
            }
            Choice::Lost => Some((Vec::new(), 0.0, 0)),
            Choice::Undecided => None,
        }
    }

    /// If an unseen card of a pile turned over between two tables, the chance just before it did.
    async fn chance_of_turn(&mut self, before: &Table, after: &Table, depth: usize) -> Option<f32> {
        let (order, unseen) = (Order::of(after), self.unseen_in_piles(before));
        let card = Some(unseen ^ self.unseen_in_piles(after)).filter(|&card| card != 0)?;
        let (mut position, layout) =
            (Position::of(after, &order), Layout { order: &order, unseen });
        position.turn_down(card);
        layout.settle(&mut position, drop);
        Some(self.lookahead.mean(&Turn { position, card }, layout, depth).await)
    }

    fn unseen_in_piles(&self, table: &Table) -> Cards {
        let hidden = table.piles().map(|pile| table.stack(pile)).flat_map(Stack::face_down);
        hidden.filter(|&&card| !self.known.contains(card)).map(|&card| cards::only(card)).sum()
    }
}
