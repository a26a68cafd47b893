//! `head_start ROOT TARGET_DIR ARGUMENT...`, for `scripts/build`: runs cargo with the arguments, and says that it is
//! still at work. The first time, it compiles the page meanwhile, so that the site's build finds it done. Cargo alone
//! would begin the page last, and leave a core idle through its long link.

use std::io::{self, Write};
use std::path::{self, Path};
use std::process::{Command, ExitCode, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, thread};

use jobserver::Client;

fn main() -> io::Result<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let mut folder = || path::absolute(arguments.next().unwrap_or_default());
    let (root, target_dir) = (folder()?, folder()?);
    let mut cargo = Command::new("cargo");
    cargo.args(arguments);
    thread::spawn(tell_the_time);

    let is_first = !target_dir.join("quick/noughts").exists();
    // Each cargo has one job of its own. Whoever has set a limit gets one cargo, which keeps to it.
    let spare = thread::available_parallelism()?.get().checked_sub(2);
    let status = match spare.filter(|_| is_first && env::var_os("CARGO_BUILD_JOBS").is_none()) {
        Some(spare) => beside_the_page(cargo, &root, &target_dir, &Client::new(spare)?)?,
        None => cargo.status()?,
    };
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn beside_the_page(mut cargo: Command, root: &Path, target_dir: &Path, jobs: &Client) -> io::Result<ExitStatus> {
    jobs.configure(&mut cargo);
    thread::scope(|scope| {
        scope.spawn(|| {
            // The site's build will meet any failure too, and report it.
            let _ = noughts_wasm::compile(root, target_dir, true, |cargo| jobs.configure(cargo));
            jobs.release_raw()
        });
        cargo.status()
    })
}

/// The page's cargo is silent.
fn tell_the_time() {
    let start = Instant::now();
    loop {
        thread::sleep(Duration::from_secs(10));
        let _ = writeln!(io::stderr(), "noughts: building, {} s so far", start.elapsed().as_secs());
    }
}
