//! Wavefront OBJ, which the tobj crate parses.

use glam::{Vec2, Vec3};
use tobj::LoadError;

use super::{Geometry, check_size};

/// The statements that a face's corner counts, in the order in which it does.
const LISTS: [&str; 3] = ["v", "vt", "vn"];

pub(super) fn read(text: &str) -> Result<Geometry, String> {
    let statements = geometry_statements(text)?;
    let mut unread = statements.as_bytes();
    let outcome = tobj::load_obj_buf(&mut unread, &tobj::GPU_LOAD_OPTIONS, |_| Ok(Default::default()));
    let (models, _) = outcome.map_err(|error| {
        // It stops at the end of the line that it cannot read.
        let line = statements[..statements.len() - unread.len()].lines().count();
        match error {
            LoadError::PositionParseError => format!("line {line}: `v` needs three numbers, such as 1.5"),
            LoadError::NormalParseError => format!("line {line}: `vn` needs three numbers, such as 1.5"),
            LoadError::TexcoordParseError => format!("line {line}: `vt` needs two numbers, such as 0.5"),
            other => format!("line {line}: {other}"),
        }
    })?;

    let vectors = |numbers: &[f32]| numbers.chunks_exact(3).map(Vec3::from_slice).collect();
    let mut geometry = Geometry::default();
    for tobj::Model { mesh, .. } in models {
        geometry.add(Geometry {
            positions: vectors(&mesh.positions),
            normals: vectors(&mesh.normals),
            uvs: mesh.texcoords.chunks_exact(2).map(Vec2::from_slice).collect(),
            indices: mesh.indices,
        })?;
    }
    Ok(geometry)
}

/// The text with all but its vertices and faces blanked, so that no material or vertex colour can make it fail.
/// The faces are checked here, where their line is known.
fn geometry_statements(text: &str) -> Result<String, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut kept = String::new();
    let mut counts = [0; 3];
    let mut triangles = 0;
    let mut words: Vec<&str> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.split('#').next().unwrap_or_default().trim_end();
        words.extend(line.trim_end_matches('\\').split_whitespace());
        // A backslash carries a statement on to the next line.
        if !line.ends_with('\\') {
            let keyword = words.first().copied().unwrap_or_default();
            if let Some(list) = LISTS.iter().position(|&name| name == keyword) {
                counts[list] += 1;
                kept += &words[..words.len().min(4)].join(" ");
            } else if keyword == "f" {
                check_face(&words[1..], counts).map_err(|reason| format!("line {number}: {reason}"))?;
                triangles += words.len() - 3;
                kept += &words.join(" ");
            }
            check_size(counts[0], triangles)?;
            words.clear();
        }
        kept.push('\n');
    }
    Ok(kept)
}

/// `counts` has the length of each of the [`LISTS`] so far.
fn check_face(corners: &[&str], counts: [usize; 3]) -> Result<(), String> {
    if corners.len() < 3 {
        return Err("a face needs three corners or more".into());
    }
    for corner in corners {
        for (list, index) in corner.split('/').take(3).enumerate() {
            let count = counts[list];
            // Some programs write an index for a list that they leave out.
            if list > 0 && (index.is_empty() || count == 0) {
                continue;
            }
            let Ok(index) = index.parse::<isize>() else {
                return Err("a face's corner should be like 7, 7/2, 7//3 or 7/2/3".into());
            };
            // A negative index counts back from the latest.
            if !(1..=count).contains(&index.unsigned_abs()) {
                let name = LISTS[list];
                return Err(format!(
                    "a face uses `{name}` number {index}, but {count} come before it, counted from 1"
                ));
            }
        }
    }
    Ok(())
}
