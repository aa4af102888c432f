//! A well as text: rows top first, `.` empty, `#` garbage, a letter a piece.

use crate::{Cube, Error, Kind, Rules, Well};

impl Well {
    /// Reads a well for these rules. A volumetric layer is its rows, back first, joined by `/`.
    pub fn from_rows(rules: &Rules, rows: &[impl AsRef<str>]) -> Result<Self, Error> {
        let mut well = rules.empty_well();
        let refuse = |problem| Err(Error::new("board", problem));
        if rows.len() > well.layers() as usize {
            return refuse(format!("has {} rows; use at most {}", rows.len(), well.layers()));
        }
        for (index, layer) in rows.iter().enumerate() {
            let (number, y) = (index + 1, (rows.len() - 1 - index) as i32);
            let lines: Vec<&str> = layer.as_ref().split('/').map(str::trim).collect();
            if lines.len() != well.depth() as usize {
                let (found, depth) = (lines.len(), well.depth());
                return refuse(format!(
                    "row {number} has {found} parts between `/`; this well needs {depth}"
                ));
            }
            for (z, line) in (0..).zip(lines) {
                let (found, width) = (line.chars().count(), well.width());
                if found != width as usize {
                    return refuse(format!("row {number} is {found} cells wide; this well needs {width}"));
                }
                for (x, letter) in (0..).zip(line.chars()).filter(|&(_, letter)| letter != '.') {
                    let kind = Kind::from_letter(letter);
                    if kind.is_none() && letter != '#' {
                        return refuse(format!("row {number} has {letter:?}; use `.`, `#` or a piece's letter"));
                    }
                    well.put([x, y, z], Cube::plain(kind));
                }
            }
        }
        Ok(well)
    }

    /// The well as text, from the highest filled row down.
    pub fn to_rows(&self) -> Vec<String> {
        let mut layers = vec![vec![vec!['.'; self.width() as usize]; self.depth() as usize]; self.filled().len()];
        for ([x, y, z], cube) in self.cubes() {
            layers[y as usize][z as usize][x as usize] = cube.kind.map_or('#', Kind::letter);
        }
        layers
            .iter()
            .rev()
            .map(|layer| layer.join(&'/').into_iter().collect())
            .collect()
    }
}
