//! A bar for each strategy, on an axis that starts at zero.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Area, Drawn, FAINT_INK, INK, Span, font, label_width, tick_label};

const BAR_PITCH: u32 = 30;
const AXIS_HEIGHT: u32 = 50;
const OLD_COLOUR: RGBColor = RGBColor(105, 112, 140);

pub(super) struct Bar<'a> {
    pub name: &'a str,
    pub colour: RGBColor,
    pub span: Span,
    /// The same in the run that this one was compared with.
    pub old: Option<Span>,
    /// Stands at its end.
    pub caption: String,
}

impl Bar<'_> {
    fn reach(&self) -> f64 {
        self.span.reach().max(self.old.map_or(0.0, Span::reach))
    }
}

pub(super) fn height(bars: &[Bar]) -> u32 {
    BAR_PITCH * bars.len() as u32 + AXIS_HEIGHT + 10
}

/// The first bar is at the top.
pub(super) fn draw(area: &Area, bars: &[Bar], axis_title: &str) -> Drawn {
    let reach = bars.iter().map(Bar::reach).fold(0.001, f64::max);
    let mut chart = ChartBuilder::on(area)
        .margin_left(label_width(bars.iter().map(|bar| bar.name)))
        .margin_right(label_width(bars.iter().map(|bar| bar.caption.as_str())))
        .x_label_area_size(AXIS_HEIGHT)
        .build_cartesian_2d(0.0..reach, 0.0..bars.len() as f64)?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .x_labels(7)
        .bold_line_style(INK.mix(0.18))
        .light_line_style(TRANSPARENT)
        .axis_style(INK.mix(0.5))
        .label_style(font(16, FAINT_INK))
        .x_label_formatter(&tick_label)
        .x_desc(axis_title)
        .draw()?;

    let plot = chart.plotting_area();
    let draw_span = |span: Span, middle: f64, half_height: f64, colour: RGBColor| {
        let corners = [(0.0, middle - half_height), (span.value, middle + half_height)];
        plot.draw(&Rectangle::new(corners, colour.mix(0.7).filled()))?;
        let [low, high] = span.interval;
        plot.draw(&PathElement::new([(low, middle), (high, middle)], WHITE))?;
        for end in [low, high] {
            plot.draw(&PathElement::new([(end, middle - 0.12), (end, middle + 0.12)], WHITE))?;
        }
        Ok::<_, DrawingAreaErrorKind<_>>(())
    };
    for (index, bar) in bars.iter().rev().enumerate() {
        let middle = index as f64 + 0.5;
        if let Some(old) = bar.old {
            draw_span(bar.span, middle + 0.16, 0.24, bar.colour)?;
            draw_span(old, middle - 0.24, 0.13, OLD_COLOUR)?;
        } else {
            draw_span(bar.span, middle, 0.34, bar.colour)?;
        }
        let label = |text: &str, at: f64, offset: i32, side: HPos| {
            let style = font(17, INK).pos(Pos::new(side, VPos::Center));
            plot.draw(&(EmptyElement::at((at, middle)) + Text::new(text.to_string(), (offset, 0), style)))
        };
        label(bar.name, 0.0, -8, HPos::Right)?;
        label(&bar.caption, bar.reach(), 8, HPos::Left)?;
    }
    Ok(())
}
