//! `ninekey credits`: the sources and licences of the built-in data and of added packs.

use std::io::{self, BufWriter, Write};

use super::words_args::{LangArgs, catalog};
use super::{Status, warn};
use crate::dictionary::Pack;
use crate::input::printable;

const PATTERNS: &str = include_str!("../../assets/patterns/CREDITS.md");

#[derive(clap::Args)]
#[command(mut_arg("lang", |lang| lang.help("Only this language: a code or a pack file")))]
pub(super) struct Args {
    #[command(flatten)]
    lang: LangArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    if args.lang.lang.is_some() {
        let sources = args.lang.sources()?;
        print(sources.pack.as_ref().ok_or_else(|| sources.no_builtin_words())?, &mut out)?;
    } else {
        let code = "The code of ninekey is under MIT OR Apache-2.0.";
        writeln!(out, "{code} Its data has licences of its own.")?;
        let catalog = catalog();
        let packs = catalog.codes().into_iter().map(|code| catalog.pack(&code));
        for pack in packs.filter_map(|pack| pack.map_err(warn).ok().flatten()) {
            writeln!(out)?;
            print(&pack, &mut out)?;
        }
        write!(out, "\n{PATTERNS}")?;
    }
    out.flush()?;
    Ok(Status::Done)
}

fn print(pack: &Pack, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "# {} ({})\n", printable(pack.layout().english_title()), pack.code())?;
    match pack.credits().trim() {
        "" => writeln!(out, "This pack names no sources."),
        credits => credits.lines().try_for_each(|line| writeln!(out, "{}", printable(line))),
    }
}
