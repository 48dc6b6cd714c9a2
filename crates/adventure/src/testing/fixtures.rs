//! What the released versions stored, from tests/data/saves.

use store::memory::Memory;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/saves");

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

/// Storage with a key for each file of a version, apart from its backup.
pub fn storage(version: &str) -> Memory {
    let memory = Memory::default();
    for entry in std::fs::read_dir(format!("{FOLDER}/{version}")).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        if let Some(name) = file.strip_suffix(".json").filter(|name| *name != "backup") {
            let key = format!("lyrica:{}", name.replace('-', ":"));
            memory.put(&key, &fixture(&format!("{version}/{file}")));
        }
    }
    memory
}
