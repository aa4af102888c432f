//! One context to a thread, whoever made it, and of either kind.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{CStr, c_void};
use std::sync::Arc;

use glow::HasContext;
use glutin::api::egl::context::PossiblyCurrentContext;
use glutin::api::egl::device::Device;
use glutin::api::egl::display::Display;
use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::display::GlDisplay;
use twinwell_gl::image::RgbaImage;
use twinwell_gl::{Buffer, Error, Gl, PendingWindow, State, Target, Texture, TextureUnit, Timer, glow};

use crate::{RED, colour_after, cover, red_program};

/// A context made without this crate, and current on this thread.
fn foreign_context() -> (Display, PossiblyCurrentContext) {
    let template = ConfigTemplateBuilder::new()
        .with_surface_type(ConfigSurfaceTypes::empty())
        .with_api(Api::OPENGL);
    let attributes = ContextAttributesBuilder::new().with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))));
    let device = Device::query_devices().unwrap().last().unwrap();
    // SAFETY: no native display or window handle is passed.
    unsafe {
        let display = Display::with_device(&device, None).unwrap();
        let config = display.find_configs(template.build()).unwrap().next().unwrap();
        let context = display.create_context(&config, &attributes.build(None)).unwrap();
        (display, context.make_current_surfaceless().unwrap())
    }
}

