//! `noughts serve`: starts the server and says where it is.

mod args;
mod lan;

use std::env;
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::ExitCode;

use anyhow::Result;
pub use args::Args;
use noughts_server::{Config, Server};

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> Result<ExitCode> {
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false).init();
    let stop = stop_signal()?;
    let listener = noughts_server::bind(args.host(), args.port).await?;
    let address = listener.local_addr()?;
    let lan_url = args.lan.then(|| lan::url(address)).transpose()?;
    let base = args.public_url.clone().or(lan_url);

    let limits = args.limits();
    let (site, database, proxies) = (noughts_site::SITE, args.database()?, args.trust_proxy);
    let server = Server::open(Config { site, database, base: base.clone(), proxies, limits })?;

    let url = local_url(address);
    let mut greeting = format!("Noughts is ready at {url}\n");
    if let Some(base) = base {
        greeting += &format!("Others can play at {base}\n");
        greeting.extend(args.lan.then(|| lan::qr_code(&base)).flatten());
    }
    let connections = server.limits().connections;
    if connections < limits.connections {
        greeting += &format!("The system's limit on open files allows {connections} connections.\n");
    }
    // The game is served whether or not anyone reads this.
    let _ = writeln!(io::stdout(), "{greeting}Press Ctrl-C to stop.");
    if !args.no_open && has_desktop() && open::that_detached(&url).is_err() {
        crate::complain(&"could not start a browser; open the address above in one");
    }
    server.run(listener, stop).await;
    Ok(ExitCode::SUCCESS)
}

fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}/")
}

/// Without a desktop, Linux would start a text browser over the server's own terminal.
fn has_desktop() -> bool {
    !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"].iter().any(|name| env::var_os(name).is_some())
}

/// Listens from the moment of the call, so that a signal sent as the address appears is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
