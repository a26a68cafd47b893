//! Writes the `say` module from the English messages.

use std::path::Path;
use std::{env, fs};

use noughts_words::{ENGLISH, Language, phrases};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let english = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../languages").join(ENGLISH);
    println!("cargo::rerun-if-changed={}", english.display());
    match Language::read(&english) {
        Ok(english) => fs::write(Path::new(&env::var("OUT_DIR")?).join("say.rs"), phrases(&english))?,
        Err(error) => println!("cargo::error={error:#}"),
    }
    Ok(())
}
