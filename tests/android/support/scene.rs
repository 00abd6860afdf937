//! One frame, as the app describes it when `IGROTEKA_TRACE` is `scene`.

use igroteka::kit::Rect;

/// What is on the screen, in physical pixels.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The id of the open game, or nothing in the launcher.
    pub game: String,
    pub is_moving: bool,
    /// Marks, sprites and lines of text, back to front.
    pub things: Vec<(String, Rect)>,
}

impl Scene {
    /// Adds a thing from its line, `X Y WIDTH HEIGHT NAME`.
    pub fn add(&mut self, line: &str) {
        let mut words = line.splitn(5, ' ');
        let [x, y, width, height] = [(); 4].map(|()| words.next().unwrap().parse().unwrap());
        self.things.push((words.next().unwrap().to_owned(), Rect::new(x, y, width, height)));
    }

    /// The places of everything with this name.
    pub fn find_all(&self, name: &str) -> impl Iterator<Item = Rect> {
        self.things.iter().filter(move |(other, _)| other == name).map(|&(_, rect)| rect)
    }

    /// The place of the topmost thing with this name.
    pub fn find(&self, name: &str) -> Option<Rect> {
        self.find_all(name).last()
    }

    /// Whether this is a part of any name or text.
    pub fn sees(&self, text: &str) -> bool {
        self.things.iter().any(|(name, _)| name.contains(text))
    }

    /// The names, each once, for a failure's message.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.things.iter().map(|(name, _)| name.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}
