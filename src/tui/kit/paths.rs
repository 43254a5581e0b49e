//! Paths as people type, paste and drop them.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use crate::input::{percent_decoded, printable};

/// The path that a text means. A file that is called exactly so wins over any reading of quotes
/// and escapes.
pub fn resolve(text: &str) -> PathBuf {
    let literal = with_home(text);
    if literal.exists() { literal } else { with_home(&unquote_path(text)) }
}

/// The path without what terminals and file managers put round it: quotes, backslashes before
/// spaces, or `file://`.
pub fn unquote_path(text: &str) -> String {
    let text = text.trim();
    let text = match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) => inside.to_owned(),
        None if text.starts_with('\'') || (cfg!(unix) && text.contains('\\')) => {
            remove_shell_quotes(text)
        }
        None => text.to_owned(),
    };
    match text.strip_prefix("file://") {
        Some(address) => {
            let path = &address[address.find('/').unwrap_or(0)..];
            // `file:///C:/words.txt`
            percent_decoded(path.strip_prefix('/').filter(|_| cfg!(windows)).unwrap_or(path))
        }
        None => text,
    }
}

/// Reads single quotes and backslashes as a shell does.
fn remove_shell_quotes(text: &str) -> String {
    let (mut path, mut chars, mut is_quoted) = (String::new(), text.chars(), false);
    while let Some(c) = chars.next() {
        match c {
            '\'' => is_quoted = !is_quoted,
            '\\' if !is_quoted => path.extend(chars.next()),
            c => path.push(c),
        }
    }
    path
}

pub fn with_home(text: &str) -> PathBuf {
    match (Path::new(text).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

/// A path for the screen, with `~` for the home folder.
pub fn shown(path: &Path) -> String {
    let home = std::env::home_dir().filter(|home| home.parent().is_some());
    let text = match home.and_then(|home| path.strip_prefix(home).ok()) {
        Some(rest) => format!("~{MAIN_SEPARATOR}{}", rest.display()),
        None => path.display().to_string(),
    };
    printable(&text).into_owned()
}

/// A path's last part, for the screen.
pub fn name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()).into_owned()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn every_terminal_s_way_of_dropping_a_file_gives_its_path() {
        for dropped in [
            "/tmp/Bob's список (2).txt\n",
            "'/tmp/Bob'\\''s список (2).txt' ",
            "\"/tmp/Bob's список (2).txt\"",
            "/tmp/Bob\\'s\\ список\\ \\(2\\).txt ",
            "file:///tmp/Bob's%20%D1%81писок%20(2).txt\r\n",
            "file://localhost/tmp/Bob%27s список (2).txt",
        ] {
            assert_eq!(unquote_path(dropped), "/tmp/Bob's список (2).txt", "{dropped}");
        }
        assert_eq!(unquote_path("file:///100%/%я"), "/100%/%я");
    }
}
