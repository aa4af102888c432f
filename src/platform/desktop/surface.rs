//! The window and what draws into it, kept in line with the shell's wishes.

use anyhow::Result;
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Theme, Window};

use super::Options;
use crate::compositor::Assets;
use crate::compositor::Compositor;
use crate::gl::GlWindow;
use crate::render::{Quality, RenderSettings};
use crate::shell::Shell;

pub struct Surface {
    /// Before the window, so that its GL objects go first.
    screen: Option<Compositor>,
    /// Whether the workbench has to be read again.
    pub has_new_files: bool,
    pub window: GlWindow,
    ui: [crate::client::ui_layer::UiLayer; 2],
    full_screen: bool,
    takes_text: bool,
}

impl Surface {
    pub fn open(event_loop: &ActiveEventLoop, options: &Options) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title("Twinwell")
            .with_window_icon(icon());
        let attributes = attributes
            .with_theme(Some(Theme::Dark))
            .with_inner_size(LogicalSize::<u32>::from(options.size));
        // By this name a desktop finds the entry, and on Wayland the icon. It serves X11 too.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "twinwell", "twinwell");
        Ok(Self {
            screen: None,
            has_new_files: options.workbench.shaders.is_some() || options.workbench.textures.is_some(),
            window: GlWindow::create(event_loop, attributes)?.make_current()?,
            ui: [(); 2].map(|()| crate::client::ui_layer::UiLayer::new()),
            full_screen: false,
            takes_text: false,
        })
    }

    pub fn follow(&mut self, shell: &Shell) {
        let window = self.window.window();
        if std::mem::replace(&mut self.full_screen, shell.settings().full_screen) != self.full_screen {
            window.set_fullscreen(self.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        // Outside a text field, an input method would swallow the game's keys.
        if std::mem::replace(&mut self.takes_text, shell.wants_text()) != self.takes_text {
            window.set_ime_allowed(self.takes_text);
        }
    }

    pub fn draw(&mut self, shell: &mut Shell, options: &Options) -> Result<()> {
        let (gl, Some(target)) = (self.window.gl(), self.window.back_buffer()) else {
            return Ok(());
        };
        let chosen = options.quality.or(shell.settings().quality.name().parse().ok());
        let quality = chosen.unwrap_or_else(|| Quality::suited_to(gl.driver()));
        let recipe = RenderSettings::new(options.strategy, quality);
        let screen = match &mut self.screen {
            Some(screen) => screen,
            none => none.insert(Compositor::new(gl, recipe.clone(), Assets::default())?),
        };
        screen.settings = recipe;
        if std::mem::take(&mut self.has_new_files) {
            screen.offer(options.workbench.load());
        }
        let before = screen.error().map(String::from);
        shell.draw(screen, &mut self.ui, &target)?;
        // A complaint is found in the middle of a frame, so it takes another to show it.
        if let Some(complaint) = screen
            .error()
            .map(String::from)
            .filter(|complaint| before.as_ref() != Some(complaint))
        {
            log::warn!("{complaint}");
            shell.draw(screen, &mut self.ui, &target)?;
        }
        if std::mem::take(&mut shell.wants_screenshot) {
            shell.save_screenshot(&target.read()?);
        }
        Ok(self.window.swap()?)
    }
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(include_bytes!("../../../textures/icon.png"))
        .ok()?
        .into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}
