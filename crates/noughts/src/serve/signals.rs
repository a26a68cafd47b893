//! Requests to stop.

use std::io;
use std::time::Duration;

use tokio::sync::oneshot;

/// Completes at the first signal, with how long to drain: `period` for SIGTERM, and no time for Ctrl-C or the
/// closing of the terminal. A second signal ends the process at once, which loses nothing that was acknowledged.
/// A terminal that closes can send several, so those count only as the first.
///
/// It listens from the moment of the call, so that a signal sent as the address appears is not missed.
pub fn stop(period: Duration) -> io::Result<impl Future<Output = Duration>> {
    let mut signals = Signals::new()?;
    let closed = terminal_closed()?;
    let (first, stop) = oneshot::channel();
    tokio::spawn(async move {
        let _ = first.send(tokio::select! {
            period = signals.next(period) => period,
            () = closed => Duration::ZERO,
        });
        signals.next(period).await;
        std::process::exit(1);
    });
    Ok(async { stop.await.unwrap_or_default() })
}

#[cfg(unix)]
fn terminal_closed() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let hangup = (!crate::nohup::is_in_effect()).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async {
        match hangup {
            Some(mut hangup) => _ = hangup.recv().await,
            None => std::future::pending().await,
        }
    })
}

#[cfg(windows)]
fn terminal_closed() -> io::Result<impl Future<Output = ()>> {
    let mut close = tokio::signal::windows::ctrl_close()?;
    Ok(async move { _ = close.recv().await })
}

#[cfg(unix)]
struct Signals {
    interrupt: tokio::signal::unix::Signal,
    terminate: tokio::signal::unix::Signal,
}

#[cfg(unix)]
impl Signals {
    fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self { interrupt: signal(SignalKind::interrupt())?, terminate: signal(SignalKind::terminate())? })
    }

    async fn next(&mut self, period: Duration) -> Duration {
        tokio::select! {
            _ = self.interrupt.recv() => Duration::ZERO,
            _ = self.terminate.recv() => period,
        }
    }
}

#[cfg(windows)]
struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn next(&mut self, _period: Duration) -> Duration {
        self.0.recv().await;
        Duration::ZERO
    }
}
