//! Reading, listing and hashing files, with errors that name the file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::*;
use sha2::{Digest, Sha256};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read(path)?).with_context(|| format!("{} is not UTF-8", path.display()))
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Every file under `folder` as a sorted, relative address. Hidden files such as `.DS_Store` are
/// left out, because hosts do not serve them.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut addresses = Vec::new();
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    for entry in entries {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            let inner = list(&entry.path())?;
            addresses.extend(inner.iter().map(|address| format!("{name}/{address}")));
        } else {
            addresses.push(name);
        }
    }
    addresses.sort();
    Ok(addresses)
}

/// The hash as both Content-Security-Policy and Subresource Integrity write it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// A short hash, for a file's name.
pub fn fingerprint(bytes: &[u8]) -> String {
    let digest = Sha256::digest(bytes);
    digest[..6].iter().map(|it| format!("{it:02x}")).collect()
}
