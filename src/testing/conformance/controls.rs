//! What every game's controls and text must do. A tour presses each control that it can find.

use super::contrast::Colors;
use crate::kit::canvas::Detail;
use crate::kit::outline::{Node, Outline, Role};
use crate::kit::{Event, Key, Lang};
use crate::platform::Input;
use crate::testing::{Disk, Player, Setup};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// How many controls a tour presses.
const STEPS: usize = 70;
/// Longer than any double click.
const PAUSE: Duration = Duration::from_secs(1);
/// What WCAG asks of text of any size.
const LEAST_CONTRAST: f32 = 4.5;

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
pub fn double_clicks_press_only_what_was_aimed_at(setup: &Setup, id: &str) {
    for (width, height) in [(320, 568), (1000, 700)] {
        let open = || setup.clone().disk(&Disk::default()).size(width, height).seed(1).open(id);
        let (mut hasty, mut careful, mut tour) = (open(), open(), Tour::default());
        for _ in 0..STEPS {
            let before = hasty.outline();
            let Some(control) = tour.next(&before) else { break };
            reach(&mut careful, &control);
            let control = reach(&mut hasty, &control);
            let at = control.rect.center();
            hasty.click(at);
            careful.click(at);

            let after = careful.outline();
            let is_same_dialog = dialog_title(&before) == dialog_title(&after);
            let is_same = |now: &Node| {
                (is_same_dialog && now.name == control.name)
                    || (now.is_repeatable && control.is_repeatable && now.rect == control.rect)
            };
            hasty.click(at);
            if careful.game() == Some(id) && after.control_at(at).is_some_and(is_same) {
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

/// Every control has a name and can be pressed by a screen reader, and all text stands out.
pub fn all_can_be_heard_and_read(setup: &Setup, id: &str) {
    let (mut colors, mut faint) = (Colors::default(), BTreeSet::new());
    for (lang, width, height) in [(Lang::Ru, 320, 568), (Lang::En, 1000, 700)] {
        let setup = setup.clone().disk(&Disk::default()).lang(lang).size(width, height);
        let (mut player, mut tour) = (setup.seed(1).open(id), Tour::default());
        for _ in 0..STEPS {
            let canvas = player.app.draw(Detail::Marks);
            let texts = colors.contrasts(&canvas).into_iter();
            let too_faint = texts.filter(|(_, contrast)| *contrast < LEAST_CONTRAST);
            faint.extend(too_faint.map(|(text, contrast)| format!("{text} ({contrast:.1}:1)")));

            let nameless = canvas.outline.nodes().iter().find(|node| node.name.trim().is_empty());
            assert!(nameless.is_none(), "{id} gives a screen reader no name for {nameless:?}");
            let Some(control) = tour.next(&canvas.outline) else { break };
            if reach(&mut player, &control).role != Role::Field {
                player.key(Key::Space);
            }
            player = carry_on(player, id);
        }
    }
    assert!(faint.is_empty(), "{id} has text that is too faint: {faint:?}");
}
