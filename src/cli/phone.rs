//! `ninekey` without a command: the phone.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Status;
use super::mode_args::ModeArgs;
use super::words_args::WordsArgs;
use crate::input::{Progress, Report};
use crate::keypad::Orientation;
use crate::phone::Phone;
use crate::tui::{self, Setup};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    words: WordsArgs,
    /// Whether PC keys go by their digit, or 7 8 9 press the phone's top row [default: digits]
    #[arg(long, ignore_case = true, value_parser = orientation_parser())]
    keypad: Option<Orientation>,
    /// Keep the order of candidates fixed, and store nothing that is typed
    #[arg(long)]
    no_learn: bool,
}

fn orientation_parser() -> impl TypedValueParser<Value = Orientation> {
    PossibleValuesParser::new(Orientation::ALL.map(Orientation::name))
        .map(|name| Orientation::from_name(&name).unwrap_or_default())
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let (dictionary, reports) = args.words.sources()?.load(&Progress::default())?;
    let mut phone = Phone::new(dictionary);
    phone.set_mode(args.mode.mode.unwrap_or_default());
    phone.set_learning(!args.no_learn);
    let warnings = reports.iter().flat_map(Report::warnings).collect();
    let setup = Setup { phone, orientation: args.keypad.unwrap_or_default(), warnings };
    Ok(match tui::run(setup)? {
        0 => Status::Done,
        status => Status::Interrupted(status),
    })
}
