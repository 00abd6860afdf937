//! The eight levels, from dawn to dusk.

use std::rc::Rc;

use super::rules::{Cell, Map, MedalTimes};
use crate::kit::Phrase;

/// A level of the game.
pub struct Level {
    /// Names it in saves, so it never changes.
    pub id: &'static str,
    pub name: Phrase,
    pub tip: Phrase,
    /// The middle of its picture in the list.
    pub sight: Cell,
    pub medals: MedalTimes,
    text: &'static str,
}

impl Level {
    /// Reads its map.
    pub fn map(&self) -> Rc<Map> {
        let map = Map::parse(self.text);
        Rc::new(map.unwrap_or_else(|error| panic!("assets/levels/{}.txt, {error}", self.id)))
    }
}

macro_rules! levels {
    ($($id:literal at ($column:literal, $row:literal), medals $medals:tt: $ru:literal, $en:literal, $ru_tip:literal, $en_tip:literal;)*) => {
        [$(Level {
            id: $id,
            name: Phrase::new($ru, $en),
            tip: Phrase::new($ru_tip, $en_tip),
            sight: Cell { column: $column, row: $row },
            medals: MedalTimes($medals),
            text: include_str!(concat!("../../assets/levels/", $id, ".txt")),
        }),*]
    };
}

/// In the order of play.
pub static LEVELS: [Level; 8] = levels! {
    "meadow" at (5, 7), medals [22, 15, 11]: "Лужайка", "Meadow",
        "Соберите все яблоки, и калитка откроется.", "Pick every apple, and the gate opens.";
    "branches" at (8, 10), medals [28, 18, 12]: "Ветки", "Branches",
        "Сквозь ветки можно прыгать снизу.", "You can jump up through branches.";
    "thorns" at (29, 9), medals [32, 20, 13]: "Колючки", "Thorns",
        "Уколетесь — вернётесь к последнему подсолнуху.", "A prick sends you back to the last sunflower.";
    "stream" at (24, 11), medals [42, 27, 19]: "Ручей", "Stream",
        "Дождитесь листа, и он вас перевезёт.", "Wait for a leaf, and it will ferry you over.";
    "mushrooms" at (29, 16), medals [36, 23, 15]: "Грибы", "Mushrooms",
        "Гриб подбросит выше любого прыжка.", "A mushroom throws you higher than any jump.";
    "ants" at (19, 9), medals [42, 27, 19]: "Муравейник", "Anthill",
        "Перепрыгните муравья или прыгните на него.", "Jump over an ant, or right on top of it.";
    "old-tree" at (10, 3), medals [58, 36, 24]: "Старая яблоня", "Old tree",
        "Калитка на самой верхушке.", "The gate is at the very top.";
    "dusk" at (92, 12), medals [60, 38, 25]: "Сумерки", "Dusk",
        "Последние яблоки, и домой.", "The last apples, and then home.";
};
