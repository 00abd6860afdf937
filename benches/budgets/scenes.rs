//! Each game's busiest scene: rehearsed with no window, then played in a real one.

use crate::desktop::Desktop;
use crate::subject::{Frame, Subject};
use igroteka::games;
use igroteka::kit::Rng;
use igroteka::testing::{Disk, Player, Setup};
use std::time::Duration;

/// How long a scene is played. The long snake crashes soon after.
const SECONDS: u32 = 4;

/// A way to keep one game busy.
pub struct Scene {
    pub name: &'static str,
    game: &'static str,
    /// Writes the saves to start from, and returns xdotool's commands: to begin, and to repeat.
    rehearse: fn(&Disk) -> [String; 2],
}

pub const ALL: [Scene; 8] = [
    Scene {
        name: "Klondike: dealing, and the solver at work",
        game: "klondike",
        rehearse: |disk| patience("klondike", disk),
    },
    Scene {
        name: "FreeCell: the same",
        game: "freecell",
        rehearse: |disk| patience("freecell", disk),
    },
    Scene { name: "Spider: the same", game: "spider", rehearse: |disk| patience("spider", disk) },
    Scene { name: "Klondike: the cascade after a win", game: "klondike", rehearse: win },
    Scene { name: "Snake: 800 cells long", game: "snake", rehearse: snake },
    Scene { name: "Snake with levels: level 5", game: "snake-levels", rehearse: snake_levels },
    Scene { name: "The Bug: a run on 100x100 with 2,000 walls", game: "bug", rehearse: bug },
    Scene {
        name: "Orchard: running and jumping in the last level",
        game: "orchard",
        rehearse: orchard,
    },
];

impl Scene {
    pub fn play(&self, desktop: &Desktop, is_full_screen: bool) -> (Vec<Frame>, Subject) {
        let disk = Disk::default();
        let [begin, repeat] = (self.rehearse)(&disk);
        for name in disk.names() {
            std::fs::write(desktop.data_dir().join(&name), disk.read(&name).unwrap()).unwrap();
        }
        let subject = Subject::igroteka(desktop, Some(self.game));
        let xdotool = |commands: &str| {
            desktop.tool("xdotool", &commands.split_whitespace().collect::<Vec<_>>())
        };
        xdotool("mousemove 5 5");
        if is_full_screen {
            xdotool("key F11 sleep 2");
        }
        xdotool(&begin);
        subject.watch(Duration::from_secs(1));
        let frames = (0..SECONDS).flat_map(|_| {
            xdotool(&repeat);
            subject.watch(Duration::from_secs(1))
        });
        (frames.collect(), subject)
    }
}

fn open(game: &str, disk: &Disk) -> Player {
    let player = Setup::new(games::registry()).disk(disk).open(game);
    assert!(!player.sees("damaged"), "the benchmark's save for {game} is out of date");
    player
}

fn patience(game: &str, disk: &Disk) -> [String; 2] {
    let mut player = open(game, disk);
    if player.find("Play").is_some() {
        player.click_on("Play");
    }
    player.settle();
    ["Menu", "Settings", "Game", "Show whether I can still win (counts as help)", "Close"]
        .into_iter()
        .for_each(|name| player.click_on(name));
    ["sleep 0".to_owned(), "key F2".to_owned()]
}

/// Deal 4 ends in the cascade, which is the show with the most cards.
fn win(disk: &Disk) -> [String; 2] {
    let mut player = Setup::new(games::registry()).disk(disk).seed(4).open("klondike");
    while player.find("Finish").is_none() {
        player.click_on("Hint");
        while player.sees("Thinking…") {
            player.frame(Duration::ZERO);
        }
        let [from, to] = ["hint source", "hint target"]
            .map(|name| player.find(name).map(|card| card.point() + 12.0));
        let from = from.expect("the deal can be won");
        player.drag(from, to.unwrap_or(from));
    }
    let button = player.locate("Finish").center().round();
    player.click(button);
    while player.find("You won!").is_none() {
        player.frame(Duration::from_millis(100));
    }
    player.click_on("Undo");
    player.focus(false);
    [format!("mousemove {} {} click 1", button.x, button.y), "sleep 0".to_owned()]
}

/// The snake is folded across the field, with an empty row to go round in once.
fn snake(disk: &Disk) -> [String; 2] {
    let folds =
        (0..28).map(|row| format!("D{}", ["R", "L"][row % 2].repeat(28))).collect::<String>();
    let board = format!(
        r#"{{"head":[0,0],"body":"R{}","coiled":0,"food":[9,29],"obstacles":[],"seed":"1"}}"#,
        &folds[..798]
    );
    disk.write("snake.game.json", format!(r#"{{"version":1,"speed":"slow","board":{board}}}"#));
    open("snake", disk);
    ["key space".to_owned(), "sleep 0".to_owned()]
}

fn snake_levels(disk: &Disk) -> [String; 2] {
    let setup = r#"{"level":5,"length":10,"speed":20,"lives":5,"obstacles":5}"#;
    disk.write(
        "snake-levels.profile.json",
        format!(r#"{{"version":1,"setup":{setup},"ground":3107663,"record":0}}"#),
    );
    open("snake-levels", disk);
    [
        "key space".to_owned(),
        "key Up sleep 0.4 key Right sleep 0.4 key Down sleep 0.4 key Left".to_owned(),
    ]
}

fn bug(disk: &Disk) -> [String; 2] {
    let (mut player, mut rng) = (open("bug", disk), Rng::new(1));
    let walls = (0..2250).map(|_| format!("|{}x{}", rng.below(98) + 2, rng.below(98) + 2));
    // A fence above the apple keeps the run going for long enough.
    let walls = walls.chain((2..=100).map(|column| format!("|{column}x99")));
    player.drop_file("maze.txt", format!("100x100{}", walls.collect::<String>()).as_bytes());
    let slider = player.locate("Speed");
    player.click(slider.center().with_x(slider.x + slider.w * 0.6));
    player.focus(false);
    ["key Return".to_owned(), "sleep 0".to_owned()]
}

fn orchard(disk: &Disk) -> [String; 2] {
    disk.write("orchard.game.json", r#"{"version":1,"level":"dusk","moves":"R10"}"#);
    open("orchard", disk);
    ["key Return keydown Right".to_owned(), "keydown space sleep 0.3 keyup space".to_owned()]
}
