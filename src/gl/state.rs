//! The fixed-function switches of a draw, as one value, so that no pass depends on the pass before it.

use glow::HasContext;

use super::Gl;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Off,
    /// Hidden by what is nearer, but hiding nothing: for see-through things.
    Test,
    TestAndWrite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cull {
    Nothing,
    /// Drops triangles that are clockwise on screen.
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Off,
    /// The colour is added, and the alpha says how much of what is behind it hides. With alpha 0 it is pure glow.
    Premultiplied,
    /// No colour is written.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub depth: Depth,
    pub cull: Cull,
    pub blend: Blend,
}

impl State {
    pub const SOLID: Self = Self { depth: Depth::TestAndWrite, cull: Cull::Back, blend: Blend::Off };
    pub const GLASS: Self = Self { depth: Depth::Test, cull: Cull::Nothing, blend: Blend::Premultiplied };
    /// Covers the picture, whatever was there.
    pub const COVER: Self = Self { depth: Depth::Off, cull: Cull::Nothing, blend: Blend::Off };
}

impl Gl {
    pub fn set_state(&self, State { depth, cull, blend }: State) {
        let api = self.api();
        // SAFETY: the context is current.
        unsafe {
            let switch = |what, on| if on { api.enable(what) } else { api.disable(what) };
            switch(glow::DEPTH_TEST, depth != Depth::Off);
            api.depth_func(glow::LEQUAL);
            api.depth_mask(depth == Depth::TestAndWrite);
            switch(glow::CULL_FACE, cull != Cull::Nothing);
            api.cull_face(glow::BACK);
            let writes = blend != Blend::Keep;
            api.color_mask(writes, writes, writes, writes);
            switch(glow::BLEND, blend == Blend::Premultiplied);
            api.blend_equation(glow::FUNC_ADD);
            // The picture's own alpha stays 1, or a compositor would show the desktop through it.
            api.blend_func_separate(glow::ONE, glow::ONE_MINUS_SRC_ALPHA, glow::ZERO, glow::ONE);
            api.disable(glow::SCISSOR_TEST);
        }
    }
}
