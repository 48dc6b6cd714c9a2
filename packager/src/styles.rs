//! Joins the files of `style/` into stylesheets, lowered for older browsers.

use std::path::Path;

use anyhow::Result;

use crate::{files, lowering};

/// The files that the others build on, in order. The rest follow alphabetically.
const FOUNDATIONS: [&str; 2] = ["tokens.css", "base.css"];
/// Files whose names begin with one of these are downloaded with those parts, and not with the page.
pub const AREAS: [(&str, &[&str]); 4] = [
    ("arena", &["arena", "gauntlet", "lab"]),
    ("gauntlet", &["gauntlet"]),
    ("lab", &["lab"]),
    ("workshop", &["workshop"]),
];

/// An empty rule keeps each area's place in the cascade, for assets/page/parts.js to fill.
pub fn of_page(folder: &Path) -> Result<String> {
    let mut pieces = Vec::new();
    for name in in_cascade_order(files::list(folder)?) {
        pieces.push(match AREAS.iter().find(|it| name.starts_with(it.0)) {
            Some((area, _)) => rule_for(area, ""),
            None => lowered(folder, &name)?,
        });
    }
    pieces.dedup();
    Ok(pieces.concat())
}

pub fn of_area(folder: &Path, area: &str) -> Result<String> {
    let names = in_cascade_order(files::list(folder)?);
    let own = names.iter().filter(|name| name.starts_with(area));
    let css: String = own
        .map(|name| lowered(folder, name))
        .collect::<Result<_>>()?;
    Ok(rule_for(area, &css))
}

/// Its condition is always true, and only names the area.
fn rule_for(area: &str, css: &str) -> String {
    format!("@supports (--area:{area}){{{css}}}")
}

fn lowered(folder: &Path, name: &str) -> Result<String> {
    lowering::lower(name, &files::read_text(&folder.join(name))?)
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
