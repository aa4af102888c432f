//! What `twinwell render` draws, against the reference pictures in `tests/pictures`.
//!
//! The references were drawn on Mesa 22.3's llvmpipe. When the look changes on purpose, draw the
//! picture again with the command that its failing test prints, look at the result, and commit it with the change.

use std::path::PathBuf;

use image::{Rgb, RgbImage};

use crate::sandbox::Sandbox;

const SIZE: &str = "320x180";

/// Drivers differ in how they filter textures and which pixels an edge covers, so pictures are compared by the mean
/// colours of square blocks, this many pixels wide.
const BLOCK: u32 = 4;
/// A block differs if a channel of its mean colour is off by more than this, out of 255.
const BLOCK_TOLERANCE: f64 = 16.0;
/// Of 3,600 blocks, this many may differ. One piece in a flat well covers about as many.
const MOST_DIFFERING_BLOCKS: usize = 12;
/// The mean error over all blocks may be this much. It catches a small change to the whole picture, such as its gamma.
const MEAN_TOLERANCE: f64 = 2.0;

struct Reference {
    name: &'static str,
    replay: &'static str,
    flags: &'static str,
}

const FLAT_LOW_HUD: Reference = Reference {
    name: "flat-low-hud",
    replay: "modern-items",
    flags: "--at 25000 --quality low",
};
const FLAT_HIGH: Reference = Reference {
    name: "flat-high",
    replay: "modern-versus",
    flags: "--at 28000 --quality high --no-hud",
};
const VOLUMETRIC_LOW: Reference = Reference {
    name: "volumetric-low",
    replay: "deep-versus",
    flags: "--at 45000 --quality low --no-hud",
};
const VOLUMETRIC_MEDIUM: Reference = Reference {
    name: "volumetric-medium",
    replay: "pit-marathon",
    flags: "--at 60000 --quality medium --no-hud",
};
const VOLUMETRIC_HIGH_HUD: Reference = Reference {
    name: "volumetric-high-hud",
    replay: "deep-versus",
    flags: "--at 45000 --quality high",
};
const VOLUMETRIC_NORMALS: Reference = Reference {
    name: "volumetric-normals",
    replay: "deep-versus",
    flags: "--at 45000 --quality low --no-hud --view normals",
};
const ALL: [Reference; 6] = [
    FLAT_LOW_HUD,
    FLAT_HIGH,
    VOLUMETRIC_LOW,
    VOLUMETRIC_MEDIUM,
    VOLUMETRIC_HIGH_HUD,
    VOLUMETRIC_NORMALS,
];

fn in_repository(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Reference {
    fn load(&self) -> RgbImage {
        let path = in_repository(&format!("tests/pictures/{}.png", self.name));
        image::open(path).unwrap().into_rgb8()
    }

    fn assert_is_drawn(&self) {
        let Self { name, replay, flags } = self;
        let replay = format!("tests/fixtures/v1/replays/{replay}.json");
        let sandbox = Sandbox::new();
        sandbox.write("replay.json", std::fs::read(in_repository(&replay)).unwrap());
        sandbox.run(&format!("render replay.json --size {SIZE} {flags} -o out.png"));
        let drawn = image::open(sandbox.path("out.png")).unwrap().into_rgb8();

        let difference = Difference::between(&self.load(), &drawn);
        println!("{name}: {difference:?}");
        assert!(
            difference.is_tolerable(),
            "{name} has changed. To see how, or to renew it:\n\
             cargo run -- render {replay} --size {SIZE} {flags} -o tests/pictures/{name}.png"
        );
    }
}

#[derive(Debug)]
struct Difference {
    differing_blocks: usize,
    mean_error: f64,
}

impl Difference {
    fn between(reference: &RgbImage, drawn: &RgbImage) -> Self {
        assert_eq!(reference.dimensions(), drawn.dimensions());
        let mut errors = Vec::new();
        for top in (0..reference.height()).step_by(BLOCK as usize) {
            for left in (0..reference.width()).step_by(BLOCK as usize) {
                let wanted = block_colour(reference, left, top);
                let got = block_colour(drawn, left, top);
                let channel_errors = (0..3).map(|channel| (wanted[channel] - got[channel]).abs());
                errors.push(channel_errors.fold(0.0, f64::max));
            }
        }
        Self {
            differing_blocks: errors.iter().filter(|&&error| error > BLOCK_TOLERANCE).count(),
            mean_error: errors.iter().sum::<f64>() / errors.len() as f64,
        }
    }

    fn is_tolerable(&self) -> bool {
        self.differing_blocks <= MOST_DIFFERING_BLOCKS && self.mean_error <= MEAN_TOLERANCE
    }
}

fn block_colour(picture: &RgbImage, left: u32, top: u32) -> [f64; 3] {
    let mut sums = [0.0; 3];
    for y in top..top + BLOCK {
        for x in left..left + BLOCK {
            for (sum, value) in sums.iter_mut().zip(picture.get_pixel(x, y).0) {
                *sum += f64::from(value);
            }
        }
    }
    sums.map(|sum| sum / f64::from(BLOCK * BLOCK))
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn flat_wells_look_as_they_did() {
    FLAT_LOW_HUD.assert_is_drawn();
    FLAT_HIGH.assert_is_drawn();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn volumetric_wells_look_as_they_did_in_every_tier() {
    VOLUMETRIC_LOW.assert_is_drawn();
    VOLUMETRIC_MEDIUM.assert_is_drawn();
    VOLUMETRIC_HIGH_HUD.assert_is_drawn();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_view_of_normals_looks_as_it_did() {
    VOLUMETRIC_NORMALS.assert_is_drawn();
}

/// Whether each reference would still pass with every pixel changed by `change`, which is given its x.
fn assert_tolerated(is_tolerated: bool, what: &str, change: impl Fn(u32, [u8; 3]) -> [u8; 3]) {
    for reference in ALL {
        let picture = reference.load();
        let changed = RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
            Rgb(change(x, picture.get_pixel(x, y).0))
        });
        let difference = Difference::between(&picture, &changed);
        assert_eq!(
            difference.is_tolerable(),
            is_tolerated,
            "{} with {what}: {difference:?}",
            reference.name
        );
    }
}

/// The cubes are vivid, and what is behind them is dark.
fn is_a_cube(colour: [u8; 3]) -> bool {
    let [red, green, blue] = colour;
    red.max(green).max(blue) - red.min(green).min(blue) > 70
}

#[test]
fn the_comparison_refuses_a_black_frame_a_missing_well_and_a_wrong_colour() {
    const BACKDROP: [u8; 3] = [20, 24, 40];
    assert_tolerated(false, "a black frame", |_, _| [0; 3]);
    assert_tolerated(false, "no cubes in the right well", |x, colour| {
        if x >= 160 && is_a_cube(colour) {
            BACKDROP
        } else {
            colour
        }
    });
    assert_tolerated(false, "the cubes' red and blue swapped", |_, [red, green, blue]| {
        if is_a_cube([red, green, blue]) {
            [blue, green, red]
        } else {
            [red, green, blue]
        }
    });
    assert_tolerated(false, "a tenth less light", |_, colour| {
        colour.map(|value| value - value / 10)
    });
}

#[test]
fn the_comparison_allows_rounding_and_noise() {
    assert_tolerated(true, "other rounding", |_, colour| {
        colour.map(|value| value.saturating_add(1))
    });
    assert_tolerated(true, "noise between neighbours", |x, colour| {
        let noise = if x % 2 == 0 { 3 } else { -3 };
        colour.map(|value| value.saturating_add_signed(noise))
    });
}
