//! Makes the parser's data smaller, since every player downloads it: `tables/` loses its notes and
//! blank lines, and the word lists are front-coded.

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
    for name in ["verbs.txt", "other-words.txt"] {
        let list = format!("src/knowledge/english/{name}");
        println!("cargo::rerun-if-changed={list}");
        fs::write(
            Path::new(&out).join(name),
            front_coded(&fs::read_to_string(list)?),
        )?;
    }
    Ok(())
}

/// Each word as a digit, for how many letters it shares with the one before, and then the rest:
/// "abash abate" is "0abash3te". Gzip makes a third less of that.
fn front_coded(words: &str) -> String {
    let (mut coded, mut last) = (String::new(), "");
    for word in words.split_whitespace() {
        let pairs = word.bytes().zip(last.bytes()).take(9);
        let shared = pairs.take_while(|(a, b)| a == b).count();
        coded += &format!("{shared}{}", &word[shared..]);
        last = word;
    }
    coded
}
