//! The report as Markdown, for a pull request or a post.

use crate::Report;
use crate::chart::Chart;
use crate::table::{STRATEGY_COLUMN, printable};

impl Report {
    /// It shows the charts from files beside it.
    pub(crate) fn to_markdown(&self, charts: &[Chart]) -> String {
        let mut blocks = vec!["# Twinwell benchmark".into(), list(&self.heading())];
        if !self.comparison.is_empty() {
            blocks.push("## Against the old run".into());
            blocks.push(table(&self.comparison_grid()));
        }
        blocks.push(list(&self.comparison_notes()));
        blocks.push("## Results".into());
        blocks.push(list(&self.winners()));
        blocks.push(table(&self.grid()));
        blocks.push(list(&self.notes()));
        for chart in charts {
            blocks.push(format!("![{}]({})", escape(&chart.title), chart.file_name));
        }
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }
}

fn list(items: &[String]) -> String {
    let lines: Vec<String> = items.iter().map(|item| format!("- {}", escape(item))).collect();
    lines.join("\n")
}

/// The first line of the grid has the headings.
fn table(grid: &[Vec<String>]) -> String {
    let mut lines = Vec::new();
    for cells in grid {
        let escaped: Vec<String> = cells.iter().map(|cell| escape(cell)).collect();
        lines.push(format!("| {} |", escaped.join(" | ")));
        if lines.len() == 1 {
            let rules = (0..cells.len()).map(|column| if column == STRATEGY_COLUMN { ":--|" } else { "--:|" });
            lines.push(format!("|{}", rules.collect::<String>()));
        }
    }
    lines.join("\n")
}

/// The names of strategies, rules and drivers are other people's text.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in printable(text).chars() {
        if r"\`*_[]<>|&#~$@".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use crate::report::tests::report;

    #[test]
    fn a_name_stays_in_its_cell_and_each_chart_shown_is_written() {
        let files = report(&[("cubes", 8.0), ("a|<b>", 2.0)]).to_files().unwrap();
        let (_, markdown) = files.iter().find(|(name, _)| name == "results.md").unwrap();
        assert!(
            markdown.contains(r"| 1,400 | a\|\<b\> | 4.00x ±0% | 2.00 ±2% |"),
            "{markdown}"
        );
        assert!(markdown.ends_with("wall time](wall.svg)\n"));
        assert!(
            files
                .iter()
                .any(|(name, svg)| name == "wall.svg" && svg.starts_with("<svg"))
        );
    }
}
