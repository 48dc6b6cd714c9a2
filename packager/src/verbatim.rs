//! Inlines the scripts and styles. Trunk's minifier must not see them: it writes for the newest
//! browsers only, and it breaks a function that calls `Promise.all` twice.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use lol_html::html_content::ContentType;
use lol_html::{Settings, element, rewrite_str};

use crate::files;

/// Fills an element with the project's files that it names in `data-verbatim`.
pub fn inline(page: &str) -> Result<String> {
    let settings =
        Settings::new().append_element_content_handler(element!("[data-verbatim]", |holder| {
            let names = holder.get_attribute("data-verbatim").unwrap_or_default();
            let code: String = names.split_whitespace().map(read).collect::<Result<_>>()?;
            holder.set_inner_content(&code, ContentType::Html);
            holder.remove_attribute("data-verbatim");
            Ok(())
        }));
    Ok(rewrite_str(page, settings)?)
}

/// A script loses its comments and spaces, and nothing else.
fn read(name: &str) -> Result<String> {
    let code = files::read_text(Path::new(name))?;
    ensure!(
        !code.contains("</script") && !code.contains("<!--"),
        "{name} holds markup that would break an inline script"
    );
    if !name.ends_with(".js") {
        return Ok(code);
    }
    let short = minifier::js::minify(&code).map_err(|error| anyhow!("{name}: {error}"))?;
    Ok(format!("{short}\n"))
}
