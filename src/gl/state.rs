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
    pub const SOLID: Self = Self {
        depth: Depth::TestAndWrite,
        cull: Cull::Back,
        blend: Blend::Off,
    };
    pub const GLASS: Self = Self {
        depth: Depth::Test,
        cull: Cull::Nothing,
        blend: Blend::Premultiplied,
    };
    /// Covers the picture, whatever was there.
    pub const COVER: Self = Self {
        depth: Depth::Off,
        cull: Cull::Nothing,
        blend: Blend::Off,
    };
}

/// The inspector's changes to every state that is set, so that no pass has to know of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    /// These three are for [`State::SOLID`], which draws the cubes.
    pub always_passes_depth: bool,
    pub culls_nothing: bool,
    pub draws_lines: bool,
    /// As if the target had no depth buffer.
    pub has_no_depth: bool,
    pub front_is_clockwise: bool,
    pub glass_writes_depth: bool,
    pub always_blends: bool,
}

impl Gl {
    pub fn set_overrides(&self, overrides: Overrides) {
        self.0.overrides.set(overrides);
    }

    pub fn set_state(&self, state @ State { depth, cull, blend }: State) {
        let (api, overrides, is_solid) = (self.api(), self.0.overrides.get(), state == State::SOLID);
        // SAFETY: the context is current.
        unsafe {
            let switch = |what, on| if on { api.enable(what) } else { api.disable(what) };
            switch(glow::DEPTH_TEST, depth != Depth::Off && !overrides.has_no_depth);
            api.depth_func(if is_solid && overrides.always_passes_depth {
                glow::ALWAYS
            } else {
                glow::LEQUAL
            });
            api.depth_mask(depth == Depth::TestAndWrite || overrides.glass_writes_depth);
            switch(
                glow::CULL_FACE,
                cull != Cull::Nothing && !(is_solid && overrides.culls_nothing),
            );
            api.cull_face(glow::BACK);
            api.front_face(if overrides.front_is_clockwise {
                glow::CW
            } else {
                glow::CCW
            });
            api.polygon_mode(
                glow::FRONT_AND_BACK,
                if is_solid && overrides.draws_lines {
                    glow::LINE
                } else {
                    glow::FILL
                },
            );
            let writes = blend != Blend::Keep;
            api.color_mask(writes, writes, writes, writes);
            switch(glow::BLEND, blend == Blend::Premultiplied || overrides.always_blends);
            api.blend_equation(glow::FUNC_ADD);
            // The picture's own alpha stays 1, or a compositor would show the desktop through it.
            api.blend_func_separate(glow::ONE, glow::ONE_MINUS_SRC_ALPHA, glow::ZERO, glow::ONE);
            api.disable(glow::SCISSOR_TEST);
        }
    }
}
