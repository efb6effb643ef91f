//! Input as a judge gives it. A submission reads with this, because the forgiving reader would
//! bury the solver in a bundle.

use std::io::{BufRead, BufReader, Read};

use super::lines::{CHUNK_BYTES, MAX_TEXT_BYTES};
use super::store::Store;
use super::{Format, FromRows, ReadError, ReadErrorKind};
use crate::Size;

impl Format {
    /// Reads the size line and the rows, and nothing after them. It overlooks spaces and CRLF.
    ///
    /// ```
    /// use gridcore::{Format, Grid, Spacing};
    ///
    /// let format = Format::new(2, Spacing::Spaced, 1..=9);
    /// let grid: Grid<u8> = format.read_plain("1 2\r\n0 2 \r\n".as_bytes())?;
    /// assert_eq!(grid.cells(), [0, 2]);
    /// # Ok::<(), gridcore::ReadError>(())
    /// ```
    pub fn read_plain<G: FromRows>(&self, input: impl Read) -> Result<G, ReadError> {
        let mut input = BufReader::with_capacity(CHUNK_BYTES, input);
        let mut read_line = |line: &mut Vec<u8>| {
            line.clear();
            let mut bounded = input.by_ref().take(MAX_TEXT_BYTES as u64);
            bounded.read_until(b'\n', line).map_err(ReadError::io)
        };
        let mut line = Vec::new();

        read_line(&mut line)?;
        let text = String::from_utf8_lossy(&line);
        let size = match text.split_whitespace().map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(rows), Ok(cols)] => Size::new(rows, cols),
            _ => Size::new(0, 0),
        };
        if !(1..=self.max_cells).contains(&size.cells()) {
            let cause = format!("expected N M, for 1 to {} cells", self.max_cells);
            return Err(ReadError::at_line(1, ReadErrorKind::SizeLine, cause));
        }

        let mut store = Store::<G>::new(size);
        for number in 2..size.rows + 2 {
            read_line(&mut line)?;
            line.truncate(line.trim_ascii_end().len());
            if line.len() != size.cols {
                line.retain(|byte| !byte.is_ascii_whitespace());
            }
            let refuse = |kind, cause| ReadError::at_line(number, kind, cause);
            if line.len() != size.cols || !self.are_cells(&line) {
                let cause = format!("expected {} digits from 0 to {}", size.cols, self.max_digit);
                return Err(refuse(ReadErrorKind::Cell, cause));
            }
            store
                .push(&line)
                .map_err(|error| refuse(ReadErrorKind::TooLarge, error.to_string()))?;
        }
        Ok(store.finish())
    }
}
