//! Puts a module's functions in an order that compresses well.

use std::collections::BTreeMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload};

struct Sorter {
    imports: u32,
    /// The old place of each of the module's own functions, in the new order.
    order: Vec<usize>,
    /// The reverse.
    places: Vec<u32>,
}

/// The module with its functions in the order of their names, and without its custom sections. Like code is then
/// side by side, and so are the numbers of functions that are used together.
pub fn by_name(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut count, mut names) = (0, 0, BTreeMap::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += u32::from(matches!(import?.ty, wasmparser::TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => count = section.count() as usize,
            Payload::CustomSection(section) => {
                let KnownCustom::Name(subsections) = section.as_known() else { continue };
                for subsection in subsections {
                    let Name::Function(map) = subsection? else { continue };
                    names = map.into_iter().map(|it| it.map(|it| (it.index, it.name))).collect::<Result<_, _>>()?;
                }
            }
            _ => {}
        }
    }
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|&place| names.get(&(imports + place as u32)));
    let mut places = vec![0; count];
    (0..).zip(&order).for_each(|(new, &old)| places[old] = new);
    let mut sorted = Module::new();
    Sorter { imports, order, places }.parse_core_module(&mut sorted, Parser::new(0), module)?;
    Ok(sorted.finish())
}

impl Reencode for Sorter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(old.checked_sub(self.imports).map_or(old, |own| self.imports + self.places[own as usize]))
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&place| _ = new.function(types[place]));
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|place| self.parse_function_body(new, bodies[place].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}
