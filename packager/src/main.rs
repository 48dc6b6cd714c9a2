//! The steps of the build that Trunk cannot do itself. `Trunk.toml` runs them as hooks.

mod bundles;
mod copies;
mod files;
mod imports;
mod licences;
mod listing;
mod lowering;
mod manual;
mod parts;
mod policy;
mod styles;
mod verbatim;
mod worker;

use std::env;
use std::path::Path;

use anyhow::{Context, Result, bail};

const USAGE: &str = "usage: packager styles|manual <folder> <output> | packager finish [site]";

/// Part of the live-reload script that `trunk serve` adds to the page.
const LIVE_RELOAD_MARK: &str = "__TRUNK_ADDRESS__";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["styles", folder, output] => {
            files::write(Path::new(output), &styles::of_page(Path::new(folder))?)
        }
        ["manual", folder, output] => manual::write(Path::new(folder), Path::new(output)),
        ["finish", site] => finish(Path::new(site)),
        ["finish"] => {
            let site = env::var("TRUNK_STAGING_DIR").context(USAGE)?;
            parts::write(Path::new(&site), env::var("TRUNK_PROFILE")? == "release")?;
            finish(Path::new(&site))
        }
        _ => bail!(USAGE),
    }
}

/// Turns Trunk's output into the finished site. It can be run again after a file has changed.
fn finish(site: &Path) -> Result<()> {
    let page = files::read_text(&site.join("index.html"))?;
    let page = verbatim::inline(&page)?;
    licences::write(site)?;
    copies::write(&page, site)?;
    let page = listing::apply(&page, &listing::hosted(site)?)?;

    // The development server rewrites its script on every request, so no policy could name it,
    // and an offline cache would hide each edit.
    let worker = if page.contains(LIVE_RELOAD_MARK) {
        files::write(&site.join("index.html"), &page)?;
        worker::FOR_DEVELOPMENT.to_owned()
    } else {
        files::write(
            &site.join("index.html"),
            &policy::apply(&page, policy::HOSTED)?,
        )?;
        worker::for_site(site)?
    };
    files::write(&site.join(worker::NAME), &worker)
}
