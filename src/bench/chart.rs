//! Time against cubes, on logarithmic axes, as SVG.

use anyhow::{Result, anyhow};
use plotters::prelude::*;

use super::Report;
use super::results::{Row, Timing};
use crate::client::hud::words::number;
use crate::render::StrategyName;

const GROUND: RGBColor = RGBColor(13, 14, 34);
const INK: RGBColor = RGBColor(214, 220, 244);
/// In the order of `StrategyName`.
const LINES: [RGBColor; 7] = [
    RGBColor(255, 110, 110),
    RGBColor(255, 170, 70),
    RGBColor(190, 140, 255),
    RGBColor(245, 245, 255),
    RGBColor(110, 230, 130),
    RGBColor(70, 205, 255),
    RGBColor(255, 130, 200),
];

/// `None` if no row has this timing.
pub fn chart(report: &Report, title: &str, timing: impl Fn(&Row) -> Option<Timing>) -> Result<Option<String>> {
    let point = |row: &Row| Some((row.cubes.max(1) as f64, timing(row)?.frames.median.max(0.001)));
    let points: Vec<(f64, f64)> = report.results.iter().filter_map(point).collect();
    if points.is_empty() {
        return Ok(None);
    }
    let decades = |values: Vec<f64>| {
        let (low, high) = values.iter().fold((f64::MAX, 0.0_f64), |(low, high), &value| {
            (low.min(value), high.max(value))
        });
        (10_f64.powf(low.log10().floor())..high * 2.0).log_scale()
    };
    let (xs, ys) = points.into_iter().unzip();
    let mut svg = String::new();
    let draw = || -> Result<(), Box<dyn std::error::Error + '_>> {
        let root = SVGBackend::with_string(&mut svg, (820, 460)).into_drawing_area();
        root.fill(&GROUND)?;
        let font = |size: u32| ("sans-serif", size).into_font().color(&INK);
        let mut chart = ChartBuilder::on(&root)
            .caption(title, font(20))
            .margin(18)
            .x_label_area_size(44)
            .y_label_area_size(64)
            .build_cartesian_2d(decades(xs), decades(ys))?;
        chart
            .configure_mesh()
            .bold_line_style(INK.mix(0.18))
            .light_line_style(INK.mix(0.05))
            .axis_style(INK.mix(0.5))
            .label_style(font(15))
            .x_label_formatter(&|cubes| number(cubes.round() as u64))
            .y_label_formatter(&|ms| format!("{}", (ms * 1e4).round() / 1e4))
            .x_desc("cubes")
            .y_desc("ms a frame (median)")
            .draw()?;
        for name in StrategyName::ALL {
            let line: Vec<_> = report
                .results
                .iter()
                .filter(|row| row.strategy == *name)
                .filter_map(point)
                .collect();
            let style = LINES[*name as usize].filled().stroke_width(2);
            if !line.is_empty() {
                let series = chart.draw_series(LineSeries::new(line, style).point_size(3))?;
                series
                    .label(name.to_string())
                    .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
            }
        }
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::UpperLeft)
            .background_style(GROUND)
            .label_font(font(15))
            .draw()?;
        Ok(root.present()?)
    };
    draw().map_err(|error| anyhow!("cannot draw a chart: {error}"))?;
    Ok(Some(svg))
}
