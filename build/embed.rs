//! Lists the files that the program embeds as they are.

use std::path::{self, PathBuf};
use std::{fs, io};

/// The files of a folder that have this extension, each with its stem, in the order of the stems.
pub fn files(folder: &str, extension: &str) -> io::Result<Vec<(String, PathBuf)>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = path::absolute(entry?.path())?;
        if let Some(stem) =
            path.file_stem().filter(|_| path.extension() == Some(extension.as_ref()))
        {
            files.push((stem.to_string_lossy().into_owned(), path));
        }
    }
    files.sort();
    Ok(files)
}

/// Rust source for a slice of stems and contents. `include` names the macro that embeds a file.
pub fn table(include: &str, files: &[(String, PathBuf)]) -> String {
    let row = |(stem, path): &(String, PathBuf)| format!("    ({stem:?}, {include}!({path:?})),\n");
    format!("&[\n{}]\n", files.iter().map(row).collect::<String>())
}
