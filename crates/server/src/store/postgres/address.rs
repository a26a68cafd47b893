//! Where PostgreSQL is, and how to reach it. No message from here repeats anything that could be a password.

mod options;

use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fmt};

use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};

use super::Failure;
use super::tls::Check;
use options::Options;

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
    #[error("in a name, a password or an option, write @ as %40, / as %2F, ? as %3F and & as %26")]
    Punctuation,
    #[error("each `port` must be a number, and there must be one, or one for each host")]
    Ports,
    #[error("`hostaddr` must be an IP address for each host")]
    Numbers,
    #[error("a node writes, so target_session_attrs must be any, read-write or primary")]
    Target,
    #[error("sslmode must be disable, allow, prefer, require, verify-ca or verify-full")]
    Mode,
    #[error("sslmode=verify-ca needs sslrootcert=FILE; to use the system's certificates, choose verify-full")]
    NoRoots,
    #[error("what `{0}` or {1} asks for is not supported")]
    Unsupported(&'static str, &'static str),
    #[error(transparent)]
    Other(Failure),
}

impl Address {
    /// Reads what follows a URL's `postgres://`. As for psql, the environment fills in the rest.
    pub fn parse(url: &str) -> Result<Self, AddressError> {
        Self::with_variables(url, |name| env::var(name).ok())
    }

