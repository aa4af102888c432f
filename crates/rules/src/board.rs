//! A well as text: rows top first, `.` empty, `#` garbage, a letter a piece.

use crate::{Cube, Error, Kind, Rules, Well};

impl Well {
    /// Reads a well for these rules. A volumetric layer is its rows, back first, joined by `/`.
    pub fn from_rows(rules: &Rules, rows: &[impl AsRef<str>]) -> Result<Self, Error> {
        let mut well = rules.empty_well();
        if rows.len() > well.layers() as usize {
            let problem = format!("has {} rows; use at most {}", rows.len(), well.layers());
            return Err(Error::new("board", problem));
        }
        for (index, layer) in rows.iter().enumerate() {
            let y = (rows.len() - 1 - index) as i32;
            well.read_layer(y, layer.as_ref())
                .map_err(|problem| Error::new("board", format!("row {} {problem}", index + 1)))?;
        }
        Ok(well)
    }

    /// Fills one layer from its text, or says what is wrong with the text.
    fn read_layer(&mut self, y: i32, text: &str) -> Result<(), String> {
        let lines: Vec<&str> = text.split('/').map(str::trim).collect();
        if lines.len() != self.depth() as usize {
            let found = lines.len();
            return Err(format!(
                "has {found} parts between `/`; this well needs {}",
                self.depth()
            ));
        }
        for (z, line) in lines.into_iter().enumerate() {
            let found = line.chars().count();
            if found != self.width() as usize {
                return Err(format!("is {found} cells wide; this well needs {}", self.width()));
            }
            for (x, letter) in line.chars().enumerate() {
                if letter == '.' {
                    continue;
                }
                let kind = Kind::from_letter(letter);
                if kind.is_none() && letter != '#' {
                    return Err(format!("has {letter:?}; use `.`, `#` or a piece's letter"));
                }
                self.put([x as i32, y, z as i32], Cube::plain(kind));
            }
        }
        Ok(())
    }

    /// The well as text, from the highest filled row down.
    pub fn to_rows(&self) -> Vec<String> {
        let empty_line = vec!['.'; self.width() as usize];
        let empty_layer = vec![empty_line; self.depth() as usize];
        let mut layers = vec![empty_layer; self.filled().len()];
        for ([x, y, z], cube) in self.cubes() {
            layers[y as usize][z as usize][x as usize] = cube.kind.map_or('#', Kind::letter);
        }
        let top_first = layers.iter().rev();
        top_first.map(|layer| String::from_iter(layer.join(&'/'))).collect()
    }
}
