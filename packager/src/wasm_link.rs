//! Puts the wasm's address ahead of the script that downloads it. Trunk puts it last in the head.

use anyhow::{Context, Result};
use lol_html::html_content::ContentType;
use lol_html::{Settings, element, rewrite_str};

/// Returns `page` with the wasm's link straight after its title.
pub fn hoist(page: &str) -> Result<String> {
    let mut link = None;
    let take_out =
        Settings::new().append_element_content_handler(element!("link#game-wasm", |found| {
            let attributes: String = (found.attributes().iter())
                .map(|it| format!(r#" {}="{}""#, it.name(), it.value()))
                .collect();
            link = Some(format!("<link{attributes}>"));
            found.remove();
            Ok(())
        }));
    let page = rewrite_str(page, take_out)?;
    let link = link.context("the page has no link#game-wasm")?;
    let put_back = Settings::new().append_element_content_handler(element!("title", |title| {
        title.after(&link, ContentType::Html);
        Ok(())
    }));
    Ok(rewrite_str(&page, put_back)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_moves_ahead_of_the_styles_and_stays_there() {
        let hoisted = hoist("<title>L</title><style></style><link id=game-wasm href=a>").unwrap();
        assert_eq!(
            hoisted,
            r#"<title>L</title><link id="game-wasm" href="a"><style></style>"#
        );
        assert_eq!(hoist(&hoisted).unwrap(), hoisted);
    }
}
