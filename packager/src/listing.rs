//! Lists in a page the files that assets/page/files.js may be asked for.

use std::path::Path;

use anyhow::Result;
use lol_html::html_content::ContentType;
use lol_html::{Settings, element, rewrite_str};

use crate::{files, parts};

const FOLDERS: [&str; 5] = [parts::FOLDER, "art", "manual", "outlines", "stories"];

pub fn addresses(site: &Path) -> Result<Vec<String>> {
    let mut addresses = files::list(site)?;
    addresses.retain(|it| it.split_once('/').is_some_and(|it| FOLDERS.contains(&it.0)));
    Ok(addresses)
}

pub fn entry(address: &str, attributes: &str) -> String {
    format!(r#"<meta name="lyrica-file" content="{address}" {attributes}>"#)
}

/// The entries of the hosted page, by which it tells its own files from another build's.
pub fn hosted(site: &Path) -> Result<String> {
    let mut addresses = addresses(site)?;
    let size = |address: &String| site.join(address).metadata().map_or(0, |it| it.len());
    // A browser makes only a few requests at a time, so the longest must not be left until last.
    addresses.sort_by_cached_key(|address| std::cmp::Reverse(size(address)));
    let describe = |address: &String| {
        let mut attributes = format!(r#"data-size="{}""#, size(address));
        if !address.starts_with(parts::FOLDER) {
            let hash = files::integrity(&files::read(&site.join(address))?);
            attributes += &format!(r#" data-integrity="{hash}""#);
        }
        Ok(entry(address, &attributes))
    };
    addresses.iter().map(describe).collect()
}

/// Returns `page` with `entries` ahead of its scripts, in place of any that it had.
pub fn apply(page: &str, entries: &str) -> Result<String> {
    let settings = Settings::new()
        .append_element_content_handler(element!("meta[name=lyrica-file]", |earlier| {
            earlier.remove();
            Ok(())
        }))
        .append_element_content_handler(element!("title", |title| {
            title.after(entries, ContentType::Html);
            Ok(())
        }));
    Ok(rewrite_str(page, settings)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_list_replaces_the_first() {
        let page = "<title>L</title><script></script>";
        let (old, new) = (entry("art/a.svg", ""), entry("art/b.svg", ""));
        assert_eq!(
            apply(&apply(page, &old).unwrap(), &new).unwrap(),
            format!("<title>L</title>{new}<script></script>")
        );
    }
}
