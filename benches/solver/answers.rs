//! Running `solve`, and summing up what it says.

use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_igroteka");

/// One line of `solve`.
pub struct Answer {
    pub verdict: String,
    pub milliseconds: f64,
    pub card_moves: usize,
    pub draws: usize,
}

impl Answer {
    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let (verdict, milliseconds) = (fields.next()?.to_owned(), fields.next()?.parse().ok()?);
        let moves = fields.next()?.split_whitespace();
        let draws = moves.clone().filter(|&word| word == "D").count();
        Some(Self { verdict, milliseconds, card_moves: moves.count() - draws, draws })
    }

    pub fn is_win(&self) -> bool {
        self.verdict == "winnable"
    }
}

/// Pipes a game's `deal` into its `solve`, each with these arguments.
pub fn solve(game: &str, dealing: &str, solving: &str) -> Vec<Answer> {
    let command = |verb: &str, arguments: &str| {
        let mut command = Command::new(PROGRAM);
        command.args([game, verb]).args(arguments.split_whitespace());
        command
    };
    let mut dealer =
        command("deal", dealing).stdout(Stdio::piped()).spawn().expect("the program starts");
    let solved = command("solve", solving)
        .arg("-")
        .stdin(dealer.stdout.take().expect("the output is piped"))
        .stderr(Stdio::inherit())
        .output()
        .expect("the program starts");
    assert!(dealer.wait().is_ok_and(|status| status.success()) && solved.status.success());
    let text = String::from_utf8_lossy(&solved.stdout);
    text.lines().map(|line| Answer::read(line).expect("a line has three fields")).collect()
}

/// The value that `share` of the values do not exceed.
pub fn percentile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    let index = (values.len().saturating_sub(1) as f64 * share).round() as usize;
    values.get(index).copied().unwrap_or(f64::NAN)
}

/// The median number of moves in the wins.
pub fn median_win(answers: &[Answer]) -> f64 {
    let wins = answers.iter().filter(|answer| answer.is_win());
    percentile(wins.map(|win| (win.card_moves + win.draws) as f64), 0.5)
}

/// Does some work, and gives the seconds of CPU time that the programs which it ran have used.
/// Only Linux tells them.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let children_seconds = || {
        let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
        // User and system time, in hundredths of a second, counting fields from the name's end.
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(13).take(2);
        times.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum::<Option<f64>>()
    };
    let before = children_seconds().unwrap_or(f64::NAN);
    let result = work();
    (result, children_seconds().unwrap_or(f64::NAN) - before)
}
