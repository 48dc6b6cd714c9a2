//! A picture while it is being drawn: a square of letters from the story format's palette.

use story::{PALETTE, Picture};

pub const CLEAR: char = '.';
/// Each square is then as wide as a fingertip on the smallest phone.
const USUAL_SIDE: usize = 12;
const LARGEST_SIDE: usize = 32;

/// A column and a row.
pub type Square = (usize, usize);

#[derive(Debug, Clone, PartialEq)]
pub struct Canvas {
    rows: Vec<Vec<char>>,
}

impl Canvas {
    /// With `picture` on it, where a story shows that, if it is a grid that fits.
    pub fn of(picture: Option<&Picture>) -> Self {
        let blank = |side| Canvas {
            rows: vec![vec![CLEAR; side]; side],
        };
        let Some(Picture::Grid(rows)) = picture else {
            return blank(USUAL_SIDE);
        };
        let width = rows.iter().map(String::len).max().unwrap_or(0);
        let side = width.max(rows.len());
        if side > LARGEST_SIDE {
            return blank(USUAL_SIDE);
        }
        let mut canvas = blank(side);
        for (row, letters) in ((side - rows.len()) / 2..).zip(rows) {
            for (column, letter) in ((side - width) / 2..).zip(letters.chars()) {
                if PALETTE.iter().any(|it| it.0 == letter) {
                    canvas.rows[row][column] = letter;
                }
            }
        }
        canvas
    }

    pub fn side(&self) -> usize {
        self.rows.len()
    }

    pub fn is_blank(&self) -> bool {
        self.rows.iter().flatten().all(|it| *it == CLEAR)
    }

    pub fn picture(&self) -> Picture {
        Picture::Grid(self.rows.iter().map(String::from_iter).collect())
    }

    pub fn colour_at(&self, (column, row): Square) -> char {
        self.rows[row][column]
    }

    /// The square at these fractions of its width and height, or the nearest to them.
    pub fn square_at(&self, across: f64, down: f64) -> Square {
        let index = |share: f64| ((share * self.side() as f64) as usize).min(self.side() - 1);
        (index(across), index(down))
    }

    /// The next square this way, or the same one at an edge.
    pub fn beside(&self, (column, row): Square, (right, down): (isize, isize)) -> Square {
        let step = |at: usize, by| at.saturating_add_signed(by).min(self.side() - 1);
        (step(column, right), step(row, down))
    }

    /// Paints a straight line, so that a quick finger leaves no gaps.
    pub fn stroke(&mut self, from: Square, to: Square, colour: char) {
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        for step in 0..=steps {
            let between =
                |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            self.rows[between(from.1, to.1)][between(from.0, to.0)] = colour;
        }
    }

    /// Paints `start`, and every square of its colour that is joined to it.
    pub fn fill(&mut self, start: Square, colour: char) {
        let (old, mut waiting) = (self.colour_at(start), vec![start]);
        while let Some(square) = waiting.pop() {
            if old != colour && self.colour_at(square) == old {
                self.rows[square.1][square.0] = colour;
                waiting
                    .extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|way| self.beside(square, way)));
            }
        }
    }
}

/// "red", or "clear"
pub fn colour_name(letter: char) -> &'static str {
    PALETTE
        .iter()
        .find(|it| it.0 == letter)
        .map_or("clear", |it| it.1)
}
