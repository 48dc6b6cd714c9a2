//! Makes the outline of `lyrica.html`, from which assets/page/game-file.js puts it together again.
//!
//! "Save as a game" needs the single file offline. Caching that would download the game twice, so
//! the outline has a mark wherever the single file holds a file that is cached already.

use std::path::Path;

use anyhow::Result;
use base64::prelude::*;

use crate::{files, single_file, worker};

pub const NAME: &str = "lyrica-outline.txt";

/// A smaller file is not worth a request, and might be found where it was never put.
const SMALLEST: usize = 2000;

pub fn of(single_file: &str, site: &Path) -> Result<String> {
    let mut outline = single_file.to_owned();
    for address in files::list(site)? {
        if ![NAME, single_file::NAME, worker::NAME].contains(&address.as_str()) {
            outline = cut_out(outline, &address, &files::read(&site.join(&address))?);
        }
    }
    Ok(outline)
}

fn cut_out(page: String, address: &str, bytes: &[u8]) -> String {
    if bytes.len() < SMALLEST {
        return page;
    }
    let mark = |form: &str| ["{{", form, ":", address, "}}"].concat();
    let page = page.replace(&BASE64_STANDARD.encode(bytes), &mark("base64"));
    match str::from_utf8(bytes) {
        Ok(text) => page.replace(text, &mark("text")),
        Err(_) => page,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_file_is_marked_in_either_form_and_a_small_one_is_left() {
        let sheet = "<svg/>".repeat(SMALLEST);
        let page = format!("<p>{sheet}<p>{}", BASE64_STANDARD.encode(&sheet));
        let outline = cut_out(page, "art/a.svg", sheet.as_bytes());
        assert_eq!(outline, "<p>{{text:art/a.svg}}<p>{{base64:art/a.svg}}");
        assert_eq!(cut_out(outline.clone(), "small.txt", b"<p>"), outline);
    }
}
