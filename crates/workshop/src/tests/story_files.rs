//! Story files as Notepad, Word and phones leave them, and files that are not stories.

use adventure::Adventure;
use story::{World, shipped};

use crate::story_file;

const STORIES: [&str; 3] = [shipped::LIGHTHOUSE, shipped::FOREST, shipped::LOST_PROPERTY];

#[track_caller]
fn assert_same_story(file: impl AsRef<[u8]>, original: &str, change: &str) {
    let load = |text: &str| {
        let mut world = World::load(text).unwrap_or_else(|it| panic!("{change}: {}", it[0]));
        world.edition = 0;
        format!("{world:?}")
    };
    let text = story_file::read(file.as_ref()).unwrap();
    assert!(load(&text) == load(original), "{change}");
}

fn is_statement(line: &str) -> bool {
    (line.trim_start().split_once(':'))
        .is_some_and(|(word, _)| word.bytes().all(|it| it.is_ascii_lowercase()))
}

fn with_statements(story: &str, change: impl Fn(&str) -> String) -> String {
    let changed = |line: &str| match is_statement(line) {
        true => change(line.trim_start()) + "\n",
        false => format!("{line}\n"),
    };
    story.lines().map(changed).collect()
}

#[test]
fn any_encoding_and_line_end_gives_the_same_text() {
    let story = "story: Zoë’s 森 🐉\n\nplace: Attic\n";
    for line_end in ["\n", "\r\n", "\r", "\u{b}", "\u{2028}"] {
        let text = story.replace('\n', line_end);
        for text in [format!("\u{feff}{text}"), text] {
            let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
            let files: [Vec<u8>; 3] = [
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
                text.clone().into(),
            ];
            for file in files {
                assert_eq!(story_file::read(&file).as_deref(), Ok(story));
            }
        }
    }
}

#[test]
fn lists_capitals_and_odd_spaces_give_the_same_story() {
    for story in STORIES {
        for bullet in [
            "• ",
            "\u{f0b7}\t",
            "- ",
            "* ",
            "–\u{a0}",
            "    o\t",
            "12. ",
            "3)\t",
        ] {
            let listed = with_statements(story, |line| format!("{bullet}{line}"));
            assert_same_story(listed, story, bullet);
        }
        let capitals = with_statements(story, base::text::capitalised);
        assert_same_story(capitals, story, "capitals");
        for colon in [" : ", "\u{202f}:", "：", ":\t"] {
            let changed = with_statements(story, |line| line.replacen(':', colon, 1));
            assert_same_story(changed, story, colon);
        }
        assert_same_story(story.replace(' ', "\u{a0}"), story, "hard spaces");
        assert_same_story(story.replace("\n\n", "\n•\t\n"), story, "empty bullets");
    }
}

#[test]
fn prose_keeps_a_dash_or_a_number_that_begins_its_line() {
    let world = World::load("story: A\n- tale\n2. Or: two\nplace: Attic").unwrap();
    assert_eq!(world.title, "A - tale 2. Or: two");
}

#[test]
fn curly_quotes_and_a_phones_capitals_still_name_the_same_things() {
    let story = "Story: Hats\nPlace: Tom's room\nNorth: Hall\nThing: Tom's hat\nPlace: Hall\n\
                 South: Tom’s room\nWhen: Drop tom‘s hat\nIf: In hall\nWin: “Mine!”";
    let world = World::load(&story_file::read(story.as_bytes()).unwrap()).unwrap();
    let mut adventure = Adventure::begin(world.into(), 1, None);
    for line in ["take tom's hat", "north", "drop tom’s hat"] {
        adventure.play(line, 1);
    }
    assert_eq!(adventure.summary().progress, adventure::Progress::Won);
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let backup = store::memory::Memory::default().tab().export(&[]).file;
    let long = "place: Attic\n".repeat(90_000);
    let files: [(&[u8], &str); 11] = [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"story: Tom\x92s hat", "Windows-1252"),
        (b"PK\x03\x04\x14\0", ".docx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "(.doc)"),
        (b"{\\rtf1\\ansi\nstory: Hats}", "(.rtf)"),
        (b"%PDF-1.7", "a PDF"),
        (b"<!doctype html>\ntext: 1", "a web page"),
        (b"Dear diary: it rained.", "not a Lyrica story"),
        (backup.as_bytes(), "is a backup"),
        (long.as_bytes(), "over 1 MB"),
    ];
    for (file, cause) in files {
        let message = story_file::read(file).unwrap_err().to_string();
        assert!(message.contains(cause), "{cause}: {message}");
    }
}

#[test]
fn a_file_that_holds_a_link_opens_as_its_story() {
    let link = crate::sharing::SharedStory::new(super::STARTER.to_owned()).hash(None);
    for file in [
        format!("here is mine miss\r\nhttps://example.org/{link}\r\n"),
        format!(
            "<!doctype html><meta content=\"{}\">",
            link.replace('&', "&amp;")
        ),
    ] {
        assert_eq!(
            story_file::read(file.as_bytes()).as_deref(),
            Ok(super::STARTER)
        );
    }
}
