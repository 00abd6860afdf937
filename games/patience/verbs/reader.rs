//! Reads the deals of a text, in whichever form each is written.

use super::board::{self, Board, Deal};
use super::json;
use super::lines::{Label, Line, Lines};
use super::mistake::{Flaw, Mistake, NO_DEALS};
use crate::games::patience::model::{HeadStart, Rules, Variant};
use crate::kit::{Card, Lang};

/// No pile has more cards, so a longer line without a label is a whole deal.
const LONGEST_PILE: usize = 19;

/// Reads the deals of one game.
pub struct Reader {
    rules: Rules,
    /// The variant that was asked for and those beside it, each with its pack.
    packs: Vec<(Variant, Vec<Card>)>,
    /// How many cards each row of a new deal has on the screen.
    rows: Vec<usize>,
}

impl Reader {
    pub fn new(rules: &Rules, variant: Variant) -> Self {
        let answers = rules.choices().first().map_or(0, |choice| choice.answers.len());
        let variants = [variant].into_iter().chain((0..answers).map(|it| variant.with(0, it)));
        Self {
            rules: rules.varied(variant),
            packs: variants.map(|variant| (variant, rules.pack(variant))).collect(),
            rows: board::rows(rules).iter().map(Vec::len).collect(),
        }
    }

    /// The deals of a text, in order.
    pub fn deals(&self, text: &str) -> impl Iterator<Item = Result<Deal, Mistake>> {
        let mut lines = Lines::new(text, self.pack_size());
        std::iter::from_fn(move || {
            if let Some((line, object)) = lines.next_object() {
                return Some(
                    json::read(object).and_then(|it| self.check(it)).map_err(|it| it.at(line)),
                );
            }
            Some(lines.next()?.and_then(|first| self.read(first, &mut lines)))
        })
    }

    /// How many deals a text has, or the message that refuses it. None at all is refused too.
    pub fn count(&self, text: &str, lang: Lang) -> Result<usize, String> {
        match self.deals(text).try_fold(0, |count, deal| deal.map(|_| count + 1)) {
            Ok(0) => Err(NO_DEALS.fill(lang, &[&self.pack_size()])),
            counted => counted.map_err(|mistake| mistake.message(lang)),
        }
    }

    fn pack_size(&self) -> usize {
        self.packs[0].1.len()
    }

    fn read(&self, first: Line, rest: &mut Lines) -> Result<Deal, Mistake> {
        let (start, length) = (first.number, first.cards.len());
        let may_be_a_pile = if self.rules.is_open() {
            length <= LONGEST_PILE
        } else {
            length == self.rows[0] || length == usize::from(self.rules.piles[0])
        };
        if first.label.is_some() || may_be_a_pile && !first.is_numeric {
            let board = self.read_board(first, rest)?;
            return self.check(board).map_err(|flaw| flaw.at(start));
        }
        first.expect_face_up()?;
        self.read_line(first).map_err(|flaw| flaw.at(start))
    }

    fn read_line(&self, line: Line) -> Result<Deal, Flaw> {
        let (rules, mut cards) = (&self.rules, line.cards);
        let variant = self.variant_of(&cards)?;
        let in_piles = self.rows.iter().sum::<usize>();
        if line.is_numeric && !rules.is_dealt_in_rows {
            let piles = board::piles_from_rows(rules, cards.iter().copied());
            cards[..in_piles].copy_from_slice(&piles.concat());
        }
        if let HeadStart::Cards(wanted) = rules.head_start {
            let home = &cards[in_piles + usize::from(rules.filled_cells + rules.reserve)..];
            if let Some(&card) = wanted.iter().find(|it| !home[..wanted.len()].contains(it)) {
                return Err(Flaw::NotHome(card));
            }
        }
        Ok(Deal::New(cards, variant))
    }

    fn check(&self, mut board: Board) -> Result<Deal, Flaw> {
        board.complete_home(&self.rules);
        let variant = self.variant_of(&board.cards(&self.rules))?;
        board.into_deal(&self.rules, variant)
    }

