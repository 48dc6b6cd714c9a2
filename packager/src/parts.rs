//! Turns the wasm that Trunk compiled into the files of `parts/`.
//!
//! A release is split at each `in_part!`. That has to come before wasm-bindgen, where Trunk
//! has no hook, so this starts again from cargo's output.
//!
//! Splitting makes the wasm as a whole a quarter larger. A program for each game would be no
//! smaller, since Export needs every game's formats.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{ErrorKind, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::MetadataCommand;
use wasm_encoder::{Module, RawSection};
use zopfli::{BlockType, GzipEncoder};

use crate::bundles::{Bundle, join_small};
use crate::{files, imports, styles};

pub const FOLDER: &str = "parts";
pub const MAIN: &str = "main";
/// What wasm-bindgen writes, under Trunk and here.
const WASM: &str = "lyrica_bg.wasm";
const SCRIPT: &str = "lyrica.js";
/// Tuned for gzipped size: functions sorted by name sit beside their near-copies.
const WASM_OPT: &str = "-Oz --flatten --rereloop -Oz -Oz --one-caller-inline-max-function-size 60 --skip-pass=merge-similar-functions \
    --low-memory-unused --reorder-functions-by-name \
    --enable-bulk-memory --enable-nontrapping-float-to-int";

/// More gain next to nothing.
const ZOPFLI_PASSES: NonZero<u64> = NonZero::new(10).unwrap();

/// Each module's file, with the parts that need it.
type Needs = BTreeMap<PathBuf, BTreeSet<String>>;

pub fn write(site: &Path, is_release: bool) -> Result<()> {
    let (main, script) = (site.join(WASM), site.join(SCRIPT));
    let mut needs = Needs::new();
    if is_release {
        needs = split(site)?;
        optimise(needs.keys().chain([&main]))?;
        let (wasm, text) = imports::shorten(&files::read(&main)?, files::read_text(&script)?)?;
        files::write(&main, wasm)?;
        files::write(&script, text)?;
    }
    let alone = |(module, parts): (PathBuf, BTreeSet<String>)| -> Result<Bundle> {
        let wasm = files::read(&module)?;
        let pieces = vec![("module", if is_release { strip(&wasm)? } else { wasm })];
        Ok(Bundle { pieces, parts })
    };
    let mut bundles: Vec<Bundle> = needs.into_iter().map(alone).collect::<Result<_>>()?;
    for (area, parts) in styles::AREAS {
        let pieces = vec![("style", styles::of_area(Path::new("style"), area)?.into())];
        // A debug build is not split.
        let parts = if is_release { parts } else { &[MAIN] };
        let parts = parts.iter().map(|it| it.to_string()).collect();
        bundles.push(Bundle { pieces, parts });
    }
    bundles.push(alone((main.clone(), [MAIN.to_owned()].into()))?);
    for bundle in join_small(bundles) {
        let wasm = gzip(&bundle.to_wasm(), is_release)?;
        let parts = Vec::from_iter(bundle.parts).join(".");
        // No other build has this name for other bytes, so a page cannot mix two builds.
        let name = format!("{parts}.{}.wasm", files::fingerprint(&wasm));
        files::write(&site.join(FOLDER).join(name), wasm)?;
    }
    // index.html inlines it from there.
    files::write(&Path::new("target").join(SCRIPT), files::read(&script)?)?;
    Ok([main, script].iter().try_for_each(fs::remove_file)?)
}

/// A host gzips in a hurry, if at all. The file is not named `.gz`, which some would unpack on the way.
fn gzip(bytes: &[u8], is_release: bool) -> Result<Vec<u8>> {
    let options = zopfli::Options {
        iteration_count: ZOPFLI_PASSES,
        ..Default::default()
    };
    let blocks = match is_release {
        true => BlockType::Dynamic,
        false => BlockType::Uncompressed,
    };
    let mut encoder = GzipEncoder::new(options, blocks, Vec::new())?;
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Whether `address` is a file of `part`, as `filesOfPart` in assets/page/parts.js has it.
pub fn belongs_to(address: &str, part: &str) -> bool {
    address.starts_with(FOLDER) && address.split(['/', '.']).any(|word| word == part)
}

/// Replaces Trunk's wasm and script with those of the main module, and returns the other modules.
fn split(site: &Path) -> Result<Needs> {
    let target = MetadataCommand::new().no_deps().exec()?.target_directory;
    let built = target
        .join("wasm32-unknown-unknown/release")
        .into_std_path_buf();
    let (whole, folder) = (
        files::read(&built.join("lyrica.wasm"))?,
        built.join("split"),
    );
    let main = folder.join("lyrica.wasm");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&folder, &main);
    let modules = wasm_split_cli_support::transform(options)
        .map_err(|error| anyhow!("cannot split the wasm: {error:?}"))?;

    let bindgen = Command::new("wasm-bindgen")
        .args([
            "--target=no-modules",
            "--no-typescript",
            "--keep-lld-exports",
            "--out-dir",
        ])
        .args([site, &main])
        .status()
        .context("cannot run wasm-bindgen, which scripts/build installs")?;
    ensure!(bindgen.success(), "wasm-bindgen failed");

    let mut needs = Needs::new();
    for (part, names) in modules.prefetch_map {
        for name in names {
            let file = folder.join(name).with_extension("wasm");
            needs.entry(file).or_default().insert(part.clone());
        }
    }
    Ok(needs)
}

fn optimise<'a>(modules: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    for module in modules {
        let mut wasm_opt = Command::new("wasm-opt");
        wasm_opt.arg(module).arg("--output").arg(module);
        let done = match wasm_opt.args(WASM_OPT.split(' ')).output() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                eprintln!("Binaryen's wasm-opt is not installed, so the site will be larger.");
                break;
            }
            done => done?,
        };
        let complaint = String::from_utf8_lossy(&done.stderr);
        ensure!(done.status.success(), "wasm-opt failed: {complaint}");
    }
    Ok(())
}

/// Without its custom sections, which are mostly the names of its functions.
fn strip(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut stripped = Module::new();
    for payload in wasmparser::Parser::new(0).parse_all(wasm) {
        if let Some((id, range)) = payload?.as_section().filter(|(id, _)| *id != 0) {
            let data = &wasm[range.start as usize..range.end as usize];
            stripped.section(&RawSection { id, data });
        }
    }
    Ok(stripped.finish())
}
