//! Marks as text, as CSV and as pages. Folders' names and compilers' complaints are other people's text in all three.

use std::io::Cursor;

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::{ImageFormat, RgbImage};
use twinwell_game::text::printable;

use super::{CheckResult, Marks, difference};

const STYLE: &str = "
body { background: #10131f; color: #dde2f2; font: 16px/1.5 system-ui, sans-serif; margin: 2em auto; max-width: 46em; padding: 0 1em }
h1, h2, p, td { overflow-wrap: anywhere }
h2 { border-top: 1px solid #2c3250; margin-top: 1.5em; padding-top: .8em; font-size: 1.15em }
a { color: #7fd4ff }
.passed { color: #7fe0a0 }
.failed, pre { color: #ffb080 }
pre { font: inherit; white-space: pre-wrap }
figure { margin: .5em 0 }
figcaption { color: #9ea8cc; font-size: 14px }
img { max-width: 100%; image-rendering: pixelated; display: block }
td, th { text-align: left; padding: .2em 1em .2em 0 }
";

impl Marks {
    fn headline(&self) -> String {
        let assignment = self.assignment.as_deref().unwrap_or("not marked");
        format!("{}: {assignment}, {} of {}", self.folder, self.score, self.out_of)
    }

    pub fn to_text(&self) -> String {
        let mut lines = vec![format!("{} (seed {})", self.headline(), self.seed)];
        lines.extend(
            self.problems
                .iter()
                .flat_map(|problem| problem.lines())
                .map(|line| format!("  {line}")),
        );
        let mut last_feedback = "";
        for check in &self.checks {
            lines.push(format!(
                "  {:>3} of {:<3} {}: {}",
                check.score, check.out_of, check.name, check.about
            ));
            if check.feedback != last_feedback {
                lines.extend(check.feedback.lines().map(|line| format!("             {line}")));
            } else if !check.passed {
                lines.push("             As above.".into());
            }
            last_feedback = &check.feedback;
        }
        lines.join("\n")
    }

    /// A page that needs no other file.
    pub fn to_html(&self) -> Result<String> {
        let mut body = format!(
            "<h1>{}</h1>\n<p>The scenes are from seed {}.</p>\n",
            escape(&self.headline()),
            self.seed
        );
        for problem in &self.problems {
            body += &format!("<pre>{}</pre>\n", escape(problem));
        }
        for check in &self.checks {
            body += &section(check)?;
        }
        Ok(page(&body))
    }

    /// A row under [`CSV_HEADINGS`].
    pub fn to_cells(&self) -> [String; 7] {
        let lost = self.checks.iter().filter(|check| !check.passed);
        let lost: Vec<&str> = lost.map(|check| check.name.as_str()).collect();
        [
            text_cell(&self.folder),
            self.assignment.clone().unwrap_or_default(),
            self.score.to_string(),
            self.out_of.to_string(),
            self.seed.to_string(),
            lost.join(" "),
            text_cell(&self.problems.join(" ")),
        ]
    }

    /// A row of a class's index, which links to this page.
    pub fn to_index_row(&self, page_name: &str) -> String {
        let [folder, assignment] = [&self.folder, self.assignment.as_deref().unwrap_or("not marked")].map(escape);
        format!(
            "<tr><td><a href=\"{page_name}\">{folder}</a><td>{assignment}<td>{} of {}\n",
            self.score, self.out_of
        )
    }
}

pub const CSV_HEADINGS: [&str; 7] = [
    "folder",
    "assignment",
    "score",
    "out_of",
    "seed",
    "failed_checks",
    "problems",
];

pub fn class_index(rows: &str) -> String {
    page(&format!(
        "<h1>Marks</h1>\n<table>\n<tr><th>Folder<th>Assignment<th>Score\n{rows}</table>"
    ))
}

fn section(check: &CheckResult) -> Result<String> {
    let class = if check.passed { "passed" } else { "failed" };
    let mut html = format!(
        "<h2><span class=\"{class}\">{} of {}</span> {}</h2>\n<p>{}</p>\n<pre>{}</pre>\n",
        check.score,
        check.out_of,
        escape(&check.name),
        escape(&check.about),
        escape(&check.feedback)
    );
    let evidence = &check.evidence;
    if let Some(yours) = &evidence.yours {
        html += &figure("Yours", yours)?;
    }
    if let Some(expected) = &evidence.expected {
        html += &figure("Expected", expected)?;
    }
    if let (Some(yours), Some(expected)) = (&evidence.yours, &evidence.expected) {
        html += &figure("Difference", &difference::picture(yours, expected))?;
    }
    Ok(html)
}

fn figure(caption: &str, picture: &RgbImage) -> Result<String> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    let data = BASE64_STANDARD.encode(png.into_inner());
    Ok(format!(
        "<figure><figcaption>{caption}</figcaption><img alt=\"{caption}\" src=\"data:image/png;base64,{data}\"></figure>\n"
    ))
}

fn page(body: &str) -> String {
    let head = r#"<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">"#;
    format!("<!doctype html>\n{head}\n<title>Twinwell marks</title><style>{STYLE}</style>\n{body}\n</html>\n")
}

fn escape(text: &str) -> String {
    html_escape::encode_text(&printable(text)).into_owned()
}

/// A spreadsheet would run a cell that starts with one of these signs.
fn text_cell(text: &str) -> String {
    let line = printable(text).replace('\n', " ");
    if line.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{line}")
    } else {
        line
    }
}