    /// The variant whose pack these cards are. If there is none, the flaw is as against the nearest
    /// pack, so that one wrong card in a deal of one suit is not reported as half a pack missing.
    fn variant_of(&self, cards: &[Card]) -> Result<Variant, Flaw> {
        let lacking = |pack: &[Card]| {
            let mut counts = [0_i32; 52];
            pack.iter().for_each(|card| counts[card.index()] += 1);
            cards.iter().for_each(|card| counts[card.index()] -= 1);
            counts
        };
        let packs = self.packs.iter().map(|(variant, pack)| (*variant, pack, lacking(pack)));
        let nearest =
            packs.min_by_key(|(.., counts)| counts.iter().map(|it| it.abs()).sum::<i32>());
        let (variant, pack, counts) = nearest.expect("there is a variant");
        if let Some(&card) = cards.iter().find(|card| counts[card.index()] < 0) {
            return Err(Flaw::Surplus {
                card,
                copies: pack.iter().filter(|&&it| it == card).count(),
            });
        }
        match pack.iter().find(|card| counts[card.index()] > 0) {
            Some(&card) => Err(Flaw::Missing { card, found: cards.len(), wanted: pack.len() }),
            None => Ok(variant),
        }
    }

    /// Reads the lines of a board: its piles or rows, and before or after them the other places.
    fn read_board(&self, first: Line, rest: &mut Lines) -> Result<Board, Mistake> {
        let start = first.number;
        let (mut board, mut labels, mut piles) = (Board::default(), Vec::new(), Vec::new());
        let mut next = Some(first);
        while let Some(line) = next {
            match line.label {
                Some(Label::Pile) | None => piles.push(line),
                Some(label) if labels.contains(&label) => {
                    return Err(Flaw::Misplaced.at(line.number));
                }
                Some(label) => {
                    labels.push(label);
                    self.fill_place(&mut board, label, line)?;
                }
            }
            let mut ahead = rest.clone();
            next = self.next_of_board(&board, &labels, &piles, &mut ahead)?;
            if next.is_some() {
                *rest = ahead;
            }
        }
        if let Some(first) = piles.first_mut().filter(|line| line.number == start) {
            first.blanks_above = 0;
        }
        board.piles = self.read_piles(piles, !labels.is_empty(), start, rest.blanks_ahead())?;
        Ok(board)
    }

    /// The next line, if it belongs to the board so far.
    fn next_of_board(
        &self,
        board: &Board,
        labels: &[Label],
        piles: &[Line],
        ahead: &mut Lines,
    ) -> Result<Option<Line>, Mistake> {
        let mut all = Board { home: board.home.clone(), ..Board::default() };
        all.complete_home(&self.rules);
        let others = [&all.home, &board.cells, &board.reserve, &board.stock].map(Vec::len);
        let cards = piles.iter().map(|line| line.cards.len()).chain(others).sum::<usize>();
        let lacks_cards = cards < self.pack_size();
        let wanted = if self.is_in_rows(piles) { self.rows.len() } else { self.rules.piles.len() };
        let lacks_piles = piles.len() < wanted;
        let line = match ahead.next() {
            Some(Err(mistake)) if lacks_cards => return Err(mistake),
            line => line.and_then(Result::ok),
        };
        // With no card missing, a line belongs only if it adds none.
        Ok(line.filter(|line| match line.label {
            Some(Label::Pile) | None => lacks_piles && (lacks_cards || line.cards.is_empty()),
            Some(_) if lacks_cards => true,
            Some(label) => {
                let is_empty = line.cards.is_empty() && line.blanks_above == 0;
                let is_implied = !all.home.is_empty() && board::is_same_set(&line.cards, &all.home);
                (is_empty || is_implied) && !labels.contains(&label)
            }
        }))
    }

    fn fill_place(&self, board: &mut Board, label: Label, line: Line) -> Result<(), Mistake> {
        let rules = &self.rules;
        let (place, exists) = match label {
            Label::Stock => (&mut board.stock, rules.has_stock()),
            Label::Waste => (&mut Vec::new(), false),
            Label::Reserve => (&mut board.reserve, rules.reserve > 0),
            Label::Cells => (&mut board.cells, rules.cells > 0),
            Label::Foundations | Label::Pile => (&mut board.home, true),
        };
        match label {
            _ if !exists && !line.cards.is_empty() => return Err(Flaw::Misplaced.at(line.number)),
            Label::Cells if line.cards.len() > rules.cells.into() => {
                return Err(Flaw::TooManyCells.at(line.number));
            }
            Label::Stock | Label::Reserve => {}
            _ => line.expect_face_up()?,
        }
        *place = line.cards;
        Ok(())
    }

