//! Runs the command examples in the README and the docs, and checks the generated manuals.

#![cfg(all(unix, feature = "cli"))]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

pub mod common;

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};

use common::{NINEKEY, Run, Sandbox, run};

/// Each `$ command` of the `console` blocks, with the standard output that follows it.
fn examples(page: &str) -> Vec<(&str, String)> {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let mut examples: Vec<(&str, String)> = Vec::new();
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command, String::new())),
            None => examples.last_mut().unwrap().1 += &format!("{}\n", line.trim_end()),
        }
    }
    examples
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|file| file.extension().is_some_and(|extension| extension == "md"));
    let others = ["README.md", "CONTRIBUTING.md", "dictionaries/README.md"];
    pages.chain(others.map(PathBuf::from)).collect()
}

#[test]
fn every_example_prints_what_it_says() {
    let path =
        format!("{}:{}", Path::new(NINEKEY).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut count = 0;
    for page in pages() {
        let sandbox = Sandbox::new();
        for samples in ["assets", "dictionaries"] {
            symlink(fs::canonicalize(samples).unwrap(), sandbox.path(samples)).unwrap();
        }
        for (command, expected) in examples(&fs::read_to_string(&page).unwrap()) {
            let run = Run::of(sandbox.command("sh", &["-c", command]).env("PATH", &path), "");
            // A page cannot show trailing spaces or a byte order mark.
            let printed = run.out.replace('\u{feff}', "");
            let printed: String =
                printed.lines().map(|line| format!("{}\n", line.trim_end())).collect();
            let errors = run.err;
            assert_eq!(printed, expected, "{}: {command}\n{errors}", page.display());
            assert!(run.status < 2, "{command}\n{errors}");
            count += 1;
        }
    }
    assert!(count >= 15, "only {count} examples were found");
}

fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap().to_lowercase().replace(['`', ','], "");
    let headings = text.lines().filter(|line| line.starts_with('#'));
    headings.map(|line| line.trim_start_matches(['#', ' ']).replace(' ', "-")).collect()
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    for page in pages() {
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_there =
                file.exists() && (anchor.is_empty() || anchors(&file).contains(&anchor.into()));
            assert!(is_there || link.contains("://"), "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_manuals_know_every_command() {
    let printed = |args: &[&str]| run(args, "").ok().replace("\\-", "-");
    let shells = ["bash", "zsh", "fish"].map(|shell| printed(&["completions", shell]));
    for text in shells.into_iter().chain([printed(&["man"]), printed(&["--help"])]) {
        for word in ["type", "keys", "numbers", "judge", "check", "words", "credits", "no-learn"] {
            assert!(text.contains(word), "no {word} in\n{text}");
        }
    }
    assert_eq!(printed(&["--version"]), concat!("ninekey ", env!("CARGO_PKG_VERSION"), "\n"));
}
