//! Ctrl-C while a file is being written, which would otherwise leave the unfinished one behind.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Args;
use crate::input::{Error, ErrorKind};

/// The number of the signal that has come, or 0.
pub(super) struct Interruption(Arc<AtomicUsize>);

impl Interruption {
    /// Signals are caught only while a real file is read, since a pipe may block for ever.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub fn watch(args: &Args) -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        if args.file.is_file() && (args.in_place || args.output.is_some()) {
            use signal_hook::consts::{SIGINT, SIGTERM};
            for number in [SIGINT, SIGTERM] {
                signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            }
        }
        Ok(Self(signal))
    }

    pub fn check(&self) -> Result<(), Error> {
        self.status().map_or(Ok(()), |_| Err(Error::new(ErrorKind::Cancelled, "interrupted")))
    }

    /// The status that a shell would report.
    pub fn status(&self) -> Option<u8> {
        Some(self.0.load(Relaxed) as u8).filter(|&signal| signal > 0).map(|signal| 128 + signal)
    }
}
