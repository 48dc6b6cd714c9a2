//! The copies of Lyrica that are one file: `lyrica.html`, which holds everything, and a game file,
//! which holds the player.
//!
//! Each has an outline, with a mark in place of each file's base64, that assets/page/game-file.js
//! fills. `lyrica.html` carries both outlines, so it can make the same bytes as the site does.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use lol_html::html_content::ContentType;
use lol_html::{Settings, element, rewrite_str};

use crate::{files, licences, listing, parts, policy};

pub const SINGLE_FILE: &str = "lyrica.html";
const SINGLE_OUTLINE: &str = "outlines/lyrica.txt";
const GAME_OUTLINE: &str = "outlines/game.txt";
const PLAYER_PARTS: [&str; 4] = [parts::MAIN, "shared", "hints", "saves"];
/// The one sheet that has no picture that a story can name.
const ARENA_ART: &str = "art/warriors.svg";
/// A mark is `{{file:<address>}}`.
const MARK: &str = "{{file:";

pub fn write(page: &str, site: &Path) -> Result<()> {
    check_ids_are_unique(&(page.to_owned() + &all_art(&site.join("art"))?))?;
    let mut all = BTreeSet::from_iter(listing::addresses(site)?);
    all.extend([SINGLE_OUTLINE, GAME_OUTLINE].map(String::from));
    let is_for_player = |address: &&String| {
        (address.starts_with("art/") && *address != ARENA_ART)
            || (PLAYER_PARTS.iter()).any(|part| parts::belongs_to(address, part))
    };

    let player = carriers(all.iter().filter(is_for_player), "gzip");
    let game = outline(page, site, &player, "[data-hosted-only], [data-whole-only]")?;
    files::write(&site.join(GAME_OUTLINE), game)?;
    // No two compressors give the same bytes, and this one is made both here and in browsers.
    let whole = outline(
        page,
        site,
        &carriers(all.iter(), "none"),
        "[data-hosted-only]",
    )?;
    files::write(&site.join(SINGLE_OUTLINE), &whole)?;
    files::write(&site.join(SINGLE_FILE), fill(&whole, site)?)
}

fn carriers<'a>(addresses: impl Iterator<Item = &'a String>, packing: &str) -> String {
    let carrier = |address: &String| {
        let content = format!(r#"data-packing="{packing}" data-base64="{MARK}{address}}}}}""#);
        listing::entry(address, &content)
    };
    addresses.map(carrier).collect()
}

fn outline(page: &str, site: &Path, carriers: &str, left_out: &str) -> Result<String> {
    let notices = files::read_text(&site.join(licences::NAME))?;
    let settings = Settings::new()
        .append_element_content_handler(element!(left_out, |element| {
            element.remove();
            Ok(())
        }))
        .append_element_content_handler(element!("link[rel=icon]", |link| {
            let icon = files::read(&site.join(link.get_attribute("href").unwrap_or_default()))?;
            let icon = BASE64_STANDARD.encode(icon);
            Ok(link.set_attribute("href", &format!("data:image/svg+xml;base64,{icon}"))?)
        }))
        // As plain text, so that they can be read without running anything.
        .append_element_content_handler(element!("#app", |app| {
            app.after("</pre>", ContentType::Html);
            app.after(&notices, ContentType::Text);
            app.after(r#"<pre id="licence-notices" hidden>"#, ContentType::Html);
            Ok(())
        }));
    let page = listing::apply(&rewrite_str(page, settings)?, carriers)?;
    policy::apply(&page, policy::ONE_FILE)
}

fn fill(outline: &str, site: &Path) -> Result<String> {
    let mut pieces = outline.split(MARK);
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (address, rest) = piece.split_once("}}").context("a mark has no end")?;
        BASE64_STANDARD.encode_string(files::read(&site.join(address))?, &mut page);
        page += rest;
    }
    Ok(page)
}

fn all_art(folder: &Path) -> Result<String> {
    let names = files::list(folder)?;
    let sheets = names.iter().filter(|name| name.ends_with(".svg"));
    sheets
        .map(|name| files::read_text(&folder.join(name)))
        .collect()
}

/// All the sheets end up in one page, where the first of two equal ids would be drawn for both.
fn check_ids_are_unique(page: &str) -> Result<()> {
    let mut seen = BTreeSet::new();
    let mut repeated = Vec::new();
    let settings = Settings::new().append_element_content_handler(element!("[id]", |element| {
        repeated.extend(element.get_attribute("id").and_then(|id| seen.replace(id)));
        Ok(())
    }));
    rewrite_str(page, settings)?;
    ensure!(
        repeated.is_empty(),
        "the page and the art sheets must not share ids, but these repeat: {}",
        repeated.join(", ")
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_in_two_sheets_is_refused_by_name() {
        let sheets = r#"<svg><g id="oak"/><g id="elm"/></svg><svg><g id="oak"/></svg>"#;
        let error = check_ids_are_unique(sheets).unwrap_err();
        assert!(error.to_string().ends_with("repeat: oak"), "{error}");
    }
}
