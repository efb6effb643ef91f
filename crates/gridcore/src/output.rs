//! Standard output, written in whole blocks.

use std::io::{self, Write};

/// A file system takes aligned blocks fastest. Larger ones cost more page faults than they save.
const BLOCK_BYTES: usize = 64 << 10;

/// Buffered standard output. What has not been flushed when it is dropped is lost.
///
/// ```
/// use std::io::Write;
///
/// let mut out = gridcore::Output::stdout()?;
/// writeln!(out, "42")?;
/// out.flush()?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Output {
    block: Vec<u8>,
    sink: Box<dyn Write>,
}

impl Output {
    /// Opens standard output.
    pub fn stdout() -> io::Result<Self> {
        // `Stdout` would cut each block at its last line end.
        #[cfg(unix)]
        let sink =
            std::fs::File::from(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?);
        #[cfg(not(unix))]
        let sink = io::stdout();
        Ok(Self { block: Vec::with_capacity(BLOCK_BYTES), sink: Box::new(sink) })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.block.len() == BLOCK_BYTES {
            self.flush()?;
        }
        let count = bytes.len().min(BLOCK_BYTES - self.block.len());
        self.block.extend_from_slice(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.sink.write_all(&self.block).and_then(|()| self.sink.flush());
        self.block.clear();
        written.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
        })
    }
}
