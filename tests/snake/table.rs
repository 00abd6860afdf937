//! A player who sees the field in cells and counts time in the snake's steps.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use igroteka::games;
use igroteka::kit::{Direction, Key, Phase, Rng, Vec2, vec2};
use igroteka::testing::{Disk, Player, Setup};

pub const CLASSIC: &str = "snake";
pub const LEVELS: &str = "snake-levels";
pub const ADVENTURE: &str = "snake-adventure";

/// A column and a row.
pub type Cell = (i32, i32);

pub fn setup() -> Setup {
    Setup::new(games::registry()).locale("ru")
}

pub fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

/// A board in the saved form. `body` leads from the head to the tail.
pub fn board(head: Cell, body: &str, food: Cell, obstacles: &[Cell]) -> String {
    let [head, food] = [head, food].map(<[i32; 2]>::from);
    let obstacles: Vec<[i32; 2]> = obstacles.iter().map(|&cell| cell.into()).collect();
    format!(
        r#"{{"head":{head:?},"body":"{body}","coiled":0,"food":{food:?},"obstacles":{obstacles:?},"seed":"1"}}"#
    )
}

/// A disk with a saved classic game at the normal speed.
pub fn classic_disk(board: &str) -> Disk {
    let disk = Disk::default();
    disk.write("snake.game.json", format!(r#"{{"version":1,"speed":"normal","board":{board}}}"#));
    disk
}

/// A disk with a saved game that began on `level` with 3 cells, one obstacle and `lives`.
pub fn levels_disk(level: u32, lives: u32, meals: usize, board: &str) -> Disk {
    let setup =
        format!(r#"{{"level":{level},"length":1,"speed":20,"lives":{lives},"obstacles":1}}"#);
    let disk = Disk::default();
    disk.write(
        "snake-levels.game.json",
        format!(
            r#"{{"version":1,"setup":{setup},"meals":{meals},"lives":{lives},"board":{board}}}"#
        ),
    );
    disk
}

/// A game of Levels on `level`, with the most obstacles that the level can have.
pub fn crowded_level(level: usize, seed: u64) -> Disk {
    let (first, meals) = (level.min(5), level.saturating_sub(5) * 20);
    let mut rng = Rng::new(seed);
    let mut spots: Vec<Cell> =
        (0..14).flat_map(|x| (0..7).map(move |y| (2 + 2 * x, 1 + 3 * y))).collect();
    rng.shuffle(&mut spots);
    let board = board((12, 12), "LL", spots[0], &spots[1..5 + level]);
    let board = board.replace(r#""coiled":0"#, &format!(r#""coiled":{meals}"#));
    let setup = format!(r#"{{"level":{first},"length":1,"speed":20,"lives":3,"obstacles":5}}"#);
    let disk = Disk::default();
    let game =
        format!(r#"{{"version":1,"setup":{setup},"meals":{meals},"lives":3,"board":{board}}}"#);
    disk.write("snake-levels.game.json", game);
    disk
}

/// Each game paused, with a snake of five cells that is about to step right, into (10, 10).
pub fn paused(setup: &Setup) -> [Table; 2] {
    let classic = classic_disk(&board((9, 10), "LLLL", (1, 1), &[]));
    let levels = levels_disk(1, 3, 2, &board((9, 10), "LLLL", (1, 1), &[(3, 3)]));
    [(classic, CLASSIC), (levels, LEVELS)]
        .map(|(disk, id)| Table::open(setup.clone().disk(&disk), id))
}

/// The same games just after that step.
pub fn running(setup: &Setup) -> [Table; 2] {
    paused(setup).map(|mut table| {
        table.resume();
        assert_eq!(table.head(), (10, 10));
        table
    })
}

/// One of the games, open.
pub struct Table {
    pub player: Player,
    /// The speed that the test expects, in cells a second.
    pub speed: f64,
}

impl Deref for Table {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

impl Table {
    /// Opens a game, expecting its default speed.
    pub fn open(setup: Setup, id: &str) -> Self {
        let speed = match id {
            CLASSIC => 10.0,
            LEVELS => 6.0,
            _ => 4.0,
        };
        Self { player: setup.open(id), speed }
    }

    pub fn on(disk: &Disk, id: &str) -> Self {
        Self::open(setup().disk(disk), id)
    }

    pub fn killed_and_restarted(self) -> Self {
        Self { player: self.player.kill_and_restart(), ..self }
    }

    /// The middles of the sprites with this name, in cells from the field's corner.
    pub fn points(&self, name: &str) -> Vec<Vec2> {
        let field = self.locate("field");
        let columns = self.find_all("grid line").iter().filter(|line| line.h > line.w).count() + 1;
        let cell = field.w / columns as f32;
        let middles = self.find_all(name).into_iter().map(|rect| rect.center());
        let points = middles.filter(|&at| field.contains(at)).map(|at| (at - field.point()) / cell);
        let upright =
            |at: Vec2| if self.is_turned() { vec2(at.y, columns as f32 - at.x) } else { at };
        points.map(upright).collect()
    }

    /// Whether the field is turned clockwise. Cells and ways are always those of the field.
    pub fn is_turned(&self) -> bool {
        let field = self.locate("field");
        field.h > field.w + 1.0
    }

    fn on_screen(&self, way: Direction) -> Direction {
        Direction::ALL[(way as usize + usize::from(self.is_turned())) % 4]
    }

    pub fn swipe_from(&mut self, from: Vec2, way: Direction) {
        let to = from + self.on_screen(way).vector() * 40.0;
        self.touch(1, Phase::Down, from);
        self.touch(1, Phase::Drag, to);
        self.touch(1, Phase::Up, to);
    }

    pub fn swipe(&mut self, way: Direction) {
        let middle = self.locate("field").center();
        self.swipe_from(middle, way);
    }

    /// Presses buttons, through the menu if the first is not on the screen.
    pub fn choose(&mut self, names: &[&str]) {
        if self.find(names[0]).is_none() {
            self.click_on("Меню");
        }
        names.iter().for_each(|name| self.click_on(name));
    }

    pub fn cells(&self, name: &str) -> Vec<Cell> {
        self.points(name).into_iter().map(|at| at.floor().as_ivec2().into()).collect()
    }

    pub fn head(&self) -> Cell {
        self.cells("head")[0]
    }

    /// The newest apple: the one before it shows until it is swallowed.
    pub fn food(&self) -> Cell {
        self.cells("apple").pop().expect("there is food")
    }

    /// The snake's cells on the field, each of which is drawn once more as a shadow.
    pub fn length(&self) -> usize {
        self.find_all("body-tile").len() / 2
    }

    #[track_caller]
    pub fn expect(&self, names: &[&str]) {
        names.iter().for_each(|name| _ = self.locate(name));
    }

    pub fn turn(&mut self, way: Direction) {
        let way = self.on_screen(way);
        self.key(Key::Arrow(way));
    }

    pub fn is_counting_down(&self) -> bool {
        self.find("countdown").is_some()
    }

    /// Sits out the countdown and most of the first step. Later steps end at the same phase.
    #[track_caller]
    pub fn set_off(&mut self) {
        assert!(self.is_counting_down(), "no countdown in {:?}", self.texts());
        let has_ended = (0..20).any(|_| {
            self.frame(seconds(0.1));
            !self.is_counting_down()
        });
        assert!(has_ended, "the countdown never ends");
        self.steps(0.9);
    }

    /// Leaves a pause and takes the first step.
    #[track_caller]
    pub fn resume(&mut self) {
        self.key(Key::Space);
        self.set_off();
    }

    pub fn steps(&mut self, steps: impl Into<f64>) {
        let time = seconds(steps.into() / self.speed);
        self.wait(time);
    }

    /// Lets a game of Levels crash until it is over.
    pub fn crash_to_the_end(&mut self) {
        self.settle();
        while self.find("Ещё раз").is_none() {
            self.key(Key::Space);
            self.settle();
        }
    }

    /// Lets the head run straight for a moment, and checks its speed to a thousandth.
    #[track_caller]
    pub fn expect_speed(&mut self) {
        let before = self.points("head")[0];
        self.steps(0.05);
        let run = self.points("head")[0].distance(before);
        assert!((run / 0.05 - 1.0).abs() < 1e-3, "{run} cells at {} a second", self.speed);
    }
}
