//! Every value of a TOML text that can be read, even if the text as a whole is not TOML.
//!
//! A parser that recovers still loses all that follows an unclosed bracket or a key with no value. So a text with a
//! slip is parsed one statement at a time, and a slip cannot reach past its own statement.

use toml_edit::{Document, Item, TableLike, TomlError, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::syntax::Slip;
use crate::text::Lines;

/// In a text with a slip, a statement is looked for in at most this many lines.
const LONGEST_STATEMENT: usize = 40;
/// After this many, the text is taken for something other than settings, and the rest is not read.
const MOST_SLIPS: usize = 100;
/// No setting lies under more tables than this.
const DEEPEST_TABLE: usize = 2;

/// A table's place: the lower-case names of the tables that lead to it.
pub type TablePath = Vec<String>;

/// One key with its value.
pub struct Entry {
    pub table: TablePath,
    /// In the letter case that the file has.
    pub key: String,
    pub line: usize,
    pub value: Value,
    /// The value as the file has it.
    pub written: String,
}

#[derive(Default)]
pub struct Entries {
    /// In the order of the file.
    pub entries: Vec<Entry>,
    pub slips: Vec<Slip>,
}

impl Entries {
    /// `known_tables` tells a header that has lost both its brackets from a key that has lost its value.
    pub fn of(text: &str, known_tables: &[TablePath]) -> Self {
        let mut found = Self::default();
        if let Err(error) = found.add_statements(text, &[], 1) {
            found.add_line_by_line(text, known_tables);
            // Each statement may be right by itself, as when a table is opened twice.
            if found.slips.is_empty() {
                found.slips.push(Slip::in_toml(text, &error));
            }
        }
        found.entries.sort_by_key(|entry| entry.line);
        found
    }

    fn add_line_by_line(&mut self, text: &str, known_tables: &[TablePath]) {
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let mut table = TablePath::new();
        let mut index = 0;
        while index < lines.len() && self.slips.len() < MOST_SLIPS {
            let line = index + 1;
            if let Some(path) = header(lines[index], known_tables) {
                if let Err(error) = Document::parse(lines[index]) {
                    self.add_slip(lines[index], &error, line);
                }
                table = path;
                index += 1;
            } else {
                index += self.add_next_statement(&lines[index..], &table, line);
            }
        }
    }

    /// Adds the statement that these lines start with, or its slip, and returns how many lines it has.
    fn add_next_statement(&mut self, lines: &[&str], table: &[String], line: usize) -> usize {
        let lines = &lines[..lines.len().min(LONGEST_STATEMENT)];
        for length in 1..=lines.len() {
            if self.add_statements(&lines[..length].concat(), table, line).is_ok() {
                return length;
            }
        }
        let length = length_of_faulty_statement(lines);
        self.add_what_is_sound(&lines[..length].concat(), table, line);
        length
    }

    /// Adds a statement or its slip. Of an inline table with a slip, it adds the sound members.
    fn add_what_is_sound(&mut self, statement: &str, table: &[String], line: usize) {
        let Err(error) = self.add_statements(statement, table, line) else {
            return;
        };
        let slips_before = self.slips.len();
        if let Some((key, value)) = statement.split_once('=')
            && let Some(inside) = value.trim_start().strip_prefix('{')
            && table.len() < DEEPEST_TABLE
        {
            let inner_table = [table, &table_path(key)].concat();
            let lines = Lines::of(inside);
            for member in members(inside).into_iter().take(MOST_SLIPS) {
                let member_line = line + lines.at(Some(member.clone())) - 1;
                self.add_what_is_sound(&inside[member], &inner_table, member_line);
            }
        }
        if self.slips.len() == slips_before {
            self.add_slip(statement, &error, line);
        }
    }

    /// Adds all of `text`, which starts on `first_line` and in `table`, or else nothing.
    fn add_statements(&mut self, text: &str, table: &[String], first_line: usize) -> Result<(), TomlError> {
        let document = Document::parse(text)?;
        let lines = Lines::of(text);
        let mut tables: Vec<(TablePath, &dyn TableLike)> = vec![(table.to_vec(), document.as_table())];
        while let Some((path, table)) = tables.pop() {
            for (key, item) in table.iter() {
                let inner_path = || [path.clone(), vec![key.trim().to_lowercase()]].concat();
                match item {
                    Item::Table(inner) => tables.push((inner_path(), inner)),
                    Item::Value(Value::InlineTable(inner)) => tables.push((inner_path(), inner)),
                    Item::ArrayOfTables(all) => {
                        for inner in all {
                            tables.push((inner_path(), inner));
                        }
                    }
                    Item::Value(value) => self.entries.push(Entry {
                        table: path.clone(),
                        key: key.into(),
                        line: first_line + lines.at(table.key(key).and_then(|key| key.span())) - 1,
                        value: value.clone(),
                        written: text[value.span().unwrap_or_default()].into(),
                    }),
                    Item::None => {}
                }
            }
        }
        Ok(())
    }

    fn add_slip(&mut self, statement: &str, error: &TomlError, first_line: usize) {
        let mut slip = Slip::in_toml(statement, error);
        slip.line += first_line - 1;
        self.slips.push(slip);
    }
}

/// The table that this line opens, or was meant to open.
fn header(line: &str, known_tables: &[TablePath]) -> Option<TablePath> {
    let code = line.split('#').next().unwrap_or_default().trim();
    let name = code.trim_start_matches('[').split(']').next().unwrap_or_default();
    let path = table_path(name);
    let is_header = code.starts_with('[') || (!code.contains('=') && known_tables.contains(&path));
    is_header.then_some(path)
}

/// The words of a header or of a dotted key, whatever stands between them.
fn table_path(name: &str) -> TablePath {
    let words = name.split(|letter: char| !letter.is_alphanumeric() && letter != '_' && letter != '-');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// How many of these lines belong to the faulty statement on the first: a list or an inline table may run on.
fn length_of_faulty_statement(lines: &[&str]) -> usize {
    let is_open = |open, close| lines[0].matches(open).count() > lines[0].matches(close).count();
    let later_lines = lines[1..].iter().take_while(|line| !line.trim_start().starts_with('['));
    if is_open('{', '}') {
        // A line that also opens a table is a statement of its own.
        let mut members = later_lines.take_while(|line| !line.contains('{'));
        members.position(|line| line.contains('}')).map_or(1, |index| index + 2)
    } else if is_open('[', ']') {
        let mut entries = later_lines.take_while(|line| !line.contains('='));
        entries.position(|line| line.contains(']')).map_or(1, |index| index + 2)
    } else {
        1
    }
}

/// Where each member of an inline table lies, in the text after the table's `{`.
fn members(inside: &str) -> Vec<std::ops::Range<usize>> {
    let mut members = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for token in Source::new(inside).lex() {
        match token.kind() {
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => depth += 1,
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket if depth > 0 => depth -= 1,
            TokenKind::Comma | TokenKind::Newline if depth == 0 => {
                members.push(start..token.span().start());
                start = token.span().end();
            }
            TokenKind::RightCurlyBracket | TokenKind::Eof => {
                members.push(start..token.span().start());
                break;
            }
            _ => {}
        }
    }
    members
}
