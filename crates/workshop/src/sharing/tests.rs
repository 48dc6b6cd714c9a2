//! Links as they are made, as they arrive, and as they must open for ever.

use base::address::Address;
use proptest::prelude::*;
use story::shipped;

use super::*;

const ATTIC: &str =
    "story: Zoë’s Attic 🐉\nplace: Attic\nthing: key\nwhen: take key\nwin: It fits.\n";

fn open(hash: &str) -> Result<String, LinkError> {
    SharedStory::read(&Address::read(hash).query).map(|story| story.text)
}

fn link(text: &str) -> String {
    SharedStory::new(text.to_owned()).hash(None)
}

/// Made by Python's zlib, base64 and hashlib. Never edit or remake them.
#[test]
fn version_1_links_open_and_find_their_saves() {
    for packed in [
        "eNorLskvqrRSiMo_vPpRw8xiBceSksxkhQ_zJ3RyFeQkJqdaQUS4SjIy89KtFLJTK7nKM1LzrBRKErNTIdxMIM-zRCEts6RYjwsAG2sd5AA",
        "eAEBUACv_3N0b3J5OiBab8Or4oCZcyBBdHRpYyDwn5CJCnBsYWNlOiBBdHRpYwp0aGluZzoga2V5CndoZW46IHRha2Uga2V5CndpbjogSXQgZml0cy4KG2sd5AA",
    ] {
        let story = SharedStory::read(&format!("v=1&story={packed}")).unwrap();
        assert_eq!(story.text, ATTIC);
        assert_eq!(story.fingerprint(), "37c115193775c62c6cbdb8af96e5fd51");
    }
}

#[test]
fn every_shipped_story_survives_a_link_and_a_small_one_fits_a_chat() {
    for story in [shipped::LIGHTHOUSE, shipped::FOREST, shipped::LOST_PROPERTY] {
        assert_eq!(open(&link(story)).as_deref(), Ok(story));
    }
    assert!(link(shipped::LIGHTHOUSE).len() < LONGEST_FOR_CHAT / 2);
}

#[test]
fn a_link_opens_after_mail_and_chat_have_been_at_it() {
    let link = link(shipped::LIGHTHOUSE);
    assert!(link.contains('_') && link.contains('-'));
    let (start, end) = link.split_at(72);
    for altered in [
        format!("{link})."),
        format!("{link}%E2%80%9D"),
        format!("{link}%20have%20a%20go!"),
        format!("{link}?utm_source=chat"),
        format!("{link}&fbclid=1"),
        format!("{start}%0D%0A%20{end}"),
        link.replace('_', "\\_"),
        link.replace('_', "%5C_").replace('-', "\\-"),
        link.replace('&', "\\&")
            .replace('=', "\\=")
            .replace('?', "\\?"),
        link.replace('&', "&amp;"),
        link.replace('?', "%3F")
            .replace('=', "%3D")
            .replace('&', "%26"),
        link.replace("v=1&story", "STORY"),
    ] {
        assert_eq!(
            open(&altered).as_deref(),
            Ok(shipped::LIGHTHOUSE),
            "{altered}"
        );
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = link(shipped::LIGHTHOUSE);
    // The last two letters may be no more than the closing "A".
    for end in "#/shared".len()..link.len() - 2 {
        for dots in ["", "...", "%E2%80%A6"] {
            let cut = format!("{}{dots}", &link[..end]);
            assert_eq!(open(&cut), Err(LinkError::CutShort), "{cut}");
        }
    }
}

#[test]
fn a_changed_letter_never_gives_another_story() {
    let link = link(ATTIC);
    for at in "#/shared?v=1&story=".len()..link.len() {
        let changed = format!("{}x{}", &link[..at], &link[at + 1..]);
        assert!(open(&changed).ok().is_none_or(|text| text == ATTIC));
    }
    assert_eq!(open(&link.to_lowercase()), Err(LinkError::Damaged));
}

#[test]
fn a_starter_may_have_mistakes_and_a_bare_workshop_has_none() {
    let starter = |hash: &str| SharedStory::read_starter(&Address::read(hash).query);
    let story = SharedStory::new("place: ____\nnorth:".to_owned());
    assert_eq!(starter(&story.starter_hash()), Some(Ok(story)));
    assert_eq!(
        starter("#/workshop?v=1&sto"),
        Some(Err(LinkError::CutShort))
    );
    assert_eq!(
        ["#/workshop", "#/workshop?fbclid=1"].map(starter),
        [None, None]
    );
}

#[test]
fn a_qr_code_holds_2953_characters() {
    let side = |length| QrCode::of(&"x".repeat(length)).map(|it| it.side);
    assert_eq!([2953, 2954].map(side), [Some(177 + 8), None]);
}

#[test]
fn a_newer_link_is_called_newer() {
    let message = open("#/shared?v=2&tale=abc").unwrap_err().to_string();
    assert!(message.contains("newer version"), "{message}");
}

#[test]
fn a_link_may_unpack_to_one_megabyte_and_no_more() {
    assert!(open(&link(&"#".repeat(MAX_BYTES))).is_ok());
    for size in [MAX_BYTES + 1, 3 * MAX_BYTES] {
        assert_eq!(open(&link(&"#".repeat(size))), Err(LinkError::TooLarge));
    }
    let endless = format!("#/shared?story={}", "A".repeat(LONGEST_QUERY));
    assert_eq!(open(&endless), Err(LinkError::TooLarge));
}

#[test]
fn a_file_name_has_nothing_that_a_system_forbids() {
    assert_eq!(file_name("../Zoë: who? 1/2.", "txt"), "Zoë who 1 2.txt");
    assert_eq!(file_name("???", "html"), "Story.html");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(64)
    })]

    #[test]
    fn any_text_comes_back_from_a_link_that_ends_in_a_letter(text in any::<String>(), seed: Option<u64>) {
        let link = SharedStory::new(text.clone()).hash(seed);
        prop_assert!(link.ends_with('A'));
        prop_assert_eq!(open(&link), Ok(text));
    }
}
