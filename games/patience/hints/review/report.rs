//! What a review says, worked out from what the adviser and the solver have found so far.

use super::last_win::{Finding, KnownWin};
use crate::games::patience::adviser::{Care, Counsel};
use crate::games::patience::model::{Move, Play};

/// A move is a mistake if it costs this much of the chance, or the second figure and most of it.
const MISTAKE: f32 = 0.1;
const SMALLEST_MISTAKE: f32 = 0.04;
/// New cards are bad luck if they cost this much.
const BAD_LUCK: f32 = 0.15;
/// A game that can be won is never said to have no chance.
const SLIGHTEST_CHANCE: f32 = 0.01;
/// How many quick opinions a full one is worth.
const FULL_WEIGHT: f32 = 4.0;

/// A review, or as much of it as is known. Its turns count the player's moves from zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The chance of winning before each turn, and after the last.
    pub chances: Vec<Option<f32>>,
    /// In the order of their turns.
    pub setbacks: Vec<Setback>,
    pub conclusion: Option<Conclusion>,
    /// The latest position from which a win is known.
    pub last_win: Option<KnownWin>,
    pub is_complete: bool,
}

/// A turn at which the chance fell, or the game was lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Setback {
    pub turn: usize,
    pub blame: Blame,
    /// The chance before and after, unless the loss did not show in it.
    pub fall: Option<[f32; 2]>,
    /// Better moves. After bad luck, they are a win that the hidden cards allowed, if there was one.
    pub better: Vec<Move>,
}

/// Why the chance fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The cards that had been seen called for another move.
    Mistake,
    Luck,
}

/// How the game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Won {
        mistakes: usize,
    },
    StillWinnable,
    NeverWinnable {
        is_proved: bool,
    },
    /// A win is known before this turn, and none after it.
    Lost {
        turn: usize,
        blame: Blame,
        is_proved: bool,
    },
}

impl Report {
    pub fn setback_at(&self, turn: usize) -> Option<&Setback> {
        self.setbacks.iter().find(|setback| setback.turn == turn)
    }

    /// The setbacks that matter most first: the losing one, then mistakes and bad luck by their cost.
    pub fn worst(&self) -> Vec<&Setback> {
        let weight = |setback: &Setback| {
            let is_fatal = matches!(self.conclusion, Some(Conclusion::Lost { turn, .. }) if turn == setback.turn);
            let cost = setback.fall.map_or(0.0, |[before, after]| before - after);
            cost + f32::from(setback.blame == Blame::Mistake) + 2.0 * f32::from(is_fatal)
        };
        let mut worst: Vec<_> = self.setbacks.iter().collect();
        worst.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        worst
    }
}

/// The adviser's view of one turn. Where no card is unseen it has none, and the solver decides.
pub struct Opinion {
    pub unseen: usize,
    pub counsel: Counsel,
    pub care: Care,
    /// Whether its advice is proved to lose, as the cards really lay.
    pub advice_loses: bool,
    /// Whether the move clearly did worse than its advice in further guesses at the unseen cards.
    pub is_confirmed: bool,
}

impl Opinion {
    fn cost(&self) -> f32 {
        self.counsel.chance - self.counsel.chance_of_played
    }

    pub fn finds_fault(&self) -> bool {
        let is_most =
            self.cost() >= SMALLEST_MISTAKE && self.cost() > 2.0 * self.counsel.chance_of_played;
        !self.counsel.moves.is_empty() && (self.cost() >= MISTAKE || is_most || self.is_confirmed)
    }
}

/// All that has been found out about a game.
pub struct Evidence {
    /// The position in the log of each turn, and of the end.
    pub turns: Vec<usize>,
    /// The move of each turn.
    pub moves: Vec<Move>,
    pub opinions: Vec<Option<Opinion>>,
    pub finding: Option<Finding>,
    is_won: bool,
}

impl Evidence {
    pub fn new(play: &Play) -> Self {
        let turns = super::turns(play);
        Self {
            moves: turns[..turns.len() - 1].iter().map(|&made| play.log()[made].step).collect(),
            opinions: turns.iter().map(|_| None).collect(),
            turns,
            finding: None,
            is_won: play.table().is_won(),
        }
    }

    /// A turn that needs a full opinion before it is blamed: the losing one, a likely mistake, or,
    /// once all `are_judged`, either side of what may be bad luck.
    pub fn doubt(&self, are_judged: bool) -> Option<usize> {
        let turns = 0..self.moves.len();
        let faults = turns.clone().filter(|&turn| self.finds_fault(turn));
        let chances = self.chances();
        let falls = turns.filter(|&turn| are_judged && self.bad_luck(turn, &chances).is_some());
        let mut doubts =
            self.losing_turn().into_iter().chain(faults).chain(falls.flat_map(|it| [it, it + 1]));
        doubts.find(|&turn| !self.is_settled(turn))
    }

