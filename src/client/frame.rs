//! One picture as plain data, which the client makes and the compositor draws, on any thread.

pub use super::scene_frame::SceneFrame;

/// All that is on screen at one moment.
#[derive(Default)]
pub struct Frame {
    pub scene: SceneFrame,
    /// Flat layers, drawn over the scene in this order: the HUD and menus, then the inspector.
    /// Each index must always come from the same egui context, since the compositor keeps that context's textures.
    pub ui: Vec<UiFrame>,
}

/// The output of one egui context.
pub struct UiFrame {
    pub pixels_per_point: f32,
    pub primitives: Vec<egui::ClippedPrimitive>,
    /// Changes since the last frame. Those of a frame that is skipped must be carried into the next.
    pub textures: egui::TexturesDelta,
}

impl Drop for UiFrame {
    fn drop(&mut self) {
        // The last frame may never be drawn. egui takes a change that is dropped for a mistake, unless it is cleared.
        self.textures.clear();
    }
}
