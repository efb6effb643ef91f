//! The judge's form of an answer.

use std::io::{self, Write};

use gridcore::Grid;

use crate::fast::Answer;

/// Writes exact counts as the judge wants them: a line for each row, each count mod 10.
///
/// ```
/// use gridcore::{Grid, Size};
///
/// let mut text = Vec::new();
/// boj16946::write_counts(&Grid::filled(Size::new(1, 2), 13), &mut text)?;
/// assert_eq!(text, b"33\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn write_counts(counts: &Grid<u32>, mut out: impl Write) -> io::Result<()> {
    counts.rows().try_for_each(|row| {
        let digits = row.iter().map(|count| b'0' + (count % 10) as u8);
        out.write_all(&Vec::from_iter(digits.chain([b'\n'])))
    })
}

impl Answer<'_> {
    /// Writes the judge's answer as it is worked out, so `out` should be buffered.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        self.try_for_each_text(|text| out.write_all(text))
    }
}
