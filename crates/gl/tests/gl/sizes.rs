//! A bad size is an error, and never reaches the driver.

use twinwell_gl::glam::{UVec3, uvec3};
use twinwell_gl::image::RgbaImage;
use twinwell_gl::{Buffer, Error, Gl, Target, Texture, TextureUnit};

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_side_of_nothing_or_past_the_limit_is_refused_with_the_limit() {
    let gl = Gl::headless().unwrap();
    let longest = gl.driver().longest_side;
    for size in [[0, 8], [8, 0], [longest + 1, 8], [u32::MAX; 2]] {
        let targets = [
            Target::offscreen(&gl, size, 0),
            Target::colour_texture(&gl, "colour", size),
            Target::shadow_map(&gl, "depth", size),
            Target::window(&gl, size),
        ];
        for target in targets {
            assert_eq!(
                target.err(),
                Some(Error::Size {
                    what: "a picture",
                    size: size.into(),
                    longest
                })
            );
        }
    }
    for size in [uvec3(1, 0, 1), UVec3::MAX] {
        assert!(matches!(Texture::volume(&gl, "volume", size), Err(Error::Size { .. })));
    }
    for (width, height) in [(0, 0), (4, 0), (4, 6), (1, 100_000)] {
        assert!(
            Texture::tiles(&gl, "tiles", &RgbaImage::new(width, height)).is_err(),
            "{width}x{height}"
        );
    }
    assert!(matches!(
        Texture::picture(&gl, "picture", &RgbaImage::new(0, 3)),
        Err(Error::Size { .. })
    ));
    assert_eq!(gl.counters().objects, 0);
    gl.check().unwrap();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_block_must_lie_in_its_volume_and_be_filled() {
    let gl = Gl::headless().unwrap();
    let volume = Texture::volume(&gl, "volume", UVec3::splat(2)).unwrap();
    volume.write_block(UVec3::ZERO, UVec3::splat(2), &[0; 8]).unwrap();
    let refusal = |corner, size, words: &[u32]| volume.write_block(corner, size, words).unwrap_err().to_string();
    assert!(refusal(UVec3::ZERO, UVec3::splat(2), &[0; 7]).contains("7 words do not fill"));
    assert!(refusal(UVec3::X, UVec3::splat(2), &[0; 8]).contains("leaves the texture"));
    assert!(refusal(UVec3::MAX, UVec3::MAX, &[]).contains("leaves the texture"));
    gl.check().unwrap();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_target_says_what_it_cannot_do_and_averages_its_samples_when_read() {
    let gl = Gl::headless().unwrap();
    let multisampled = Target::offscreen(&gl, [5, 3], u32::MAX).unwrap();
    multisampled.clear(Some([0.0, 1.0, 0.0]));
    assert!(
        multisampled
            .read()
            .unwrap()
            .pixels()
            .all(|pixel| pixel.0 == [0, 255, 0])
    );

    assert!(
        multisampled
            .resolve_into(&Target::offscreen(&gl, [5, 4], 0).unwrap())
            .is_err()
    );
    assert!(multisampled.bind_texture(TextureUnit(0)).is_err());
    assert!(Target::shadow_map(&gl, "depth", [2, 2]).unwrap().read().is_err());
    gl.check().unwrap();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn any_label_and_an_empty_buffer_are_accepted() {
    let gl = Gl::headless().unwrap();
    for label in [String::new(), "é".repeat(5000)] {
        assert!(
            Buffer::filled::<u8>(&gl, &label, &[])
                .unwrap()
                .read()
                .unwrap()
                .is_empty()
        );
    }
    gl.check().unwrap();
}
