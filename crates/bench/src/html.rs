//! The report as one page that needs no other file.

use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::imageops::thumbnail;
use image::{ImageFormat, RgbImage};

use crate::table::{printable, with_commas};
use crate::{Error, Report, Row};

const PICTURE_WIDTH: u32 = 640;

const STYLE: &str = "
body { background: #07081a; color: #d6dcf4; font: 15px/1.5 system-ui, sans-serif; margin: 2em auto; max-width: 1500px; padding: 0 1em }
h1, h2 { color: #fff }
p { margin: .2em 0 }
.winners { color: #fff; font-size: 18px; margin-top: 1em }
svg, img { width: 100%; height: auto; border-radius: 8px }
.charts, .pictures { display: grid; gap: 14px; margin: 1.2em 0 }
.charts { grid-template-columns: repeat(auto-fill, minmax(min(560px, 100%), 1fr)) }
.pictures { grid-template-columns: repeat(auto-fill, minmax(260px, 1fr)) }
figure { margin: 0 }
figcaption { color: #9ea8cc; font-size: 13px }
.scroll { overflow-x: auto; margin-bottom: 1em }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; white-space: nowrap }
td, th { text-align: right; padding: .3em .6em; border-bottom: 1px solid #1d2040 }
th { color: #46cdff }
td:nth-child(2), th:nth-child(2) { text-align: left }
";

impl Report {
    /// A page with the charts, the table, any comparison and each row's picture. It needs no other file.
    pub fn to_html(&self) -> Result<String, Error> {
        let mut body = elements("p", &self.heading());
        body += &format!("\n<div class=\"winners\">{}</div>", elements("p", &self.winners()));
        let charts: String = self.charts()?.into_iter().map(|chart| chart.svg).collect();
        body += &format!("\n<div class=\"charts\">\n{charts}</div>\n");
        if !self.comparison.is_empty() {
            body += "<h2>Against the old run</h2>\n";
            body += &table(&self.comparison_grid());
        }
        body += &elements("p", &self.comparison_notes());
        body += "\n<h2>Results</h2>\n";
        body += &table(&self.grid());
        body += &elements("p", &self.notes());

        let mut figures = String::new();
        for row in &self.results {
            if let Some(picture) = &row.picture {
                figures += &figure(row, picture)?;
            }
        }
        if !figures.is_empty() {
            body += &format!("\n<h2>Pictures</h2>\n<div class=\"pictures\">\n{figures}</div>");
        }
        Ok(format!(
            r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Twinwell benchmark</title><style>{STYLE}</style>
<h1>Twinwell benchmark</h1>
{body}
</html>
"#
        ))
    }
}

/// The first line of the grid has the headings.
fn table(grid: &[Vec<String>]) -> String {
    let mut rows = String::new();
    for (index, cells) in grid.iter().enumerate() {
        let tag = if index == 0 { "th" } else { "td" };
        rows += &format!("<tr>{}</tr>\n", elements(tag, cells));
    }
    format!("<div class=\"scroll\"><table>\n{rows}</table></div>\n")
}

fn figure(row: &Row, picture: &RgbImage) -> Result<String, Error> {
    let width = picture.width().clamp(1, PICTURE_WIDTH);
    let height = (picture.height() * width / picture.width().max(1)).max(1);
    let mut png = Cursor::new(Vec::new());
    thumbnail(picture, width, height)
        .write_to(&mut png, ImageFormat::Png)
        .map_err(Error::other)?;
    let data = BASE64_STANDARD.encode(png.into_inner());
    let caption = escape(&format!(
        "{}, {} cubes: {} pixels off",
        row.strategy,
        with_commas(row.cubes),
        with_commas(row.counts.differing_pixels)
    ));
    let image = format!(r#"<img alt="{caption}" src="data:image/png;base64,{data}">"#);
    Ok(format!("<figure>{image}<figcaption>{caption}</figcaption></figure>\n"))
}

/// An element with this tag for each text.
fn elements(tag: &str, texts: &[String]) -> String {
    texts
        .iter()
        .map(|text| format!("<{tag}>{}</{tag}>", escape(text)))
        .collect()
}

/// The names of strategies, rules and drivers are other people's text.
fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(&printable(text)).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::tests::report;

    #[test]
    fn a_strategys_name_is_text_in_the_charts_the_table_and_the_captions() {
        let mut report = report(&[("\"<b>", 2.0)]);
        report.results[0].picture = Some(RgbImage::new(8, 8));
        let page = report.to_html().unwrap();
        assert!(!page.contains("<b>"));
        // Two charts, a cell, and a picture's caption and `alt`.
        assert_eq!(page.matches("&quot;&lt;b&gt;").count(), 5);
    }

    #[test]
    fn the_winner_comes_before_the_charts_and_its_name_is_text() {
        let page = report(&[("cubes", 8.0), ("<b>", 2.0)]).to_html().unwrap();
        assert!(page.find("1,400 cubes: &lt;b&gt;, which").unwrap() < page.find("<svg").unwrap());
    }
}
