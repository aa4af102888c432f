//! The buffers, textures and targets that the studio keeps from one frame to the next.

use std::collections::hash_map::{Entry, HashMap};

use anyhow::{Context, Result};
use twinwell_gl::Attribute::Floats;
use twinwell_gl::{Buffer, Gl, Target, Texture, VertexArray};
use twinwell_render::{Environment, Mesh};

use super::shapes::Shape;
use super::uniforms::{SHADOW_UNIT, SKY_UNIT, TEXTURE_UNIT};
use super::{pictures, things};
use crate::course::scene::{Filter, Scene};

const SHADOW_MAP_SIDE: u32 = 512;

pub struct Stock {
    gl: Gl,
    model: Mesh,
    shapes: HashMap<Shape, VertexArray>,
    members: Buffer,
    /// The divisor that the crowd's vertex array was made with.
    divisor: u32,
    texture: Texture,
    /// What the members and the texture were made from.
    seed: Option<u64>,
    /// It takes a while to blur, so it is made only for a shader that reads it.
    sky: Option<Environment>,
    pub shadow_map: Target,
}

impl Stock {
    pub fn new(gl: &Gl, model: Mesh) -> Result<Self> {
        Ok(Self {
            gl: gl.clone(),
            model,
            shapes: HashMap::new(),
            members: Buffer::filled(gl, "crowd", &things::crowd(None))?,
            divisor: 1,
            texture: Texture::picture(gl, "tiles", &pictures::tiles(None))?.repeating(),
            seed: None,
            sky: None,
            shadow_map: Target::depth_texture(gl, "shadow map", [SHADOW_MAP_SIDE; 2])?,
        })
    }

    /// Uploads whatever the scene needs that the driver does not hold yet, and binds the textures.
    pub fn prepare(&mut self, scene: &Scene, shapes: impl Iterator<Item = Shape>, needs_sky: bool) -> Result<()> {
        let gl = &self.gl;
        if scene.seed != self.seed || scene.streams {
            self.members.upload(&things::crowd(scene.seed));
        }
        if scene.seed != self.seed {
            self.texture = Texture::picture(gl, "tiles", &pictures::tiles(scene.seed))?.repeating();
            self.seed = scene.seed;
        }
        if scene.divisor != self.divisor {
            self.shapes.remove(&Shape::Crowd);
            self.divisor = scene.divisor;
        }
        for shape in shapes {
            if let Entry::Vacant(entry) = self.shapes.entry(shape) {
                let mut vertex_array = shape.upload(gl, &self.model)?;
                if shape == Shape::Crowd {
                    // ANCHOR: divisor
                    let attributes = [Floats(4), Floats(3), Floats(4)];
                    vertex_array = vertex_array.with_divisor(scene.divisor, &self.members, &attributes)?;
                    // ANCHOR_END: divisor
                }
                entry.insert(vertex_array);
            }
        }
        if needs_sky && self.sky.is_none() {
            self.sky = Some(Environment::from_fn(gl, pictures::sky)?);
        }

        self.texture.set_filter(match scene.filter {
            Filter::Nearest => twinwell_gl::Filter::Nearest,
            Filter::Bilinear => twinwell_gl::Filter::Bilinear,
            Filter::Trilinear => twinwell_gl::Filter::Trilinear,
        })?;
        self.texture.bind(TEXTURE_UNIT);
        self.shadow_map.bind_texture(SHADOW_UNIT)?;
        if let Some(sky) = &self.sky {
            sky.bind(SKY_UNIT);
        }
        Ok(())
    }

    pub fn shape(&self, shape: Shape) -> Result<&VertexArray> {
        self.shapes
            .get(&shape)
            .with_context(|| format!("{shape:?} has not been uploaded"))
    }
}

// ANCHOR: targets
/// The pictures that a frame passes through.
pub struct Targets {
    /// What the scene is drawn into: 16-bit floats, depth and stencil, perhaps with several samples to a pixel.
    pub scene: Target,
    /// The same with each pixel's samples averaged, in a texture that `post.frag` can read.
    pub resolved: Target,
    /// What `post.frag` writes, with 8 bits to a channel.
    pub finished: Target,
}

impl Targets {
    pub fn new(gl: &Gl, size: [u32; 2], samples: u32) -> Result<Self> {
        Ok(Self {
            scene: Target::float_offscreen(gl, size, samples)?.with_stencil_buffer()?,
            resolved: Target::float_texture(gl, "resolved", size)?,
            finished: Target::colour_texture(gl, "finished", size)?,
        })
    }
}
// ANCHOR_END: targets
