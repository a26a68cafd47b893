//! Which database to use, and why it cannot be.

use std::error::Error;
use std::fmt;
use std::path::{Path, PathBuf};

use super::postgres::Address;

/// An SQLite file, or a database in PostgreSQL. It is displayed without any password.
#[derive(Clone)]
pub struct Database(pub(super) Location);

#[derive(Clone)]
pub(super) enum Location {
    File(PathBuf),
    Postgres(Box<Address>),
}

#[derive(Debug, thiserror::Error)]
#[error("cannot use the database {name}: {cause}")]
pub struct DatabaseError {
    name: String,
    cause: Box<dyn Error + Send + Sync>,
}

impl Database {
    /// Reads the path of a file, or a `postgres://` URL.
    pub fn at(place: &Path) -> Result<Self, DatabaseError> {
        // A mistyped URL, or psql's other form, must not become a file with a password for a name.
        let starts = ["postgres:", "postgresql:", "host=", "port=", "dbname=", "user=", "password="];
        let is_mistyped = |text: &str| starts.iter().any(|start| text.trim().starts_with(start)) && !place.is_file();
        let Some(url) = place.to_str().filter(|text| text.contains("://") || is_mistyped(text)) else {
            return Ok(Self(Location::File(place.to_owned())));
        };
        // A URL could hold a password, so it is not repeated.
        let invalid = |cause| DatabaseError { name: "URL".to_owned(), cause };
        let Some(("postgres" | "postgresql", rest)) = url.trim().split_once("://") else {
            return Err(invalid("it must start with postgres://, or else be the path of an SQLite file".into()));
        };
        let address = Address::parse(rest).map_err(|error| invalid(error.into()))?;
        Ok(Self(Location::Postgres(Box::new(address))))
    }

    /// Whether several nodes can use it at once.
    pub fn is_shared(&self) -> bool {
        matches!(self.0, Location::Postgres(_))
    }

    pub(crate) fn error(&self, cause: impl Into<Box<dyn Error + Send + Sync>>) -> DatabaseError {
        DatabaseError { name: self.to_string(), cause: cause.into() }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Location::File(path) => path.display().fmt(f),
            Location::Postgres(address) => address.fmt(f),
        }
    }
}
