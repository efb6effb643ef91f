//! Standard output, written in whole blocks, and the `main` of a submission.

use std::error::Error;
use std::io::{self, StdinLock, Write};
use std::process::ExitCode;

/// A file system takes aligned blocks fastest. Larger ones cost more page faults than they save.
const BLOCK_BYTES: usize = 64 << 10;

/// Runs `solve` from standard input to buffered standard output, and reports its error if any.
/// This is the whole `main` of a program for the judge.
///
/// ```no_run
/// use gridcore::{Format, Grid, Spacing};
///
/// fn main() -> std::process::ExitCode {
///     gridcore::submit(|input, out| {
///         let grid: Grid<u8> = Format::new(1, Spacing::Packed, 1..=100).read_plain(input)?;
///         Ok(writeln!(out, "{}", grid.count(0))?)
///     })
/// }
/// ```
pub fn submit(
    solve: impl FnOnce(StdinLock, &mut dyn Write) -> Result<(), Box<dyn Error>>,
) -> ExitCode {
    let run = || -> Result<(), Box<dyn Error>> {
        let mut out = Output::stdout()?;
        solve(io::stdin().lock(), &mut out)?;
        Ok(out.flush()?)
    };
    let Err(error) = run() else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

/// What has not been flushed when it is dropped is lost.
pub(crate) struct Output {
    block: Vec<u8>,
    sink: Box<dyn Write>,
}

impl Output {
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
        if self.block.is_empty() && bytes.len() >= BLOCK_BYTES {
            let whole_blocks = &bytes[..bytes.len() / BLOCK_BYTES * BLOCK_BYTES];
            return self.sink.write_all(whole_blocks).map(|()| whole_blocks.len()).map_err(explain);
        }
        let count = bytes.len().min(BLOCK_BYTES - self.block.len());
        self.block.extend_from_slice(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.sink.write_all(&self.block).and_then(|()| self.sink.flush());
        self.block.clear();
        written.map_err(explain)
    }
}

fn explain(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}