fn draws_red(gl: &Gl) -> bool {
    colour_after(gl, || cover(gl).draw(&red_program(gl)).unwrap()) == RED
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_second_context_is_refused_until_the_last_object_of_the_first_is_gone() {
    let gl = Gl::headless().unwrap();
    let buffer = Buffer::filled(&gl, "kept", &[1_u8, 2, 3]).unwrap();
    assert_eq!(Gl::headless().err(), Some(Error::ContextInUse));
    assert!(draws_red(&gl));

    drop(gl);
    assert_eq!(Gl::headless_es().err(), Some(Error::ContextInUse));
    assert_eq!(buffer.read().unwrap(), [1, 2, 3]);

    drop(buffer);
    assert!(draws_red(&Gl::headless().unwrap()));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn another_thread_has_a_context_of_its_own() {
    let gl = Gl::headless().unwrap();
    assert!(
        std::thread::spawn(|| draws_red(&Gl::headless().unwrap()))
            .join()
            .unwrap()
    );
    assert!(draws_red(&gl));
}

/// A window that is not yet current can go to a render thread.
const _: fn(PendingWindow) -> Box<dyn Send> = |pending| Box::new(pending);

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn someone_elses_glow_context_draws_and_counts_as_the_threads_one() {
    let (display, context) = foreign_context();
    // SAFETY: the context is current, and stays so for as long as the `Gl` owns it.
    let gl = unsafe {
        let api = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
        Gl::from_glow(Arc::new(api), context).unwrap()
    };
    assert_eq!(Gl::headless().err(), Some(Error::ContextInUse));
    assert!(draws_red(&gl));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_timer_is_read_on_a_driver_that_has_only_the_names_of_opengl_3_3() {
    let (display, context) = foreign_context();
    let loader = |name: &CStr| -> *const c_void {
        let text = name.to_string_lossy();
        let is_hidden = text.ends_with("EXT") || text.starts_with("glGetQueryBufferObject");
        if is_hidden {
            std::ptr::null()
        } else {
            display.get_proc_address(name)
        }
    };
    // SAFETY: the context is current, and stays so for as long as the `Gl` owns it.
    let gl = unsafe { Gl::from_loader(loader, context) }.unwrap();
    let timer = Timer::new(&gl).unwrap();
    assert!(timer.elapsed().is_zero());
    let colour = colour_after(&gl, || timer.time(|| cover(&gl).draw(&red_program(&gl)).unwrap()));
    assert_eq!(colour, RED);
    assert!(!timer.elapsed().is_zero());
    gl.check().unwrap();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn opengl_es_draws_from_the_same_source_and_says_what_it_lacks() {
    let gl = Gl::headless_es().unwrap();
    assert!(gl.driver().embedded && draws_red(&gl));
    assert_eq!(
        Buffer::filled(&gl, "bytes", &[4_u8, 5]).unwrap().read().unwrap(),
        [4, 5]
    );

    let mut lines = State::SOLID;
    lines.wireframe = true;
    assert_eq!(gl.set_state(lines), Err(Error::Unsupported("wireframe mode")));
    assert_eq!(Timer::new(&gl).err(), Some(Error::Unsupported("timer queries")));
    gl.check().unwrap();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_object_frees_itself() {
    let gl = Gl::headless().unwrap();
    let objects = (
        cover(&gl),
        red_program(&gl),
        Texture::picture(&gl, "picture", &RgbaImage::new(4, 2)).unwrap(),
        Target::offscreen(&gl, [8, 8], 4).unwrap(),
        Target::shadow_map(&gl, "depth", [8, 8]).unwrap(),
    );
    assert_eq!(
        (gl.counters().objects, gl.objects_in_driver()),
        (9, 8),
        "the driver is not asked about vertex arrays"
    );
    drop(objects);
    assert_eq!(
        (gl.counters().objects, gl.counters().held_bytes, gl.objects_in_driver()),
        (0, 0, 0)
    );
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_target_for_which_there_is_no_memory_is_refused_and_leaves_no_error_behind() {
    thread_local!(static FLAGGED: Cell<u32> = const { Cell::new(glow::NO_ERROR) });
    extern "system" fn get_error() -> u32 {
        FLAGGED.replace(glow::NO_ERROR)
    }
    let (display, context) = foreign_context();
    let loader = |name: &CStr| match name.to_bytes() {
        b"glGetError" => get_error as *const c_void,
        _ => display.get_proc_address(name),
    };
    // SAFETY: the context is current while the `Gl` owns it, and `get_error` has the signature of `glGetError`.
    let gl = unsafe { Gl::from_loader(loader, context) }.unwrap();

    FLAGGED.set(glow::OUT_OF_MEMORY);
    let refusal = Error::Refused("to give memory for a picture of 8x4".into());
    assert_eq!(Target::offscreen(&gl, [8, 4], 4).err(), Some(refusal));
    assert_eq!(gl.check(), Ok(()));

    // Someone else's mistake is neither blamed on the target nor lost.
    FLAGGED.set(glow::INVALID_ENUM);
    assert!(Target::offscreen(&gl, [8, 4], 4).is_ok());
    assert!(gl.check().is_err());
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn samples_are_averaged_only_into_the_format_that_they_have() {
    let gl = Gl::headless().unwrap();
    let multisampled = Target::offscreen(&gl, [3, 3], 4).unwrap();
    multisampled.clear(Some([1.0, 0.0, 0.0]));
    let alike = Target::colour_texture(&gl, "alike", [3, 3]).unwrap();
    alike.bind_texture(TextureUnit(0)).unwrap();
    // SAFETY: this only asks about the bound texture.
    let format = unsafe {
        gl.glow()
            .get_tex_level_parameter_i32(glow::TEXTURE_2D, 0, glow::TEXTURE_INTERNAL_FORMAT)
    };
    assert_eq!(format as u32, glow::RGBA8);

    // What the driver last read from tells whether the samples went straight to the target.
    let unlike = Target::window_texture(&gl, "unlike", [3, 3]).unwrap();
    // SAFETY: this only asks about a binding.
    let source = || unsafe { gl.glow().get_parameter_i32(glow::READ_FRAMEBUFFER_BINDING) };
    multisampled.bind();
    let own_name = source();
    for (target, is_direct) in [(alike, true), (unlike, false)] {
        multisampled.resolve_into(&target).unwrap();
        assert_eq!(source() == own_name, is_direct);
        assert_eq!(target.read().unwrap().get_pixel(1, 1).0, RED);
    }
    gl.check().unwrap();
}
