//! `ninekey credits`: the sources and licences of the built-in data and of added packs.

use std::io::{self, BufWriter, Write};

use super::words_args::{LangArgs, catalog};
use super::{Status, warn};
use crate::dictionary::Pack;
use crate::input::printable;

const PATTERNS: &str = include_str!("../../assets/patterns/CREDITS.md");
const CRATES: &str = include_str!("../../assets/licences/crates.txt");
const OWN_LICENCES: [(&str, &str); 2] = [
    ("ninekey: the MIT licence", include_str!("../../LICENSE-MIT")),
    ("ninekey, and all that is under Apache-2.0", include_str!("../../LICENSE-APACHE")),
];
const COUNTRY_NAMES_LICENCE: &str = include_str!("../../assets/patterns/LICENSE-unicode");
/// The files of `dictionaries/licences`, each named after a source or a licence.
const DATA_LICENCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/licences.rs"));

#[derive(clap::Args)]
#[command(mut_arg("lang", |lang| lang.help("Only this language: a code or a pack file")))]
pub(super) struct Args {
    #[command(flatten)]
    lang: LangArgs,
    /// Also print the text of every licence and notice, for the data and for the crates
    #[arg(long, alias = "licenses")]
    licences: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    if args.lang.lang.is_some() {
        let sources = args.lang.sources()?;
        print(sources.pack.as_ref().ok_or_else(|| sources.no_builtin_words())?, &mut out)?;
    } else {
        let code = "The code of ninekey is under MIT OR Apache-2.0.";
        writeln!(out, "{code} Its data has licences of its own.")?;
        writeln!(out, "`ninekey credits --licences` adds their texts, and those of the crates.")?;
        let catalog = catalog();
        let packs = catalog.codes().into_iter().map(|code| catalog.pack(&code));
        for pack in packs.filter_map(|pack| pack.map_err(warn).ok().flatten()) {
            writeln!(out)?;
            print(&pack, &mut out)?;
        }
        write!(out, "\n{PATTERNS}")?;
    }
    if args.licences {
        print_licences(&mut out)?;
    }
    out.flush()?;
    Ok(Status::Done)
}

fn print_licences(out: &mut impl Write) -> io::Result<()> {
    let mut section = |title: &str, text: &str| writeln!(out, "\n# {title}\n\n{}", text.trim_end());
    OWN_LICENCES.iter().try_for_each(|(title, text)| section(title, text))?;
    for (name, text) in DATA_LICENCES {
        section(&format!("Language data: {name}"), text)?;
    }
    section("Names of countries: Unicode CLDR", COUNTRY_NAMES_LICENCE)?;
    section("Crates", CRATES)
}

fn print(pack: &Pack, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "# {} ({})\n", printable(pack.layout().english_title()), pack.code())?;
    match pack.credits().trim() {
        "" => writeln!(out, "This pack names no sources."),
        credits => credits.lines().try_for_each(|line| writeln!(out, "{}", printable(line))),
    }
}
