//! The slow half of opening a file. Nothing here touches the screen, so a failure changes nothing.

use std::path::Path;

use crate::dictionary::{Sample, WordSources};
use crate::input::{BUILTIN, Error, Progress, ReadOptions, Report};
use crate::numbers::{Cleaner, PatternSources, Patterns};
use crate::recognise::{self, FileKind};
use crate::session::Words;
use crate::tui::kit::describe;
use crate::tui::numbers::OpenedFile;

/// The share of the progress that passes while a file's kind is found out.
const RECOGNISED: f32 = 0.05;

/// What becomes of the data that is in use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Replace,
    Add,
}

/// New data, ready to be put in place at once.
pub(super) enum Loaded {
    Words(Words),
    /// Words to switch to.
    Language(Words),
    Patterns(PatternSources, Patterns),
    Numbers(OpenedFile),
}

pub(super) type Outcome = Result<(Vec<Loaded>, Vec<Report>), Error>;

/// Reads one file, and again those that it is added to.
pub(super) fn file(
    path: &Path,
    how: Use,
    (mut words, mut patterns, cleaner): (WordSources, PatternSources, Cleaner),
    progress: &Progress,
) -> Outcome {
    let options = ReadOptions { encoding: words.encoding, progress: progress.clone() };
    // A contact file may be a workbook, or too large to hold as text.
    let kind = match recognise::glance(path) {
        _ if Sample::named(path).is_some() => FileKind::Dictionary,
        Ok(kind @ (FileKind::Numbers | FileKind::Pack)) => kind,
        _ => recognise::open(path, &options.stage(0.0, RECOGNISED))?.0,
    };
    let options = options.stage(RECOGNISED, 1.0);
    let (loaded, reports) = match kind {
        FileKind::Dictionary => {
            words.builtin = words.builtin.filter(|_| how == Use::Add);
            words.also = words.also.filter(|_| how == Use::Add);
            words.files.retain(|known| how == Use::Add && !is_same_file(known, path));
            words.files.push(path.to_owned());
            load_words(words, Loaded::Words, &options.progress)?
        }
        FileKind::Layout | FileKind::Pack => {
            let sources = WordSources { encoding: words.encoding, ..WordSources::for_lang(path)? };
            load_words(sources, Loaded::Language, &options.progress)?
        }
        FileKind::Patterns => {
            match how {
                Use::Replace => patterns.files = vec![path.to_owned()],
                Use::Add => patterns.add(path.to_owned()),
            }
            load_patterns(patterns, &options.progress)?
        }
        FileKind::Numbers => {
            let (opened, report) = OpenedFile::read(path, &cleaner, &options)?;
            (Loaded::Numbers(opened), vec![report])
        }
    };
    let of_this_file = reports.into_iter().filter(|report| report.file.as_deref() == Some(path));
    Ok((vec![loaded], of_this_file.collect()))
}

/// Reads all the files of these sources again, layouts too.
pub(super) fn again(
    languages: Vec<WordSources>,
    patterns: Option<PatternSources>,
    progress: &Progress,
) -> Outcome {
    let share = 1.0 / (languages.len() + usize::from(patterns.is_some())) as f32;
    let stage = |done: usize| progress.stage(done as f32 * share, (done + 1) as f32 * share);
    let mut parts = Vec::new();
    for mut sources in languages {
        sources.reread_language()?;
        parts.push(load_words(sources, Loaded::Words, &stage(parts.len()))?);
    }
    if let Some(sources) = patterns {
        parts.push(load_patterns(sources, &stage(parts.len()))?);
    }
    let (loaded, reports): (_, Vec<_>) = parts.into_iter().unzip();
    Ok((loaded, reports.concat()))
}

fn load_words(
    sources: WordSources,
    wrap: fn(Words) -> Loaded,
    progress: &Progress,
) -> Result<(Loaded, Vec<Report>), Error> {
    let (dictionary, reports) = sources.load(progress)?;
    Ok((wrap(Words { sources, dictionary }), reports))
}

fn load_patterns(
    sources: PatternSources,
    progress: &Progress,
) -> Result<(Loaded, Vec<Report>), Error> {
    let (patterns, reports) = sources.load(progress)?;
    Ok((Loaded::Patterns(sources, patterns), reports))
}

/// A file that is added twice would weigh double.
fn is_same_file(first: &Path, second: &Path) -> bool {
    first == second
        || first
            .canonicalize()
            .is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
}

pub(super) fn describe_patterns(sources: &PatternSources) -> String {
    let files = || sources.files.iter().filter(|file| file.as_os_str() != BUILTIN);
    describe(files().count() < sources.files.len().max(1), files())
}
