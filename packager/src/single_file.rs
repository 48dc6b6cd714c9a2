//! Makes `lyrica.html`: the page with everything that it would download put inside it.
//!
//! It is made from an outline, which has a mark in place of each file's base64. The outline is one
//! of those files, so assets/page/game-file.js can make the same bytes again from the offline cache
//! or from inside any copy.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use lol_html::html_content::{ContentType, Element};
use lol_html::{Settings, element, rewrite_str};

use crate::{files, licences, policy};

pub const NAME: &str = "lyrica.html";
const OUTLINE: &str = "lyrica-outline.txt";
/// The folders whose files assets/page/files.js asks for.
const FOLDERS: [&str; 3] = ["art", "manual", "stories"];
/// A mark is `{{file:<address> <hash>}}`.
const MARK: &str = "{{file:";

pub fn write(page: &str, site: &Path) -> Result<()> {
    check_ids_are_unique(&(page.to_owned() + &all_art(&site.join("art"))?))?;
    let outline = policy::apply(&outline(page, site)?, policy::SINGLE_FILE)?;
    files::write(&site.join(OUTLINE), &outline)?;
    files::write(&site.join(NAME), &fill(&outline, site)?)
}

fn outline(page: &str, site: &Path) -> Result<String> {
    let mut addresses = files::list(site)?;
    addresses.retain(|it| it.split_once('/').is_some_and(|it| FOLDERS.contains(&it.0)));
    addresses.push(OUTLINE.to_owned());
    let carrier = |address: &String| {
        let data = data_address(address, site, "text/plain")?;
        Ok(format!(r#"<link data-file="{address}" href="{data}">"#))
    };
    let carriers: String = addresses.iter().map(carrier).collect::<Result<_>>()?;
    let settings = Settings::new()
        .append_element_content_handler(element!("[data-hosted-only]", |hosted_only| {
            hosted_only.remove();
            Ok(())
        }))
        .append_element_content_handler(element!("script[src]", |script| {
            Ok(inline_script(script, site)?)
        }))
        .append_element_content_handler(element!("link[rel=icon]", |link| {
            Ok(inline_link(link, site, "image/svg+xml")?)
        }))
        .append_element_content_handler(element!("link#game-wasm", |link| {
            Ok(inline_link(link, site, "application/wasm")?)
        }))
        .append_element_content_handler(element!("a#licences", |link| {
            // A browser will not open a `data:` address, but it will save one.
            link.set_attribute("download", licences::NAME)?;
            Ok(inline_link(link, site, "text/plain")?)
        }))
        .append_element_content_handler(element!("#app", |app| {
            app.after(&carriers, ContentType::Html);
            Ok(())
        }));
    Ok(rewrite_str(page, settings)?)
}

fn fill(outline: &str, site: &Path) -> Result<String> {
    let mut pieces = outline.split(MARK);
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (mark, rest) = piece.split_once("}}").context("a mark has no end")?;
        let address = mark.split(' ').next().unwrap_or_default();
        BASE64_STANDARD.encode_string(files::read(&site.join(address))?, &mut page);
        page += rest;
    }
    Ok(page)
}

fn inline_script(script: &mut Element, site: &Path) -> Result<()> {
    let address = script.get_attribute("src").context("no script address")?;
    let code = files::read_text(&site.join(&address))?;
    ensure!(
        !code.contains("</script") && !code.contains("<!--"),
        "{address} holds markup that would break an inline script"
    );
    let id = script.get_attribute("id");
    let id = id.map_or(String::new(), |id| format!(r#" id="{id}""#));
    script.replace(&format!("<script{id}>{code}</script>"), ContentType::Html);
    Ok(())
}

fn inline_link(link: &mut Element, site: &Path, media_type: &str) -> Result<()> {
    let address = link.get_attribute("href").context("no link address")?;
    let address = address.trim_start_matches("./");
    link.set_attribute("data-file", address)?;
    Ok(link.set_attribute("href", &data_address(address, site, media_type)?)?)
}

fn data_address(address: &str, site: &Path, media_type: &str) -> Result<String> {
    let hash = match address {
        // It cannot hold its own hash.
        OUTLINE => String::new(),
        _ => format!(" {}", files::integrity(&files::read(&site.join(address))?)),
    };
    Ok(format!(
        "data:{media_type};base64,{MARK}{address}{hash}}}}}"
    ))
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
