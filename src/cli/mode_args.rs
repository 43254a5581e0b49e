//! The `--mode` option.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::phone::Mode;

#[derive(clap::Args)]
pub(super) struct ModeArgs {
    /// The engine that writes the text [default: t9]
    #[arg(long, ignore_case = true, value_parser = mode_parser())]
    pub(super) mode: Option<Mode>,
}

fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(Mode::ALL.map(Mode::name))
        .map(|name| Mode::from_name(&name).unwrap_or_default())
}
