//! The forms for what stands at the top: a story's title and author, and a comment on it.

use story::{Keyword, PlaceEntry, Statement};

use super::question::typed;
use super::{Asked, Written, all, needed};
use crate::drafts::COMMENT;
use crate::manuscript::Manuscript;

fn statement<'a>(story: &'a Manuscript, keyword: Keyword) -> Option<&'a Statement> {
    story
        .sketch
        .statements
        .iter()
        .find(|it| it.keyword == keyword)
}

pub fn ask_title(story: &Manuscript, _: &PlaceEntry) -> Asked {
    let value = |keyword| statement(story, keyword).map_or("", |it| &it.value);
    Ok(vec![
        typed("Title", "The Lost Crown").starting_with(value(Keyword::Story)),
        typed("Your name", "").starting_with(value(Keyword::Author)),
    ])
}

pub fn write_title(story: &Manuscript, answers: &[&str]) -> Written {
    let [title, author] = all(answers)?;
    needed(title, "Give it a title first.")?;
    let (title, author) = (format!("story: {title}"), format!("author: {author}"));
    Ok(
        match [Keyword::Story, Keyword::Author].map(|it| statement(story, it)) {
            [Some(old), Some(signature)] => {
                vec![story.replace(old, title), story.replace(signature, author)]
            }
            [Some(old), None] => vec![story.replace(old, format!("{title}\n{author}"))],
            [None, Some(signature)] => vec![
                story.insert_after(0, &title),
                story.replace(signature, author),
            ],
            [None, None] => vec![story.insert_after(0, &format!("{title}\n{author}"))],
        },
    )
}

pub fn ask_comment(_: &Manuscript, _: &PlaceEntry) -> Asked {
    Ok(vec![typed("Your comment", "8/10. I loved the goose.")])
}

pub fn write_comment(story: &Manuscript, answers: &[&str]) -> Written {
    let [comment] = all(answers)?;
    needed(comment, "Write your comment first.")?;
    Ok(vec![story.insert_after(0, &format!("{COMMENT} {comment}"))])
}