    /// Whether lines begin as the rows of a new deal do, and not as its piles.
    fn is_in_rows(&self, lines: &[Line]) -> bool {
        let begins_as = |sizes: &mut dyn Iterator<Item = usize>| {
            lines.iter().all(|line| Some(line.cards.len()) == sizes.next())
        };
        lines.iter().all(|line| line.label.is_none())
            && begins_as(&mut self.rows.iter().copied())
            && !begins_as(&mut self.rules.piles.iter().map(|&size| usize::from(size)))
    }

    /// The piles of a board. If it `has_places` besides, it may be a game under way.
    fn read_piles(
        &self,
        lines: Vec<Line>,
        has_places: bool,
        start: usize,
        blanks_below: usize,
    ) -> Result<Vec<Vec<Card>>, Mistake> {
        let rules = &self.rules;
        let is_bare = lines.iter().all(|line| line.label.is_none());
        if self.is_in_rows(&lines) && lines.len() == self.rows.len() {
            return Ok(board::piles_from_rows(
                rules,
                lines.into_iter().flat_map(|line| line.cards),
            ));
        }
        if rules.is_open() && (has_places || !is_bare) {
            lines.iter().try_for_each(Line::expect_face_up)?;
            return self
                .piles_under_way(lines, is_bare, blanks_below)
                .map_err(|flaw| flaw.at(start));
        }
        // Lines of any other length are more likely a deal that was wrapped.
        let is_in_rows = (1..=lines.len()).any(|count| self.is_in_rows(&lines[..count]));
        for (at, line) in lines.iter().enumerate() {
            let size = if is_in_rows {
                self.rows.get(at).copied()
            } else {
                rules.piles.get(at).map(|&it| it.into())
            };
            line.expect_cards(size.unwrap_or(0))?;
            if !line
                .face_down
                .iter()
                .copied()
                .eq(0..rules.face_down.get(at).map_or(0, |&it| it.into()))
            {
                line.expect_face_up()?;
            }
        }
        let (found, wanted) = (lines.len(), rules.piles.len());
        let is_square =
            self.rows.iter().copied().eq(rules.piles.iter().map(|&size| usize::from(size)));
        if is_square && is_bare && lines.iter().all(|line| line.face_down.is_empty()) {
            return Err(Flaw::PilesOrRows.at(start));
        }
        if found < wanted && !is_in_rows {
            return Err(Flaw::FewPiles { found, wanted }.at(start));
        }
        Ok(lines.into_iter().map(|line| line.cards).collect())
    }

    /// The piles of a game under way. Where no line has a colon, blank lines may be empty piles.
    fn piles_under_way(
        &self,
        lines: Vec<Line>,
        is_bare: bool,
        blanks_below: usize,
    ) -> Result<Vec<Vec<Card>>, Flaw> {
        let wanted = self.rules.piles.len();
        let sizes = || lines.iter().map(|line| line.cards.len());
        let is_new = sizes().eq(self.rules.piles.iter().map(|&size| usize::from(size)));
        // Each row on the screen has no more cards than the one above it.
        let could_be_rows = sizes().is_sorted_by(|above, below| above >= below)
            && sizes()
                .next()
                .is_some_and(|first| (wanted.saturating_sub(2)..=wanted).contains(&first));
        if is_bare && could_be_rows && !is_new {
            return Err(Flaw::PilesOrRows);
        }
        let empty = wanted.saturating_sub(lines.len());
        let above = lines.first().map_or(0, |line| line.blanks_above);
        let between = lines.iter().map(|line| line.blanks_above).sum::<usize>() - above;
        if empty == 0 || !is_bare || above + between + blanks_below == 0 {
            return Ok(lines.into_iter().map(|line| line.cards).collect());
        }
        // A blank line above or below the piles may only set them apart.
        let at_the_ends = empty.checked_sub(between).ok_or(Flaw::WhichAreEmpty)?;
        let (least, most) = (at_the_ends.saturating_sub(blanks_below), at_the_ends.min(above));
        if least != most {
            return Err(Flaw::WhichAreEmpty);
        }
        let mut piles = Vec::new();
        for line in lines {
            let blanks = if piles.is_empty() { most } else { line.blanks_above };
            piles.extend(std::iter::repeat_n(Vec::new(), blanks).chain([line.cards]));
        }
        piles.resize(wanted, Vec::new());
        Ok(piles)
    }
}
