//! Which pixels are already hidden, as one bit each.

use std::ops::Range;

use glam::{IVec2, UVec2, Vec2, Vec3};

/// From a pixel's middle to its side, and a little more for the rasteriser's rounding.
const HALF_PIXEL: f32 = 0.52;

/// A pixel counts as covered only when one shape covers all of it, so the answers hold under multisampling too.
///
/// A shape is the outline of a box, given as its corners in pixels.
#[derive(Default)]
pub struct Coverage {
    size: UVec2,
    words_per_row: usize,
    words: Vec<u64>,
}

impl Coverage {
    pub fn clear(&mut self, size: UVec2) {
        self.size = size;
        self.words_per_row = size.x.div_ceil(64) as usize;
        self.words.clear();
        self.words.resize(self.words_per_row * size.y as usize, 0);
    }

    /// Marks the pixels that lie wholly inside the shape.
    pub fn cover(&mut self, corners: &[Vec2; 8]) {
        let (columns, rows) = self.rectangle_round(corners);
        let outline = Outline::new(corners, -HALF_PIXEL);
        for row in rows {
            for (index, bits) in self.bits(row, outline.columns_in(row, &columns)) {
                self.words[index] |= bits;
            }
        }
    }

    /// Whether every pixel that the shape touches is covered, or outside the picture.
    pub fn hides(&self, corners: &[Vec2; 8]) -> bool {
        let (columns, rows) = self.rectangle_round(corners);
        // Most shapes are settled by their rectangle, which is quicker to find.
        let mut open_rows = rows.filter(|&row| !self.is_covered(row, columns.clone())).peekable();
        if open_rows.peek().is_none() {
            return true;
        }
        let outline = Outline::new(corners, HALF_PIXEL);
        open_rows.all(|row| self.is_covered(row, outline.columns_in(row, &columns)))
    }

    fn is_covered(&self, row: usize, columns: Range<usize>) -> bool {
        self.bits(row, columns)
            .all(|(index, bits)| self.words[index] & bits == bits)
    }

    /// The columns and the rows that the shape may touch.
    fn rectangle_round(&self, corners: &[Vec2; 8]) -> (Range<usize>, Range<usize>) {
        let low = corners.iter().copied().fold(Vec2::MAX, Vec2::min) + 0.5 - HALF_PIXEL;
        let high = corners.iter().copied().fold(Vec2::MIN, Vec2::max) + 0.5 + HALF_PIXEL;
        let [start, end] = [low, high].map(|point| point.as_ivec2().clamp(IVec2::ZERO, self.size.as_ivec2()));
        (start.x as usize..end.x as usize, start.y as usize..end.y as usize)
    }

    /// The index of each word that holds some of these pixels, with their bits in it.
    fn bits(&self, row: usize, columns: Range<usize>) -> impl Iterator<Item = (usize, u64)> + use<> {
        let first_in_row = row * self.words_per_row;
        let end = if columns.is_empty() {
            0
        } else {
            columns.end.div_ceil(64)
        };
        (columns.start / 64..end).map(move |word| {
            let from_start = u64::MAX << columns.start.saturating_sub(64 * word);
            let up_to_end = u64::MAX >> (64 * (word + 1)).saturating_sub(columns.end);
            (first_in_row + word, from_start & up_to_end)
        })
    }
}

/// The convex hull of some points, as its edges. A point `p` is inside an edge `e` if `e.dot(p.extend(1.0)) >= 0.0`.
struct Outline {
    /// Rounding can put a point on both sides, so there is room for seven edges on each.
    edges: [Vec3; 14],
    count: usize,
}

impl Outline {
    /// Each edge is moved outward by as much as a square with this half side reaches across it.
    fn new(corners: &[Vec2; 8], margin: f32) -> Self {
        let mut sorted = *corners;
        sorted.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let mut outline = Self {
            edges: [Vec3::ZERO; 14],
            count: 0,
        };
        // Andrew's monotone chain: the lower side from left to right, and then the upper side back again.
        for _ in 0..2 {
            let mut chain = [Vec2::ZERO; 8];
            let mut length = 0;
            for point in sorted {
                while length >= 2 && (chain[length - 1] - chain[length - 2]).perp_dot(point - chain[length - 2]) <= 0.0
                {
                    length -= 1;
                }
                chain[length] = point;
                length += 1;
            }
            for &[from, to] in chain[..length].array_windows() {
                let inward = (to - from).perp();
                outline.add(inward.extend(margin * inward.abs().element_sum() - inward.dot(from)));
            }
            sorted.reverse();
        }
        outline
    }

    fn add(&mut self, edge: Vec3) {
        self.edges[self.count] = edge;
        self.count += 1;
    }

    /// Those of the columns whose pixel in this row has its middle inside.
    fn columns_in(&self, row: usize, columns: &Range<usize>) -> Range<usize> {
        let mut left = columns.start as f32;
        let mut right = columns.end as f32;
        for edge in &self.edges[..self.count] {
            let at_column_0 = edge.y * (row as f32 + 0.5) + edge.z;
            if edge.x > 0.0 {
                left = left.max(-at_column_0 / edge.x);
            } else if edge.x < 0.0 {
                right = right.min(-at_column_0 / edge.x);
            } else if at_column_0 < 0.0 {
                return 0..0;
            }
        }
        (left + 0.5) as usize..(right + 0.5) as usize
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    /// A square on its corner, as a box that is seen along an axis.
    fn diamond(x: f32, y: f32, reach: f32) -> [Vec2; 8] {
        std::array::from_fn(|index| vec2(x, y) + reach * [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y][index % 4])
    }

    #[test]
    fn only_what_lies_wholly_behind_a_shape_or_outside_the_picture_is_hidden() {
        let mut coverage = Coverage::default();
        coverage.clear(UVec2::new(200, 100));
        assert!(!coverage.hides(&diamond(100.3, 50.3, 0.1)));
        assert!(coverage.hides(&diamond(-20.0, 50.0, 10.0)));

        coverage.cover(&diamond(100.0, 50.0, 70.0));
        assert!(coverage.hides(&diamond(100.0, 50.0, 67.0)));
        assert!(coverage.hides(&diamond(150.0, 50.0, 17.0)));
        assert!(!coverage.hides(&diamond(150.0, 50.0, 20.1)));
        assert!(!coverage.hides(&diamond(100.0, 50.0, 70.0)));
    }
}
