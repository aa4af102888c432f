//! Which camera shows the world: the command line's, the settings', or the usual one for who is playing.

use twinwell_game::settings::CameraMode;
use twinwell_game::tr;

use super::Client;

/// Cameras that are chosen for now, and are not saved.
#[derive(Default)]
pub struct CameraChoice {
    /// From the command line. It holds until the player chooses another.
    pub asked: Option<CameraMode>,
    /// Where nobody plays, as in a replay.
    watching: Option<CameraMode>,
}

impl CameraChoice {
    pub fn new(asked: Option<CameraMode>) -> Self {
        Self { asked, watching: None }
    }
}

impl Client {
    pub(super) fn follow_camera_choice(&mut self) {
        let world = self.screens.world();
        let is_flat = world.round().rules().is_flat();
        let people = world.people();
        // The inspector explains one camera, and the title has no HUD to arrange.
        let needs_the_stage = self.inspector.is_some() || world.hud().is_none();
        let mode = if needs_the_stage {
            CameraMode::Arena
        } else if world.scene().has_card {
            CameraMode::Focus
        } else {
            let (chosen, usual) = match &people {
                Some(people) => (
                    *self.shared.settings.camera_mut(is_flat),
                    CameraMode::usual(is_flat, people.len()),
                ),
                None => (self.camera_choice.watching, CameraMode::Arena),
            };
            self.camera_choice.asked.or(chosen).unwrap_or(usual)
        };

        let scene = self.screens.world_mut().scene_mut();
        scene.set_people(&people.unwrap_or_default());
        scene.set_camera_mode(mode);
        scene.set_split(self.shared.settings.split_view && !needs_the_stage);
    }

    /// The camera key. In a match, the choice is saved.
    pub(super) fn next_camera(&mut self) {
        let world = self.screens.world();
        if self.inspector.is_some() || world.hud().is_none() || world.scene().has_card {
            self.shared.notices.notify(tr!("notice-camera-is-fixed"));
            return;
        }
        let is_flat = world.round().rules().is_flat();
        let mode = world.scene().camera_mode().next(is_flat);
        self.camera_choice.asked = None;
        if world.people().is_some() {
            *self.shared.settings.camera_mut(is_flat) = Some(mode);
        } else {
            self.camera_choice.watching = Some(mode);
        }
        // The pointer is about to be over another column, without having been moved there.
        self.let_go_of_piece();
        let name = CameraMode::choice_in_words(Some(mode));
        let notice = tr!("notice-camera", name = name, shows = mode.description());
        self.shared.notices.notify(notice);
    }
}
