//! Tells the browser tests where things are, so that they need no coordinates of their own.
//!
//! It plays the program with no window, by lines from standard input, and then prints
//! `x y width height name` for all that is on the screen. The lines are, in this order:
//! `size W H`, `save NAME JSON`, `touch`, `open LINK`, `click NAME` or `tap NAME`. Time passes
//! only at `settle`.

use igroteka::games;
use igroteka::kit::{Phase, Vec2, from_json};
use igroteka::testing::{Player, Setup};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut player = Setup::new(games::registry()).launcher();
    for line in std::io::stdin().lines() {
        let line = line?;
        let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
        match (command, rest.split_once(' ')) {
            ("size", Some((width, height))) => player.resize(width.parse()?, height.parse()?),
            ("save", Some((name, text))) => player
                .disk()
                .write(name, from_json::<String>(text).map_err(|_| "a save is a JSON string")?),
            ("touch", _) => touch(&mut player, Vec2::ZERO, Phase::Cancel),
            ("open", _) => {
                // Coming back to the window takes up the saves that were written above.
                player.focus(false);
                player.focus(true);
                player.follow(rest);
            }
            ("settle", _) => player.settle(),
            ("click", _) => player.click_on(rest),
            ("tap", _) => {
                let middle = player.locate(rest).center();
                touch(&mut player, middle, Phase::Up);
            }
            _ => return Err(format!("cannot understand {line:?}").into()),
        }
    }
    for (name, rect) in player.scene() {
        println!("{} {} {} {} {name}", rect.x, rect.y, rect.w, rect.h);
    }
    Ok(())
}

fn touch(player: &mut Player, at: Vec2, ending: Phase) {
    player.touch(0, Phase::Down, at);
    player.touch(0, ending, at);
}
