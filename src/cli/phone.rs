//! `ninekey` without a command: the phone.

use clap::ValueEnum;

use super::Status;
use super::patterns_args::PatternsArgs;
use super::theme_args::ThemeArgs;
use super::typing_args::{Started, TypingArgs};
use crate::input::Progress;
use crate::session::Host;
use crate::store::Learning;
use crate::tui::{self, NumbersPanel, Setup, Source, View};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    screen: ScreenArgs,
    /// Start with an empty text, and leave the draft alone
    #[arg(long)]
    new: bool,
}

/// The options of every command that opens the screen.
#[derive(clap::Args)]
pub(super) struct ScreenArgs {
    #[command(flatten)]
    typing: TypingArgs,
    #[command(flatten)]
    patterns: PatternsArgs,
    /// How the screen is laid out [default: as last time; for edit, write]
    #[arg(long, ignore_case = true)]
    view: Option<View>,
    #[command(flatten)]
    theme: ThemeArgs,
    /// Keep the order of candidates fixed, and store nothing that is typed
    #[arg(long)]
    no_learn: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    args.screen.run(if args.new { Source::New } else { Source::Draft }, None)
}

pub(super) fn show(setup: Setup) -> anyhow::Result<Status> {
    Ok(match tui::run(setup)? {
        0 => Status::Done,
        status => Status::Interrupted(status),
    })
}

impl ScreenArgs {
    /// `view` is the command's own, which only `--view` overrides.
    pub(super) fn run(&self, text: Source, view: Option<View>) -> anyhow::Result<Status> {
        show(self.setup(text, view)?)
    }

    pub(super) fn setup(&self, text: Source, view: Option<View>) -> anyhow::Result<Setup> {
        let host = if matches!(text, Source::File(_)) { Host::Editor } else { Host::Screen };
        let learning = if self.no_learn { Learning::Off } else { Learning::On };
        let Started { session, autosave, config, saved, mut warnings } =
            self.typing.start_session(host, learning)?;
        let themes = self.theme.themes(&config, &saved)?;
        let remembered = saved.view.as_ref().and_then(|name| View::from_str(name, true).ok());
        let view = self.view.or(view).or(config.view).or(remembered).unwrap_or_default();
        let mut keys = config.keymap;
        if host == Host::Editor {
            tui::add_toggle(&mut keys, config.run.toggle);
        }
        let sources = self.patterns.sources(self.typing.words.dict.encoding.encoding);
        let (patterns, reports) = sources.load(&Progress::default())?;
        let advise = |hint: &_| keys.advice(hint);
        warnings.extend(reports.into_iter().flat_map(|report| report.reworded(advise).warnings()));
        let region = self.patterns.region.or_else(|| saved.region.as_ref()?.parse().ok());
        let numbers = NumbersPanel::new(sources, patterns, region);
        Ok(Setup {
            session,
            autosave,
            saved,
            numbers,
            text,
            keys,
            view,
            practice: None,
            themes,
            warnings,
        })
    }
}
