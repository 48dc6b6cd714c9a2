//! Backup files as editors save them, and files that are not backups.

use super::*;
use crate::adventure::transcript::{Line, Tone};
use crate::save::backup::MAX_BYTES;

fn sample() -> Contents {
    let mut store = busy_tab(&Memory::default());
    play(&mut store, &["héllo 森 🐉"]);
    store.contents().clone()
}

fn with(pointer: &str, value: Value) -> String {
    let mut file = backup_json(&sample());
    *file.pointer_mut(pointer).unwrap() = value;
    file.to_string()
}

#[test]
fn a_backup_opens_however_it_was_saved_again() {
    let compact = backup::write(&sample()).file;
    // `Value` sorts the keys.
    let indented = format!("{:#}\n", backup_json(&sample()));
    assert!(indented.starts_with("{\n  \"drafts\""));
    let escaped = compact
        .replace('ë', "\\u00eb")
        .replace('🐉', "\\ud83d\\udc09");
    let windows = format!("\r\n{}", indented.replace('\n', "\r\n\t"));
    for text in [compact, indented, escaped, windows] {
        for text in [format!("\u{feff}{text}"), text] {
            let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
            let files: [Vec<u8>; 3] = [
                text.clone().into(),
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
            ];
            for file in files {
                assert_eq!(kept(&read_backup(&file).unwrap()), kept(&sample()));
            }
        }
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let good = backup::write(&sample()).file;
    let files: [(&[u8], &str); 9] = [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8 or UTF-16"),
        (b"\xff\xfe{\0x", "not UTF-8 or UTF-16"),
        (b"Dear diary", "not a Lyrica backup"),
        (b"[1, 2]", "not a Lyrica backup"),
        (b"{\"version\": 1}", "not a Lyrica backup"),
        (&good.as_bytes()[..200], "the end of it is missing"),
        (&vec![b' '; MAX_BYTES + 1], "over 10 MB"),
    ];
    for (file, cause) in files {
        assert!(refusal(file).contains(cause), "{}", refusal(file));
    }
    let fenced = format!("\n```\n{good}\n```");
    assert!(refusal(fenced).contains("it is jumbled at line 2, column 1"));
    let misspelt = good.replace("\"checkpoint\":", "\"chekpoint\":");
    assert!(refusal(misspelt).contains("(\"checkpoint\" is missing)"));
}

#[test]
fn a_bad_part_is_refused_with_its_cause() {
    let file = backup_json(&sample());
    let copies = |pointer, count| json!(vec![file.pointer(pointer).unwrap(); count]);
    let parts = [
        ("/stories/0/story", json!("No:pe"), "no story called"),
        ("/stories", copies("/stories/0", 2), "one story twice"),
        ("/version", json!(3), "newer version of Lyrica (format 3)"),
        ("/roster/version", json!(3), "(format 3)"),
        ("/settings/theme", json!("pink"), "no theme called \"pink\""),
        ("/roster/warriors/0/class", json!("elf"), "no class called"),
        ("/roster/warriors/0/name", json!(" "), "cannot be blank)"),
        ("/roster/warriors/0/health", json!(0), "Health must be"),
        ("/roster/warriors", copies("/roster/warriors/0", 201), "200"),
        (
            "/stories/0/adventure/play/undo",
            copies("/stories/0/adventure/play/state", 101),
            "100",
        ),
        (
            "/stories/0/adventure/play/undo/0/health",
            json!(9),
            "health is above 3",
        ),
        (
            "/stories/0/checkpoint/state/health",
            json!(9),
            "health is above 3",
        ),
        (
            "/stories/0/adventure/play/state/seed",
            json!("-1"),
            "the seed is not",
        ),
        (
            "/stories/0/adventure/play/state/place",
            json!("moon"),
            "no place called",
        ),
        (
            "/stories/0/adventure/turns",
            json!([]),
            "its story is empty",
        ),
        (
            "/stories/0/adventure/turns/0/reply/0/0",
            json!("loud"),
            "no tone",
        ),
        (
            "/stories/0/adventure/pages",
            json!(vec![("a", 1); 2001]),
            "far too long",
        ),
        (
            "/stories/0/adventure/left_out",
            json!(u32::MAX),
            "far too long",
        ),
        (
            "/stories/0/earlier",
            copies("/stories/0/adventure", 4),
            "too many earlier",
        ),
        (
            "/stories/0/adventure/play/state/coins",
            json!("x"),
            "(\"coins\" is written wrongly in \"adventure\")",
        ),
    ];
    for (pointer, value, cause) in parts {
        let message = refusal(with(pointer, value));
        assert!(message.contains(cause), "{pointer}: {message}");
    }
}

#[test]
fn a_refusal_says_which_warrior_is_wrong() {
    let mut file = backup_json(&sample());
    let good = file["roster"]["warriors"][0].clone();
    let with_health = |health: Value| {
        let mut bad = good.clone();
        bad["health"] = health;
        bad
    };
    let miswritten = "\"health\" is written wrongly in warrior 2";
    for (bad, cause) in [
        (
            with_health(json!(0)),
            "warrior 2, Zoë: Health must be from 1 to 100",
        ),
        (with_health(json!(300)), miswritten),
        (with_health(json!("lots")), miswritten),
        (json!({"name": "Bran"}), "\"class\" is missing in warrior 2"),
        (json!(7), "something is written wrongly in warrior 2"),
    ] {
        file["roster"]["warriors"] = json!([good, bad]);
        assert_eq!(
            refusal(file.to_string()),
            format!("That backup is damaged ({cause}).")
        );
    }
}

#[test]
fn a_refusal_quotes_only_a_little_of_the_file() {
    for pointer in ["/settings/theme", "/stories/0/adventure/play/state/health"] {
        assert!(refusal(with(pointer, json!("x".repeat(10_000)))).len() < 200);
    }
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let nest = "[".repeat(200_000) + &"]".repeat(200_000);
    assert!(refusal(&nest).contains("not a Lyrica backup"));
    let file = with("/stories/0/adventure/turns", json!("nest")).replace("\"nest\"", &nest);
    assert!(refusal(file).contains("is damaged"));
}

#[test]
fn a_reply_too_large_to_draw_is_refused() {
    for reply in [
        json!(vec![["note", ""]; 70_000]),
        json!([["note", "[]".repeat(70_000)]]),
        json!([["note", "a".repeat(4_000_000)]]),
    ] {
        let file = with(
            "/stories/0/adventure/turns",
            json!([{"typed": "", "reply": reply}]),
        );
        assert!(refusal(file).contains("far too long"));
    }
}

#[test]
fn a_story_too_large_to_import_is_exported_without_its_oldest_turns() {
    let mut adventure = Adventure::new(42);
    for number in 0..120 {
        adventure.transcript.push(Turn {
            typed: number.to_string(),
            reply: vec![Line::new(Tone::Story, "a".repeat(100_000))],
        });
    }
    let export = backup::write(&holding(adventure));
    let imported = read_backup(export.file.as_bytes()).unwrap();
    let transcript = imported.game(FOREST).unwrap().transcript();
    assert_eq!((export.turns_left_out, transcript.numbers()), (32, 32..121));
    assert_eq!(transcript.last().unwrap().typed, "119");
}
