//! Input that is typed or pasted into a terminal, where no end of file is coming.

use std::io::{self, Read, Write};

/// The most that is swallowed after the answer is known, in case something types for ever.
const MAX_DISCARDED_BYTES: u64 = 16 << 20;

/// Reads a terminal. When dropped it swallows the rest of the paste, which the shell would run.
#[derive(Default)]
pub(super) struct Paste {
    rest: Option<platform::RestOfPaste>,
    is_mid_line: bool,
}

impl Paste {
    /// From now on, a pause in the input counts as its end.
    pub fn stop_waiting(&mut self) {
        self.rest.get_or_insert_with(platform::RestOfPaste::start);
    }
}

impl Read for Paste {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match &mut self.rest {
            Some(rest) => rest.read(buffer),
            None => io::stdin().read(buffer),
        }?;
        if let Some(&last) = buffer[..count].last() {
            self.is_mid_line = last != b'\n';
        }
        Ok(count)
    }
}

impl Drop for Paste {
    fn drop(&mut self) {
        self.stop_waiting();
        let _ = io::copy(&mut self.take(MAX_DISCARDED_BYTES), &mut io::sink());
        if self.is_mid_line {
            // Or the answer would run on from the echo of the paste.
            let _ = writeln!(io::stderr());
        }
    }
}

#[cfg(unix)]
mod platform {
    use std::io::{self, Read};

    use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};

    /// Leaves line mode for as long as it lives, so that a last line with no Enter arrives too.
    pub struct RestOfPaste {
        line_mode: Option<Termios>,
    }

    impl RestOfPaste {
        pub fn start() -> Self {
            let line_mode = termios::tcgetattr(io::stdin()).ok().filter(|line_mode| {
                let mut timed = line_mode.clone();
                timed.local_modes.remove(LocalModes::ICANON);
                // A read returns nothing after a tenth of a second of silence.
                timed.special_codes[SpecialCodeIndex::VMIN] = 0;
                timed.special_codes[SpecialCodeIndex::VTIME] = 1;
                termios::tcsetattr(io::stdin(), OptionalActions::Now, &timed).is_ok()
            });
            Self { line_mode }
        }

        pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.line_mode.as_ref().map_or(Ok(0), |_| io::stdin().read(buffer))
        }
    }

    impl Drop for RestOfPaste {
        fn drop(&mut self) {
            if let Some(line_mode) = &self.line_mode {
                let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, line_mode);
            }
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io::{self, Read};
    use std::sync::mpsc::{self, Receiver};
    use std::time::Duration;

    const PAUSE: Duration = Duration::from_millis(100);

    /// A console read cannot time out, so a thread does the waiting.
    pub struct RestOfPaste {
        bytes: Receiver<u8>,
    }

    impl RestOfPaste {
        pub fn start() -> Self {
            let (sender, bytes) = mpsc::sync_channel(4096);
            std::thread::spawn(move || {
                io::stdin().lock().bytes().map_while(Result::ok).try_for_each(|b| sender.send(b))
            });
            Self { bytes }
        }

        pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let arrivals = std::iter::from_fn(|| self.bytes.recv_timeout(PAUSE).ok());
            Ok(buffer.iter_mut().zip(arrivals).map(|(slot, byte)| *slot = byte).count())
        }
    }
}
