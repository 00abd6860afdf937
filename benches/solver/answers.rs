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
    pub fn read(line: &str) -> Self {
        let [verdict, milliseconds, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not three fields: {line}")
        };
        let draws = moves.split_whitespace().filter(|&word| word == "D").count();
        Self {
            verdict: verdict.to_owned(),
            milliseconds: milliseconds.parse().expect("the time is a number"),
            card_moves: moves.split_whitespace().count() - draws,
            draws,
        }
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
    text.lines().map(Answer::read).collect()
}

/// The value that `share` of the values do not exceed.
pub fn percentile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let index = (values.len().saturating_sub(1) as f64 * share).round() as usize;
    values.get(index).copied().unwrap_or(f64::NAN)
}

/// The median number of moves in the wins.
pub fn median_win(answers: &[Answer]) -> f64 {
    let wins = answers.iter().filter(|answer| answer.is_win());
    percentile(wins.map(|win| (win.card_moves + win.draws) as f64), 0.5)
}

/// The same without the clicks on the stock.
pub fn median_card_moves(answers: &[Answer]) -> f64 {
    let wins = answers.iter().filter(|answer| answer.is_win());
    percentile(wins.map(|win| win.card_moves as f64), 0.5)
}

/// Prints the winnable share, and tells whether it agrees with the published one, if there is one.
pub fn agrees(answers: &[Answer], published: Option<f64>) -> bool {
    let with = |verdict| answers.iter().filter(|answer| answer.verdict == verdict).count();
    let [won, lost, unknown] = ["winnable", "unwinnable", "unknown"].map(with);
    // Unknown deals may go either way. The interval is `spread` deviations wide each way.
    let interval = |spread: f64| {
        [(won, -spread), (won + unknown, spread)].map(|(count, z)| wilson(count, answers.len(), z))
    };
    let [least, most] = interval(1.96).map(|share| share * 100.0);
    print!("  {won} winnable, {lost} unwinnable, {unknown} unknown; 95%: {least:.1} to {most:.1}%");
    let Some(published) = published else {
        println!();
        return true;
    };
    // One sample in twenty strays outside its 95% interval, and there are a dozen games.
    let [least, most] = interval(3.0);
    let agrees = (least..=most).contains(&published);
    let relation = if agrees { "agrees with" } else { "DIFFERS from" };
    println!("; {relation} the published {:.1}%", published * 100.0);
    agrees
}

/// The end of Wilson's interval for a share that lies `z` deviations above it.
pub fn wilson(count: usize, deals: usize, z: f64) -> f64 {
    let (count, deals, square) = (count as f64, deals as f64, z * z);
    let margin = z * (count * (1.0 - count / deals) + square / 4.0).sqrt();
    (count + square / 2.0 + margin) / (deals + square)
}

/// The CPU time of this thread so far. Only Linux tells it.
pub fn thread_seconds() -> f64 {
    // The kernel brings the count up to date when the thread gives way.
    std::thread::yield_now();
    let stat = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = stat.split(' ').next().and_then(|field| field.parse::<f64>().ok());
    nanoseconds.unwrap_or(f64::NAN) / 1e9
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
