//! Builds the page and the worker, and writes `site.rs`, which embeds them.

mod bundle;
mod icon;
mod wasm;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use base64::prelude::*;
use bundle::Bundle;
use sha2::{Digest, Sha256};

/// Everything that goes into the page or the worker, from the workspace's root.
const INPUTS: &[&str] = &[
    "Cargo.toml",
    "Cargo.lock",
    "crates/rules/Cargo.toml",
    "crates/rules/src",
    "crates/engine/Cargo.toml",
    "crates/engine/src",
    "crates/engine/weights",
    "crates/protocol",
    "crates/worker",
    "crates/web",
];

fn main() {
    if let Err(error) = build() {
        println!("cargo::error={}", format!("{error:#}").replace('\n', " "));
    }
}

fn build() -> Result<()> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let release = env::var("PROFILE")? == "release";
    for input in INPUTS {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }
    let read = |path: &str| read_text(&root.join("crates").join(path));

    let built = wasm::compile(&root, &out, release)?;
    let mut bundle = Bundle::default();
    for (name, package, folder) in [("worker", "noughts_worker", "worker"), ("page", "noughts_web", "web")] {
        let (module, bindings) = wasm::bind(&built.join(package).with_extension("wasm"))?;
        bundle.add_hashed(&format!("{name}.wasm"), module);
        let script = bindings + &bundle.fill(&read(&format!("{folder}/static/boot.js"))?);
        bundle.add_hashed(&format!("{name}.js"), script.into());
    }

    bundle.add_hashed("icon.svg", icon::svg().into());
    for size in [180, 192, 512] {
        bundle.add_hashed(&format!("icon-{size}.png"), icon::png(size)?);
    }
    bundle.add_fixed("manifest.webmanifest", bundle.fill(&read("web/static/manifest.webmanifest")?).into());

    // Both are inlined, so that the first response is enough to draw the board and catch a tap.
    let (style, early) = (style_sheets(&root.join("crates/web/static/css"))?, read("web/static/early.js")?);
    let page =
        bundle.fill(&read("web/static/index.html")?).replace("/*{{style}}*/", &style).replace("/*{{early}}*/", &early);
    bundle.add_fixed("index.html", page.into());

    let service_worker = read("web/static/service-worker.js")?.replace("{{files}}", &bundle.names().join(" "));
    bundle.add_fixed("service-worker.js", service_worker.replace("{{release}}", &bundle.hash()).into());

    let (style, early) = (policy_source(&style), policy_source(&early));
    let policy = format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {early}; style-src {style}; img-src 'self'; \
         connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'"
    );
    let code = format!("Site {{ content_security_policy: {policy:?}, assets: &[{}] }}", bundle.write(&out, release)?);
    Ok(fs::write(out.join("site.rs"), code)?)
}

/// Every sheet in the folder, in the order of their names.
fn style_sheets(folder: &Path) -> Result<String> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "css"));
    paths.sort();
    paths.iter().map(|path| read_text(path)).collect()
}

/// How a content security policy allows one inline script or style sheet.
fn policy_source(inline: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(inline)))
}

/// Browsers hash inline text with LF line ends, whatever the checkout has.
fn read_text(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?.replace("\r\n", "\n"))
}
