//! Parsers for the flags that choose among named settings, with their help.

use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use twinwell_game::settings::CameraMode;
use twinwell_render::{DebugView, Fault, Feature, Quality, UnknownName};

pub fn quality() -> impl TypedValueParser<Value = Quality> {
    one_of(
        Quality::ALL
            .iter()
            .map(|&quality| with_help(quality.name(), quality_help(quality))),
    )
}

pub fn camera() -> impl TypedValueParser<Value = CameraMode> {
    let values = CameraMode::ALL.map(|mode| PossibleValue::new(mode.name()).help(mode.description()));
    PossibleValuesParser::new(values).try_map(|name| {
        let mut modes = CameraMode::ALL.into_iter();
        modes
            .find(|mode| mode.name().eq_ignore_ascii_case(&name))
            .ok_or("there is no such camera")
    })
}

pub fn debug_view() -> impl TypedValueParser<Value = DebugView> {
    one_of(
        DebugView::ALL
            .iter()
            .map(|&view| with_help(view.name(), view_help(view))),
    )
}

pub fn feature() -> impl TypedValueParser<Value = Feature> {
    one_of(Feature::ALL.iter().map(|feature| PossibleValue::new(feature.name())))
}

pub fn fault() -> impl TypedValueParser<Value = Fault> {
    one_of(Fault::ALL.iter().map(|fault| PossibleValue::new(fault.name())))
}

fn one_of<T>(values: impl Iterator<Item = PossibleValue>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = UnknownName> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(values).try_map(|name| name.parse::<T>())
}

fn with_help(name: &'static str, help: Option<&'static str>) -> PossibleValue {
    match help {
        Some(help) => PossibleValue::new(name).help(help),
        None => PossibleValue::new(name),
    }
}

fn quality_help(quality: Quality) -> Option<&'static str> {
    match quality {
        Quality::Low => Some("Straight to the window, with no shadow map: for software OpenGL"),
        Quality::Medium => Some("4x multisampling and soft shadows"),
        Quality::High => Some("8x multisampling, finer shadows and bloom"),
        _ => None,
    }
}

fn view_help(view: DebugView) -> Option<&'static str> {
    match view {
        DebugView::Shaded => Some("The game as it is played"),
        DebugView::Normals => Some("Each face's normal in the world: x is red, y green and z blue"),
        DebugView::Depth => Some("The depth buffer: nearer is brighter, with a band for each hundredth"),
        DebugView::Overdraw => Some("How often each pixel is shaded: from dark red, once, to white"),
        DebugView::Wireframe => Some("The cubes' triangles"),
        DebugView::Instances => Some("A colour for each instance"),
        DebugView::Uv => Some("Texture coordinates: u is red and v green"),
        DebugView::ShadowMap => Some("The depths that the lamp sees"),
        _ => None,
    }
}
