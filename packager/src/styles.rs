//! Joins the files of `style/` into one stylesheet, lowered for older browsers.

use std::path::Path;

use anyhow::Result;

use crate::{files, lowering};

/// The files that the others build on, in order. The rest follow alphabetically.
const FOUNDATIONS: [&str; 2] = ["tokens.css", "base.css"];

pub fn join(folder: &Path) -> Result<String> {
    in_cascade_order(files::list(folder)?)
        .iter()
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
