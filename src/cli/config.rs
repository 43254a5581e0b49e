//! `ninekey config`.

use std::io::{self, Write};

use super::Status;
use crate::input::printable;
use crate::store::Store;
use crate::tui::Config;

/// The place is a comment, so that the whole output can be saved there.
pub(super) fn run() -> anyhow::Result<Status> {
    let path = Store::locate()?.config_file();
    let place = printable(&path.to_string_lossy()).into_owned();
    write!(io::stdout(), "# {place}\n#\n{}", Config::example())?;
    Config::load(&path)?;
    Ok(Status::Done)
}
