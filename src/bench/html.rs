//! The report as one page that needs no other file.

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::RgbImage;
use image::imageops::thumbnail;

use super::chart::chart;
use super::{Report, table};
use crate::client::hud::words::number;
use crate::platform::desktop::files::picture;

const PICTURE_WIDTH: u32 = 640;

const STYLE: &str = "body{background:#07081a;color:#d6dcf4;font:15px/1.5 system-ui,sans-serif;margin:2em auto;max-width:1300px;padding:0 1em}\
h1,h2{color:#fff}p{margin:.2em 0}svg{width:100%;height:auto;border-radius:8px}\
.charts,.pictures{display:grid;gap:14px;margin:1.2em 0}.charts{grid-template-columns:repeat(auto-fit,minmax(420px,1fr))}\
.pictures{grid-template-columns:repeat(auto-fill,minmax(300px,1fr))}figure{margin:0}img{width:100%;border-radius:8px}\
figcaption{color:#9ea8cc;font-size:13px}.scroll{overflow-x:auto;margin-bottom:1em}\
table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums;white-space:nowrap}\
td,th{text-align:right;padding:.3em .6em;border-bottom:1px solid #1d2040}th{color:#46cdff}\
td:nth-child(2),th:nth-child(2){text-align:left}";

/// `pictures` has one for each of the report's rows.
pub fn page(report: &Report, pictures: &[RgbImage]) -> Result<String> {
    let each = |tag: &str, texts: &[String]| {
        texts
            .iter()
            .map(|text| format!("<{tag}>{}</{tag}>", escape(text)))
            .collect::<String>()
    };
    let charts = [
        chart(report, "Wall time", |row| Some(row.wall_ms))?,
        chart(report, "CPU time, all threads", |row| Some(row.cpu_ms))?,
        chart(report, "GPU time", |row| row.gpu_ms)?,
    ];
    let charts: String = charts.into_iter().flatten().collect();
    let line = |(index, cells): (usize, &Vec<String>)| {
        format!("<tr>{}</tr>\n", each(if index == 0 { "th" } else { "td" }, cells))
    };
    let rows: String = table::cells(report).iter().enumerate().map(line).collect();

    let mut figures = String::new();
    for (row, full) in report.results.iter().zip(pictures) {
        let width = PICTURE_WIDTH.min(full.width());
        let data = BASE64_STANDARD.encode(picture::png(&thumbnail(
            full,
            width,
            (full.height() * width / full.width()).max(1),
        ))?);
        let caption = format!(
            "{}, {} cubes: {} pixels off",
            row.strategy,
            number(row.cubes),
            number(row.counts.differing_pixels)
        );
        figures += &format!(
            "<figure><img alt=\"{caption}\" src=\"data:image/png;base64,{data}\"><figcaption>{caption}</figcaption></figure>\n"
        );
    }
    let (heading, notes) = (each("p", &report.heading()), each("p", &table::notes(report)));
    Ok(format!(
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>Twinwell benchmark</title><style>{STYLE}</style>\n<h1>Twinwell benchmark</h1>\n{heading}\n\
         <div class=\"charts\">\n{charts}</div>\n<div class=\"scroll\"><table>\n{rows}</table></div>\n{notes}\n\
         <h2>Pictures</h2>\n<div class=\"pictures\">\n{figures}</div>\n</html>\n"
    ))
}

/// A ruleset's name and a driver's are other people's text.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
