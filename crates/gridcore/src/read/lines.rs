//! Cuts the input into lines, whichever way they end.

use std::io::Read;
use std::ops::Range;

use super::decode::Decoder;
use super::line::{Ending, Line};
use super::{ReadError, ReadErrorKind};

/// The bound on one line, and on the text skipped in one case, that stops endless input.
pub(super) const MAX_TEXT_BYTES: usize = 16 << 20;

/// Small, because touching a new page of memory costs more than another call to `read`.
pub(super) const CHUNK_BYTES: usize = 32 << 10;

#[derive(Debug)]
pub(super) struct Lines<R> {
    decoder: Decoder<R>,
    buffer: Vec<u8>,
    /// The part of the buffer after the current line.
    unread: Range<usize>,
    current: Range<usize>,
    number: usize,
    ending: Ending,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            decoder: Decoder::new(input),
            buffer: vec![0; CHUNK_BYTES],
            unread: 0..0,
            current: 0..0,
            number: 0,
            ending: Ending::Lf,
        }
    }

    pub fn input_mut(&mut self) -> &mut R {
        &mut self.decoder.input
    }

    pub fn current(&self) -> Line<'_> {
        Line {
            bytes: &self.buffer[self.current.clone()],
            number: self.number,
            ending: self.ending,
            encoding: self.decoder.encoding,
        }
    }

    /// Moves to the next line. At the end of the input it returns false.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        let mut length = 0;
        loop {
            length += first_line_end(&self.buffer[self.unread.start + length..self.unread.end]);
            if length < self.unread.len() || length > MAX_TEXT_BYTES || !self.refill()? {
                break;
            }
        }
        if self.buffer[self.unread.start + length..self.unread.end] == *b"\r" {
            // The LF of a CRLF may come with the next chunk.
            self.refill()?;
        }
        let taken = self.take(length);
        if length > MAX_TEXT_BYTES {
            let line = self.current();
            line.refuse_binary()?;
            let message = format!("line {} is longer than 16 MB", line.number);
            return Err(line.error(ReadErrorKind::TooLarge, 0, message));
        }
        Ok(taken)
    }

    /// Moves to the next line if it is at hand, has `length` bytes and `fits`, which must refuse
    /// line ends. This spares a clean row the search for its end.
    pub fn advance_if(&mut self, length: usize, fits: impl Fn(&[u8]) -> bool) -> bool {
        let unread = &self.buffer[self.unread.clone()];
        let found = matches!(unread.get(length..), Some([b'\n', ..] | [b'\r', _, ..]));
        found && fits(&unread[..length]) && self.take(length)
    }

    /// Makes the next `length` bytes the current line. Returns false if nothing is left.
    fn take(&mut self, length: usize) -> bool {
        if self.unread.is_empty() {
            return false;
        }
        let end = self.unread.start + length;
        self.ending = match self.buffer[end..self.unread.end] {
            [] => Ending::EndOfInput,
            [b'\r', b'\n', ..] => Ending::CrLf,
            [b'\r', ..] => Ending::Cr,
            _ => Ending::Lf,
        };
        self.current = self.unread.start..end;
        self.unread.start = end + self.ending.bytes();
        self.number += 1;
        true
    }

    /// Reads more behind the unread bytes, which may move. Returns whether there was more.
    fn refill(&mut self) -> Result<bool, ReadError> {
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            (self.unread, self.current) = (0..self.unread.len(), 0..0);
        }
        if self.unread.end == self.buffer.len() {
            self.buffer.resize(self.unread.end + 16 * CHUNK_BYTES, 0);
        }
        let count =
            self.decoder.read(&mut self.buffer[self.unread.end..]).map_err(ReadError::io)?;
        self.unread.end += count;
        Ok(count > 0)
    }
}

/// The offset of the first CR or LF, or else the length.
fn first_line_end(bytes: &[u8]) -> usize {
    // A minimum has no early exit, so the compiler tests a whole block at once.
    let is_plain = |block: &&[u8]| block.iter().fold(u8::MAX, |low, &byte| low.min(byte)) > b'\r';
    let plain = 64 * bytes.chunks_exact(64).take_while(is_plain).count();
    let end = bytes[plain..].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
    end.map_or(bytes.len(), |end| plain + end)
}
