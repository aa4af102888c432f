//! Painting the board with the mouse. A stroke keeps to the layer that it began in, if the well is volumetric.

use anyhow::Result;
use egui::accesskit::Role;
use egui::{Sense, Ui, WidgetInfo};
use glam::{Vec2, vec2};
use twinwell_game::{Paint, tr};
use twinwell_rules::{Kind, Rules, Value};

use crate::client::card::Button;
use crate::client::hud::theme::ink;
use crate::client::hud::to_egui;
use crate::client::match_view::MatchView;
use crate::client::scene::palette::GARBAGE;
use crate::client::scene::{Layout, Style};
use crate::client::world::World;

/// A stroke is followed in steps of this many points, so that a quick one leaves no gaps. A click may slip as far.
const STEP: f32 = 5.0;

pub struct Painter {
    brush: Paint,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
struct Stroke {
    paint: Paint,
    layer: i32,
    /// How far it has been followed.
    end: Vec2,
    has_painted: bool,
}

impl Default for Painter {
    fn default() -> Self {
        Self::with(Paint::Garbage)
    }
}

impl Painter {
    pub fn with(brush: Paint) -> Self {
        Self { brush, stroke: None }
    }

    /// A button for garbage, one for each piece that the rules deal, and an eraser, since a finger has no right button.
    pub fn swatches<C>(&self, rules: &Rules, style: Style, command: fn(Paint) -> C) -> Vec<Button<C>> {
        let swatch = |label: String, paint: Paint, colour| Button {
            colour: Some(ink(colour)),
            is_chosen: paint == self.brush,
            ..Button::new(label, command(paint))
        };
        let is_dealt = |kind: &&Kind| matches!(rules.value("pieces"), Some(Value::Text(letters)) if letters.contains(kind.letter()));
        let mut swatches = vec![swatch("#".into(), Paint::Garbage, GARBAGE)];
        for &kind in Kind::ALL.iter().filter(is_dealt) {
            swatches.push(swatch(
                kind.letter().into(),
                Paint::Piece(kind),
                style.piece(kind).colour,
            ));
        }
        swatches.push(Button {
            is_chosen: self.brush == Paint::Empty,
            ..Button::new("×".into(), command(Paint::Empty))
        });
        swatches
    }

    /// The left button paints and the right one erases. Outside the well, the mouse still turns the camera.
    pub fn follow_mouse(&mut self, ui: &Ui, layout: &Layout, view: &mut MatchView) -> Result<()> {
        // The inspector's view from outside has no panels.
        let Some(panel) = layout.panels.first() else {
            return Ok(());
        };
        let well = ui.interact(
            to_egui(panel.well),
            ui.make_persistent_id("canvas"),
            Sense::CLICK | Sense::DRAG,
        );
        well.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("paint-canvas")));
        let pointer = well
            .interact_pointer_pos()
            .or(well.hover_pos())
            .map(|at| vec2(at.x, at.y));
        let erases = self.brush == Paint::Empty || ui.input(|input| input.pointer.secondary_down());
        let pointed = pointer.and_then(|point| view.scene().cells_at(layout, view.round().games()[0].well(), point));
        view.scene_mut().cursor = pointed
            .filter(|_| self.stroke.is_none())
            .and_then(|pointed| pointed.free.or(pointed.cube));

        let Some(point) = pointer.filter(|_| well.is_pointer_button_down_on()) else {
            self.stroke = None;
            return Ok(());
        };
        if let Some(stroke) = self.stroke {
            return self.extend(stroke, point, layout, view);
        }
        let Some(pointed) = pointed else { return Ok(()) };
        let (paint, cell) = if erases {
            (Paint::Empty, pointed.cube.or(pointed.free))
        } else {
            (self.brush, pointed.free.or(pointed.cube))
        };
        let Some(cell) = cell else { return Ok(()) };
        let stroke = Stroke {
            paint,
            layer: cell[1],
            end: point,
            has_painted: false,
        };
        self.apply(stroke, &[cell], view)
    }

    fn extend(&mut self, stroke: Stroke, to: Vec2, layout: &Layout, view: &mut MatchView) -> Result<()> {
        let steps = (stroke.end.distance(to) / STEP) as usize;
        if steps == 0 {
            return Ok(());
        }
        // New cubes are pointed at by the surface that they will stand on, and old ones by their tops.
        let height = if stroke.paint == Paint::Empty { 1.0 } else { 0.0 };
        let mut cells = Vec::new();
        for step in 1..=steps {
            let point = stroke.end.lerp(to, step as f32 / steps as f32);
            cells.extend(view.scene().cell_in_layer(layout, stroke.layer, height, point));
        }
        self.apply(Stroke { end: to, ..stroke }, &cells, view)
    }

    fn apply(&mut self, mut stroke: Stroke, cells: &[[i32; 3]], view: &mut MatchView) -> Result<()> {
        let mut position = view.session.position();
        let rows_before = position.start.well.to_rows();
        for &cell in cells {
            position.paint(cell, stroke.paint);
        }
        if position.start.well.to_rows() != rows_before {
            if stroke.has_painted {
                view.session.amend_position(position)?;
            } else {
                view.session.set_position(position)?;
            }
            stroke.has_painted = true;
        }
        self.stroke = Some(stroke);
        Ok(())
    }
}
