//! A story as a `.txt` file, which may have been through a word processor.

use base::address::Address;
use base::text_file::decode;
use store::Backup;

use crate::sharing::SharedStory;

/// A story of the greatest length, in UTF-16 with Windows line ends.
pub const MAX_BYTES: usize = 4 * story::MAX_BYTES;

const MOST_LINKS_TRIED: usize = 4;

/// How the files that people take for text begin, and what to call each.
const OTHER_KINDS: [(&[u8], &str); 6] = [
    (
        b"PK\x03\x04",
        "a word processor's document (.docx, .odt or .pages) or a zip",
    ),
    (b"\xd0\xcf\x11\xe0", "a Word document (.doc)"),
    (b"{\\rtf", "rich text (.rtf)"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoryFileError {
    #[error("That file is over 1 MB, which is too large for a story.")]
    TooLarge,
    #[error(
        "The browser could not open that file. If it is a folder, open it and choose its files."
    )]
    Unopened,
    #[error("That file is empty.")]
    Empty,
    #[error(
        "That file is {0}, not plain text. Save the story as Plain Text (.txt) with the encoding \
         UTF-8, or copy its words and paste them into a new story."
    )]
    OtherKind(&'static str),
    #[error(
        "That file is not UTF-8 or UTF-16 text. If it is a story, it was saved in an older \
         encoding, such as Windows-1252 or ANSI. Save it again, and choose the encoding UTF-8."
    )]
    NotText,
    #[error("That file is a backup, not a story. Use Import, in Settings and saves.")]
    Backup,
    #[error("That file is a web page, and no story was found in it.")]
    WebPage,
    #[error("That file is not a Lyrica story: it has no line such as “story:” or “place:”.")]
    NotAStory,
}

/// The text for the editor. It may still have mistakes, which the editor lists.
pub fn read(bytes: &[u8]) -> Result<String, StoryFileError> {
    if let Some((_, kind)) = OTHER_KINDS.iter().find(|kind| bytes.starts_with(kind.0)) {
        return Err(StoryFileError::OtherKind(kind));
    }
    if bytes.len() > MAX_BYTES {
        return Err(StoryFileError::TooLarge);
    }
    let text = decode(bytes).ok_or(StoryFileError::NotText)?;
    // Word has line ends of its own for Shift+Enter and a page break, and so has macOS.
    let line_ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let text = text.replace("\r\n", "\n").replace(line_ends, "\n");
    match text.trim_start().chars().next() {
        None => Err(StoryFileError::Empty),
        Some('{') if text.contains(Backup::FORMAT) => Err(StoryFileError::Backup),
        Some('<') => linked_story(&text).ok_or(StoryFileError::WebPage),
        _ if text.len() > story::MAX_BYTES => Err(StoryFileError::TooLarge),
        _ if story::skim(&text).next().is_none() => {
            linked_story(&text).ok_or(StoryFileError::NotAStory)
        }
        _ => Ok(text),
    }
}

/// The story in a saved game, or in a file that a link was pasted into.
fn linked_story(text: &str) -> Option<String> {
    let mut links = text.match_indices("#/shared?").take(MOST_LINKS_TRIED);
    links.find_map(|(at, _)| {
        let link = text[at..].split(['"', '<', '>']).next()?;
        Some(SharedStory::read(&Address::read(link).query).ok()?.text)
    })
}