    pub fn report(&self, is_complete: bool) -> Report {
        let chances = self.chances();
        let setbacks: Vec<_> =
            (0..self.moves.len()).filter_map(|turn| self.setback(turn, &chances)).collect();
        let conclusion = self.finding.as_ref().and_then(|&Finding { ref last_win, is_proved }| {
            let mistakes = setbacks.iter().filter(|it| it.blame == Blame::Mistake).count();
            match (last_win, self.losing_turn()) {
                _ if self.is_won => is_complete.then_some(Conclusion::Won { mistakes }),
                (None, _) => Some(Conclusion::NeverWinnable { is_proved }),
                (_, None) => Some(Conclusion::StillWinnable),
                (_, Some(turn)) => {
                    let blame = setbacks.iter().find(|setback| setback.turn == turn)?.blame;
                    Some(Conclusion::Lost { turn, blame, is_proved })
                }
            }
        });
        Report { chances, setbacks, conclusion, last_win: self.last_win().cloned(), is_complete }
    }

    fn last_win(&self) -> Option<&KnownWin> {
        self.finding.as_ref()?.last_win.as_ref()
    }

    /// Whether the solver knows a win before a turn, once it has looked.
    fn is_winnable(&self, turn: usize) -> Option<bool> {
        let last_win = self.finding.as_ref()?.last_win.as_ref();
        Some(last_win.is_some_and(|win| self.turns[turn] <= win.made))
    }

    pub fn losing_turn(&self) -> Option<usize> {
        let made = self.last_win()?.made;
        self.turns[..self.moves.len()].iter().position(|&other| other == made)
    }

    fn is_settled(&self, turn: usize) -> bool {
        self.opinions[turn].as_ref().is_some_and(|opinion| opinion.care == Care::Full)
    }

    fn finds_fault(&self, turn: usize) -> bool {
        self.opinions[turn].as_ref().is_some_and(Opinion::finds_fault)
    }

    /// The chance stays the same until a card is shown or a mistake made, so the opinions between
    /// two such turns are averaged, which takes most of the noise out of the chart.
    fn chances(&self) -> Vec<Option<f32>> {
        let judged = self.opinions.iter().enumerate();
        let judged: Vec<_> = judged.filter_map(|(turn, it)| Some((turn, it.as_ref()?))).collect();
        let is_level = |(_, a): &(usize, &Opinion), (_, b): &(usize, &Opinion)| {
            a.unseen == b.unseen && !a.finds_fault()
        };
        let weight = |opinion: &Opinion| if opinion.care == Care::Full { FULL_WEIGHT } else { 1.0 };
        let mut chances = vec![None; self.turns.len()];
        for level in judged.chunk_by(is_level) {
            // From where the adviser finds no chance any more, there is none to average.
            let hopeful = level.iter().rposition(|(_, it)| it.counsel.chance > 0.0);
            let hopeful = &level[..hopeful.map_or(0, |last| last + 1)];
            let total: f32 = hopeful.iter().map(|(_, it)| weight(it) * it.counsel.chance).sum();
            let mean = total / hopeful.iter().map(|(_, it)| weight(it)).sum::<f32>();
            for (index, &(turn, opinion)) in level.iter().enumerate() {
                let is_winnable = self.is_winnable(turn);
                let chance = if index < hopeful.len() { mean } else { 0.0 };
                chances[turn] = match opinion.unseen {
                    0 => is_winnable.map(f32::from),
                    _ if is_winnable == Some(true) => Some(chance.max(SLIGHTEST_CHANCE)),
                    _ => Some(chance),
                };
            }
        }
        chances
    }

    /// The chance before and after a turn, if the cards that it showed took much of it.
    fn bad_luck(&self, turn: usize, chances: &[Option<f32>]) -> Option<[f32; 2]> {
        let (before, after) = (self.opinions[turn].as_ref()?, self.opinions[turn + 1].as_ref()?);
        let fall = [chances[turn]?, chances[turn + 1]?];
        (after.unseen < before.unseen && fall[0] - fall[1] >= BAD_LUCK).then_some(fall)
    }

    fn setback(&self, turn: usize, chances: &[Option<f32>]) -> Option<Setback> {
        let opinion = self.opinions[turn].as_ref().filter(|_| self.is_settled(turn))?;
        let is_fatal = self.losing_turn() == Some(turn);
        let differs = |moves: &Vec<Move>| moves.first() != self.moves.get(turn);
        let win = self.last_win().filter(|_| is_fatal).map(|win| win.plan.clone());
        let win = win.filter(differs).unwrap_or_default();
        // Hints may have led past advice that loses, and nobody is blamed for following them.
        let is_excused = opinion.advice_loses && self.is_winnable(turn + 1) != Some(false);
        let (blame, fall, better) = if is_fatal && opinion.unseen == 0 {
            (Blame::Mistake, Some([1.0, 0.0]), win)
        } else if opinion.finds_fault() && differs(&opinion.counsel.moves) && !is_excused {
            let before = chances[turn]?;
            let is_same_sight =
                self.opinions[turn + 1].as_ref().is_some_and(|it| it.unseen == opinion.unseen);
            let charted = chances[turn + 1].filter(|&after| is_same_sight && after < before);
            let after = charted.unwrap_or((before - opinion.cost()).max(0.0));
            (Blame::Mistake, Some([before, after]), opinion.counsel.moves.clone())
        } else {
            let fall = self.bad_luck(turn, chances).filter(|_| self.is_settled(turn + 1));
            (is_fatal || fall.is_some()).then_some((Blame::Luck, fall, win))?
        };
        Some(Setback { turn, blame, fall, better })
    }
}
