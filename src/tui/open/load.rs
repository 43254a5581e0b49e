//! Reads files, and only then puts all of their data in place, so that a failure changes nothing.

use std::path::Path;

use super::remembered::names_of;
use crate::dictionary::{WordSources, sample_named};
use crate::input::{BUILTIN, Error, Progress, ReadOptions, Report, plural};
use crate::numbers::{Cleaner, PatternSources, Patterns};
use crate::recognise::{self, FileKind};
use crate::session::Words;
use crate::store::Settings;
use crate::tui::kit::{Action, Effect, Effects, ScreenContext, describe, describe_words, paths};
use crate::tui::numbers::{NumbersPanel, OpenedFile};

/// The share of the progress that passes while a file's kind is found out.
const RECOGNISED: f32 = 0.05;

/// What becomes of the data that is in use.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Replace,
    Add,
}

/// New data, ready to be put in place at once.
#[derive(Default)]
pub(super) struct Loaded {
    pub words: Vec<Words>,
    /// The words are a language to switch to.
    pub switches: bool,
    pub patterns: Option<(PatternSources, Patterns)>,
    pub numbers: Option<OpenedFile>,
    pub reports: Vec<Report>,
    /// What to remember, if the user chose this data and it was not just read again.
    pub choice: Option<Settings>,
}

impl Loaded {
    /// Reads one file, and again those that it is added to.
    pub fn file(
        path: &Path,
        how: Use,
        (mut words, mut patterns, cleaner): (WordSources, PatternSources, Cleaner),
        progress: &Progress,
    ) -> Result<Loaded, Error> {
        let options = ReadOptions { encoding: words.encoding, progress: progress.clone() };
        // A contact file may be a workbook, or too large to hold as text.
        let kind = match recognise::glance(path) {
            _ if sample_named(path).is_some() => FileKind::Dictionary,
            Ok(kind @ (FileKind::Numbers | FileKind::Pack)) => kind,
            _ => recognise::open(path, &options.stage(0.0, RECOGNISED))?.0,
        };
        let (options, mut loaded) = (options.stage(RECOGNISED, 1.0), Loaded::default());
        match kind {
            FileKind::Dictionary => {
                words.builtin.take_if(|_| how == Use::Replace);
                words.also.take_if(|_| how == Use::Replace);
                words.files.retain(|known| how == Use::Add && !is_same_file(known, path));
                words.files.push(path.to_owned());
                loaded.read_words(words, &options.progress)?;
            }
            FileKind::Layout | FileKind::Pack => {
                let own = WordSources { encoding: words.encoding, ..WordSources::for_lang(path)? };
                loaded.read_words(own, &options.progress)?;
                loaded.switches = true;
            }
            FileKind::Patterns => {
                match how {
                    Use::Replace => patterns.files = vec![path.to_owned()],
                    Use::Add => patterns.add(path.to_owned()),
                }
                loaded.read_patterns(patterns, &options.progress)?;
            }
            FileKind::Numbers => {
                let (opened, report) = OpenedFile::read(path, &cleaner, &options)?;
                (loaded.numbers, loaded.reports) = (Some(opened), vec![report]);
            }
        }
        loaded.reports.retain(|report| report.file.as_deref() == Some(path));
        let recent = path.to_str().map(str::to_owned).into_iter().collect();
        Ok(Loaded { choice: Some(Settings { recent, ..Settings::default() }), ..loaded })
    }

    /// Reads all the files of these sources again, layouts too.
    pub fn again(
        languages: Vec<WordSources>,
        patterns: Option<PatternSources>,
        progress: &Progress,
    ) -> Result<Loaded, Error> {
        let share = 1.0 / (languages.len() + usize::from(patterns.is_some())) as f32;
        let stage = |done: usize| progress.stage(done as f32 * share, (done + 1) as f32 * share);
        let mut loaded = Loaded::default();
        for mut sources in languages {
            sources.reread_language()?;
            loaded.read_words(sources, &stage(loaded.words.len()))?;
        }
        if let Some(sources) = patterns {
            loaded.read_patterns(sources, &stage(loaded.words.len()))?;
        }
        Ok(loaded)
    }

    fn read_words(&mut self, sources: WordSources, progress: &Progress) -> Result<(), Error> {
        let (dictionary, reports) = sources.load(progress)?;
        self.words.push(Words { sources, dictionary });
        self.reports.extend(reports);
        Ok(())
    }

    fn read_patterns(&mut self, sources: PatternSources, progress: &Progress) -> Result<(), Error> {
        let (patterns, reports) = sources.load(progress)?;
        self.patterns = Some((sources, patterns));
        self.reports.extend(reports);
        Ok(())
    }

    /// Also says what was loaded.
    pub fn put_in_place(self, numbers: &mut NumbersPanel, context: &mut ScreenContext) -> Effects {
        if let Some(mut choice) = self.choice {
            for Words { sources, .. } in self.words.iter().filter(|_| !self.switches) {
                choice.dictionaries.insert(sources.layout.name().into(), names_of(sources));
            }
            context.save_settings(&choice);
        }
        let (mut lines, mut effects, keys) = (Vec::new(), Effects::new(), &context.keys);
        for words in self.words {
            let (name, files) = (words.sources.layout.name(), describe_words(&words.sources));
            lines.push(if words.sources.has_words() {
                format!(
                    "Loaded {} for {name}: {files}",
                    plural(words.dictionary.word_count(), "word")
                )
            } else {
                let key = keys.label(Action::OpenFile);
                format!("Loaded layout {name}. {key} opens a dictionary for it")
            });
            context.session.use_words(words, self.switches);
        }
        if let Some((sources, patterns)) = self.patterns {
            let count = plural(patterns.count(), "pattern");
            lines.push(format!("Loaded {count}: {}", describe_patterns(&sources)));
            effects = numbers.use_patterns(sources, patterns, keys);
        }
        if let Some(opened) = self.numbers {
            let (summary, further) = numbers.open_file(opened, keys);
            lines.push(summary);
            effects.extend(further);
        }
        let count = lines.len();
        for mut report in self.reports {
            report.file = report.file.map(|file| paths::name(&file).into());
            lines.extend(report.reworded(|hint| keys.advice(hint)).warnings());
        }
        let notice = if lines.len() > count { Effect::Warn } else { Effect::Tell };
        effects.push(notice(lines.join("\n")));
        effects
    }
}

/// A file that is added twice would weigh double.
fn is_same_file(first: &Path, second: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    real(first) == real(second)
}

pub(super) fn describe_patterns(sources: &PatternSources) -> String {
    let files = || sources.files.iter().filter(|file| file.as_os_str() != BUILTIN);
    describe(files().count() < sources.files.len().max(1), files())
}
