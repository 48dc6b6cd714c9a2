//! Writes a page's Content-Security-Policy, which allows its own inline code by hash and no other.

use anyhow::Result;
use lol_html::html_content::ContentType;
use lol_html::{Settings, element, rewrite_str, text};

use crate::files;

/// Where a page may load things from, besides its own inline code. The Workshop's checker is a blob.
#[derive(Clone, Copy)]
pub struct Sources {
    scripts: &'static str,
    others: &'static str,
}

pub const HOSTED: Sources = Sources {
    scripts: "'self' 'wasm-unsafe-eval'",
    others: "default-src 'none'; connect-src 'self'; manifest-src 'self'; img-src 'self' data:; \
             worker-src 'self' blob:",
};

pub const ONE_FILE: Sources = Sources {
    scripts: "'wasm-unsafe-eval'",
    others: "default-src 'none'; img-src data:; worker-src blob:",
};

/// Returns `page` with a policy in place of any that it had.
pub fn apply(page: &str, sources: Sources) -> Result<String> {
    let Sources { scripts, others } = sources;
    let script_hashes = inline_hashes(page, "script")?;
    let style_hashes = inline_hashes(page, "style")?;
    let policy = format!(
        "{others}; script-src {scripts}{script_hashes}; style-src{style_hashes}; \
         base-uri 'none'; form-action 'none'"
    );
    let tag = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#);
    let settings = Settings::new()
        .append_element_content_handler(element!(
            "meta[http-equiv=Content-Security-Policy]",
            |earlier| {
                earlier.remove();
                Ok(())
            }
        ))
        // A policy governs only what follows it.
        .append_element_content_handler(element!("meta[charset]", |charset| {
            charset.after(&tag, ContentType::Html);
            Ok(())
        }));
    Ok(rewrite_str(page, settings)?)
}

/// ` 'sha256-…'` for each `tag` element that has content.
fn inline_hashes(page: &str, tag: &str) -> Result<String> {
    let mut hashes = String::new();
    let mut code = String::new();
    let settings = Settings::new().append_element_content_handler(text!(tag, |chunk| {
        code.push_str(chunk.as_str());
        if chunk.last_in_text_node() && !code.is_empty() {
            // Browsers hash the text as parsed, and a Windows checkout may have CRLF.
            let hash = files::integrity(code.replace("\r\n", "\n").as_bytes());
            hashes.push_str(&format!(" '{hash}'"));
            code.clear();
        }
        Ok(())
    }));
    rewrite_str(page, settings)?;
    Ok(hashes)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = "<meta charset=utf-8><style>p{}</style>\
        <script>alert('Hello, world.');</script><script src=game.js></script>";

    #[test]
    fn an_inline_script_is_allowed_by_its_hash() {
        // The example in the Content Security Policy specification.
        assert_eq!(
            inline_hashes(PAGE, "script").unwrap(),
            " 'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng='"
        );
    }

    #[test]
    fn line_endings_do_not_change_a_hash() {
        assert_eq!(
            inline_hashes("<script>a\r\nb</script>", "script").unwrap(),
            inline_hashes("<script>a\nb</script>", "script").unwrap()
        );
    }

    #[test]
    fn a_second_policy_replaces_the_first() {
        let hosted = apply(PAGE, HOSTED).unwrap();
        assert!(hosted.starts_with("<meta charset=utf-8><meta http-equiv="));
        assert_eq!(
            apply(&hosted, ONE_FILE).unwrap(),
            apply(PAGE, ONE_FILE).unwrap()
        );
    }
}
