//! Which charts a report has: bars where a scene has one size, and lines where it has many.

mod bars;
mod lines;

use plotters::coord::Shift;
use plotters::prelude::*;

use self::bars::Bar;
use self::lines::Line;
use crate::report::find;
use crate::table::{gain, printable, three_digits, with_commas};
use crate::{Clock, Error, Report, Row, Timing};

const WIDTH: u32 = 820;
const GROUND: RGBColor = RGBColor(13, 14, 34);
const INK: RGBColor = RGBColor(214, 220, 244);
const FAINT_INK: RGBColor = RGBColor(150, 160, 195);
const BASELINE_COLOUR: RGBColor = RGBColor(245, 245, 255);
/// The other strategies take these in the order of their rows. Every bar and line is labelled, so they may repeat.
const COLOURS: [RGBColor; 10] = [
    RGBColor(255, 110, 110),
    RGBColor(255, 170, 70),
    RGBColor(190, 140, 255),
    RGBColor(110, 230, 130),
    RGBColor(70, 205, 255),
    RGBColor(255, 130, 200),
    RGBColor(240, 230, 90),
    RGBColor(40, 190, 165),
    RGBColor(120, 145, 255),
    RGBColor(205, 155, 110),
];
/// The height of the title and of the two lines under it.
const HEAD_HEIGHT: u32 = 84;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

pub(crate) struct Chart {
    /// Safe on any system, and not that of another chart of the report.
    pub file_name: String,
    pub title: String,
    pub svg: String,
}

/// One of a row's times.
#[derive(Clone, Copy)]
struct Measure {
    key: &'static str,
    title: &'static str,
    of: fn(&Row) -> Option<&Timing>,
}

const WALL: Measure = Measure {
    key: "wall",
    title: "wall time",
    of: |row| Some(&row.wall_ms),
};
const CPU: Measure = Measure {
    key: "cpu",
    title: "CPU time",
    of: |row| Some(&row.cpu_ms),
};
const GPU: Measure = Measure {
    key: "gpu",
    title: "GPU time",
    of: |row| row.gpu_ms.as_ref(),
};

impl Report {
    /// The deciding clock's come first.
    pub(crate) fn charts(&self) -> Result<Vec<Chart>, Error> {
        if !self.budgets.is_empty() {
            return Ok(vec![self.budget_chart()?]);
        }
        let measures: &[Measure] = match self.clock() {
            Clock::Cpu => &[CPU, WALL, GPU],
            Clock::Wall if self.conditions.is_in_a_browser() => &[WALL],
            Clock::Wall => &[WALL, CPU, GPU],
        };
        let mut charts = Vec::new();
        for (index, scene) in self.distinct(|row| &row.scene).into_iter().enumerate() {
            // A scene's name is other people's text, so it is kept out of the files' names.
            let prefix = if index == 0 {
                String::new()
            } else {
                format!("{}-", index + 1)
            };
            for &measure in measures {
                let mut rows: Vec<&Row> = self.results.iter().collect();
                rows.retain(|row| row.scene == scene && (measure.of)(row).is_some());
                let Some(most_cubes) = rows.iter().map(|row| row.cubes).max() else {
                    continue;
                };
                let name = format!("{prefix}{}", measure.key);
                if rows.iter().all(|row| row.cubes == most_cubes) {
                    charts.push(self.bar_chart(&name, &rows, measure)?);
                } else {
                    charts.push(self.line_chart(&name, &rows, measure)?);
                    rows.retain(|row| row.cubes == most_cubes);
                    charts.push(self.bar_chart(&format!("{name}-largest"), &rows, measure)?);
                }
            }
        }
        Ok(charts)
    }

