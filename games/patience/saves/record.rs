//! The saved game: deal numbers and move logs. Loading replays them, so no save can cheat the rules.

use crate::games::patience::model::{
    History, Logged, Marks, Move, Piece, Play, Rules, Table, Terms,
};
use crate::kit::Document;
use nanoserde::{DeJson, SerJson};
use std::time::Duration;

/// A log names foundations by letter and piles by number, in the order of [`Table::targets`].
const TARGETS: &str = "abcd1234567";

/// A [`History`] as it is stored.
#[derive(DeJson, SerJson)]
pub struct Record {
    current: PlayRecord,
    earlier: Vec<PlayRecord>,
    later: Vec<PlayRecord>,
}

/// A [`Play`] as it is stored.
#[derive(DeJson, SerJson)]
struct PlayRecord {
    deal: u64,
    draw: u8,
    stage: u8,
    /// Such as `D 7D>6 AS>a`.
    moves: String,
    made: u32,
    milliseconds: u64,
    played: bool,
    won: bool,
    helped: bool,
}

impl Document for Record {
    const VERSION: u32 = 1;
}

impl Record {
    pub fn of(history: &History) -> Self {
        let [earlier, later] = [&history.earlier, &history.later]
            .map(|plays| plays.iter().map(PlayRecord::of).collect());
        Self { current: PlayRecord::of(&history.current), earlier, later }
    }

    /// `None` if any move is illegal.
    pub fn restore(self, rules: &dyn Rules) -> Option<History> {
        let all = |records: Vec<PlayRecord>| {
            records.into_iter().map(|play| play.restore(rules)).collect::<Option<_>>()
        };
        Some(History {
            current: self.current.restore(rules)?,
            earlier: all(self.earlier)?,
            later: all(self.later)?,
        })
    }
}

impl PlayRecord {
    fn of(play: &Play) -> Self {
        let (terms, marks) = (play.terms(), play.marks);
        let mut moves = String::new();
        play.log().iter().for_each(|entry| write_move(entry.step, play.table(), &mut moves));
        moves.pop();
        Self {
            deal: terms.number,
            draw: [1, 3][terms.variant.answer(0)],
            stage: terms.variant.answer(2) as u8 + 1,
            moves,
            made: play.made() as u32,
            milliseconds: play.time.as_millis() as u64,
            played: marks.is_played,
            won: marks.is_won,
            helped: marks.is_helped,
        }
    }

    fn restore(self, rules: &dyn Rules) -> Option<Play> {
        let terms = Terms {
            number: self.deal,
            variant: super::profile::variant(rules, self.draw, self.stage)?,
        };
        let mut play = Play::new(rules, terms);
        for word in self.moves.split_whitespace() {
            play.make(Logged { step: read_move(word, play.table())?, is_automatic: false }).ok()?;
        }
        play.seek(self.made as usize);
        play.time = Duration::from_millis(self.milliseconds);
        play.marks = Marks { is_played: self.played, is_won: self.won, is_helped: self.helped };
        (play.made() == self.made as usize).then_some(play)
    }
}

fn write_move(step: Move, table: &Table, log: &mut String) {
    match step {
        Move::Draw => log.push('D'),
        Move::Shift { card, to } => {
            *log += &card.to_string();
            log.push('>');
            log.extend(
                table
                    .targets()
                    .zip(TARGETS.chars())
                    .find(|&(place, _)| place == to)
                    .map(|(_, name)| name),
            );
        }
    }
    log.push(' ');
}

fn read_move(word: &str, table: &Table) -> Option<Move> {
    if word == "D" {
        return Some(Move::Draw);
    }
    let (card, target) = word.split_once('>').filter(|(_, target)| target.len() == 1)?;
    Some(Move::Shift { card: Piece::parse(card)?, to: table.targets().nth(TARGETS.find(target)?)? })
}
