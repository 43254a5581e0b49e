//! `ninekey credits`: the sources and licences of the built-in data.

use std::io::{self, Write};

use super::Status;

const CREDITS: [&str; 2] = [
    include_str!("../../dictionaries/CREDITS.md"),
    include_str!("../../assets/patterns/CREDITS.md"),
];

pub(super) fn run() -> anyhow::Result<Status> {
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "The code of ninekey is under MIT OR Apache-2.0. Its data has licences of its own."
    )?;
    CREDITS.into_iter().try_for_each(|credits| write!(out, "\n{credits}"))?;
    Ok(Status::Done)
}
