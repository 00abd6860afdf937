//! One attempt at a level.

use std::rc::Rc;

use macroquad_platformer::{Solid, Tile, World};

use super::map::{Cell, Ground, Map, TILE, standing};
use super::{Buttons, Ladybird, Recording};
use crate::kit::{Vec2, vec2};

// What helps is larger than it looks, and what hurts is smaller.
const APPLE: Vec2 = vec2(40.0, 40.0);
const MUSHROOM: Vec2 = vec2(36.0, 22.0);
const CHECKPOINT: Vec2 = vec2(40.0, 3.0 * TILE);
const GATE: Vec2 = vec2(24.0, 2.0 * TILE);
const THORNS: Vec2 = vec2(12.0, 14.0);
const ANT: Vec2 = vec2(22.0, 18.0);
const LEAF_THICKNESS: i32 = 8;
/// The tag of the layer that macroquad-platformer collides with.
const SOLID_LAYER: u8 = 1;

/// Something that a step brought about, for sound and animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Jumped,
    Landed,
    Sprang(Cell),
    Picked(Cell),
    GateOpened,
    Checkpoint(Cell),
    Stomped(Vec2),
    /// Hit at this point, and now back at the checkpoint.
    Hurt(Vec2),
    /// Fell out of the level at this point, and is now back at the checkpoint.
    Fell(Vec2),
    Finished,
}

impl Happening {
    /// Whether the ladybird was sent back to the checkpoint.
    pub fn is_setback(self) -> bool {
        matches!(self, Self::Hurt(_) | Self::Fell(_))
    }
}

/// A level being played. The same buttons always lead to the same state.
pub struct Run {
    map: Rc<Map>,
    world: World,
    leaves: Vec<Solid>,
    ladybird: Ladybird,
    apples: Vec<Cell>,
    /// For each ant of the map, the step at which it was jumped on.
    stomped: Vec<Option<u32>>,
    checkpoint: Cell,
    steps: u32,
    finished: bool,
    recording: Recording,
}

impl Run {
    /// Puts the ladybird at the start of `map`.
    pub fn new(map: Rc<Map>) -> Self {
        let mut world = terrain(&map);
        let leaves = map.leaves.iter().map(|leaf| {
            // Actors rest a pixel above solids, which would make a leaf a step up from the bank.
            let corner = vec2(leaf.patrol.x(0), leaf.top + 1.0);
            world.add_solid(corner, leaf.width as i32, LEAF_THICKNESS)
        });
        Self {
            leaves: leaves.collect(),
            ladybird: Ladybird::new(&mut world, map.start.foot()),
            world,
            apples: map.apples.clone(),
            stomped: vec![None; map.ants.len()],
            checkpoint: map.start,
            steps: 0,
            finished: false,
            recording: Recording::default(),
            map,
        }
    }

    /// The state that `recording` leads to.
    pub fn replay(map: Rc<Map>, recording: &Recording) -> Self {
        let mut run = Self::new(map);
        for &buttons in recording.steps() {
            run.step(buttons);
        }
        run
    }

    /// The ladybird at a checkpoint after so many steps, with these apples still to pick, if the map
    /// has them all. Its moves so far are unknown.
    pub fn at_checkpoint(
        map: Rc<Map>,
        checkpoint: Cell,
        apples: Vec<Cell>,
        steps: u32,
    ) -> Option<Self> {
        let is_checkpoint = checkpoint == map.start || map.checkpoints.contains(&checkpoint);
        let known = map.apples.iter().filter(|apple| apples.contains(apple)).count();
        let is_possible = is_checkpoint && known == apples.len();
        let mut run = Self { checkpoint, apples, steps, ..Self::new(map) };
        run.move_leaves();
        is_possible.then(|| {
            run.ladybird.put(&mut run.world, checkpoint.foot());
            run
        })
    }

    /// The level.
    pub fn map(&self) -> &Rc<Map> {
        &self.map
    }

    /// The hero.
    pub fn ladybird(&self) -> &Ladybird {
        &self.ladybird
    }

    /// The apples still to be picked. The gate is open when there are none.
    pub fn apples(&self) -> &[Cell] {
        &self.apples
    }

    /// The step at which the map's ant number `index` was jumped on.
    pub fn stomped_at(&self, index: usize) -> Option<u32> {
        self.stomped[index]
    }

    /// Where a fall or a hit leads back to.
    pub fn checkpoint(&self) -> Cell {
        self.checkpoint
    }

