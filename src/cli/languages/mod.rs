//! `ninekey languages`: lists, adds, removes and builds language packs.

mod build;
mod list;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;

use super::Status;
use crate::dictionary::Pack;
use crate::input::{excerpt, plural, printable};
use crate::store::Store;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    list: list::Args,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the languages. This is what happens without a command
    List(list::Args),
    /// Keep a copy of packs, so that --lang knows their codes
    Add {
        /// Pack files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Remove packs that you added. Your own words in those languages stay
    Remove {
        /// The languages' codes
        #[arg(required = true, value_name = "CODE")]
        codes: Vec<String>,
    },
    /// Make a pack from a layout, a word list and any text
    Build(Box<build::Args>),
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    match &args.command {
        None => list::run(&args.list),
        Some(Command::List(args)) => list::run(args),
        Some(Command::Add { files }) => add(files),
        Some(Command::Remove { codes }) => remove(codes),
        Some(Command::Build(args)) => build::run(args),
    }
}

/// Opens every pack first, so that a damaged one changes nothing.
fn add(files: &[PathBuf]) -> anyhow::Result<Status> {
    let store = Store::locate()?;
    let mut packs = Vec::new();
    for file in files {
        let pack = Pack::from_file(file)?;
        packs.push((pack.open()?.word_count(), pack));
    }
    for (words, pack) in packs {
        let (code, title) = (pack.code(), printable(pack.layout().title()));
        let replaced = match store.catalog().file_for(code).is_some_and(|file| file.exists()) {
            true => ", in place of the one added before",
            false if Pack::builtin(code).is_some() => ", in place of the built-in one",
            false => "",
        };
        store.add_pack(&pack)?;
        writeln!(io::stdout(), "Added {code} ({title}, {}){replaced}.", plural(words, "word"))?;
    }
    Ok(Status::Done)
}

fn remove(codes: &[String]) -> anyhow::Result<Status> {
    let store = Store::locate()?;
    for code in codes {
        match (store.remove_pack(code)?, Pack::builtin(code).is_some()) {
            (true, true) => writeln!(io::stdout(), "Removed {code}. The built-in one is back.")?,
            (true, false) => writeln!(io::stdout(), "Removed {code}.")?,
            (false, true) => bail!("{code} is built in; only a pack that you added can be removed"),
            (false, false) => {
                bail!("you have added no pack {}; `ninekey languages` lists them", excerpt(code))
            }
        }
    }
    Ok(Status::Done)
}
