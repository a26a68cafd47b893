//! SQLite says only "disk I/O error" of a full disk and of a limit on file size. This finds out which.

use std::io::Write;
use std::path::Path;

use rusqlite::ErrorCode::{CannotOpen, DiskFull, SystemIoFailure};

/// More than SQLite needs for its first write.
const TRIAL_BYTES: usize = 1 << 16;

pub(super) fn explain(error: &rusqlite::Error, database: &Path) -> String {
    if !matches!(error.sqlite_error_code(), Some(CannotOpen | DiskFull | SystemIoFailure)) {
        return error.to_string();
    }
    let folder =
        std::path::absolute(database).ok().and_then(|path| Some(path.parent()?.to_owned())).unwrap_or_default();
    match (size_limit(), tempfile::tempfile_in(folder).and_then(|mut trial| trial.write_all(&vec![0; TRIAL_BYTES]))) {
        (Some(bytes), _) => format!("{error}; this process may write no file larger than {bytes} bytes (ulimit -f)"),
        (None, Err(cause)) => format!("{error}; nothing can be written in its folder: {cause}"),
        (None, Ok(())) => error.to_string(),
    }
}

#[cfg(unix)]
fn size_limit() -> Option<u64> {
    rlimit::Resource::FSIZE.get_soft().ok().filter(|&bytes| bytes != rlimit::INFINITY)
}

#[cfg(not(unix))]
fn size_limit() -> Option<u64> {
    None
}
