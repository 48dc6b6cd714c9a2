//! Gives short names to what the wasm imports from wasm-bindgen's script.
//!
//! Each long name ends in a hash, which gzip cannot shorten, and is downloaded in both files.

use anyhow::{Result, bail, ensure};
use wasm_encoder::{EntityType, ImportSection, Module, RawSection};
use wasmparser::{Import, Parser, Payload, TypeRef};

/// The same `wasm` and `script`, with the short names.
pub fn shorten(wasm: &[u8], mut script: String) -> Result<(Vec<u8>, String)> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut section = ImportSection::new();
            for (index, import) in imports.into_imports().enumerate() {
                let Import { module, name, ty } = import?;
                let TypeRef::Func(signature) = ty else {
                    bail!("the import {name} is not a function");
                };
                let short = if name.starts_with("__wbg_") {
                    rename(&mut script, name, index)?
                } else {
                    name.to_owned()
                };
                section.import(module, &short, EntityType::Function(signature));
            }
            module.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            let data = &wasm[range.start as usize..range.end as usize];
            module.section(&RawSection { id, data });
        }
    }
    Ok((module.finish(), script))
}

fn rename(script: &mut String, name: &str, index: usize) -> Result<String> {
    ensure!(script.contains(name), "the script does not give {name}");
    let short = format!("_{index}");
    *script = script.replace(name, &short);
    Ok(short)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn importing(names: [&str; 2]) -> Vec<u8> {
        let mut section = ImportSection::new();
        for name in names {
            section.import("script", name, EntityType::Function(0));
        }
        let mut module = Module::new();
        module.section(&section);
        module.finish()
    }

    #[test]
    fn both_files_get_the_same_name_and_a_parts_loader_keeps_its_own() {
        let wasm = importing(["__wasm_split_load_lab", "__wbg_id_2aec"]);
        let shortened = shorten(&wasm, "{ __wbg_id_2aec: id }".into()).unwrap();
        let expected = importing(["__wasm_split_load_lab", "_1"]);
        assert_eq!(shortened, (expected, "{ _1: id }".into()));
        assert!(shorten(&wasm, "{}".into()).is_err());
    }
}
