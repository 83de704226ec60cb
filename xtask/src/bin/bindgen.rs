//! `bindgen FILE.wasm FOLDER NAME` writes a module and its JavaScript glue.
//!
//! The glue must come from the very version of wasm-bindgen that the module was built with. As a
//! dependency, `Cargo.lock` sees to that, and nobody has to install a tool.

use std::{convert::Infallible, env, error::Error, fs, path::Path};

use wasm_bindgen_cli_support::Bindgen;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{self, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder, name] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: bindgen FILE.wasm FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let path = Path::new(folder).join(format!("{name}_bg.wasm"));
    Ok(fs::write(
        &path,
        with_like_functions_together(&fs::read(&path)?)?,
    )?)
}

/// gzip looks back only 32 KB, so a module packs better with its functions sorted by their code.
fn with_like_functions_together(wasm: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut order = Vec::from_iter(0..bodies.len());
    order.sort_by_key(|&old| bodies[old]);
    let mut numbers = Vec::from_iter(0..imported + order.len() as u32);
    for (&old, new) in order.iter().zip(imported..) {
        numbers[imported as usize + old] = new;
    }
    let mut sorted = Module::new();
    Reordering { order, numbers }.parse_core_module(&mut sorted, Parser::new(0), wasm)?;
    Ok(sorted.finish())
}

struct Reordering {
    /// Which of the module's own functions comes in each place.
    order: Vec<usize>,
    /// Each function's new number, imported ones included.
    numbers: Vec<u32>,
}

type Reencoded<T = ()> = Result<T, reencode::Error>;

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Reencoded {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &old in &self.order {
            out.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        out: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Reencoded {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        (self.order.clone().into_iter())
            .try_for_each(|old| self.parse_function_body(out, bodies[old].clone()))
    }
}
