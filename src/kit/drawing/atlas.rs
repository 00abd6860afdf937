//! Pictures: named sprites in an embedded atlas, or a PNG that arrives at run time.

pub(crate) use super::packing::Pixels;
use super::packing::{self, Pictures};
use crate::kit::{Rect, Vec2};
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

/// Embeds one of the atlases in `assets/atlases`.
macro_rules! embedded_atlas {
    ($name:literal) => {
        $crate::kit::Atlas::new(
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/atlases/", $name, ".png")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/atlases/", $name, ".txt")),
        )
    };
}
pub(crate) use embedded_atlas;

/// An [`Atlas`](crate::kit::Atlas) of PNG files, which are embedded in the program and packed into
/// one texture when first drawn. The folder is relative to the crate's `Cargo.toml`.
///
/// ```
/// use igroteka::kit::{Atlas, vec2};
///
/// static ART: Atlas = igroteka::atlas!("assets/icon", ["icon-16", "icon-48"]);
/// assert_eq!(ART.sprite("icon-48").size(), vec2(48.0, 48.0));
/// ```
///
/// The pictures must fit in 2048x2048 pixels together. One whose name ends in `-tile` can be laid
/// side by side with no seam.
#[macro_export]
macro_rules! atlas {
    ($folder:literal, [$($name:literal),* $(,)?]) => {
        $crate::kit::Atlas::of_pictures(&[$((
            $name,
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, ".png")),
        )),*])
    };
}

/// Many sprites in one texture. Keep it in a `static`; it is decoded when first drawn.
pub struct Atlas {
    png: &'static [u8],
    index: &'static str,
    pictures: Pictures,
    /// A function, so that a program with no such atlas has no code for packing.
    open: fn(&'static Self) -> Contents,
    contents: OnceLock<Contents>,
}

/// An atlas's sheet, and where each sprite is in it.
type Contents = (Sheet, BTreeMap<&'static str, Rect>);

impl Atlas {
    /// A PNG with its index, which has a line `name x y width height` for each sprite.
    pub const fn new(png: &'static [u8], index: &'static str) -> Self {
        let open = |atlas: &'static Self| {
            (Sheet::Embedded(atlas), atlas.index.lines().filter_map(region).collect())
        };
        Self { png, index, pictures: &[], open, contents: OnceLock::new() }
    }

    /// What [`atlas!`](crate::atlas) stands for.
    #[doc(hidden)]
    pub const fn of_pictures(pictures: Pictures) -> Self {
        let open = |atlas: &'static Self| {
            let packed = packing::pack(atlas.pictures);
            let (pixels, regions) = packed.unwrap_or_else(|mistake| panic!("{mistake}"));
            (Sheet::Loaded(Arc::new(pixels)), regions)
        };
        Self { png: &[], index: "", pictures, open, contents: OnceLock::new() }
    }

    /// The sprite of this name. An unknown name fails in a debug build, and otherwise draws nothing.
    pub fn sprite(&'static self, name: &str) -> Sprite {
        let (sheet, regions) = self.contents.get_or_init(|| (self.open)(self));
        let found = regions.get_key_value(name);
        debug_assert!(found.is_some(), "no sprite is named {name}");
        let (name, region) = found.map_or(("", Rect::default()), |(&name, &rect)| (name, rect));
        Sprite { sheet: sheet.clone(), name, region }
    }

    pub(crate) fn png(&self) -> &'static [u8] {
        self.png
    }
}

fn region(line: &str) -> Option<(&str, Rect)> {
    let mut words = line.split_whitespace();
    let name = words.next()?;
    let mut number = || words.next()?.parse::<u16>().ok().map(f32::from);
    Some((name, Rect::new(number()?, number()?, number()?, number()?)))
}

/// The image that a sprite is part of.
#[derive(Clone)]
pub(crate) enum Sheet {
    Embedded(&'static Atlas),
    Loaded(Arc<Pixels>),
}

impl Sheet {
    /// Tells sheets apart for as long as they live.
    pub fn address(&self) -> usize {
        match self {
            Self::Embedded(atlas) => std::ptr::from_ref(*atlas).addr(),
            Self::Loaded(pixels) => Arc::as_ptr(pixels).addr(),
        }
    }
}

/// A picture to draw on a [`Canvas`](crate::kit::Canvas). It is cheap to clone.
#[derive(Clone)]
pub struct Sprite {
    pub(crate) sheet: Sheet,
    pub(crate) name: &'static str,
    pub(crate) region: Rect,
}

impl Sprite {
    /// A whole PNG of up to 2048 pixels a side, or `None` if it is not one. Tests know the sprite
    /// by its name. Sides that are powers of two shrink more smoothly.
    pub fn from_png(name: &'static str, png: &[u8]) -> Option<Self> {
        let pixels = Pixels::decode(png)?;
        let region = Rect::new(0.0, 0.0, pixels.width.into(), pixels.height.into());
        Some(Self { sheet: Sheet::Loaded(Arc::new(pixels)), name, region })
    }

    /// The size in the sprite's own pixels.
    pub fn size(&self) -> Vec2 {
        self.region.size()
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}
