//! Typed stats and names.

use super::*;

#[test]
fn evade_is_read_however_it_is_written() {
    for text in [
        "0.35", "0,35", ".35", ",35", "35%", " 35 % ", "0.350", "35.0%",
    ] {
        assert_eq!(Stat::Evade.parse(text), Ok(Some(35)), "{text}");
    }
    for (text, value) in [("0", 0), ("1", 100), ("1.00", 100), ("0.3", 30), ("1%", 1)] {
        assert_eq!(Stat::Evade.parse(text), Ok(Some(value)), "{text}");
    }
}

#[test]
fn a_bad_stat_names_its_cause() {
    use Stat::{Attack, Evade, Health};
    use StatError::{NotAChance, NotWhole, OutOfRange, TooFine};

    for (stat, texts, error) in [
        (Evade, &["0.355", "35.5%", "0.001"][..], TooFine),
        (Evade, &["35", "1.01", "101%", "2.91"], OutOfRange(Evade)),
        (Evade, &["-0.3", ".", "%", "NaN", "0.3.5"], NotAChance),
        (
            Health,
            &["0", "101", "306", "99999999999999999999999"],
            OutOfRange(Health),
        ),
        (
            Attack,
            &["-1", "7.5", "1e2", "ten", "5%", "1,000"],
            NotWhole(Attack),
        ),
    ] {
        for text in texts {
            assert_eq!(stat.parse(text), Err(error), "{text}");
        }
    }
    assert_eq!(
        OutOfRange(Health).to_string(),
        "Health must be from 1 to 100."
    );
}

#[test]
fn every_legal_value_reads_back_as_it_is_shown() {
    for stat in Stat::ALL {
        assert_eq!(stat.parse("  "), Ok(None));
        for value in stat.legal().values() {
            assert_eq!(stat.parse(&stat.text(value)), Ok(Some(value)));
        }
    }
}

#[test]
fn illegal_stats_cannot_be_made() {
    assert!(Stats::new([0, 1, 1, 1, 1]).is_err());
    assert!(Stats::new([1, 1, 1, 1, 101]).is_err());
    let mut fixed = FixedStats::default();
    fixed.set(Stat::Speed, Some(7)).unwrap();
    assert!(fixed.set(Stat::Speed, Some(101)).is_err());
    assert_eq!(fixed.get(Stat::Speed), Some(7));
}

#[test]
fn custom_starts_just_outside_the_class_range() {
    let mut draft = Draft::new(Class::Ninja);
    for (evade, custom) in [(29, true), (30, false), (50, false), (51, true)] {
        draft.fixed.set(Stat::Evade, Some(evade)).unwrap();
        assert_eq!(draft.is_custom(), custom, "{evade}");
    }
}

#[test]
fn a_name_has_forty_characters_in_any_script() {
    for character in [
        "a",
        "侍",
        "ع",
        "e\u{301}",
        "कि",
        "🥷",
        "👍🏽",
        "👩\u{200d}🚀",
        "🇯🇵",
        "கி",
        "ক্ষি",
        "\u{1112}\u{1161}\u{11ab}",
    ] {
        let name = character.repeat(40);
        assert_eq!(Name::new(&name).unwrap().as_str(), name);
        assert_eq!(Name::new(&character.repeat(41)), Err(NameError::TooLong));
    }
}

#[test]
fn marks_and_joiners_cannot_smuggle_in_a_long_name() {
    for tail in ["\u{301}".repeat(600), "\u{200d}a".repeat(40)] {
        assert_eq!(Name::new(&format!("a{tail}")), Err(NameError::TooLong));
    }
}

#[test]
fn a_name_is_tidied_but_stays_text() {
    for (typed, kept) in [
        ("  Big \t\n Meg ", "Big Meg"),
        ("\u{202e}Ai\0ko\u{2066} \u{7}", "Aiko"),
        ("<b>&amp;</b>", "<b>&amp;</b>"),
    ] {
        assert_eq!(Name::new(typed).unwrap().as_str(), kept);
    }
    for blank in ["", " ", "\u{200b}", "\u{200d} \u{fe0f}"] {
        assert_eq!(Name::new(blank), Err(NameError::Blank));
        assert_eq!(Name::parse(blank), Ok(None));
    }
}

#[test]
fn a_pile_of_accents_is_cut_down_but_real_clusters_pass() {
    for accent in ["\u{301}", "\u{1dc0}", "\u{e49}", "\u{301}\u{200d}"] {
        let name = Name::new(&format!("a{}b", accent.repeat(200))).unwrap();
        let shown = name.as_str().replace('\u{200d}', "");
        assert_eq!(shown.chars().count(), "ab".len() + 8);
    }
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    let family = "👨🏽\u{200d}👩🏽\u{200d}👧🏽\u{200d}👦🏽";
    for name in [scotland, family, "ཧྐྵྨླྺྼྻྂ", "Nguyễn", "שָּׁלוֹם", "می\u{200c}رود"]
    {
        assert_eq!(Name::new(name).unwrap().as_str(), name);
    }
}

#[test]
fn an_invisible_name_is_blank_but_still_opens_from_a_save() {
    for name in [
        "\u{3164}",
        "\u{115f}\u{1160}",
        "\u{2800} \u{ffa0}",
        "\u{e0041}",
        "\u{180e}",
    ] {
        assert_eq!(Name::parse(name), Ok(None));
        assert_eq!(Name::stored(name).unwrap().as_str(), name);
    }
}

/// Names at release 1.0's limit: 40 characters, each with any of what it did not count.
fn longest_old_name() -> impl Strategy<Value = String> {
    let counted = "[aक्ष👩→\u{3164}\u{180e}\u{600}\u{1dc0}\u{e0001}🇯]";
    let free = "([\u{301}\u{94d}\u{93e}\u{e49}\u{200c}\u{fe0f}🏽]|\u{200d}[→👩]?){0,3}";
    let pattern = format!("\u{301}{{0,20}}a\u{301}{{0,20}}({counted}{free}){{39}}");
    prop::string::string_regex(&pattern).unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_old_name_opens_whole_and_can_fight(text in longest_old_name()) {
        let stored = Name::stored(&text).unwrap();
        prop_assert_eq!(stored.as_str(), &text);
        let typed = Name::new(&text).unwrap();
        prop_assert_eq!(typed.as_str(), stored.to_string());
        prop_assert_eq!(Name::new(typed.as_str()), Ok(typed));
    }
}
