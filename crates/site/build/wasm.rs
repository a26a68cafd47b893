//! Compiles the page and the worker with a nested cargo.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

const TARGET: &str = "wasm32-unknown-unknown";

/// Returns the folder that holds the `.wasm` files.
pub fn compile(root: &Path, out: &Path, release: bool) -> Result<PathBuf> {
    // `out` is TARGET_DIR/PROFILE/build/CRATE/out. Building beside it rather than in it lets
    // `cargo build`, `cargo test` and `cargo clippy` share the work.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("wasm");
    let profile = if release { "page" } else { "page-dev" };
    let (cargo, rustc) = toolchain()?;
    let mut command = Command::new(cargo);
    command
        .current_dir(root)
        .args(["build", "--locked", "--package", "noughts-web", "--package", "noughts-worker"])
        .args(["--target", TARGET, "--profile", profile, "--target-dir"])
        .arg(&target_dir)
        .env("RUSTC", rustc)
        // This variable outranks every other source of flags.
        .env("CARGO_ENCODED_RUSTFLAGS", flags(&target_dir).join("\x1f"));
    // These describe the outer build, which may be for another processor or run by clippy.
    for name in ["RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS", "CARGO_BUILD_BUILD_DIR"] {
        command.env_remove(name);
    }
    // Cargo hides what a build script says, so `scripts/run` shows its progress from this file.
    let log = target_dir.join("build.log");
    fs::create_dir_all(&target_dir)?;
    let status = command.stderr(fs::File::create(&log)?).status().context("cannot run cargo")?;
    // A panic, because cargo shows the compiler's messages only when a build script fails outright.
    assert!(status.success(), "the page did not compile:\n{}", fs::read_to_string(&log)?);
    Ok(target_dir.join(TARGET).join(profile))
}

/// Splitting follows the relocations. A panic names its file, which must not say where the builder keeps theirs.
fn flags(target_dir: &Path) -> Vec<String> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.iter().flat_map(|home| fs::read_dir(home.join("registry/src"))).flatten().flatten();
    let mut registries: Vec<PathBuf> = registries.map(|registry| registry.path()).collect();
    registries.sort();
    // The last prefix that fits is the one that is used.
    let private = env::home_dir().into_iter().chain(cargo_home).chain([target_dir.to_owned()]).chain(registries);
    let remap = |folder: PathBuf| format!("--remap-path-prefix={}=", folder.display());
    ["-Clink-arg=--emit-relocs".to_owned()].into_iter().chain(private.map(remap)).collect()
}

/// The cargo and rustc to use: our own if they have the target, else those that `scripts/setup`
/// installs where rustup cannot add it.
fn toolchain() -> Result<(PathBuf, PathBuf)> {
    let own = (PathBuf::from(env::var("CARGO")?), PathBuf::from(env::var("RUSTC")?));
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    let spare = cache.map(|cache| cache.join("noughts/rust/bin")).map(|bin| (bin.join("cargo"), bin.join("rustc")));
    [Some(own), spare].into_iter().flatten().find(|(_, rustc)| has_target(rustc)).context(
        "the WebAssembly target is missing: run `rustup target add wasm32-unknown-unknown`, or `scripts/setup`",
    )
}

fn has_target(rustc: &Path) -> bool {
    let answer = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}
