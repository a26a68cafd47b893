use std::env;
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::ExitCode;

use anyhow::Result;
use noughts_server::Server;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; the default is reachable only from this computer
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on, or 0 for any free one. Browsers keep saved games by port
    #[arg(long, default_value_t = 3333)]
    port: u16,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

#[tokio::main]
pub async fn run(args: Args) -> Result<ExitCode> {
    let stop = stop_signal()?;
    let server = Server::bind(&args.host, args.port, noughts_site::SITE).await?;
    let url = local_url(server.address());
    // The game is served whether or not anyone reads this.
    let _ = writeln!(io::stdout(), "Noughts is ready at {url}\nPress Ctrl-C to stop.");
    if !args.no_open && has_desktop() && open::that_detached(&url).is_err() {
        crate::complain(&"could not start a browser; open the address above in one");
    }
    server.run(stop).await?;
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
