//! What every game's controls and text must do. A tour presses each control that it can find.

use super::contrast::Colors;
use super::{Subject, seeds};
use crate::kit::canvas::Detail;
use crate::kit::outline::{Node, Outline, Role};
use crate::kit::{Direction, Event, Key, PadButton};
use crate::platform::Input;
use crate::shell::Target;
use crate::testing::{Disk, Player};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// How many controls a tour presses.
const STEPS: usize = 70;
/// Longer than any double click.
const PAUSE: Duration = Duration::from_secs(1);

/// A walk through a game that always takes the control that it has pressed least.
#[derive(Default)]
struct Tour {
    /// By the dialog's title and the control's name.
    presses: BTreeMap<(String, String), usize>,
}

impl Tour {
    fn next(&mut self, outline: &Outline) -> Option<Node> {
        let key = |node: &Node| (dialog_title(outline).to_owned(), node.name.clone());
        let controls = outline.nodes().iter().filter(|it| it.role.is_control() && it.is_enabled);
        let control = controls.min_by_key(|node| self.presses.get(&key(node)))?;
        *self.presses.entry(key(control)).or_default() += 1;
        Some(control.clone())
    }
}

fn dialog_title(outline: &Outline) -> &str {
    outline.dialog().map_or("", |dialog| &dialog.name)
}

/// Goes to a control as a screen reader does, and returns it as it is then, scrolled into view.
fn reach(player: &mut Player, control: &Node) -> Node {
    player.send(Input::Event(Event::FocusOn { area: control.rect }));
    let outline = player.outline();
    let focused = outline.focus().map(|index| &outline.nodes()[index]);
    match focused.filter(|it| it.name == control.name && it.is_in_view) {
        Some(focused) => focused.clone(),
        None => panic!("a screen reader cannot go to {:?}, only to {focused:?}", control.name),
    }
}

/// Lets a moment pass, and comes back if the last press has left the game.
fn carry_on(mut player: Player, id: &str) -> Player {
    if player.has_exited() {
        player = player.restart();
    }
    if player.game() != Some(id) {
        player.follow(id);
    }
    player.frame(PAUSE);
    player
}

/// A double click is two clicks on a control that stays, and one click on a control that gives way
/// to anything else. One player clicks twice at once, and a twin does what that should come to.
pub fn double_clicks_press_only_what_was_aimed_at(game: &Subject) {
    let (setup, id) = (game.setup(), game.id);
    for (width, height) in [(320, 568), (1000, 700)] {
        let open = || setup.clone().disk(&Disk::default()).size(width, height).seed(1).open(id);
        let (mut hasty, mut careful, mut tour) = (open(), open(), Tour::default());
        for _ in 0..game.effort(STEPS) {
            let before = hasty.outline();
            let Some(control) = tour.next(&before) else { break };
            reach(&mut careful, &control);
            let control = reach(&mut hasty, &control);
            let (at, careful_scene) = (control.rect.center(), careful.app.controller.page().link);
            let before = careful.outline();
            hasty.click(at);
            careful.click(at);

            let first = Target::find(careful_scene, &before, at);
            hasty.click(at);
            let now = Target::find(careful.app.controller.page().link, &careful.outline(), at);
            if now.counts_after(&first) {
                careful.app.series.end();
                careful.click(at);
            } else {
                // As many frames as a click takes.
                (0..3).for_each(|_| careful.move_to(at));
            }
            assert!(
                (hasty.snapshot(), hasty.has_exited())
                    == (careful.snapshot(), careful.has_exited()),
                "{id} at {width}x{height}: a double click on {:?} leads to {:?}, not {:?}",
                control.name,
                hasty.texts(),
                careful.texts(),
            );
            hasty = carry_on(hasty, id);
            careful = carry_on(careful, id);
        }
    }
}

/// Every control has a name and can be pressed by a screen reader, and all text stands out,
/// in play too.
pub fn all_can_be_heard_and_read(game: &Subject) {
    let (setup, id) = (game.setup(), game.id);
    let (mut colors, mut faint) = (Colors::default(), BTreeSet::new());
    for (lang, width, height) in [("ru", 320, 568), ("en", 1000, 700)] {
        let setup = setup.clone().disk(&Disk::default()).locale(lang).size(width, height);
        let (mut player, mut tour) = (setup.seed(1).open(id), Tour::default());
        for _ in 0..game.effort(STEPS) {
            let canvas = player.app.draw(Detail::Marks);
            faint.extend(colors.faint_texts(&canvas));

            let nameless = canvas.outline.nodes().iter().find(|node| node.name.trim().is_empty());
            assert!(nameless.is_none(), "{id} gives a screen reader no name for {nameless:?}");
            let Some(control) = tour.next(&canvas.outline) else { break };
            if reach(&mut player, &control).role != Role::Field {
                player.key(Key::Space);
            }
            player = carry_on(player, id);
        }
    }
    game.roam(setup, seeds(1).start, 20, |mut player| {
        // Something that was let go over a button glides back from under its label.
        player.frame(Duration::from_millis(500));
        faint.extend(colors.faint_texts(&player.app.draw(Detail::Marks)));
        player
    });
    assert!(faint.is_empty(), "{id} has text that is too faint: {faint:?}");
}

/// With a gamepad alone, the bumpers reach each control, A presses it, and B leads out of the game.
pub fn a_gamepad_reaches_every_control(game: &Subject) {
    let id = game.id;
    let (mut player, mut tour) = (game.setup().seed(1).open(id), Tour::default());
    for _ in 0..game.effort(STEPS / 2) {
        // The first press may pause a game, and so change its controls.
        player.pad(PadButton::RightBumper);
        let outline = player.outline();
        let Some(control) = tour.next(&outline) else { break };
        // The bumpers go from one menu to the next, and the D-pad down a menu.
        let is_item = control.role == Role::MenuItem;
        let step = if is_item { PadButton::Arrow(Direction::Down) } else { PadButton::RightBumper };
        let is_reached = (0..=outline.nodes().len()).any(|_| {
            let is_at =
                |node: &Node| node.has_focus || node.role == Role::MenuTitle && node.is_selected;
            let is_there =
                player.outline().nodes().iter().any(|it| it.name == control.name && is_at(it));
            player.pad(if is_there { PadButton::A } else { step });
            is_there
        });
        assert!(
            is_reached,
            "{id}: no gamepad reaches {:?} among {:?}",
            control.name,
            player.texts()
        );
        player = carry_on(player, id);
    }
    let has_left = (0..8).any(|_| {
        player.pad(PadButton::B);
        player.game().is_none()
    });
    assert!(has_left, "{id}: a gamepad is stuck at {:?}", player.texts());
}
