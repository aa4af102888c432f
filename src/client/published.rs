//! What the platform keeps doing until it is told otherwise, such as playing the music.

use twinwell_game::settings::StageName;

use super::shared::Shared;
use super::sound::Music;
use super::{Effect, WindowEffect};

#[derive(Clone, Copy)]
pub struct Published {
    pub music: Music,
    pub full_screen: bool,
    pub clipboard_keys: bool,
    pub keep_awake: bool,
}

impl Published {
    /// How every platform begins.
    pub const AT_THE_START: Self = Self {
        music: Music {
            stage: StageName::Orbit,
            gain: 0.0,
            drive: 0.0,
        },
        full_screen: false,
        clipboard_keys: true,
        keep_awake: false,
    };

    /// Tells the platform of whatever differs.
    pub fn change_to(&mut self, new: Self, shared: &mut Shared) {
        if new.music != self.music {
            shared.emit(Effect::SetMusic(new.music));
        }
        if new.full_screen != self.full_screen {
            shared.emit(WindowEffect::SetFullScreen(new.full_screen));
        }
        if new.clipboard_keys != self.clipboard_keys {
            shared.emit(WindowEffect::SetClipboardKeys(new.clipboard_keys));
        }
        if new.keep_awake != self.keep_awake {
            shared.emit(WindowEffect::KeepAwake(new.keep_awake));
        }
        *self = new;
    }
}
