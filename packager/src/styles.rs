//! Joins the files of `style/` into stylesheets, lowered for older browsers.

use std::path::Path;

use anyhow::Result;

use crate::{files, lowering};

/// The files that the others build on, in order. The rest follow alphabetically.
const FOUNDATIONS: [&str; 2] = ["tokens.css", "base.css"];
/// A file whose name begins with one of these is downloaded with that part, and not with the page.
const PARTS: [&str; 3] = ["gauntlet", "lab", "workshop"];

pub fn of_page(folder: &Path) -> Result<String> {
    join(folder, None)
}

pub fn of_parts(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<String>> {
    let parts = PARTS.into_iter().filter(|part| is_wanted(part));
    parts.map(|part| join(folder, Some(part))).collect()
}

fn join(folder: &Path, part: Option<&str>) -> Result<String> {
    in_cascade_order(files::list(folder)?)
        .iter()
        .filter(|name| PARTS.into_iter().find(|it| name.starts_with(it)) == part)
        .map(|name| lowering::lower(name, &files::read_text(&folder.join(name))?))
        .collect()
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
