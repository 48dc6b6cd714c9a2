//! Makes one stylesheet of the files of `style/`, and puts it into the page.

use std::fs;
use std::path::Path;

use anyhow::Result;
use lol_html::html_content::ContentType;
use lol_html::{Settings, element, rewrite_str};

use crate::{files, lowering};

/// The stylesheet, as Trunk copies it into the site.
const NAME: &str = "lyrica.css";

/// The files that the others build on, in order. The rest follow alphabetically.
const FOUNDATIONS: [&str; 2] = ["tokens.css", "base.css"];

pub fn join(folder: &Path) -> Result<String> {
    in_cascade_order(files::list(folder)?)
        .iter()
        .map(|name| lowering::lower(name, &files::read_text(&folder.join(name))?))
        .collect()
}

/// Moves the site's stylesheet, if it is still a file, into the page's `style#styles`.
/// Inlined by Trunk, it would be minified again for the newest browsers, undoing the lowering.
pub fn move_into(page: &str, site: &Path) -> Result<String> {
    let file = site.join(NAME);
    if !file.exists() {
        return Ok(page.to_owned());
    }
    let css = files::read_text(&file)?;
    fs::remove_file(file)?;
    let settings = Settings::new().append_element_content_handler(element!("style#styles", |it| {
        it.set_inner_content(&css, ContentType::Html);
        Ok(())
    }));
    Ok(rewrite_str(page, settings)?)
}

fn in_cascade_order(mut names: Vec<String>) -> Vec<String> {
    names.retain(|name| name.ends_with(".css"));
    names.sort_by_cached_key(|name| {
        let rank = FOUNDATIONS.iter().position(|first| first == name);
        (rank.unwrap_or(FOUNDATIONS.len()), name.clone())
    });
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_and_base_come_first_and_only_css_is_joined() {
        let names = ["home.css", "base.css", "a.css~", "arena.css", "tokens.css"];
        assert_eq!(
            in_cascade_order(names.map(String::from).to_vec()),
            ["tokens.css", "base.css", "arena.css", "home.css"]
        );
    }
}
