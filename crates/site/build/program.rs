//! Splits a compiled program into a main module and the parts that it fetches, and binds it to JavaScript.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

use crate::bundle::{Bundle, compact, replace};

/// The module that the loaders are imported from.
const LOADERS: &str = "loaders";

pub struct Program {
    main: Vec<u8>,
    /// The main module's data, for searching its strings.
    pub strings: String,
    /// A classic script: module workers do not start from `file://`.
    bindings: String,
    /// By name, without an extension.
    files: BTreeMap<String, Vec<u8>>,
    /// The files that each part needs.
    parts: BTreeMap<String, Vec<String>>,
}

pub fn split(module: &Path, scratch: &Path) -> Result<Program> {
    let (whole, main) = (fs::read(module)?, scratch.join("main.wasm"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.link_name) = (scratch, &main, LOADERS);
    let split = transform(options).map_err(|error| anyhow!("cannot split {}: {error:#}", module.display()))?;

    let parts: BTreeMap<String, Vec<String>> = split.prefetch_map.into_iter().collect();
    let read = |name: &String| {
        Ok((name.clone(), without_custom_sections(&fs::read(scratch.join(name).with_extension("wasm"))?)?))
    };
    let files = parts.values().flatten().map(read).collect::<Result<_>>()?;

    let mut output = Bindgen::new()
        .input_path(&main)
        .no_modules(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .keep_lld_exports(true)
        .generate_output()?;
    ensure!(output.snippets().values().all(Vec::is_empty), "JavaScript snippets cannot be bundled");
    let bindings = replace(output.js(), &format!("require({LOADERS:?})"), LOADERS)?;
    let strings = output.wasm().data.iter().map(|segment| String::from_utf8_lossy(&segment.value)).collect();
    Ok(Program { main: without_custom_sections(&output.wasm_mut().emit_wasm())?, strings, bindings, files, parts })
}

/// Writing it again also drops the padding that the linker leaves round each relocation.
fn without_custom_sections(module: &[u8]) -> Result<Vec<u8>> {
    let mut config = walrus::ModuleConfig::new();
    Ok(config.generate_name_section(false).generate_producers_section(false).parse(module)?.emit_wasm())
}

impl Program {
    /// Adds `NAME.wasm`, a `NAME-PART.wasm` for each part, and `NAME.js`, which ends with `boot`.
    pub fn add_to(self, bundle: &mut Bundle, name: &str, loader: &str, boot: &str) -> Result<()> {
        let file_name = |file: &String| format!("{name}-{}.wasm", file.trim_start_matches("split_"));
        bundle.add_hashed(&format!("{name}.wasm"), self.main);
        for (file, content) in self.files {
            bundle.add_hashed(&file_name(&file), content);
        }
        let slots = |files: &Vec<String>| files.iter().map(|file| format!("{{{{{}}}}}", file_name(file))).collect();
        let parts: BTreeMap<_, Vec<String>> = self.parts.iter().map(|(part, files)| (part, slots(files))).collect();
        let loader = replace(loader, "{{parts}}", &bundle.fill(&serde_json::json!(parts).to_string())?)?;
        let script = loader + &self.bindings + &bundle.fill(boot)?;
        bundle.add_hashed(&format!("{name}.js"), compact(&script).into());
        Ok(())
    }
}
