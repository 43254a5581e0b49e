//! The `--scheme` option.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::session::Scheme;

#[derive(clap::Args)]
pub(super) struct SchemeArgs {
    /// The keys beside the letters. On a handset 1 is punctuation, 0 the space, and # or / the
    /// case [default: standard]
    #[arg(long, ignore_case = true, value_parser = scheme_parser())]
    pub(super) scheme: Option<Scheme>,
}

fn scheme_parser() -> impl TypedValueParser<Value = Scheme> {
    PossibleValuesParser::new(Scheme::ALL.map(Scheme::name))
        .map(|name| Scheme::from_name(&name).unwrap_or_default())
}
