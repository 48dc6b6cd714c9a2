//! Turns the Workshop's guide and the story format's reference into HTML for the page to show.

use std::path::Path;

use anyhow::Result;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::files;

/// The pages of docs/ that ship, by the names that src/ui/workshop/manual.rs asks for.
const PAGES: [&str; 2] = ["workshop-guide", "story-format"];

const OPEN_EXAMPLE: &str =
    r#"<button type="button" class="button" data-example>Open this as a new story</button>"#;

pub fn write(docs: &Path, output: &Path) -> Result<()> {
    for name in PAGES {
        let markdown = files::read_text(&docs.join(format!("{name}.md")))?;
        // Not .html, since it is no whole page, and some hosts add to or redirect those.
        files::write(&output.join(format!("{name}.txt")), article(&markdown))?;
    }
    Ok(())
}

fn article(markdown: &str) -> String {
    // What ends the link or the example that has begun.
    let mut closer = "";
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|mut event| {
        match &mut event {
            // The page has its own main heading.
            Event::Start(Tag::Heading { level, .. }) | Event::End(TagEnd::Heading(level)) => {
                *level = HeadingLevel::try_from(*level as usize + 1).unwrap_or(*level);
            }
            // The address is taken by the routes, and the other pages of docs/ do not ship.
            Event::Start(Tag::Link { dest_url, .. }) => {
                let page = dest_url.strip_suffix(".md").filter(|it| PAGES.contains(it));
                closer = if page.is_some() { "</button>" } else { "" };
                let button = page.map(|it| format!(r#"<button type="button" data-manual="{it}">"#));
                return Event::InlineHtml(button.unwrap_or_default().into());
            }
            Event::End(TagEnd::Link) => return Event::InlineHtml(closer.into()),
            Event::Start(Tag::CodeBlock(kind)) => {
                let is_story = *kind == CodeBlockKind::Fenced("story".into());
                closer = if is_story { OPEN_EXAMPLE } else { "" };
                return Event::Html(r#"<pre translate="no">"#.into());
            }
            Event::End(TagEnd::CodeBlock) => return Event::Html(format!("</pre>{closer}").into()),
            _ => {}
        }
        event
    });
    let mut article = "<article>".to_owned();
    html::push_html(&mut article, events);
    article + "</article>"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_link_leaves_the_page() {
        assert_eq!(
            article("# A\n[b](story-format.md), [c](saves.md#keys)"),
            "<article><h2>A</h2>\n<p><button type=\"button\" data-manual=\"story-format\">b</button>, c</p>\n</article>"
        );
    }

    #[test]
    fn only_a_whole_story_can_be_opened() {
        let page = article("```story\nplace: <A>\n```\n```play\n> look\n```");
        assert!(page.contains(&format!("place: &lt;A&gt;\n</pre>{OPEN_EXAMPLE}")));
        assert_eq!(page.matches("data-example").count(), 1);
    }
}
