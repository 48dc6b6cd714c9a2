//! Writes the licence notices of every crate that is compiled into the page.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{MetadataCommand, Package};

use crate::files;

pub const NAME: &str = "licences.txt";
const TARGET: &str = "wasm32-unknown-unknown";
const NOTICE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
const MIT_TERMS: &str = "Permission is hereby granted, free of charge";
const PREFACE: &str = "Lyrica is built with Rust's standard library (MIT OR Apache-2.0, copyright \
    The Rust Project Contributors) and the crates below. Where a crate offers a choice that includes \
    MIT, it is used under MIT.\n";

pub fn write(site: &Path) -> Result<()> {
    let linked = linked_crates()?;
    let metadata = MetadataCommand::new()
        .other_options(["--filter-platform", TARGET].map(String::from))
        .exec()?;
    // Most notices differ only in their copyright lines, so the rest of each is written once.
    let mut groups: BTreeMap<String, (String, String)> = BTreeMap::new();
    for package in &metadata.packages {
        let name = format!("{} v{}", package.name, package.version);
        let is_outside = package.source.is_some();
        if linked.contains(&name) && (is_outside || package.name == "lyrica") {
            let (copyright, terms) = part_notice(&notice_of(package)?);
            let words = terms.split_whitespace().collect();
            let (holders, _) = groups.entry(words).or_insert((String::new(), terms));
            *holders += &format!("{name}\n{copyright}");
        }
    }
    let rule = "=".repeat(72);
    let mut text = PREFACE.to_owned();
    for (holders, terms) in groups.values() {
        text += &format!("\n{rule}\n{holders}\n{terms}\n");
    }
    files::write(&site.join(NAME), &text)
}

/// What comes before the MIT terms, indented, and the rest. Any other notice is left whole.
fn part_notice(notice: &str) -> (String, String) {
    let start = notice.find(MIT_TERMS).unwrap_or(0);
    let lines = notice[..start]
        .lines()
        .map(str::trim)
        .filter(|it| !it.is_empty());
    (
        lines.map(|line| format!("    {line}\n")).collect(),
        notice[start..].to_owned(),
    )
}

/// Each as "name v1.2.3". Unlike `cargo metadata`, this leaves out what only the build or a test uses.
fn linked_crates() -> Result<BTreeSet<String>> {
    let tree = Command::new(env!("CARGO"))
        .args(["tree", "--package", "lyrica", "--target", TARGET])
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none"])
        .output()?;
    let complaint = String::from_utf8_lossy(&tree.stderr);
    ensure!(tree.status.success(), "cargo tree failed: {complaint}");
    let name = |line: &str| line.split(' ').take(2).collect::<Vec<_>>().join(" ");
    Ok(String::from_utf8(tree.stdout)?.lines().map(name).collect())
}

fn notice_of(package: &Package) -> Result<String> {
    let licence = package.license.as_deref().unwrap_or_default();
    let folder = package
        .manifest_path
        .parent()
        .context("a crate has no folder")?;
    let mut names = Vec::new();
    for entry in folder.read_dir_utf8()? {
        let entry = entry?;
        names.extend(entry.path().is_file().then(|| entry.file_name().to_owned()));
    }
    let read = |name: &String| files::read_text(folder.join(name).as_std_path());
    let texts: Vec<String> = notice_files(licence, names)
        .iter()
        .map(read)
        .collect::<Result<_>>()?;
    if texts.is_empty() {
        ensure!(!licence.is_empty(), "{} states no licence", package.name);
        let authors = package.authors.join(", ");
        return Ok(format!(
            "Published under {licence}, with no notice of its own. {authors}"
        ));
    }
    Ok(texts.join("\n").replace("\r\n", "\n").trim().to_owned())
}

/// Which of a crate's files must go with it.
fn notice_files(licence: &str, mut names: Vec<String>) -> Vec<String> {
    let has = |name: &String, word: &str| name.to_uppercase().contains(word);
    names.retain(|name| NOTICE_NAMES.iter().any(|word| has(name, word)));
    if !licence.contains(" AND ") && names.iter().any(|name| has(name, "MIT")) {
        names.retain(|name| !has(name, "APACHE"));
    }
    names.sort();
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_keeps_its_copyright_when_its_terms_are_shared() {
        let terms = format!("{MIT_TERMS}, to any person");
        let parted = part_notice(&format!("MIT License\n\nCopyright 2020 A\n\n{terms}"));
        assert_eq!(
            parted,
            ("    MIT License\n    Copyright 2020 A\n".into(), terms)
        );
        assert_eq!(
            part_notice("Other terms"),
            (String::new(), "Other terms".into())
        );
    }

    #[test]
    fn a_licence_is_left_out_only_where_there_is_a_choice() {
        let names = ["README.md", "NOTICE", "license-mit", "LICENSE-APACHE"].map(String::from);
        let chosen = notice_files("MIT OR Apache-2.0", names.to_vec());
        assert_eq!(chosen, ["NOTICE", "license-mit"]);
        let both = notice_files("MIT AND Apache-2.0", names.to_vec());
        assert_eq!(both, ["LICENSE-APACHE", "NOTICE", "license-mit"]);
    }
}
