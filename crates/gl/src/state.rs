//! The fixed-function switches of a draw, as one value, so that no pass depends on the pass before it.

use glow::HasContext;

use crate::{Error, Gl};

/// Which pixels pass the depth test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DepthTest {
    /// The depth buffer is neither read nor written.
    Off,
    /// All of them. Depth can still be written.
    Always,
    /// Those that are no further away than what is there.
    LessOrEqual,
}

/// Which triangles are dropped before they are shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cull {
    /// None.
    Nothing,
    /// Those that show their backs.
    Back,
}

/// The way that a triangle's corners go round on screen when it shows its front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winding {
    /// OpenGL's default.
    CounterClockwise,
    /// The other way.
    Clockwise,
}

/// How a pixel's colour joins what is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blend {
    /// It replaces it.
    Off,
    /// The colour is added, and the alpha says how much of what is behind it hides. With alpha 0 it is pure glow.
    Premultiplied,
}

/// What a draw does with the stencil buffer, which holds a number for each pixel.
/// It has no effect unless the target [has one](crate::Target::with_stencil_buffer).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stencil {
    /// It is neither read nor written.
    Off,
    /// Each pixel that the triangles cover gets this number, even where the depth test fails.
    Write(u8),
    /// Only pixels that hold this number are drawn.
    Equal(u8),
    /// Only pixels that hold another number are drawn.
    NotEqual(u8),
}

/// All the switches of a draw. Start from one of the constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// Which pixels pass the depth test.
    pub depth_test: DepthTest,
    /// Whether those that pass write their depth.
    pub writes_depth: bool,
    /// Whether they write their colour.
    pub writes_colour: bool,
    /// How that colour joins what is there.
    pub blend: Blend,
    /// Which triangles are dropped.
    pub cull: Cull,
    /// Which side of a triangle is its front.
    pub front_face: Winding,
    /// Whether only the triangles' edges are drawn. OpenGL ES and WebGL cannot do that.
    pub wireframe: bool,
    /// What it does with the stencil buffer.
    pub stencil: Stencil,
}

impl State {
    /// For opaque, closed things.
    pub const SOLID: Self = Self {
        depth_test: DepthTest::LessOrEqual,
        writes_depth: true,
        writes_colour: true,
        blend: Blend::Off,
        cull: Cull::Back,
        front_face: Winding::CounterClockwise,
        wireframe: false,
        stencil: Stencil::Off,
    };
    /// For see-through things, which are hidden by what is nearer but hide nothing.
    pub const GLASS: Self = Self {
        writes_depth: false,
        blend: Blend::Premultiplied,
        cull: Cull::Nothing,
        ..Self::SOLID
    };
    /// Covers the picture, whatever was there.
    pub const COVER: Self = Self {
        depth_test: DepthTest::Off,
        blend: Blend::Off,
        ..Self::GLASS
    };

    /// The same with another depth test.
    pub const fn with_depth_test(self, depth_test: DepthTest) -> Self {
        Self { depth_test, ..self }
    }

    /// The same with other culling.
    pub const fn with_cull(self, cull: Cull) -> Self {
        Self { cull, ..self }
    }

    /// The same with other blending.
    pub const fn with_blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// The same with another use of the stencil buffer.
    pub const fn with_stencil(self, stencil: Stencil) -> Self {
        Self { stencil, ..self }
    }

    /// The same, writing no colour.
    pub const fn depth_only(self) -> Self {
        Self {
            writes_colour: false,
            ..self
        }
    }
}

impl Gl {
    /// Sets every switch for the draws that follow. Fails only for a wireframe on a context that has none.
    pub fn set_state(&self, state: State) -> Result<(), Error> {
        if state.wireframe && self.driver().embedded {
            return Err(Error::Unsupported("wireframe mode"));
        }
        self.apply_state(state);
        Ok(())
    }

    pub(crate) fn apply_state(&self, state: State) {
        let api = self.api();
        let depth_function = if state.depth_test == DepthTest::Always {
            glow::ALWAYS
        } else {
            glow::LEQUAL
        };
        let front_face = if state.front_face == Winding::Clockwise {
            glow::CW
        } else {
            glow::CCW
        };
        let polygon_mode = if state.wireframe { glow::LINE } else { glow::FILL };
        let (stencil_function, stencil_number, stencil_operation) = match state.stencil {
            Stencil::Off => (glow::ALWAYS, 0, glow::KEEP),
            Stencil::Write(number) => (glow::ALWAYS, number, glow::REPLACE),
            Stencil::Equal(number) => (glow::EQUAL, number, glow::KEEP),
            Stencil::NotEqual(number) => (glow::NOTEQUAL, number, glow::KEEP),
        };
        let colour = state.writes_colour;
        // SAFETY: the context is current, and only a desktop context is given a polygon mode.
        unsafe {
            let switch = |capability, on| {
                if on {
                    api.enable(capability)
                } else {
                    api.disable(capability)
                }
            };
            switch(glow::DEPTH_TEST, state.depth_test != DepthTest::Off);
            api.depth_func(depth_function);
            api.depth_mask(state.writes_depth);

            switch(glow::STENCIL_TEST, state.stencil != Stencil::Off);
            if state.stencil != Stencil::Off {
                api.stencil_func(stencil_function, stencil_number.into(), 0xff);
                api.stencil_op(glow::KEEP, stencil_operation, stencil_operation);
            }

            switch(glow::CULL_FACE, state.cull == Cull::Back);
            api.cull_face(glow::BACK);
            api.front_face(front_face);
            if !self.driver().embedded {
                api.polygon_mode(glow::FRONT_AND_BACK, polygon_mode);
            }

            api.color_mask(colour, colour, colour, colour);
            switch(glow::BLEND, state.blend == Blend::Premultiplied);
            api.blend_equation(glow::FUNC_ADD);
            // A picture whose alpha is 1 keeps it, so the desktop never shows through a window.
            api.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
            api.disable(glow::SCISSOR_TEST);
        }
    }
}
