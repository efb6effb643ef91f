//! Byte order marks and UTF-16.

use std::io::{self, Read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    /// No byte order mark: UTF-8, or any other encoding that extends ASCII.
    Plain,
    MarkedUtf8,
    Utf16Little,
    Utf16Big,
}

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xEF\xBB\xBF", Encoding::MarkedUtf8),
    (b"\xFF\xFE", Encoding::Utf16Little),
    (b"\xFE\xFF", Encoding::Utf16Big),
];

/// Drops a byte order mark, and turns UTF-16 into UTF-8.
#[derive(Debug)]
pub(super) struct Decoder<R> {
    pub input: R,
    /// Known once the first bytes are in.
    pub encoding: Option<Encoding>,
    /// The start of a mark or of a character.
    undecoded: Vec<u8>,
    decoded: io::Cursor<Vec<u8>>,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: None,
            undecoded: Vec::new(),
            decoded: io::Cursor::default(),
            ended: false,
        }
    }

    /// Like [`Read::read`], but it stays at the end once there: a terminal would ask again.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let ready = self.decoded.read(buffer)?;
            if ready > 0 || self.ended {
                return Ok(ready);
            }
            // A few bytes tell the encoding, and plain text after them is never copied.
            let wanted = self.encoding.map_or(buffer.len().min(4), |_| buffer.len());
            let count = match self.input.read(&mut buffer[..wanted]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.ended = count == 0;
            if let Some(Encoding::Plain | Encoding::MarkedUtf8) = self.encoding {
                return Ok(count);
            }
            self.undecoded.extend(&buffer[..count]);
            self.encoding = self.encoding.or_else(|| self.take_mark());
            self.decoded = io::Cursor::new(match self.encoding {
                None => Vec::new(),
                Some(Encoding::Utf16Little) => self.take_utf16(u16::from_le_bytes),
                Some(Encoding::Utf16Big) => self.take_utf16(u16::from_be_bytes),
                Some(_) => std::mem::take(&mut self.undecoded),
            });
        }
    }

    /// Returns `None` while the bytes so far could still become a mark.
    fn take_mark(&mut self) -> Option<Encoding> {
        for (mark, encoding) in MARKS {
            if self.undecoded.starts_with(mark) {
                self.undecoded.drain(..mark.len());
                return Some(encoding);
            }
            if mark.starts_with(&self.undecoded) && !self.ended {
                return None;
            }
        }
        Some(Encoding::Plain)
    }

    fn take_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Vec<u8> {
        let pairs = self.undecoded.chunks_exact(2);
        let mut units: Vec<u16> = pairs.map(|pair| unit([pair[0], pair[1]])).collect();
        if !self.ended && matches!(units.last(), Some(0xD800..0xDC00)) {
            // The other half of this surrogate pair is still to come.
            units.pop();
        }
        self.undecoded.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        if self.ended && !self.undecoded.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text.into_bytes()
    }
}