    fn with_variables(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, AddressError> {
        let mut options = Options::read(url, &variable)?;
        let (hosts, numbers) = hosts(&mut options)?;
        let (home, file) =
            if cfg!(windows) { ("APPDATA", "postgresql/root.crt") } else { ("HOME", ".postgresql/root.crt") };
        let usual = variable(home).map(|home| Path::new(&home).join(file)).filter(|file| file.exists());
        let (mode, check, roots) = security(&mut options, usual)?;
        let mut config = options.into_config()?;
        // Firewalls forget a quiet connection without telling either end.
        config.keepalives_idle(config.get_keepalives_idle().min(Duration::from_secs(30))).ssl_mode(mode);
        Ok(Self { config, hosts, numbers, check, roots })
    }
}

/// These mean what they do to psql, except that naming certificates turns `prefer` into `require`, and that
/// `verify-full` with no file of them trusts the system's.
fn security(options: &mut Options, usual: Option<PathBuf>) -> Result<(SslMode, Check, Option<PathBuf>), AddressError> {
    let named = options.take("sslrootcert");
    let is_system = named.as_deref() == Some("system");
    let roots = named.as_ref().map(PathBuf::from).or(usual).filter(|_| !is_system);
    let check = match roots {
        _ if is_system => Check::IssuerAndName,
        Some(_) => Check::Issuer,
        None => Check::Nothing,
    };
    let (mode, check) = match options.take("sslmode").as_deref().unwrap_or("prefer") {
        "disable" => (SslMode::Disable, Check::Nothing),
        "allow" | "prefer" if named.is_none() => (SslMode::Prefer, check),
        "verify-ca" if check == Check::Nothing => return Err(AddressError::NoRoots),
        "allow" | "prefer" | "require" | "verify-ca" => (SslMode::Require, check),
        "verify-full" => (SslMode::Require, Check::IssuerAndName),
        _ => return Err(AddressError::Mode),
    };
    Ok((mode, check, roots))
}

type Hosts = (Vec<(Host, u16)>, Vec<IpAddr>);

fn hosts(options: &mut Options) -> Result<Hosts, AddressError> {
    let [names, numbers, ports] = ["host", "hostaddr", "port"].map(|key| options.take(key));
    let names: Vec<Host> = names.as_ref().or(numbers.as_ref()).map_or("", |list| list).split(',').map(host).collect();
    let numbers: Result<Vec<IpAddr>, _> = numbers.iter().flat_map(|list| list.split(',')).map(str::parse).collect();
    let numbers = numbers.ok().filter(|all| [0, names.len()].contains(&all.len())).ok_or(AddressError::Numbers)?;
    let port = |text: &str| if text.is_empty() { Some(5432) } else { text.trim().parse().ok() };
    let ports: Option<Vec<u16>> = ports.unwrap_or_default().split(',').map(port).collect();
    let ports = ports.filter(|all| [1, names.len()].contains(&all.len())).ok_or(AddressError::Ports)?;
    Ok((names.into_iter().zip(ports.into_iter().cycle()).collect(), numbers))
}

/// No name means the local server, whose socket is in one folder on Linux's distributions and another elsewhere.
fn host(name: &str) -> Host {
    #[cfg(unix)]
    match name {
        "" if Path::new("/var/run/postgresql").is_dir() => return Host::Unix("/var/run/postgresql".into()),
        "" => return Host::Unix("/tmp".into()),
        _ if name.starts_with('/') => return Host::Unix(name.into()),
        _ => {}
    }
    Host::Tcp(if name.is_empty() { "localhost" } else { name }.to_owned())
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
    use super::*;
    use crate::Database;

    fn read(url: &str, variables: &str) -> Result<Address, AddressError> {
        let variable =
            |name: &str| variables.split(' ').find_map(|each| Some(each.strip_prefix(name)?.strip_prefix('=')?.into()));
        Address::with_variables(url, variable)
    }

    #[test]
    fn variables_fill_in_what_the_url_leaves_out() {
        let variables = "PGUSER=kim PGPASSWORD=p%41 PGHOST=env.test PGPORT=7 PGDATABASE=class";
        for (url, user, password, shown) in [
            ("", "kim", "p%41", "env.test:7/class"),
            ("zoe:@db.test/", "zoe", "p%41", "db.test:7/class"),
            (":a?%2F@:8/games", "kim", "a?/", "env.test:8/games"),
            ("zoe@db.test/games?user=me@corp&dbname=other&password=a+b", "me@corp", "a+b", "db.test:7/other"),
            ("%2Frun%2Fpg/games?client_encoding=UTF8&gssencmode=disable", "kim", "p%41", "[/run/pg]:7/games"),
        ] {
            let address = read(url, variables).unwrap();
            let login = (address.config.get_user(), address.config.get_password());
            assert_eq!(login, (Some(user), Some(password.as_bytes())), "{url}");
            assert_eq!(address.to_string(), format!("postgres://{shown}"));
        }
        assert_eq!(read("/games?hostaddr=10.0.0.1", "").unwrap().to_string(), "postgres://10.0.0.1:5432/games");
        assert!(matches!(read("/games", "").unwrap().hosts[..], [(_, 5432)]));
    }

    #[test]
    fn no_demand_for_security_is_passed_over() {
        assert_eq!(read("db.test?ssl=true", "PGSSLMODE=disable").unwrap().config.get_ssl_mode(), SslMode::Require);
        for variable in ["PGGSSENCMODE=require", "PGSSLCRL=revoked.pem", "PGSERVICE=games", "PGREQUIREAUTH=md5"] {
            let error = read("db.test", variable).err().unwrap().to_string();
            assert!(error.contains(variable.split('=').next().unwrap()), "{error}");
        }
    }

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
            ("postgres://db.test?password=my@hunter2", "%40"),
            ("postgres://zoe:1/hunter2@db.test/games", "%2F"),
            ("postgres://db.test/games?password=my&hunter2", "%26"),
            ("postgres://zoe:hunter2/games", "`port`"),
            ("postgres://zoe:hunter2@db.test?sslmode=on", "sslmode must be"),
            ("postgres://zoe:hunter2@db.test?sslmode=verify-ca", "needs sslrootcert"),
            ("postgres://zoe:hunter2@db.test?port=1,2", "one for each host"),
            ("postgres://zoe:hunter2@db.test?target_session_attrs=standby", "a node writes"),
            ("postgres://zoe:hunter2@db.test?colour=red", "`colour`"),
        ] {
            let error = Database::at(url.as_ref()).err().unwrap().to_string();
            assert!(error.contains(expected) && !error.contains("hunter2"), "{url}: {error}");
        }
    }
}