    /// The rows have one scene and one size.
    fn bar_chart(&self, name: &str, rows: &[&Row], measure: Measure) -> Result<Chart, Error> {
        let mut bars = Vec::new();
        for row in rows {
            let Some(timing) = (measure.of)(row) else { continue };
            let mut caption = format!("{} ms", three_digits(timing.median));
            let is_deciding = measure.key.eq_ignore_ascii_case(self.clock().name());
            if (is_deciding || row.picture_failed)
                && let Some(gain) = gain(row)
            {
                caption += &format!(", {gain}");
            }
            let old_row = find(&self.old_results, &row.scene, &row.strategy, row.cubes);
            bars.push(Bar {
                name: &row.strategy,
                colour: self.colour_of(&row.strategy),
                span: Span::of(timing),
                old: old_row.and_then(measure.of).map(Span::of),
                caption,
            });
        }
        bars.sort_by(|a, b| a.span.value.total_cmp(&b.span.value));
        let title = format!(
            "{}, {} cubes: {}",
            rows[0].scene,
            with_commas(rows[0].cubes),
            measure.title
        );
        let mut axis = "ms a frame: medians, with 95% intervals. Shorter is better.".to_string();
        if bars.iter().any(|bar| bar.old.is_some()) {
            axis += " Thin grey bars are the old run.";
        }
        self.chart(name, title, bars::height(&bars), |area| bars::draw(area, &bars, &axis))
    }

    fn budget_chart(&self) -> Result<Chart, Error> {
        let mut bars = Vec::new();
        for budget in &self.budgets {
            let cubes = budget.cubes as f64;
            let mut caption = with_commas(budget.cubes);
            if budget.is_limit {
                caption += " or more";
            }
            if find(&self.results, &budget.scene, &budget.strategy, budget.cubes).is_some_and(|row| row.picture_failed)
            {
                caption += ", FAILED";
            }
            bars.push(Bar {
                name: &budget.strategy,
                colour: self.colour_of(&budget.strategy),
                span: Span {
                    value: cubes,
                    interval: [cubes; 2],
                },
                old: None,
                caption,
            });
        }
        bars.sort_by(|a, b| b.span.value.total_cmp(&a.span.value));
        let first = &self.budgets[0];
        let title = format!("{}: the most cubes in {} ms", first.scene, first.budget_ms);
        self.chart("budget", title, bars::height(&bars), |area| {
            bars::draw(area, &bars, "cubes. Longer is better.")
        })
    }

    /// The rows have one scene.
    fn line_chart(&self, name: &str, rows: &[&Row], measure: Measure) -> Result<Chart, Error> {
        let scene = &rows[0].scene;
        let mut lines = Vec::new();
        for strategy in self.distinct(|row| &row.strategy) {
            let is_on_line = |row: &&Row| row.scene == *scene && row.strategy == strategy;
            let points_in = |rows: &[Row]| {
                let mut points = Vec::new();
                for row in rows.iter().filter(is_on_line) {
                    points.extend((measure.of)(row).map(|timing| (row.cubes, Span::of(timing))));
                }
                points.sort_by_key(|&(cubes, _)| cubes);
                points
            };
            let has_failed = self.results.iter().filter(is_on_line).any(|row| row.picture_failed);
            lines.push(Line {
                name: if has_failed {
                    format!("{strategy}, FAILED")
                } else {
                    strategy.into()
                },
                colour: self.colour_of(strategy),
                points: points_in(&self.results),
                old_points: points_in(&self.old_results),
            });
        }
        lines.retain(|line| !line.points.is_empty());
        let title = format!("{scene}: {}", measure.title);
        self.chart(name, title, lines::height(&lines), |area| lines::draw(area, &lines))
    }

    /// A chart is often copied out of its page, so each carries its conditions.
    fn chart(&self, name: &str, title: String, height: u32, draw: impl FnOnce(&Area) -> Drawn) -> Result<Chart, Error> {
        let mut machine = format!("{}, {} threads", self.renderer, self.conditions.threads);
        if self.conditions.debug_build {
            machine += ", debug build";
        }
        let draw_all = |area: Area| {
            area.fill(&GROUND)?;
            area.draw_text(&title, &font(24, INK), (18, 14))?;
            area.draw_text(&printable(&self.scene_in_words()), &font(16, FAINT_INK), (18, 42))?;
            area.draw_text(&printable(&machine), &font(16, FAINT_INK), (18, 60))?;
            draw(&area.margin(HEAD_HEIGHT, 10, 18, 18))?;
            area.present()
        };
        let mut svg = String::new();
        draw_all(SVGBackend::with_string(&mut svg, (WIDTH, HEAD_HEIGHT + height)).into_drawing_area())
            .map_err(|error| Error::other(format!("cannot draw a chart: {error}")))?;
        Ok(Chart {
            file_name: format!("{name}.svg"),
            title,
            svg,
        })
    }

