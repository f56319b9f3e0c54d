//! The file of `-o`, which is never one that is being read, and takes its target's place only once it is whole.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::{Builder, tempfile, tempfile_in};

use super::stopping::catch_interruptions;

/// Whether `path` is one of `sources` by any name. A source of `None` is standard input.
pub fn is_among(path: &Path, sources: &[Option<&Path>]) -> bool {
    // Opening a pipe would wait for its other end, and only a plain file can lose what it holds.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let mut sources = sources.iter().filter_map(|source| source.map_or_else(|| Handle::stdin().ok(), handle));
    handle(path).is_some_and(|target| sources.any(|source| source == target))
}

/// Nothing is touched until the first write, and dropping it leaves the target as it was.
pub struct OutputFile {
    path: PathBuf,
    /// The plain file that `path` names or will name; none for a pipe or a device, which is written as the run goes.
    target: Option<PathBuf>,
    /// A draft with no name, so that not even a kill leaves it behind; or else the pipe or the device.
    file: Option<File>,
}

impl OutputFile {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), target: plain_file(path), file: None }
    }

    /// Whether finishing would take the place of a file.
    pub fn replaces(&self) -> bool {
        self.file.is_some() && self.target.as_deref().is_some_and(Path::exists)
    }

    pub fn finish(self) -> io::Result<()> {
        let (Some(target), Some(mut draft)) = (self.target, self.file) else { return Ok(()) };
        // What is left is short, so Ctrl-C lets it end.
        catch_interruptions()?;
        draft.rewind()?;
        let old = target.metadata().ok();
        let Ok(mut new) = Builder::new().make_in(folder_of(&target), |path| File::create_new(path)) else {
            return io::copy(&mut draft, &mut File::create(target)?).map(drop);
        };
        old.iter().try_for_each(|old| new.as_file().set_permissions(old.permissions()))?;
        io::copy(&mut draft, new.as_file_mut())?;
        if old.is_none_or(|old| can_pass_for(new.as_file(), &old)) && new.persist(&target).is_ok() {
            return Ok(());
        }
        draft.rewind()?;
        io::copy(&mut draft, &mut File::create(target)?).map(drop)
    }

    fn open(&self) -> io::Result<File> {
        let Some(target) = &self.target else { return File::create(&self.path) };
        if !target.exists() {
            return tempfile_in(folder_of(target));
        }
        // Renaming would replace even a file that may not be written.
        File::options().write(true).open(target)?;
        tempfile_in(folder_of(target)).or_else(|_| tempfile())
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.file {
            Some(file) => file.write(bytes),
            None => self.file.insert(self.open()?).write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn folder_of(path: &Path) -> PathBuf {
    Path::new(".").join(path.parent().unwrap_or(path))
}

/// Follows links, even to a file that is yet to be made. A name such as `/dev/stdout` stands for a stream.
fn plain_file(path: &Path) -> Option<PathBuf> {
    let is_plain = path.metadata().map_or_else(|error| error.kind() == io::ErrorKind::NotFound, |it| it.is_file());
    let is_stream = |path: &Path| {
        folder_of(path).canonicalize().is_ok_and(|it| it.starts_with("/proc") || it.starts_with("/dev/fd"))
    };
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let mut names: Vec<_> = std::iter::successors(is_plain.then(|| path.to_owned()), next).collect();
    if names.iter().any(|name| is_stream(name)) { None } else { names.pop() }
}

/// A file that has other names, or an owner whom the new one cannot have, is written over in place.
#[cfg(unix)]
fn can_pass_for(new: &File, old: &fs::Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1 && fchown(new, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
fn can_pass_for(_: &File, _: &fs::Metadata) -> bool {
    true
}
