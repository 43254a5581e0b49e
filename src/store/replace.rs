//! Replaces a file in one step, so that a failure or a crash leaves either the old or the new.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// More links in a row than this are a loop. Linux stops at the same number.
const MAX_LINKS: usize = 40;

/// Writes a user's file whole or not at all.
///
/// A symlink stays a link and its target is written. An existing file keeps its permissions and,
/// where the system allows, its owner. A read-only file is refused, also for root. A device or a
/// pipe cannot be replaced, so it is written directly.
pub(crate) fn replace_file<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<T, E>,
) -> Result<T, E> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return write_buffered(&File::options().write(true).open(path)?, write);
    }
    let beside = |target: &Path| {
        let mut builder = tempfile::Builder::new();
        // The umask then applies, as for any new file.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        builder.prefix(".ninekey-").tempfile_in(folder_of(target))
    };
    replace_by(path, beside, write)
}

/// The same, with the unfinished file that `create_beside` makes for the real target.
pub(super) fn replace_by<T, E: From<io::Error>>(
    path: &Path,
    create_beside: impl FnOnce(&Path) -> io::Result<NamedTempFile>,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<T, E>,
) -> Result<T, E> {
    let target = link_target(path)?;
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only").into());
    }
    let unfinished = create_beside(&target)?;
    if let Some(old) = &old {
        // Renaming needs no right to the file itself, so that right is checked by opening it.
        File::options().write(true).open(&target)?;
        take_over_rights(unfinished.as_file(), old)?;
    }
    let result = write_buffered(unfinished.as_file(), write)?;
    unfinished.as_file().sync_all()?;
    unfinished.persist(&target).map_err(|failure| failure.error)?;
    // Not every system can sync a folder, and the file is in place either way.
    let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
    Ok(result)
}

/// The path at the end of a chain of symlinks, which need not exist yet.
pub(super) fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(next);
    }
    Err(io::Error::other("its symlinks form a loop"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn write_buffered<T, E: From<io::Error>>(
    file: &File,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<T, E>,
) -> Result<T, E> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

fn take_over_rights(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but anyone may keep a group that they belong to.
        let _ = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
    }
    file.set_permissions(old.permissions())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn put(path: &Path, text: &str) -> io::Result<()> {
        replace_file(path, |out| out.write_all(text.as_bytes()))
    }

    #[test]
    fn a_link_is_written_through_even_before_its_target_exists() {
        let folder = tempfile::tempdir().unwrap();
        let [link, real] = ["link", "real"].map(|name| folder.path().join(name));
        symlink("real", &link).unwrap();
        put(&link, "one").unwrap();
        fs::set_permissions(&real, PermissionsExt::from_mode(0o751)).unwrap();
        put(&link, "two").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&real).unwrap(), "two");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o751);
    }

    #[test]
    fn a_refusal_or_a_failure_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        put(&path, "old").unwrap();
        let half_way = |out: &mut BufWriter<&File>| {
            out.write_all(b"half").and(Err::<(), _>(io::Error::other("stopped")))
        };
        assert_eq!(replace_file(&path, half_way).unwrap_err().to_string(), "stopped");
        fs::set_permissions(&path, PermissionsExt::from_mode(0o444)).unwrap();
        assert_eq!(put(&path, "new").unwrap_err().to_string(), "the file is read-only");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
