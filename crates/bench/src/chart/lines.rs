//! A line for each strategy: time against cubes, on logarithmic axes.

use std::ops::Range;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Area, Drawn, FAINT_INK, INK, Span, font, label_width, tick_label};
use crate::statistics::range;

/// From one line's name to the next, at the least.
const LABEL_PITCH: i32 = 17;
const AXIS_HEIGHT: u32 = 50;
/// A logarithmic axis has no 0.
const LEAST_MS: f64 = 0.001;

pub(super) struct Line {
    pub name: String,
    pub colour: RGBColor,
    /// Cubes and milliseconds, from the fewest cubes up. There is at least one.
    pub points: Vec<(u64, Span)>,
    /// The same in the run that this one was compared with.
    pub old_points: Vec<(u64, Span)>,
}

pub(super) fn height(lines: &[Line]) -> u32 {
    (LABEL_PITCH as u32 * lines.len() as u32 + 2 * AXIS_HEIGHT).max(420)
}

pub(super) fn draw(area: &Area, lines: &[Line]) -> Drawn {
    let mut all_cubes = Vec::new();
    let mut all_ms = Vec::new();
    for &(cubes, span) in lines.iter().flat_map(|line| line.points.iter().chain(&line.old_points)) {
        for ms in [span.value, span.interval[0], span.interval[1]] {
            let (x, y) = point(cubes, ms);
            all_cubes.push(x);
            all_ms.push(y);
        }
    }
    let names_width = label_width(lines.iter().map(|line| line.name.as_str())) + 20;
    let cubes_range = axis_range(&all_cubes);
    let ms_range = axis_range(&all_ms);
    let mut chart = ChartBuilder::on(area)
        .margin_top(8)
        .margin_right(names_width)
        .x_label_area_size(AXIS_HEIGHT)
        .y_label_area_size(70)
        .build_cartesian_2d(cubes_range.clone(), ms_range.clone())?;
    let has_old_run = lines.iter().any(|line| !line.old_points.is_empty());
    let ticks = |range: &Range<f64>| (range.end - range.start) as usize + 1;
    chart
        .configure_mesh()
        .x_labels(ticks(&cubes_range))
        .y_labels(ticks(&ms_range))
        .bold_line_style(INK.mix(0.18))
        .light_line_style(TRANSPARENT)
        .axis_style(INK.mix(0.5))
        .label_style(font(16, FAINT_INK))
        .x_label_formatter(&|power| tick_label(&10_f64.powf(*power)))
        .y_label_formatter(&|power| tick_label(&10_f64.powf(*power)))
        .x_desc(if has_old_run {
            "cubes. Dashed lines are the old run."
        } else {
            "cubes"
        })
        .y_desc("ms a frame: medians, with 95% intervals")
        .draw()?;

    let mut ends = Vec::new();
    for line in lines {
        let medians = |points: &[(u64, Span)]| -> Vec<_> {
            points.iter().map(|&(cubes, span)| point(cubes, span.value)).collect()
        };
        let faint = line.colour.mix(0.7);
        chart.draw_series(DashedLineSeries::new(medians(&line.old_points), 5, 4, faint.into()))?;
        chart.draw_series(LineSeries::new(medians(&line.points), line.colour.stroke_width(2)))?;
        for (points, style) in [(&line.old_points, faint.into()), (&line.points, line.colour.filled())] {
            chart.draw_series(points.iter().map(|&(cubes, span)| {
                let (x, median) = point(cubes, span.value);
                let [low, high] = span.interval.map(|ms| point(cubes, ms).1);
                ErrorBar::new_vertical(x, low, median, high, style, 7)
            }))?;
        }
        if let Some(end) = medians(&line.points).last() {
            ends.push((chart.backend_coord(end), line));
        }
    }

    // Each name stands at the right edge, as near to the height of its line's end as the others allow.
    ends.sort_by_key(|&((_, y), _)| y);
    let (right, bottom) = chart.backend_coord(&(cubes_range.end, ms_range.start));
    let heights = spread_out(ends.iter().map(|&((_, y), _)| y).collect(), bottom);
    let (left, top) = area.get_base_pixel();
    for ((end, line), y) in ends.into_iter().zip(heights) {
        let leader = [(right, end.1), (right + 14, y)].map(|(x, y)| (x - left, y - top));
        area.draw(&PathElement::new(leader, line.colour.mix(0.5)))?;
        let style = font(17, line.colour).pos(Pos::new(HPos::Left, VPos::Center));
        area.draw_text(&line.name, &style, (leader[1].0 + 4, leader[1].1))?;
    }
    Ok(())
}

/// Both are plotted as powers of ten.
fn point(cubes: u64, ms: f64) -> (f64, f64) {
    ((cubes.max(1) as f64).log10(), ms.max(LEAST_MS).log10())
}

/// From the whole power of ten under the least value to a little above the greatest.
fn axis_range(powers: &[f64]) -> Range<f64> {
    let [least, greatest] = range(powers);
    least.floor()..(greatest + 0.1).max(least.floor() + 1.0)
}

/// Moves sorted heights until they are a label apart, with none under `bottom`.
fn spread_out(mut heights: Vec<i32>, bottom: i32) -> Vec<i32> {
    for index in 1..heights.len() {
        heights[index] = heights[index].max(heights[index - 1] + LABEL_PITCH);
    }
    let mut lowest = bottom;
    for height in heights.iter_mut().rev() {
        *height = lowest.min(*height);
        lowest = *height - LABEL_PITCH;
    }
    heights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_never_overlap_or_leave_the_chart() {
        assert_eq!(spread_out(vec![10, 10, 12, 200, 200], 205), [10, 27, 44, 188, 205]);
    }
}
