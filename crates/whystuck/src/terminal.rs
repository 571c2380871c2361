//! Writing to the user.

use std::io::{ErrorKind, IsTerminal, Write};

use whystuck_model::phrase;
use whystuck_session::error::Error;

/// Writes to standard output, with colour only where it is wanted. A reader that has left is no error.
pub fn print(text: &str) -> Result<(), Error> {
    is_read(text).map(drop)
}

/// As `print`, and tells whether the reader is still there.
pub fn is_read(text: &str) -> Result<bool, Error> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(source) if source.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(source) => Err(Error::Write {
            what: "the output".to_owned(),
            source,
        }),
    }
}

/// Writes one line to standard error.
pub fn tell(line: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(std::io::stderr(), "{}", phrase::printable(line));
}

/// The width to wrap at. In a pipe nothing is wrapped, so that grep sees whole sentences.
pub fn width() -> Option<usize> {
    let (terminal_size::Width(columns), _) = terminal_size::terminal_size()?;
    if !std::io::stdout().is_terminal() {
        return None;
    }
    Some(usize::from(columns).clamp(40, 140))
}
