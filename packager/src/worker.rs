//! Writes the service worker, headed by the list of files that make up this release.

use std::path::Path;

use anyhow::Result;

use crate::{copies, files};

/// Never renamed: browsers look for a new release at the address of the worker they have.
pub const NAME: &str = "sw.js";

pub const FOR_DEVELOPMENT: &str = include_str!("../../assets/worker/development.js");
const FOR_RELEASE: &str = include_str!("../../assets/worker/release.js");

pub fn for_site(site: &Path) -> Result<String> {
    let mut entries = String::new();
    for address in files::list(site)? {
        if address != NAME && address != copies::SINGLE_FILE {
            let hash = files::integrity(&files::read(&site.join(&address))?);
            entries.push_str(&format!("  {address:?}: {hash:?},\n"));
        }
    }
    let version = files::integrity(format!("{entries}{FOR_RELEASE}").as_bytes());
    Ok(format!(
        "const VERSION = {version:?};\nconst FILES = {{\n{entries}}};\n{FOR_RELEASE}"
    ))
}
