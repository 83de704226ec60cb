//! `bindgen FILE.wasm FOLDER NAME` writes a module and its JavaScript glue.
//!
//! The glue must come from the very version of wasm-bindgen that the module was built with. As a
//! dependency, `Cargo.lock` sees to that, and nobody has to install a tool.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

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
    Ok(())
}