    /// The time taken so far.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Whether the ladybird has gone through the open gate.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Everything pressed so far, unless the run has outlasted its recording.
    pub fn recording(&self) -> Option<&Recording> {
        Some(&self.recording).filter(|recording| recording.steps().len() == self.steps as usize)
    }

    /// Plays one step with `buttons` held. A finished run stays as it is.
    pub fn step(&mut self, buttons: Buttons) -> Vec<Happening> {
        let mut news = Vec::new();
        if self.finished {
            return news;
        }
        self.recording.push(buttons);
        self.steps = self.steps.saturating_add(1);
        self.move_leaves();
        let (was_grounded, from) = (self.ladybird.is_grounded(), self.ladybird.foot());
        if self.ladybird.step(&mut self.world, buttons) {
            news.push(Happening::Jumped);
        } else if self.ladybird.is_grounded() && !was_grounded {
            news.push(Happening::Landed);
        }
        self.meet_good_things(&mut news);
        self.meet_dangers(from, &mut news);
        if self.apples.is_empty() && self.touches(self.map.gate, GATE) {
            self.finished = true;
            news.push(Happening::Finished);
        }
        news
    }

    fn move_leaves(&mut self) {
        for (leaf, &solid) in self.map.leaves.iter().zip(&self.leaves) {
            let shift = leaf.patrol.x(self.steps) - self.world.solid_pos(solid).x;
            self.world.solid_move(solid, shift, 0.0);
        }
    }

    fn touches(&self, cell: Cell, size: Vec2) -> bool {
        standing(cell.foot(), size).overlaps(&self.ladybird.body())
    }

    fn touched(&self, cells: &[Cell], size: Vec2) -> Option<Cell> {
        cells.iter().copied().find(|&cell| self.touches(cell, size))
    }

    fn meet_good_things(&mut self, news: &mut Vec<Happening>) {
        if let Some(apple) = self.touched(&self.apples, APPLE) {
            self.apples.retain(|&other| other != apple);
            news.push(Happening::Picked(apple));
            news.extend(self.apples.is_empty().then_some(Happening::GateOpened));
        }
        let checkpoint = self.touched(&self.map.checkpoints, CHECKPOINT);
        if let Some(cell) = checkpoint.filter(|&cell| cell != self.checkpoint) {
            self.checkpoint = cell;
            news.push(Happening::Checkpoint(cell));
        }
        let mushroom = self.touched(&self.map.mushrooms, MUSHROOM);
        if let Some(cell) = mushroom.filter(|_| self.ladybird.velocity().y >= 0.0) {
            self.ladybird.spring();
            news.push(Happening::Sprang(cell));
        }
    }

    /// `from` is where the ladybird was a step ago, which tells a jump on an ant from a bump.
    fn meet_dangers(&mut self, from: Vec2, news: &mut Vec<Happening>) {
        let foot = self.ladybird.foot();
        let mut hurt = self.touched(&self.map.thorns, THORNS).is_some()
            || self.ladybird.is_squeezed(&self.world);
        for (ant, stomped) in self.map.ants.iter().zip(&mut self.stomped) {
            let place = ant.foot(self.steps);
            if stomped.is_some() || !standing(place, ANT).overlaps(&self.ladybird.body()) {
                continue;
            }
            if foot.y > from.y && from.y < place.y {
                *stomped = Some(self.steps);
                self.ladybird.bounce();
                news.push(Happening::Stomped(place));
            } else {
                hurt = true;
            }
        }
        if hurt || foot.y > self.map.bounds().bottom() {
            news.push(if hurt { Happening::Hurt(foot) } else { Happening::Fell(foot) });
            self.ladybird.put(&mut self.world, self.checkpoint.foot());
        }
    }
}

/// The collision world of the things in `map` that stay put.
fn terrain(map: &Map) -> World {
    let tiles = map.cells().map(|cell| match map.ground(cell) {
        Ground::Earth => Tile::Solid,
        Ground::Branch => Tile::JumpThrough,
        Ground::Air | Ground::Burrow => Tile::Empty,
    });
    let mut world = World::new();
    world.add_static_tiled_layer(tiles.collect(), TILE, TILE, map.columns() as usize, SOLID_LAYER);
    // Outside its layers the world is empty, so wall in the sides, higher than any jump.
    let (bounds, headroom) = (map.bounds(), 10.0 * TILE);
    for x in [-TILE, bounds.w] {
        world.add_solid(vec2(x, -headroom), TILE as i32, (bounds.h + 2.0 * headroom) as i32);
    }
    world
}
