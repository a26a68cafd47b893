//! Reads a `postgres://` URL. No message from here repeats any part of one that could be a password.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fmt};

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, LoadBalanceHosts, SslMode, TargetSessionAttrs};

use super::Failure;
use super::tls::Check;

#[derive(Clone)]
pub(in crate::store) struct Address {
    pub(super) config: Config,
    pub(super) check: Check,
    /// The file of certificates to trust, in place of the system's.
    pub(super) roots: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub(in crate::store) enum AddressError {
    #[error("it must start with postgres://, or else be the path of an SQLite file")]
    Scheme,
    #[error("in a name, a password or an option, write @ as %40, / as %2F and ? as %3F")]
    At,
    #[error("it names no host; expected postgres://USER:PASSWORD@HOST:PORT/DATABASE")]
    NoHost,
    #[error("sslmode must be disable, prefer, require, verify-ca or verify-full")]
    Mode,
    #[error("sslmode=verify-ca needs sslrootcert=FILE; to use the system's certificates, choose verify-full")]
    NoRoots,
    #[error(transparent)]
    Other(Failure),
}

impl Address {
    pub fn parse(url: &str) -> Result<Self, AddressError> {
        let url = url.trim();
        if !["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme)) {
            return Err(AddressError::Scheme);
        }
        let (login, place) = url.split_at(url.find('@').map_or(0, |at| at + 1));
        if place.contains('@') || login.matches(['/', '?']).count() > "//".len() {
            return Err(AddressError::At);
        }
        // The library knows neither the modes that check a certificate nor where to find one.
        let (place, query) = place.split_once('?').unwrap_or((place, ""));
        let (mut mode, mut roots, mut options) = (variable("PGSSLMODE"), variable("PGSSLROOTCERT"), Vec::new());
        for option in query.split('&').filter(|option| !option.is_empty()) {
            match option.split_once('=') {
                Some(("sslmode", value)) => mode = Some(value.to_owned()),
                Some(("sslrootcert", value)) => {
                    roots = Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
                }
                _ => options.push(option),
            }
        }
        let url = format!("{login}{place}?{}", options.join("&"));
        let mut config = url.parse::<Config>().map_err(|error| AddressError::Other(error.into()))?;
        if config.get_hosts().is_empty() {
            return Err(AddressError::NoHost);
        }

        // These mean what they do to psql, except that naming certificates turns `prefer` into `require`.
        let (mode, check) = match (mode.as_deref(), roots.as_deref()) {
            (Some("disable"), _) => (SslMode::Disable, Check::Nothing),
            (None | Some("prefer"), None) => (SslMode::Prefer, Check::Nothing),
            (Some("require"), None) => (SslMode::Require, Check::Nothing),
            (Some("verify-ca"), None) => return Err(AddressError::NoRoots),
            (Some("verify-full"), _) => (SslMode::Require, Check::IssuerAndName),
            (None | Some("prefer" | "require" | "verify-ca"), Some(roots)) => {
                (SslMode::Require, if roots == "system" { Check::IssuerAndName } else { Check::Issuer })
            }
            (Some(_), _) => return Err(AddressError::Mode),
        };
        config.ssl_mode(mode);
        fill_in(&mut config);
        Ok(Self { config, check, roots: roots.filter(|roots| roots != "system").map(PathBuf::from) })
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn fill_in(config: &mut Config) {
    if let (None, Some(password)) = (config.get_password(), variable("PGPASSWORD")) {
        config.password(password);
    }
    if config.get_application_name().is_none() {
        config.application_name("noughts");
    }
    if config.get_connect_timeout().is_none() {
        // For each host, so that there is time to try another.
        config.connect_timeout(Duration::from_secs(2));
    }
    if config.get_target_session_attrs() == TargetSessionAttrs::ReadWrite {
        // Only one host will do, and another that hangs must not use up the time of every attempt.
        config.load_balance_hosts(LoadBalanceHosts::Random);
    }
    // Firewalls forget a quiet connection without telling either end.
    config.keepalives_idle(config.get_keepalives_idle().min(Duration::from_secs(30)));
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ports = self.config.get_ports();
        let place = |(index, host): (usize, &Host)| {
            let port = ports.get(index).or(ports.first()).unwrap_or(&5432);
            match host {
                Host::Tcp(name) if name.contains(':') => format!("[{name}]:{port}"),
                Host::Tcp(name) => format!("{name}:{port}"),
                #[cfg(unix)]
                Host::Unix(folder) => format!("[{}]:{port}", folder.display()),
            }
        };
        let places: Vec<_> = self.config.get_hosts().iter().enumerate().map(place).collect();
        write!(f, "postgres://{}/{}", places.join(","), self.config.get_dbname().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_shown_without_its_password() {
        for (url, shown) in [
            ("postgres://zoe:hunter%3F2@db.test/games", "postgres://db.test:5432/games"),
            (" postgresql://a.test:1,[::1]:2/games?password=hunter2&\n", "postgres://a.test:1,[::1]:2/games"),
        ] {
            assert_eq!(Address::parse(url).unwrap().to_string(), shown);
        }
    }

    #[test]
    fn a_bad_url_is_explained_without_its_password() {
        for (url, expected) in [
            ("mysql://zoe:hunter2@db.test/games", "must start with postgres://"),
            ("postgres://zoe:my@hunter2@db.test/games", "%40"),
            ("postgres://db.test/games?sslmode=verify-full&password=my@hunter2", "%40"),
            ("postgres://zoe:hunter2/games", "`port`"),
            ("postgres://zoe:hunter2@/games", "no host"),
            ("postgres://zoe:hunter2@db.test?sslmode=on", "sslmode must be"),
            ("postgres://zoe:hunter2@db.test?sslmode=verify-ca", "needs sslrootcert"),
            ("postgres://zoe:hunter2@db.test?colour=red", "`colour`"),
        ] {
            let complaint = Address::parse(url).err().unwrap().to_string();
            assert!(complaint.contains(expected) && !complaint.contains("hunter2"), "{url}: {complaint}");
        }
    }
}
