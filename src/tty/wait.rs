//! Sleeping until there are bytes.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::Duration;

use nix::errno::Errno;
use nix::sys::select::{FD_SETSIZE, FdSet, select};
use nix::sys::time::{TimeVal, TimeValLike};

/// macOS refuses a timeout of years. Waking early does no harm.
const MAX_TIMEOUT: Duration = Duration::from_secs(24 * 60 * 60);

/// Sleeps until a source has bytes or has been closed, `sink` has room, a signal comes or the time
/// is up. Says which sources can be read.
///
/// It uses `select`, because on macOS `poll` does not work on `/dev/tty`.
pub(crate) fn wait<const N: usize>(
    sources: [Option<BorrowedFd>; N],
    sink: Option<BorrowedFd>,
    timeout: Option<Duration>,
) -> io::Result<[bool; N]> {
    if sources.iter().chain([&sink]).flatten().any(|fd| fd.as_raw_fd() as usize >= FD_SETSIZE) {
        return Err(Errno::EMFILE.into());
    }
    let (mut readable, mut writable) = (FdSet::new(), FdSet::new());
    sources.into_iter().flatten().for_each(|fd| readable.insert(fd));
    sink.into_iter().for_each(|fd| writable.insert(fd));
    let microseconds = |timeout: Duration| timeout.min(MAX_TIMEOUT).as_nanos().div_ceil(1000);
    let mut timeout = timeout.map(|timeout| TimeVal::microseconds(microseconds(timeout) as i64));
    // Naming the highest descriptor saves a search through the whole set.
    let highest = sources.iter().chain([&sink]).flatten().map(|fd| fd.as_raw_fd() + 1).max();
    match select(highest, &mut readable, &mut writable, None, &mut timeout) {
        Ok(_) => Ok(sources.map(|fd| fd.is_some_and(|fd| readable.contains(fd)))),
        Err(Errno::EINTR) => Ok([false; N]),
        Err(error) => Err(error.into()),
    }
}
