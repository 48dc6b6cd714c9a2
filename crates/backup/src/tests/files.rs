//! Backup files as editors save them, and files that are not backups.

use settings::Choice;

use super::*;

/// Where each save is in [`sample`].
const ADVENTURE: &str = "/saves/1/save";
const CHECKPOINT: &str = "/saves/2/save";
const ROSTER: &str = "/saves/5/save";
const SETTINGS: &str = "/saves/6/save";

fn sample() -> Value {
    serde_json::from_str(&exported(&busy())).unwrap()
}

fn with(mut file: Value, pointer: &str, value: Value) -> String {
    *file.pointer_mut(pointer).expect(pointer) = value;
    file.to_string()
}

#[test]
fn a_backup_opens_however_it_was_saved_again() {
    let memory = busy();
    let compact = exported(&memory);
    // `Value` sorts the keys.
    let indented = format!("{:#}\n", serde_json::from_str::<Value>(&compact).unwrap());
    assert!(indented.ends_with("\"version\": 3\n}\n"));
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
                assert!(Tab::open(&imported(&file)).kept() == Tab::open(&memory).kept());
                assert_eq!(
                    exported(&imported(&file)),
                    exported(&imported(exported(&memory)))
                );
            }
        }
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let good = exported(&busy());
    let files: [(&[u8], &str); 9] = [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8 or UTF-16"),
        (b"\xff\xfe{\0x", "not UTF-8 or UTF-16"),
        (b"Dear diary", "not a Lyrica backup"),
        (b"[1, 2]", "not a Lyrica backup"),
        (b"{\"version\": 1}", "not a Lyrica backup"),
        (&good.as_bytes()[..200], "the end of it is missing"),
        (&vec![b' '; Backup::MAX_BYTES + 1], "over 10 MB"),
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
    let file = sample();
    #[rustfmt::skip]
    let parts = [
        ("", "/version", json!(4), "newer version of Lyrica (format 4)"),
        ("", "/saves/0/key", json!("secret"), "no kind of save called \"secret\""),
        ("", "/saves", json!(vec![&file["saves"][6]; 5001]), "too many saves"),
        (ROSTER, "/version", json!(3), "(format 3)"),
        (ROSTER, "/warriors/0/class", json!("elf"), "no class called"),
        (ROSTER, "/warriors/0/name", json!(" "), "cannot be blank)"),
        (SETTINGS, "/theme", json!("pink"), "no theme called \"pink\""),
        (ADVENTURE, "/undo", json!(vec![json!({}); 101]), "100"),
        (ADVENTURE, "/undo/0", json!({"health": 9}), "health is above 3"),
        (ADVENTURE, "/state/seed", json!("-1"), "the seed is not"),
        (ADVENTURE, "/state/place", json!("moon"), "no place called"),
        (ADVENTURE, "/turns", json!(u32::MAX), "far too long"),
        (ADVENTURE, "/state/coins", json!("x"), "\"coins\" is written wrongly in \"state\""),
        (CHECKPOINT, "/state/health", json!(9), "health is above 3"),
    ];
    for (save, field, value, cause) in parts {
        let message = refusal(with(file.clone(), &format!("{save}{field}"), value));
        assert!(message.contains(cause), "{save}{field}: {message}");
    }
}

#[test]
fn a_bad_part_of_an_old_backup_is_refused_with_its_cause() {
    let file: Value = serde_json::from_str(&fixture("v2-in-use/backup.json")).unwrap();
    // A game that fits no longer is kept if its story has been edited since, as the Forest has.
    let file: Value =
        serde_json::from_str(&with(file, "/stories/0/adventure/play/edition", json!(""))).unwrap();
    #[rustfmt::skip]
    let parts = [
        ("story", json!("No:pe"), "no story called"),
        ("adventure/play/undo/0/health", json!(9), "health is above 3"),
        ("adventure/turns/0/reply/0/0", json!("loud"), "no tone"),
        ("adventure/turns/0/reply", json!(vec![["note", ""]; 70_000]), "far too long"),
        ("adventure/pages", json!(vec![("a", 1); 2001]), "far too long"),
        ("adventure/left_out", json!(u32::MAX), "far too long"),
    ];
    for (field, value, cause) in parts {
        let message = refusal(with(file.clone(), &format!("/stories/0/{field}"), value));
        assert!(message.contains(cause), "{field}: {message}");
    }
}

#[test]
fn a_refusal_says_which_warrior_is_wrong() {
    let warriors = format!("{ROSTER}/warriors");
    let good = sample().pointer(&warriors).unwrap()[0].clone();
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
        (json!(7), "warrior 2 is written wrongly"),
    ] {
        assert_eq!(
            refusal(with(sample(), &warriors, json!([good, bad]))),
            format!("That backup is damaged ({cause}).")
        );
    }
}

#[test]
fn a_refusal_quotes_only_a_little_of_the_file() {
    for pointer in [
        format!("{SETTINGS}/theme"),
        format!("{ADVENTURE}/state/health"),
    ] {
        assert!(refusal(with(sample(), &pointer, json!("x".repeat(10_000)))).len() < 200);
    }
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let nest = "[".repeat(200_000) + &"]".repeat(200_000);
    assert!(refusal(&nest).contains("not a Lyrica backup"));
    let file = with(sample(), ADVENTURE, json!("nest")).replace("\"nest\"", &nest);
    assert!(refusal(file).contains("is damaged"));
}

#[test]
fn a_reply_too_large_to_draw_is_never_shown() {
    for reply in [
        json!(vec![["note", ""]; 70_000]),
        json!([["note", "[]".repeat(70_000)]]),
        json!([["note", "a".repeat(4_000_000)]]),
    ] {
        let history = json!({"0-0-0": [{"typed": "", "reply": reply}]});
        let memory = imported(with(sample(), "/saves/1/history", history));
        assert!(Tab::open(&memory).game().transcript.to_text().len() < 1000);
    }
}

#[test]
fn every_setting_survives() {
    for (index, option) in TextSize::OPTIONS.iter().enumerate() {
        let settings = Settings {
            text_size: option.0,
            theme: Theme::OPTIONS[index % 3].0,
            motion: Motion::OPTIONS[index % 3].0,
        };
        let memory = Memory::default();
        memory.tab().put(&Settings::key(), settings);
        assert_eq!(the::<Settings>(&imported(exported(&memory))), settings);
    }
}

#[test]
fn the_arenas_habits_go_through_a_backup() {
    let memory = Memory::default();
    let habits = arena::Habits {
        speed: arena::Speed::default().next(),
        name: "Mo".to_owned(),
    };
    memory.tab().put(&arena::Habits::key(), habits.clone());
    assert_eq!(the::<arena::Habits>(&imported(exported(&memory))), habits);
}
