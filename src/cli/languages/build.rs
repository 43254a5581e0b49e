//! `ninekey languages build`: reads a language's files and writes its pack.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::cli::words_args::{EncodingArgs, catalog};
use crate::cli::{Status, warn};
use crate::dictionary::{Emoji, ModelSource, Pack, PackSources, WordList};
use crate::input::{Error, ReadOptions, Report, Text, grouped, plural, printable, read_unpacked};
use crate::store::replace_file;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A folder with the inputs under the names in brackets. The options win over it
    #[arg(value_name = "FOLDER")]
    folder: Option<PathBuf>,
    /// A layout file, or the code of a language whose layout to take [layout.json]
    #[arg(long, visible_alias = "lang", value_name = "FILE", required_unless_present = "folder")]
    layout: Option<PathBuf>,
    /// The word list, in any format that --dict reads [words.txt]
    #[arg(long, visible_alias = "dict", value_name = "FILE", required_unless_present = "folder")]
    words: Option<PathBuf>,
    /// Running text, from which the context model is counted. May be repeated [text.txt]
    #[arg(long, value_name = "FILE")]
    text: Vec<PathBuf>,
    /// Slurs, one a line, which are never suggested [shunned.txt]
    #[arg(long, value_name = "FILE")]
    shunned: Option<PathBuf>,
    /// Lines of an emoji, a tab, its name, a tab and keywords between bars [emoji.txt]
    #[arg(long, value_name = "FILE")]
    emoji: Option<PathBuf>,
    /// The sources and licences of the data, for `ninekey credits` [credits.txt]
    #[arg(long, value_name = "FILE")]
    credits: Option<PathBuf>,
    /// A model that the project's scripts trained for these words, in place of text [model.bin]
    #[arg(long, value_name = "FILE", conflicts_with = "text")]
    model: Option<PathBuf>,
    /// Where to write the pack [default: CODE.pack]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingArgs,
}

/// Reads the inputs, and remembers what there is to say about them.
struct Inputs<'a> {
    folder: Option<&'a Path>,
    options: ReadOptions,
    reports: Vec<Report>,
    files: Vec<PathBuf>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    if let Some(folder) = args.folder.as_ref().filter(|folder| !folder.is_dir()) {
        bail!("{}: is not a folder; --layout and --words name single files", shown(folder));
    }
    let options = ReadOptions { encoding: args.encoding.encoding, ..ReadOptions::default() };
    let folder = args.folder.as_deref();
    let mut inputs = Inputs { folder, options, reports: Vec::new(), files: Vec::new() };
    let sources = inputs.read(args)?;
    inputs.reports.iter().flat_map(Report::warnings).for_each(warn);

    let pack = sources.write()?;
    let default = || Path::new(pack.code()).with_extension(Pack::EXTENSION);
    let output = args.output.clone().unwrap_or_else(default);
    let target = output.canonicalize().ok();
    if target.is_some() && inputs.files.iter().any(|file| file.canonicalize().ok() == target) {
        bail!("{}: is one of the inputs; give --output another file", shown(&output));
    }
    replace_file(&output, |file| file.write_all(pack.as_bytes()))
        .with_context(|| shown(&output))?;

    let (words, bytes) = (plural(pack.word_count(), "word"), grouped(pack.as_bytes().len()));
    let model = if pack.has_model() { "a" } else { "no" };
    let (output, code) = (shown(&output), pack.code());
    writeln!(io::stderr(), "{output}: {code}, {words}, {model} context model, {bytes} bytes")?;
    let has_skipped = inputs.reports.iter().any(|report| report.skipped > 0);
    Ok(if has_skipped { Status::Flawed } else { Status::Done })
}

impl Inputs<'_> {
    fn read(&mut self, args: &Args) -> anyhow::Result<PackSources> {
        let layout = self.find(args.layout.as_ref(), "layout.json");
        let layout = layout.context("the folder has no layout.json; give --layout")?;
        let layout = catalog().sources(&layout)?.layout;
        let words = self.find(args.words.as_ref(), "words.txt");
        let words = words.context("the folder has no words.txt; give --words")?;
        let (words, report) = WordList::from_file(&words, &layout, &self.options)?;
        self.reports.push(report);

        let emoji = self.text(args.emoji.as_ref(), "emoji.txt")?;
        Emoji::parse(&emoji).map_err(|error| error.in_any_file(self.files.last()))?;
        let blocked = self.text(args.shunned.as_ref(), "shunned.txt")?;
        let credits = self.text(args.credits.as_ref(), "credits.txt")?;
        Ok(PackSources { layout, words, blocked, emoji, credits, model: self.model(args)? })
    }

    fn model(&mut self, args: &Args) -> Result<ModelSource, Error> {
        if !args.text.is_empty() {
            let texts = args.text.iter().map(|file| self.text(Some(file), ""));
            return Ok(ModelSource::Text(texts.collect::<Result<Vec<_>, _>>()?.join("\n")));
        }
        match self.find(args.model.as_ref(), "model.bin") {
            Some(file) => read_unpacked(&file).map(ModelSource::Trained),
            None => self.text(None, "text.txt").map(ModelSource::Text),
        }
    }

    /// The file that an option gives, or else the one of this name in the folder, gzipped or not.
    fn find(&mut self, given: Option<&PathBuf>, name: &str) -> Option<PathBuf> {
        let file = given.cloned().or_else(|| {
            let folder = self.folder?;
            [folder.join(name), folder.join(format!("{name}.gz"))].into_iter().find(|f| f.exists())
        });
        self.files.extend(file.clone());
        file
    }

    fn text(&mut self, given: Option<&PathBuf>, name: &str) -> Result<String, Error> {
        let Some(file) = self.find(given, name) else { return Ok(String::new()) };
        let Text { content, report } = Text::from_file(&file, &self.options)?;
        self.reports.push(report);
        Ok(content)
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}
