//! Parsers for the flags that choose among named settings, with their help.

use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use twinwell_game::settings::{CameraMode, CubeMaterial, StageName};
use twinwell_render::{DebugView, Fault, Feature, Quality, UnknownName};

pub fn quality() -> impl TypedValueParser<Value = Quality> {
    one_of(
        Quality::ALL
            .iter()
            .map(|&quality| with_help(quality.name(), quality_help(quality))),
    )
}

pub fn camera() -> impl TypedValueParser<Value = CameraMode> {
    described(&CameraMode::ALL, CameraMode::name, CameraMode::description)
}

pub fn stage() -> impl TypedValueParser<Value = StageName> {
    described(&StageName::ALL, StageName::name, StageName::description)
}

pub fn material() -> impl TypedValueParser<Value = CubeMaterial> {
    described(&CubeMaterial::ALL, CubeMaterial::name, CubeMaterial::description)
}

fn described<T: Copy + Send + Sync, Text: Into<String>>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    description: fn(T) -> Text,
) -> impl TypedValueParser<Value = T> {
    let values = all
        .iter()
        .map(|&value| PossibleValue::new(name(value)).help(description(value).into()));
    PossibleValuesParser::new(values).try_map(move |text| {
        let named = all.iter().find(|&&value| name(value).eq_ignore_ascii_case(&text));
        named.copied().ok_or("there is no such choice")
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
        Quality::Low => Some("Simple light, with no shadows: for software OpenGL"),
        Quality::Medium => Some("Physically based light, soft shadows and 4x multisampling"),
        Quality::High => Some("Also HDR, bloom, ambient occlusion, reflections and 8x multisampling"),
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