    fn colour_of(&self, strategy: &str) -> RGBColor {
        let baselines = self.distinct(|row| &row.baseline);
        let mut others = self.distinct(|row| &row.strategy);
        others.retain(|name| !baselines.contains(name));
        match others.iter().position(|&name| name == strategy) {
            Some(index) => COLOURS[index % COLOURS.len()],
            None => BASELINE_COLOUR,
        }
    }
}

/// A value and its interval.
#[derive(Clone, Copy)]
struct Span {
    value: f64,
    interval: [f64; 2],
}

impl Span {
    fn of(timing: &Timing) -> Self {
        Self {
            value: timing.median,
            interval: timing.bounds(),
        }
    }

    /// The greatest of the three, which a file may have in any order.
    fn reach(self) -> f64 {
        self.interval.into_iter().fold(self.value, f64::max)
    }
}

fn font(size: u32, colour: RGBColor) -> TextStyle<'static> {
    let mut style = TextStyle::from(("sans-serif", size).into_font());
    style.color = colour.to_backend_color();
    style
}

/// About how many pixels the longest of some labels takes.
fn label_width<'a>(labels: impl Iterator<Item = &'a str>) -> u32 {
    16 + 8 * labels.map(|label| label.chars().count()).max().unwrap_or(0) as u32
}

/// A tick's label, with no more decimals than it needs.
fn tick_label(value: &f64) -> String {
    if *value >= 1000.0 {
        with_commas(value.round() as u64)
    } else {
        format!("{}", (value * 1e4).round() / 1e4)
    }
}

#[cfg(test)]
mod tests {
    use crate::report::tests::{report, row};

    #[test]
    fn one_size_has_bars_and_many_have_lines_as_well() {
        let mut report = report(&[("cubes", 8.0), ("mine", 2.0)]);
        let names = |charts: Vec<super::Chart>| charts.into_iter().map(|chart| chart.file_name).collect::<Vec<_>>();
        assert!(report.charts().unwrap()[0].svg.contains("2.00 ms, 4.00x"));
        assert_eq!(names(report.charts().unwrap()), ["cpu.svg", "wall.svg"]);

        report.add(vec![row("cubes", 14_000, 80.0)]);
        assert_eq!(
            names(report.charts().unwrap()),
            ["cpu.svg", "cpu-largest.svg", "wall.svg", "wall-largest.svg"]
        );
    }

    #[test]
    fn every_chart_of_a_comparison_shows_the_old_run_too() {
        let mut report = report(&[("cubes", 8.0)]);
        report.add(vec![row("cubes", 14_000, 80.0)]);
        let alone = report.charts().unwrap();
        report.compare_with(&report.clone());
        for (both, alone) in report.charts().unwrap().iter().zip(&alone) {
            assert!(both.svg.contains("the old run") && !alone.svg.contains("the old run"));
            assert!(both.svg.lines().count() > alone.svg.lines().count());
        }
    }

    #[test]
    fn a_span_reaches_its_greatest_number_wherever_that_stands() {
        for [value, low, high] in [[9.0, 1.0, 2.0], [1.0, 9.0, 2.0], [2.0, 1.0, 9.0]] {
            let interval = [low, high];
            assert_eq!(super::Span { value, interval }.reach(), 9.0);
        }
    }

    #[test]
    fn times_of_nothing_and_of_years_can_be_charted() {
        for ms in [0.0, 1e11] {
            let mut report = report(&[("cubes", ms)]);
            report.add(vec![row("cubes", u64::MAX, ms), row("cubes", 0, 1.0)]);
            assert_eq!(report.charts().unwrap().len(), 4);
        }
    }
}
