//! `head_start ROOT TARGET_DIR ARGUMENT...`, for `scripts/build`: runs cargo with the arguments, and compiles the page
//! meanwhile, so that the site's build finds it done. Cargo alone would begin the page last, and leave a core idle
//! through its long link.

use std::io::{self, Write};
use std::path::{self, Path};
use std::process::{Command, ExitCode};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use jobserver::Client;

fn main() -> io::Result<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let mut folder = || path::absolute(arguments.next().unwrap_or_default());
    let (root, target_dir) = (folder()?, folder()?);
    let asked = env::var("CARGO_BUILD_JOBS").ok().and_then(|jobs| jobs.parse().ok());
    let cores = asked.map_or_else(thread::available_parallelism, Ok)?.get();
    // Each cargo has one job of its own, and they share the rest.
    let jobs = Client::new(cores.saturating_sub(2))?;
    let mut cargo = Command::new("cargo");
    jobs.configure(cargo.args(arguments));
    thread::spawn(move || {
        // A build with nothing to do is over by then.
        thread::sleep(Duration::from_secs(1));
        compile_aloud(&root, &target_dir, &jobs);
        jobs.release_raw()
    });
    Ok(if cargo.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn compile_aloud(root: &Path, target_dir: &Path, jobs: &Client) {
    let (start, (_working, ended)) = (Instant::now(), mpsc::channel::<()>());
    thread::spawn(move || {
        while ended.recv_timeout(Duration::from_secs(10)) == Err(RecvTimeoutError::Timeout) {
            let _ = writeln!(io::stderr(), "noughts: building the page, {} s so far", start.elapsed().as_secs());
        }
    });
    // The site's build will meet any failure too, and report it.
    let _ = noughts_wasm::compile(root, target_dir, true, |cargo| jobs.configure(cargo));
}
