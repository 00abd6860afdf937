//! Presses every control once, finding its way back to those that are left.

use crate::kit::outline::{Node, Outline, Role};
use crate::kit::{Event, Key};
use crate::platform::Input;
use crate::testing::Player;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// After so many presses with no new control, those that are left count as out of reach.
const LONGEST_SEARCH: usize = 25;

/// A screen: the title of its dialog, and the names of the controls that can be pressed.
type Place = (String, BTreeSet<String>);

/// What is known of the screens, and of the ways between them.
#[derive(Default)]
pub struct Explorer {
    /// Where each control of a place led when it was last pressed.
    ways: BTreeMap<Place, BTreeMap<String, Place>>,
    /// By the dialog's title and the control's name.
    presses: BTreeMap<(String, String), usize>,
    /// Those that have led to another dialog or menu, or to other controls.
    doors: BTreeSet<(String, String)>,
    last_press: Option<(Place, String)>,
    /// How many presses in a row were of old controls.
    searched: usize,
}

/// A text without its numbers, so that all the days of a calendar count as one control.
pub fn wording(text: &str) -> String {
    text.replace(|letter: char| letter.is_ascii_digit(), "")
}

impl Explorer {
    /// Starts on a related game, whose dialogs may say other things and have other controls.
    pub fn begin_again(&mut self) {
        self.presses.retain(|control, _| !self.doors.contains(control));
        (self.ways, self.last_press, self.searched) = Default::default();
    }

    /// Presses a new control, or one on the way to it. Returns whether there was any.
    pub fn press_next(&mut self, player: &mut Player) -> bool {
        let outline = player.outline();
        let controls = controls(&outline, player);
        let title = wording(outline.dialog().map_or("", |dialog| &dialog.name));
        let here: Place = (title, controls.iter().map(|(name, _)| name.clone()).collect());
        if let Some((from, name)) = self.last_press.take() {
            if from != here {
                self.doors.insert((from.0.clone(), name.clone()));
            }
            self.ways.entry(from).or_default().insert(name, here.clone());
        }
        let presses = |name: &String| self.presses.get(&(here.0.clone(), name.clone()));
        let Some(least) = controls.iter().min_by_key(|(name, _)| presses(name)) else {
            return false;
        };
        let is_new = presses(&least.0).is_none();
        let on_the_way = self.first_step(&here).filter(|_| !is_new);
        let (name, control) =
            controls.iter().find(|(name, _)| Some(name) == on_the_way.as_ref()).unwrap_or(least);
        self.searched = if is_new { 0 } else { self.searched + 1 };
        if !is_new
            && (self.searched > LONGEST_SEARCH || !self.ways.keys().any(|it| self.has_new(it)))
        {
            return false;
        }
        player.send(Input::Event(Event::FocusOn { area: control.rect }));
        player.key(Key::Space);
        *self.presses.entry((here.0.clone(), name.clone())).or_default() += 1;
        self.last_press = Some((here, name.clone()));
        true
    }

    fn has_new(&self, place: &Place) -> bool {
        place.1.iter().any(|name| !self.presses.contains_key(&(place.0.clone(), name.clone())))
    }

    /// The control that begins the shortest known way to a place with a new one.
    fn first_step(&self, here: &Place) -> Option<String> {
        let ways = |from| self.ways.get(from).into_iter().flatten();
        let mut queue: VecDeque<_> = ways(here).collect();
        let mut seen = BTreeSet::from([here]);
        while let Some((first, place)) = queue.pop_front() {
            if self.has_new(place) {
                return Some(first.clone());
            }
            if seen.insert(place) {
                queue.extend(ways(place).map(|(_, next)| (first, next)));
            }
        }
        None
    }
}

/// The controls that can be pressed, apart from those that would fix the language. Each is named
/// together with the one before it, since two screens may both have a "Settings".
fn controls<'a>(outline: &'a Outline, player: &Player) -> Vec<(String, &'a Node)> {
    let languages = player.setup.program.languages.all();
    let is_language = |node: &Node| languages.clone().any(|lang| lang.name() == node.name);
    let all = outline.nodes().iter().filter(|it| it.role.is_control() && it.role != Role::Field);
    let before = [""].into_iter().chain(all.clone().map(|it| it.name.as_str()));
    let pressable = all.zip(before).filter(|(it, _)| it.is_enabled && !is_language(it));
    pressable.map(|(it, before)| (wording(&format!("{before}, {}", it.name)), it)).collect()
}
