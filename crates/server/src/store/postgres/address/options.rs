//! A connection's options, read as libpq reads them. The driver knows fewer, and none of the variables.

use std::collections::BTreeMap;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use tokio_postgres::Config;

use super::AddressError;

/// The variable that fills in each option.
const VARIABLES: [(&str, &str); 15] = [
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("options", "PGOPTIONS"),
    ("application_name", "PGAPPNAME"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
];

/// Options that cannot be changed here, each with its variable and the values that are met anyway.
const FIXED: [(&str, &str, &[&str]); 10] = [
    ("gssencmode", "PGGSSENCMODE", &["disable", "prefer"]),
    ("sslcertmode", "PGSSLCERTMODE", &["disable", "allow"]),
    ("sslsni", "PGSSLSNI", &["1"]),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    ("ssl_max_protocol_version", "PGSSLMAXPROTOCOLVERSION", &["TLSv1.3"]),
    ("sslcrl", "PGSSLCRL", &[]),
    ("sslcrldir", "PGSSLCRLDIR", &[]),
    ("require_auth", "PGREQUIREAUTH", &[]),
    ("requirepeer", "PGREQUIREPEER", &[]),
    ("service", "PGSERVICE", &[]),
];

/// Options that make no difference to a node, which always speaks UTF-8 and never Kerberos.
const IGNORED: [&str; 5] = ["client_encoding", "sslcompression", "krbsrvname", "gsslib", "gssdelegation"];

/// Values are bytes, since a password need not be text.
pub(super) struct Options(BTreeMap<String, Vec<u8>>);

impl Options {
    /// The query comes before the rest of the URL, and that before the variables.
    pub fn read(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, AddressError> {
        let decode = |(key, value): (&str, &str)| (key.to_owned(), percent_decode_str(value).collect::<Vec<_>>());
        let (login, rest) = url.split_once('@').filter(|(login, _)| !login.contains('/')).unwrap_or(("", url));
        let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
        // Otherwise a piece of a password could be taken for a host, and shown.
        if place.contains('@') || login.split_once('?').is_some_and(|(_, after)| after.contains('=')) {
            return Err(AddressError::Punctuation);
        }
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        let (authority, dbname) = place.split_once('/').unwrap_or((place, ""));
        let (hosts, ports): (Vec<_>, Vec<_>) = authority.split(',').map(host_and_port).unzip();
        let (host, port) = (hosts.join(","), ports.join(","));
        let parts = [("user", user), ("password", password), ("host", &host), ("port", &port), ("dbname", dbname)];
        let mut options: BTreeMap<_, _> = parts.into_iter().filter(|part| !part.1.is_empty()).map(decode).collect();
        for option in query.split('&').filter(|option| !option.is_empty()) {
            options.extend([decode(match option.split_once('=').ok_or(AddressError::Punctuation)? {
                ("ssl", "true") | ("requiressl", "1") => ("sslmode", "require"),
                ("requiressl", "0") => ("sslmode", "prefer"),
                ("keepalives_count", count) => ("keepalives_retries", count),
                other => other,
            })]);
        }
        for (key, name) in VARIABLES.into_iter().chain(FIXED.map(|(key, name, _)| (key, name))) {
            options.entry(key.to_owned()).or_insert_with(|| variable(name).unwrap_or_default().into_bytes());
        }
        options.retain(|key, value| !value.is_empty() && !IGNORED.contains(&key.as_str()));
        Ok(Self(options))
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        self.0.remove(key).map(|value| String::from_utf8_lossy(&value).into_owned())
    }

    /// Hands the driver all that have not been taken. It refuses an unknown one by name.
    pub fn into_config(mut self) -> Result<Config, AddressError> {
        for (key, name, met) in FIXED {
            if self.take(key).is_some_and(|value| !met.contains(&value.as_str())) {
                return Err(AddressError::Unsupported(key, name));
            }
        }
        let target = match self.take("target_session_attrs").as_deref() {
            None | Some("any") => "any",
            Some("read-write" | "primary") => "read-write",
            Some(_) => return Err(AddressError::Target),
        };
        let name = self.0.remove("fallback_application_name").unwrap_or_else(|| "noughts".into());
        self.0.entry("application_name".to_owned()).or_insert(name);
        let password = self.0.remove("password");
        let pair = |(key, value): (&String, &Vec<u8>)| format!("&{key}={}", percent_encode(value, NON_ALPHANUMERIC));
        let url = format!("postgres://?target_session_attrs={target}{}", self.0.iter().map(pair).collect::<String>());
        let mut config = url.parse::<Config>().map_err(|error| AddressError::Other(error.into()))?;
        password.map(|password| config.password(password));
        Ok(config)
    }
}

fn host_and_port(text: &str) -> (&str, &str) {
    let (host, port) = text.rsplit_once(':').filter(|_| !text.ends_with(']')).unwrap_or((text, ""));
    (host.trim_matches(['[', ']']), port)
}
