//! Makes `lyrica.html`: the page with everything that it would download put inside it.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use lol_html::html_content::{ContentType, Element};
use lol_html::{Settings, element, rewrite_str};

use crate::files;

pub const NAME: &str = "lyrica.html";

pub fn bundle(page: &str, site: &Path) -> Result<String> {
    let art = inline_art(&site.join("art"))?;
    let stories = inline_texts(&site.join("stories"), "story")?
        + &inline_texts(&site.join("manual"), "manual")?;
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
        .append_element_content_handler(element!("#app", |app| {
            app.after(&art, ContentType::Html);
            app.after(&stories, ContentType::Html);
            Ok(())
        }));
    let bundled = rewrite_str(page, settings)?;
    check_ids_are_unique(&bundled)?;
    Ok(bundled)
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
    Ok(link.set_attribute("href", &data_address(&site.join(address), media_type)?)?)
}

fn data_address(file: &Path, media_type: &str) -> Result<String> {
    let data = BASE64_STANDARD.encode(files::read(file)?);
    Ok(format!("data:{media_type};base64,{data}"))
}

/// A link to each file, where stories.js and manual.js in assets/page look for it.
fn inline_texts(folder: &Path, kind: &str) -> Result<String> {
    let names = files::list(folder)?;
    let link = |id: &str| {
        let text = data_address(&folder.join(format!("{id}.txt")), "text/plain")?;
        Ok(format!(r#"<link id="{kind}-file-{id}" href="{text}">"#))
    };
    let ids = names.iter().filter_map(|name| name.strip_suffix(".txt"));
    ids.map(link).collect()
}

fn inline_art(folder: &Path) -> Result<String> {
    let sheets: String = files::list(folder)?
        .iter()
        .filter(|name| name.ends_with(".svg"))
        .map(|name| files::read_text(&folder.join(name)))
        .collect::<Result<_>>()?;
    Ok(format!(r#"<div id="inline-art" hidden>{sheets}</div>"#))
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
