//! Gathers triangles into as few draw calls as it can.

use super::materials;
use crate::kit::{Color, Rect, Vec2};
use crate::platform::gpu;
use macroquad::material::{Material, gl_use_material};
use macroquad::math::Vec4;
use macroquad::miniquad::{TextureId, window};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;

/// macroquad keeps buffers of this size for every draw call, however small.
pub const MAX_VERTICES: usize = 1024;
pub const MAX_INDICES: usize = 4 * MAX_VERTICES;
/// Tells the shader to use no texture.
pub const PLAIN: Vec2 = Vec2::NEG_ONE;

/// A plain shape of more physical pixels than this is worth a draw call of its own.
const LARGE_AREA: f32 = 6000.0;

/// A vertex's colour, premultiplied by its alpha. A shape makes it once for all its vertices.
#[derive(Clone, Copy)]
pub struct Paint([u8; 4]);

impl Paint {
    pub const CLEAR: Self = Self([0; 4]);

    pub fn new(color: Color, opacity: f32) -> Self {
        let alpha = color.a * opacity * 255.0;
        let byte = |part: f32| (part * alpha + 0.5) as u8;
        Self([byte(color.r), byte(color.g), byte(color.b), byte(1.0)])
    }
}

/// The triangles that share the present texture, material and scissor.
pub struct Batch {
    mesh: Mesh,
    /// The mesh's indices, which are quicker to gather in threes.
    triangles: Vec<[u16; 3]>,
    textured: Material,
    plain: Material,
    is_plain: bool,
    texture: Option<TextureId>,
    scissor: Option<Rect>,
    /// The physical pixels that the painter must keep the present shape within.
    pub crop: Option<Rect>,
    /// macroquad's units in a physical pixel.
    unit: f32,
    pub draw_calls: usize,
}

impl Batch {
    pub fn new() -> Self {
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self {
            mesh,
            triangles: Vec::new(),
            textured: materials::textured(),
            plain: materials::plain(),
            is_plain: false,
            texture: None,
            scissor: None,
            crop: None,
            unit: 1.0,
            draw_calls: 0,
        }
    }

    pub fn begin_frame(&mut self) {
        self.mesh.texture = None;
        self.texture = None;
        self.scissor = None;
        self.unit = 1.0 / window::dpi_scale();
    }

    /// Says how large the plain shape is that comes next.
    pub fn expect_plain(&mut self, area: f32) {
        if area > LARGE_AREA {
            self.switch_material(true);
        }
    }

    fn switch_material(&mut self, is_plain: bool) {
        if self.is_plain != is_plain {
            self.flush();
            self.is_plain = is_plain;
        }
    }

    pub fn bind(&mut self, texture: TextureId) {
        self.switch_material(false);
        if self.texture != Some(texture) {
            if self.texture.is_some() {
                self.flush();
            }
            self.texture = Some(texture);
            self.mesh.texture = Some(Texture2D::from_miniquad_texture(texture));
        }
    }

    /// Limits the next shape to whole physical pixels. If it `can_be_cropped` by its painter, that
    /// needs no draw call of its own.
    pub fn clip(&mut self, clip: Option<Rect>, scale: f32, can_be_cropped: bool) {
        let clip = clip.map(|clip| {
            let [left, top, right, bottom] =
                [clip.x, clip.y, clip.right(), clip.bottom()].map(|side| (side * scale).round());
            Rect::new(left, top, right - left, bottom - top)
        });
        self.crop = clip.filter(|_| can_be_cropped);
        let scissor = clip.filter(|_| !can_be_cropped);
        if self.scissor != clip && self.scissor != scissor {
            self.flush();
            self.scissor = scissor;
            gpu::clip(scissor.map(|it| (it.x as i32, it.y as i32, it.w as i32, it.h as i32)));
        }
    }

    /// Makes room for a shape, and returns the index that its first vertex will have.
    pub fn reserve(&mut self, vertices: usize) -> usize {
        if self.mesh.vertices.len() + vertices >= MAX_VERTICES
            || 3 * self.triangles.len() + 6 * vertices >= MAX_INDICES
        {
            self.flush();
        }
        self.mesh.vertices.len()
    }

    /// Adds a vertex at a physical position.
    #[inline]
    pub fn vertex(&mut self, at: Vec2, uv: Vec2, Paint(color): Paint) {
        self.mesh.vertices.push(Vertex {
            position: (at * self.unit).extend(0.0),
            uv,
            color,
            normal: Vec4::ZERO,
        });
    }

    #[inline]
    pub fn triangle(&mut self, [a, b, c]: [usize; 3]) {
        self.triangles.push([a as u16, b as u16, c as u16]);
    }

    /// Joins four vertices that are given in order around the edge.
    #[inline]
    pub fn quad(&mut self, [a, b, c, d]: [usize; 4]) {
        self.triangle([a, b, c]);
        self.triangle([a, c, d]);
    }

    pub fn flush(&mut self) {
        if !self.triangles.is_empty() {
            self.mesh.indices.extend_from_slice(self.triangles.as_flattened());
            gl_use_material(if self.is_plain { &self.plain } else { &self.textured });
            draw_mesh(&self.mesh);
            self.draw_calls += 1;
        }
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        self.triangles.clear();
    }
}
