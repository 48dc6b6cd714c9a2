//! Copies `tables/` without its notes and blank lines, which every player would otherwise download.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=tables");
    let out = env::var("OUT_DIR").expect("Cargo sets it");
    for table in fs::read_dir("tables")? {
        let table = table?;
        let text = fs::read_to_string(table.path())?;
        let rows = text
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        let copy = Path::new(&out).join(table.file_name());
        fs::write(copy, Vec::from_iter(rows).join("\n"))?;
    }
    Ok(())
}
