//! The terminal as something to draw on, so that standard output stays free for results.

use std::io::{self, IsTerminal, Write};
#[cfg(unix)]
use std::os::fd::{AsFd, BorrowedFd};

/// The terminal that the keys come from.
pub(crate) struct Device {
    #[cfg(unix)]
    file: std::fs::File,
    #[cfg(windows)]
    console: crossterm_winapi::Console,
}

impl Device {
    /// Fails if there is no terminal, or one that cannot be drawn on.
    pub(crate) fn open() -> io::Result<Device> {
        if !io::stdin().is_terminal() {
            return Err(io::Error::other("standard input is not one"));
        }
        if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
            return Err(io::Error::other("TERM=dumb says that this one cannot move its cursor"));
        }
        Device::open_for_writing()
    }

    #[cfg(unix)]
    fn open_for_writing() -> io::Result<Device> {
        let file = if io::stdout().is_terminal() {
            io::stdout().as_fd().try_clone_to_owned()?.into()
        } else {
            let without_session = |_| io::stdin().as_fd().try_clone_to_owned().map(Into::into);
            std::fs::File::options().write(true).open("/dev/tty").or_else(without_session)?
        };
        Ok(Device { file })
    }

    #[cfg(windows)]
    fn open_for_writing() -> io::Result<Device> {
        Ok(Device { console: crossterm_winapi::Handle::current_out_handle()?.into() })
    }
}

#[cfg(unix)]
impl AsFd for Device {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }
}

impl Write for Device {
    /// Waits for room, since an earlier program may have left the terminal in non-blocking mode.
    #[cfg(unix)]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        loop {
            match self.file.write(bytes) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    super::wait::wait([], Some(self.file.as_fd()), None)?;
                }
                written => return written,
            }
        }
    }

    /// Sends UTF-16, since the console would read bytes in its own code page. Each call must
    /// therefore hold whole characters.
    #[cfg(windows)]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.console.write_char_buffer(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
