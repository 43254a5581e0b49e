//! Saves over a user's file, so that a failure or a crash loses neither the old text nor the new.
//!
//! The new text is always written in full to a file of its own first. As with vim's
//! `backupcopy=auto`, that file is renamed over the old one if nobody could tell the difference.
//! Otherwise its bytes are copied into the old one, while a backup of that is kept.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// More links in a row than this are a loop. Linux stops at the same number.
const MAX_LINKS: usize = 40;
/// How much of a file's name its backup repeats. A whole name may hold 255 bytes.
const MAX_BACKUP_NAME_CHARS: usize = 50;
const PRIVATE: u32 = 0o600;
/// What any new file asks for. The umask then applies.
const SHARED: u32 = 0o666;

/// Writes a user's file whole or not at all. `write` may read the old file.
///
/// An existing file keeps its links, owner, permissions and extended attributes, and its folder
/// may be read-only. A read-only file is refused, also for root. A device or a pipe cannot be
/// replaced, so it is written directly.
pub(crate) fn replace_file<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<T, E>,
) -> Result<T, E> {
    replace_file_like(path, path, write)
}

/// The same for text that comes from the file `model`: the result is as private as that one.
pub(crate) fn replace_file_like<T, E: From<io::Error>>(
    path: &Path,
    model: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<T, E>,
) -> Result<T, E> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return write_buffered(&File::options().write(true).open(path)?, write);
    }
    let target = link_target(path)?;
    let old = open_to_write(&target)?;
    let new = match &old {
        None => create_in(folder_of(&target), if model.is_file() { PRIVATE } else { SHARED })?,
        Some(_old) => {
            #[cfg(unix)]
            if model != path {
                restrict_to(model, _old)?;
            }
            in_spare_folder(&target, &|folder| create_in(folder, PRIVATE))?
        }
    };
    let result = write_buffered(new.as_file(), write)?;
    match old {
        None => put_new(new, &target, model)?,
        Some(old) => put_over(new, &target, &old)?,
    }
    Ok(result)
}

fn put_new(new: NamedTempFile, target: &Path, model: &Path) -> io::Result<()> {
    if model.is_file() {
        // If this fails, the file stays its owner's alone.
        let _ = File::open(model).and_then(|model| copy_rights(&model, new.as_file()));
    }
    new.as_file().sync_all()?;
    Ok(rename(new, target)?)
}

fn put_over(mut new: NamedTempFile, target: &Path, old: &File) -> io::Result<()> {
    if has_one_name(old) && copy_rights(old, new.as_file()).is_ok() {
        new.as_file().sync_all()?;
        // This fails in a read-only folder, and for a file that is mounted into a container.
        let Err(failure) = rename(new, target) else { return Ok(()) };
        new = failure.file;
    }
    write_in_place(target, |file| copy_over(new.as_file(), file))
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

/// The folder that holds a file, which is `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `None` if there is no such file. Renaming needs no right to the file, so this checks that right.
pub(super) fn open_to_write(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(found) if found.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
        }
        _ => File::options().write(true).open(path).map(Some),
    }
}

fn create_in(folder: &Path, _unix_mode: u32) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(_unix_mode));
    builder.prefix(".ninekey-").tempfile_in(folder)
}

