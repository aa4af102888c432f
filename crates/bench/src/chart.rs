//! Time against cubes, on logarithmic axes, as SVG.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::prelude::*;
use twinwell_render::StrategyName;

use crate::table::with_commas;
use crate::{Error, Report, Row, Timing};

const SIZE: (u32, u32) = (820, 460);
const GROUND: RGBColor = RGBColor(13, 14, 34);
const INK: RGBColor = RGBColor(214, 220, 244);
/// A built-in strategy has the colour at its place in [`StrategyName::ALL`], in every chart. Others take the rest.
const COLOURS: [RGBColor; 11] = [
    RGBColor(255, 110, 110),
    RGBColor(255, 170, 70),
    RGBColor(190, 140, 255),
    RGBColor(245, 245, 255),
    RGBColor(110, 230, 130),
    RGBColor(70, 205, 255),
    RGBColor(255, 130, 200),
    RGBColor(255, 240, 60),
    RGBColor(0, 160, 140),
    RGBColor(80, 110, 255),
    RGBColor(170, 120, 70),
];
/// A logarithmic axis has no 0, and its labels have four decimals.
const TIMES_MS: Range<f64> = 0.001..1e9;

/// One strategy's results.
struct Line<'a> {
    strategy: &'a str,
    colour: RGBColor,
    /// Cubes, and the median milliseconds.
    points: Vec<(f64, f64)>,
}

/// The chart of one scene by one clock; `None` if no row has that clock.
pub(crate) fn chart(
    report: &Report,
    scene: &str,
    title: &str,
    clock: fn(&Row) -> Option<&Timing>,
) -> Result<Option<String>, Error> {
    let lines = lines(report, scene, clock);
    if lines.is_empty() {
        return Ok(None);
    }
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
    draw(area, title, &lines).map_err(|error| Error::other(format!("cannot draw a chart: {error}")))?;
    Ok(Some(svg))
}

fn lines<'a>(report: &'a Report, scene: &str, clock: fn(&Row) -> Option<&Timing>) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let mut next_free_colour = StrategyName::ALL.len();
    for strategy in report.distinct(|row| &row.strategy) {
        let colour_index = match StrategyName::ALL.iter().position(|name| name.name() == strategy) {
            Some(index) => index,
            None => {
                next_free_colour += 1;
                next_free_colour - 1
            }
        };
        let mut points = Vec::new();
        for row in &report.results {
            if row.scene == scene
                && row.strategy == strategy
                && let Some(timing) = clock(row)
            {
                let ms = timing.frames.median.clamp(TIMES_MS.start, TIMES_MS.end);
                points.push((row.cubes.max(1) as f64, ms));
            }
        }
        if !points.is_empty() {
            lines.push(Line {
                strategy,
                colour: COLOURS[colour_index % COLOURS.len()],
                points,
            });
        }
    }
    lines
}

/// From the power of ten under the least value to twice the greatest.
fn axis_range(values: &[f64]) -> Range<f64> {
    let least = values.iter().copied().fold(f64::MAX, f64::min);
    let greatest = values.iter().copied().fold(0.0, f64::max);
    10_f64.powf(least.log10().floor())..greatest * 2.0
}

fn draw(
    area: DrawingArea<SVGBackend, Shift>,
    title: &str,
    lines: &[Line],
) -> Result<(), DrawingAreaErrorKind<std::io::Error>> {
    let (cubes, times_ms): (Vec<f64>, Vec<f64>) = lines.iter().flat_map(|line| line.points.clone()).unzip();
    let font = |size: u32| ("sans-serif", size).into_font().color(&INK);
    area.fill(&GROUND)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(title, font(20))
        .margin(18)
        .x_label_area_size(44)
        .y_label_area_size(64)
        .build_cartesian_2d(axis_range(&cubes).log_scale(), axis_range(&times_ms).log_scale())?;
    chart
        .configure_mesh()
        .bold_line_style(INK.mix(0.18))
        .light_line_style(INK.mix(0.05))
        .axis_style(INK.mix(0.5))
        .label_style(font(15))
        .x_label_formatter(&|cubes| with_commas(cubes.round() as u64))
        .y_label_formatter(&|ms| format!("{}", (ms * 1e4).round() / 1e4))
        .x_desc("cubes")
        .y_desc("ms a frame (median)")
        .draw()?;
    for line in lines {
        let style = line.colour.filled().stroke_width(2);
        chart
            .draw_series(LineSeries::new(line.points.clone(), style).point_size(3))?
            .label(line.strategy)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperLeft)
        .background_style(GROUND)
        .label_font(font(15))
        .draw()?;
    area.present()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::tests::report;

    #[test]
    fn a_built_in_strategy_keeps_its_colour_and_others_get_their_own() {
        let report = report(&[("mine", 1.0), ("ray", 2.0), ("yours", 3.0)]);
        let lines = lines(&report, "arena", |row| Some(&row.wall_ms));
        let colours: Vec<_> = lines.iter().map(|line| (line.strategy, line.colour)).collect();
        assert_eq!(
            colours,
            [("mine", COLOURS[7]), ("ray", COLOURS[5]), ("yours", COLOURS[8])]
        );
    }
}
