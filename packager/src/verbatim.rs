//! Inlines the files that Trunk must not. Its minifier writes for the newest browsers only.

use std::fs;
use std::path::Path;

use anyhow::Result;
use lol_html::html_content::ContentType;
use lol_html::{Settings, element, rewrite_str};

use crate::files;

/// Moves the file of `site` that an element names in `data-verbatim` into that element.
pub fn inline(page: &str, site: &Path) -> Result<String> {
    let settings =
        Settings::new().append_element_content_handler(element!("[data-verbatim]", |holder| {
            let file = site.join(holder.get_attribute("data-verbatim").unwrap_or_default());
            holder.set_inner_content(&files::read_text(&file)?, ContentType::Html);
            holder.remove_attribute("data-verbatim");
            Ok(fs::remove_file(file)?)
        }));
    Ok(rewrite_str(page, settings)?)
}