/// Makes a file beside `target` or, if that folder takes none, in the home or temporary folder.
fn in_spare_folder(
    target: &Path,
    create: &dyn Fn(&Path) -> io::Result<NamedTempFile>,
) -> io::Result<NamedTempFile> {
    create(folder_of(target)).or_else(|error| {
        let mut others = std::env::home_dir().into_iter().chain([std::env::temp_dir()]);
        others.find_map(|folder| create(&folder).ok()).ok_or(error)
    })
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

pub(super) fn rename(new: NamedTempFile, target: &Path) -> Result<(), tempfile::PersistError> {
    new.persist(target)?;
    sync_folder_of(target);
    Ok(())
}

fn sync_folder_of(path: &Path) {
    // Not every system can sync a folder, and the file is in place either way.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// Lets `write` change the file itself. A failure puts the old bytes back, and a crash leaves
/// them in `NAME.XXXXXX.bak`.
fn write_in_place(target: &Path, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let file = File::options().read(true).write(true).open(target)?;
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let prefix: String = name.chars().take(MAX_BACKUP_NAME_CHARS).chain(['.']).collect();
    let mut backup = in_spare_folder(target, &|folder| {
        tempfile::Builder::new().prefix(&prefix).suffix(".bak").tempfile_in(folder)
    })?;
    copy_over(&file, backup.as_file())?;
    sync_folder_of(backup.path());

    let Err(error) = write(&file) else { return Ok(()) };
    if copy_over(backup.as_file(), &file).is_ok() {
        return Err(error);
    }
    backup.disable_cleanup(true);
    let kept = backup.path().display();
    Err(io::Error::other(format!("{error}. The file is damaged, and its old text is in {kept}")))
}

/// The file is cut only at the end, so that its old room on a full disk is not given up.
fn copy_over(mut from: &File, mut to: &File) -> io::Result<()> {
    from.rewind()?;
    to.rewind()?;
    let length = io::copy(&mut from, &mut to)?;
    to.set_len(length)?;
    to.sync_all()
}

#[cfg(unix)]
fn has_one_name(file: &File) -> bool {
    file.metadata().is_ok_and(|found| std::os::unix::fs::MetadataExt::nlink(&found) == 1)
}

/// Takes from the group and from others the rights that `model` does not give them.
#[cfg(unix)]
fn restrict_to(model: &Path, file: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let mode = file.metadata()?.mode();
    // Only reading leaks anything, so a model that is merely read-only changes nothing.
    let closed = |model: fs::Metadata| {
        [0o070, 0o007].into_iter().filter(|class| model.mode() & class & 0o044 == 0).sum()
    };
    match fs::metadata(model).ok().filter(fs::Metadata::is_file).map_or(0, closed) & mode {
        0 => Ok(()),
        extra => file.set_permissions(PermissionsExt::from_mode(mode & !extra)),
    }
}

/// Gives `to` the owner, permissions and extended attributes (among them ACLs) of `from`.
#[cfg(unix)]
pub(super) fn copy_rights(from: &File, to: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    use xattr::FileExt;

    let old = from.metadata()?;
    fchown(to, Some(old.uid()), Some(old.gid()))?;
    // A file system without attributes lists none. A new file may have inherited some.
    let names = [from, to].into_iter().flat_map(|file| file.list_xattr().into_iter().flatten());
    for name in names {
        match (from.get_xattr(&name)?, to.get_xattr(&name)?) {
            (wanted, present) if wanted == present => {}
            (Some(wanted), _) => to.set_xattr(&name, &wanted)?,
            (None, _) => to.remove_xattr(&name)?,
        }
    }
    // The copy of a read-only file can be saved again.
    to.set_permissions(PermissionsExt::from_mode(old.mode() | 0o200))
}

// On Windows the standard library can neither count a file's links nor copy its access list, and
// a file that is open cannot be renamed over. So an existing file is always written in place.
#[cfg(not(unix))]
fn has_one_name(_: &File) -> bool {
    false
}

#[cfg(not(unix))]
pub(super) fn copy_rights(_: &File, _: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(test)]
mod tests {
    #[cfg(unix)]
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

    use super::*;

    /// A file with a text, alone in its folder.
    fn file_with(text: &str) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        put(&path, text).unwrap();
        (folder, path)
    }

    fn put(path: &Path, text: &str) -> io::Result<()> {
        replace_file(path, |out| out.write_all(text.as_bytes()))
    }

    fn text_of(path: &Path) -> String {
        fs::read_to_string(path).unwrap()
    }

    #[test]
    #[cfg(unix)]
    fn a_link_is_written_through_even_before_its_target_exists() {
        let folder = tempfile::tempdir().unwrap();
        let [link, real] = ["link", "real"].map(|name| folder.path().join(name));
        symlink("real", &link).unwrap();
        put(&link, "one").unwrap();
        put(&link, "two").unwrap();
        assert!(link.is_symlink());
        assert_eq!(text_of(&real), "two");
    }

    #[test]
    #[cfg(unix)]
    fn a_plain_file_is_renamed_over_and_keeps_its_mode_and_attributes() {
        let (_folder, path) = file_with("old");
        fs::set_permissions(&path, PermissionsExt::from_mode(0o751)).unwrap();
        // Not every file system has attributes.
        let colour = xattr::set(&path, "user.colour", b"red").ok().map(|()| b"red".to_vec());
        let old = fs::metadata(&path).unwrap();
        put(&path, "new").unwrap();
        let new = fs::metadata(&path).unwrap();
        assert_ne!(new.ino(), old.ino());
        assert_eq!(new.mode(), old.mode());
        assert_eq!(xattr::get(&path, "user.colour").ok().flatten(), colour);
    }

    #[test]
    fn hard_links_stay_joined_while_the_old_text_is_read() {
        let (folder, path) = file_with("a long old text");
        let other = folder.path().join("other");
        fs::hard_link(&path, &other).unwrap();
        let input = File::open(&path).unwrap();
        replace_file(&path, |out| io::copy(&mut io::Read::take(&input, 6), out)).unwrap();
        assert_eq!([text_of(&path), text_of(&other)], ["a long", "a long"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_write_in_place_has_a_backup_and_is_undone_if_it_fails() {
        let (folder, path) = file_with("old");
        let files = || fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let failure = write_in_place(&path, |mut file| {
            file.write_all(b"half of the new")?;
            assert_eq!(text_of(&files().find(|file| *file != path).unwrap()), "old");
            Err(io::Error::other("the disk is full"))
        });
        assert_eq!(failure.unwrap_err().to_string(), "the disk is full");
        assert_eq!((text_of(&path).as_str(), files().count()), ("old", 1));
    }

    #[test]
    #[cfg(unix)]
    fn a_file_is_never_more_open_than_its_model() {
        let (folder, model) = file_with("secret");
        let side = folder.path().join("side");
        fs::set_permissions(&model, PermissionsExt::from_mode(0o440)).unwrap();
        let while_written = replace_file_like(&side, &model, |out| out.get_ref().metadata());
        assert_eq!(while_written.unwrap().mode() & 0o777, 0o600);
        assert_eq!(fs::metadata(&side).unwrap().mode() & 0o777, 0o640);
        fs::set_permissions(&model, PermissionsExt::from_mode(0o600)).unwrap();
        replace_file_like(&side, &model, |out| out.write_all(b"again")).unwrap();
        assert_eq!(fs::metadata(&side).unwrap().mode() & 0o777, 0o600);
    }

    #[test]
    #[cfg(unix)]
    fn a_refusal_or_a_failure_leaves_the_old_file_and_nothing_else() {
        let (folder, path) = file_with("old");
        let half_way = |out: &mut BufWriter<&File>| {
            out.write_all(b"half").and(Err::<(), _>(io::Error::other("stopped")))
        };
        assert_eq!(replace_file(&path, half_way).unwrap_err().to_string(), "stopped");
        fs::set_permissions(&path, PermissionsExt::from_mode(0o444)).unwrap();
        assert_eq!(put(&path, "new").unwrap_err().to_string(), "the file is read-only");
        assert_eq!(text_of(&path), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
