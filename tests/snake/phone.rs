//! The games on a phone, upright and sideways.

use igroteka::kit::Direction::{Down, Left, Right};
use igroteka::kit::Key;

use crate::table::*;

const PHONES: [(u16, u16); 4] = [(320, 568), (360, 800), (390, 664), (390, 844)];

fn new_game(id: &str, (width, height): (u16, u16)) -> Table {
    let mut table = Table::open(setup().size(width, height).seed(1), id);
    if id == ADVENTURE {
        table.key(Key::Enter);
    }
    table.speed = table.speed.min(6.0);
    table
}

#[test]
fn the_field_takes_more_than_half_of_the_screen_and_the_first_classic_has_large_cells() {
    for size in PHONES.into_iter().flat_map(|(width, height)| [(width, height), (height, width)]) {
        for id in [CLASSIC, LEVELS, ADVENTURE] {
            let table = new_game(id, size);
            let field = table.locate("field");
            let share = (field.size() / table.size()).element_product();
            assert!(share > 0.5, "{id} has {share} of {size:?}");
            assert!(id != CLASSIC || field.w.min(field.h) / 13.0 >= 22.0, "{field:?} at {size:?}");
            assert!(table.find_all("control").iter().all(|control| !control.overlaps(&field)));
        }
    }
}

#[test]
fn the_snake_waits_for_the_first_swipe_and_then_goes_its_way_at_once() {
    for size in [(390, 844), (844, 390)] {
        for (id, backward) in [(CLASSIC, Right), (LEVELS, Left), (ADVENTURE, Left)] {
            let mut table = new_game(id, size);
            let (x, y) = table.head();
            table.swipe(backward);
            table.wait(seconds(60.0));
            assert_eq!(table.head(), (x, y));
            table.swipe(Down);
            table.steps(1.9);
            assert_eq!(table.head(), (x, y + 2), "{id} at {size:?}");
        }
    }
}

#[test]
fn an_edge_that_wraps_looks_open_and_one_that_kills_is_a_wall() {
    for (id, edge, other) in [(CLASSIC, "open edge", "wall"), (LEVELS, "wall", "open edge")] {
        let table = new_game(id, (390, 844));
        assert!(table.find(edge).is_some() && table.find(other).is_none());
    }
}
