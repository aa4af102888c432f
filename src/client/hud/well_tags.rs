//! The tags on a person's well: that it is theirs, Best fit's choice, what a drop would bury, and what the X-ray has found.

use glam::vec2;
use twinwell_game::holes::count_cells;
use twinwell_game::tr;
use twinwell_rules::Game;

use super::Pen;
use super::tag::{self, Tag};
use super::theme::{INK, ink};
use crate::client::scene::palette::{PLAYERS, WARNING};
use crate::client::scene::{Panel, Scene, buried_holes, new_holes, project};

/// A tag stands this many cubes over the ghost's middle.
const REACH_CUBES: f32 = 1.9;
/// From the bottom of the room to the middle of the lowest tag, which lies on the pedestal.
const FOOT_DROP: f32 = 4.0;
const OPENING_SCALE: f32 = 3.0;
const GAP: f32 = 3.0;

/// Those at the well's foot stand one over another, so none hides another.
pub fn draw(
    pen: &Pen,
    panel: &Panel,
    player: usize,
    scene: &Scene,
    game: &Game,
    is_own: bool,
    fit_rank: Option<(usize, usize)>,
) {
    let mut at_foot = Vec::new();
    if is_own {
        let tag = Tag::new(tr!("tag-you"), ink(PLAYERS[player]));
        // Through the countdown it is large, and in the empty well.
        if game.time_ms() == 0 {
            tag.draw(pen, panel.well.centre(), panel.room, OPENING_SCALE);
        } else {
            at_foot.push(tag);
        }
    }
    if let Some((place, count)) = fit_rank {
        at_foot.push(Tag::new(tr!("tag-best-fit", place = place, count = count), INK));
    }
    if let Some(tag) = holes_tag(scene, player, game) {
        // From overhead, the piece and its arrows are in front of the ghost.
        if scene.has_x_ray(player) || scene.orbit(player).overhead() > 0.5 {
            at_foot.push(tag);
        } else {
            draw_over_ghost(pen, &tag, panel, player, scene, game);
        }
    }

    let scale = panel.text_scale;
    let mut centre = vec2(
        panel.well.centre().x,
        panel.well.max.y.min(panel.room.max.y) + FOOT_DROP,
    );
    for tag in at_foot {
        tag.draw(pen, centre, panel.room, scale);
        centre.y -= (tag::HEIGHT + GAP) * scale;
    }
}

fn holes_tag(scene: &Scene, player: usize, game: &Game) -> Option<Tag> {
    if game.rules().is_flat() {
        return None;
    }
    let tag = if scene.has_x_ray(player) {
        match count_cells(&buried_holes(game.well())) {
            0 => Tag::new(tr!("tag-x-ray-clean"), INK),
            holes => Tag::new(tr!("tag-x-ray", holes = holes), INK),
        }
    } else {
        match count_cells(&new_holes(game)) {
            0 => return None,
            holes => Tag::new(tr!("tag-buries", holes = holes), ink(WARNING)),
        }
    };
    Some(Tag {
        has_hole_mark: true,
        ..tag
    })
}

fn draw_over_ghost(pen: &Pen, tag: &Tag, panel: &Panel, player: usize, scene: &Scene, game: &Game) {
    let Some(ghost) = game.ghost() else { return };
    let middle = scene.centroid_of(player, &ghost);
    let cube_px = panel.camera.focal_px() / panel.camera.eye().distance(middle);
    let mut centre = (project(&panel.camera, middle) - vec2(0.0, REACH_CUBES * cube_px)) * pen.pixel();
    centre.y = centre.y.max(panel.room.min.y + tag::HEIGHT * panel.text_scale);
    tag.draw(pen, centre, panel.room, panel.text_scale);
}
