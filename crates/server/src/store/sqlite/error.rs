use std::io;

use rusqlite::ErrorCode;

use crate::store::NewerSchema;

/// Why the database cannot be used.
#[derive(Debug, thiserror::Error)]
pub(in crate::store) enum OpenError {
    #[error("another noughts is using it; stop that one, or choose another file")]
    InUse,
    #[error(transparent)]
    Newer(NewerSchema),
    #[error("there is no such file")]
    Missing,
    #[error("it is not a file; give a name such as games.db")]
    NotAFile,
    #[error("it is not a Noughts database; choose another file")]
    Foreign,
    #[error("it is damaged ({0}); restore a backup, or move it and its -wal file aside to start afresh")]
    Damaged(String),
    #[error(
        "it is empty or missing, but its -wal file may hold games; put it back or restore a backup, or move both aside"
    )]
    OnlyTheLog,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error("{0}")]
    Unwritable(String),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            _ => Self::Sqlite(error),
        }
    }
}
