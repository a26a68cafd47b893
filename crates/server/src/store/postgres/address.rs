//! Reads a `postgres://` URL. No message from here repeats any part of one that could be a password.

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fmt};

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};

use super::Failure;
use super::tls::Check;

#[derive(Clone)]
pub(in crate::store) struct Address {
    /// All but the hosts and their ports.
    pub(super) config: Config,
    pub(super) hosts: Vec<(Host, u16)>,
    /// From `hostaddr`: none, or the address of each host.
    pub(super) numbers: Vec<IpAddr>,
    pub(super) check: Check,
    /// The file of certificates to trust, in place of the system's.
    pub(super) roots: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub(in crate::store) enum AddressError {
    #[error("in a name, a password or an option, write @ as %40, / as %2F and ? as %3F")]
    At,
    #[error("it names no host; expected postgres://USER:PASSWORD@HOST:PORT/DATABASE")]
    NoHost,
    #[error("it must give one port or one for each host, and any hostaddr for each host")]
    Ports,
    #[error("a node writes, so target_session_attrs must be any, read-write or primary")]
    Target,
    #[error("sslmode must be disable, allow, prefer, require, verify-ca or verify-full")]
    Mode,
    #[error("sslmode=verify-ca needs sslrootcert=FILE; to use the system's certificates, choose verify-full")]
    NoRoots,
    #[error(transparent)]
    Other(Failure),
}

impl Address {
    /// Reads what follows a URL's `postgres://`.
    pub fn parse(url: &str) -> Result<Self, AddressError> {
        let (login, place) = url.split_at(url.find('@').map_or(0, |at| at + 1));
        if place.contains('@') || login.contains(['/', '?']) {
            return Err(AddressError::At);
        }
        // The library lacks some of psql's options and values, and adds to the hosts and ports where psql replaces them.
        let (place, query) = place.split_once('?').unwrap_or((place, ""));
        let (mut mode, mut roots, mut options) = (variable("PGSSLMODE"), variable("PGSSLROOTCERT"), Vec::new());
        let (authority, name) = place.split_once('/').unwrap_or((place, ""));
        let (mut named, mut ports, mut numbers) = (None, None, Vec::new());
        for option in query.split('&').filter(|option| !option.is_empty()) {
            match option.split_once('=') {
                Some(("sslmode", value)) => mode = Some(value.to_owned()),
                Some(("sslrootcert", value)) => {
                    roots = Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
                }
                Some(("host", value)) => named = Some(value.replace(',', "&host=")),
                Some(("hostaddr", _)) => numbers.extend(read(&format!("postgres://?{option}"))?.get_hostaddrs()),
                Some(("port", value)) => ports = Some(value.replace(',', "&port=")),
                Some(("target_session_attrs", "primary")) => options.push("target_session_attrs=read-write"),
                Some(("target_session_attrs", "read-only" | "standby" | "prefer-standby")) => {
                    return Err(AddressError::Target);
                }
                _ => options.push(option),
            }
        }
        let mut config = read(&format!("postgres://{login}/{name}?{}", options.join("&")))?;
        let hosts = hosts(authority, named, ports)?;
        if ![0, hosts.len()].contains(&numbers.len()) {
            return Err(AddressError::Ports);
        }

        // These mean what they do to psql, except that naming certificates turns `prefer` into `require`.
        let (mode, check) = match (mode.as_deref(), roots.as_deref()) {
            (Some("disable"), _) => (SslMode::Disable, Check::Nothing),
            (None | Some("allow" | "prefer"), None) => (SslMode::Prefer, Check::Nothing),
            (Some("require"), None) => (SslMode::Require, Check::Nothing),
            (Some("verify-ca"), None) => return Err(AddressError::NoRoots),
            (Some("verify-full"), _) => (SslMode::Require, Check::IssuerAndName),
            (None | Some("allow" | "prefer" | "require" | "verify-ca"), Some(roots)) => {
                (SslMode::Require, if roots == "system" { Check::IssuerAndName } else { Check::Issuer })
            }
            (Some(_), _) => return Err(AddressError::Mode),
        };
        config.ssl_mode(mode);
        fill_in(&mut config);
        Ok(Self { config, hosts, numbers, check, roots: roots.filter(|roots| roots != "system").map(PathBuf::from) })
    }
}

fn read(url: &str) -> Result<Config, AddressError> {
    url.parse().map_err(|error: tokio_postgres::Error| AddressError::Other(error.into()))
}

/// Those of the URL's authority, unless its options name other hosts or ports.
fn hosts(authority: &str, named: Option<String>, ports: Option<String>) -> Result<Vec<(Host, u16)>, AddressError> {
    let from = |key, given: Option<String>| {
        read(&given.map_or_else(|| format!("postgres://{authority}"), |given| format!("postgres://?{key}={given}")))
    };
    let (hosts, ports) = (from("host", named)?, from("port", ports)?);
    let ports = match (hosts.get_hosts().len(), ports.get_ports()) {
        (0, _) => return Err(AddressError::NoHost),
        (_, []) => &[5432],
        (count, ports) if [1, count].contains(&ports.len()) => ports,
        _ => return Err(AddressError::Ports),
    };
    Ok(hosts.get_hosts().iter().cloned().zip(ports.iter().copied().cycle()).collect())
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
    // Firewalls forget a quiet connection without telling either end.
    config.keepalives_idle(config.get_keepalives_idle().min(Duration::from_secs(30)));
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |(host, port): &(Host, u16)| match host {
            Host::Tcp(name) if name.contains(':') => format!("[{name}]:{port}"),
            Host::Tcp(name) => format!("{name}:{port}"),
            #[cfg(unix)]
            Host::Unix(folder) => format!("[{}]:{port}", folder.display()),
        };
        let places: Vec<_> = self.hosts.iter().map(place).collect();
        write!(f, "postgres://{}/{}", places.join(","), self.config.get_dbname().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use crate::Database;

    #[test]
    fn an_address_is_shown_without_its_password() {
        for (url, shown) in [
            ("postgres://zoe:hunter%3F2@db.test/games", "postgres://db.test:5432/games"),
            (" postgresql://a.test:1,[::1]:2/games?password=hunter2&\n", "postgres://a.test:1,[::1]:2/games"),
            ("postgres://db.test:1/games?port=2&target_session_attrs=primary", "postgres://db.test:2/games"),
            ("postgres://zoe@db.test/games?host=a.test,b.test&port=1,2", "postgres://a.test:1,b.test:2/games"),
            ("postgres:///games?host=/run/pg&sslmode=require", "postgres://[/run/pg]:5432/games"),
        ] {
            assert_eq!(Database::at(url.as_ref()).unwrap().to_string(), shown);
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
            ("postgres://zoe:hunter2@db.test?port=1,2", "one for each host"),
            ("postgres://zoe:hunter2@db.test?target_session_attrs=standby", "a node writes"),
            ("postgres://zoe:hunter2@db.test?colour=red", "`colour`"),
        ] {
            let complaint = Database::at(url.as_ref()).err().unwrap().to_string();
            assert!(complaint.contains(expected) && !complaint.contains("hunter2"), "{url}: {complaint}");
        }
    }
}
