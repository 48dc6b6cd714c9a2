//! Turns the Workshop's guide and the story format's reference into HTML for the page to show.

use std::path::Path;

use anyhow::Result;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, html};

use crate::files;

/// The pages of docs/ that ship, by the names that src/ui/workshop/manual.rs asks for.
const PAGES: [&str; 2] = ["workshop-guide", "story-format"];

const OPEN_EXAMPLE: &str =
    r#"<button type="button" class="button" data-example>Open this as a new story</button>"#;

pub fn write(docs: &Path, output: &Path) -> Result<()> {
    for name in PAGES {
        let markdown = files::read_text(&docs.join(format!("{name}.md")))?;
        // Not .html, since it is no whole page, and some hosts add to or redirect those.
        files::write(
            &output.join(format!("{name}.txt")),
            article(name, &markdown),
        )?;
    }
    Ok(())
}

fn article(name: &str, markdown: &str) -> String {
    // What ends the link or the example that has begun.
    let mut closer = "";
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    let events = events.map(|(event, span)| match event {
        // The page has its own main heading.
        Event::Start(Tag::Heading { level, .. }) => {
            let (level, anchor) = (level as usize + 1, anchor(&markdown[span]));
            Event::Html(format!(r#"<h{level} data-heading="{anchor}">"#).into())
        }
        Event::End(TagEnd::Heading(level)) => {
            Event::Html(format!("</h{}>", level as usize + 1).into())
        }
        // The address is taken by the routes, and the other pages of docs/ do not ship.
        Event::Start(Tag::Link { dest_url, .. }) => {
            let target = match dest_url.starts_with('#') {
                true => format!("{name}{dest_url}"),
                false => dest_url.replacen(".md", "", 1),
            };
            let is_shipped = PAGES.iter().any(|it| target.split('#').next() == Some(it));
            closer = if is_shipped { "</button>" } else { "" };
            let button =
                is_shipped.then(|| format!(r#"<button type="button" data-manual="{target}">"#));
            Event::InlineHtml(button.unwrap_or_default().into())
        }
        Event::End(TagEnd::Link) => Event::InlineHtml(closer.into()),
        Event::Start(Tag::CodeBlock(kind)) => {
            let is_story = kind == CodeBlockKind::Fenced("story".into());
            closer = if is_story { OPEN_EXAMPLE } else { "" };
            Event::Html(r#"<pre translate="no">"#.into())
        }
        Event::End(TagEnd::CodeBlock) => Event::Html(format!("</pre>{closer}").into()),
        other => other,
    });
    let mut article = "<article>".to_owned();
    html::push_html(&mut article, events);
    article + "</article>"
}

/// What a link calls a heading, as on GitHub: "secrets-quizzes-and-the-players-name".
fn anchor(heading: &str) -> String {
    let words = heading.replace(|it: char| !it.is_alphanumeric() && it != ' ', "");
    words.trim().to_lowercase().replace(' ', "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_link_leaves_the_page() {
        assert_eq!(
            article(
                "story-format",
                "# A, b\n[b](story-format.md), [c](playing.md#saves) [d](#a-b)"
            ),
            "<article><h2 data-heading=\"a-b\">A, b</h2>\n<p><button type=\"button\" data-manual=\"story-format\">b</button>, \
             c <button type=\"button\" data-manual=\"story-format#a-b\">d</button></p>\n</article>"
        );
    }

    #[test]
    fn the_shipped_pages_are_for_authors_and_their_links_lead_somewhere() {
        let page = |name: &str| {
            article(
                name,
                &files::read_text(Path::new(&format!("../docs/{name}.md"))).unwrap(),
            )
        };
        for html in PAGES.map(page) {
            for word in ["crates/", "stories/", "style/", ".rs", ".css", "is tested"] {
                assert!(!html.contains(word), "{word}");
            }
            for link in html.split("data-manual=\"").skip(1) {
                if let Some((name, heading)) = link.split('"').next().unwrap().split_once('#') {
                    assert!(
                        page(name).contains(&format!("data-heading=\"{heading}\"")),
                        "{heading}"
                    );
                }
            }
        }
    }

    #[test]
    fn only_a_whole_story_can_be_opened() {
        let page = article("", "```story\nplace: <A>\n```\n```play\n> look\n```");
        assert!(page.contains(&format!("place: &lt;A&gt;\n</pre>{OPEN_EXAMPLE}")));
        assert_eq!(page.matches("data-example").count(), 1);
    }
}
