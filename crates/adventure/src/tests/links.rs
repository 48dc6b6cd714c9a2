//! The query of a forest's address.

use base::testing::as_passed_on;

use crate::{read_link, seed_of_day};

#[test]
fn a_link_gives_its_seed_if_it_has_one() {
    assert_eq!(read_link("seed=42"), Ok(Some(42)));
    assert_eq!(
        read_link("x=y&v=1&seed=18446744073709551615"),
        Ok(Some(u64::MAX))
    );
    assert_eq!(read_link(""), Ok(None));
}

#[test]
fn a_bad_link_names_its_fault() {
    for (query, cause) in [
        ("seed=", "seed"),
        ("seed=-1", "seed, “-1”"),
        ("seed=4.5", "seed, “4.5”"),
        ("v=x.", "v, “x.”"),
        ("seed=18446744073709551616", "seed"),
        ("v=0&seed=1", "version (v)"),
        ("v=one", "version (v)"),
        ("v=2&seed=anything", "newer version"),
        ("v=99999999999999999999999", "newer version"),
    ] {
        let message = read_link(query).unwrap_err().to_string();
        assert!(message.contains(cause), "{query}: {message}");
    }
}

#[test]
fn the_seed_of_a_day_is_its_date() {
    assert_eq!(seed_of_day(2027, 3, 5), 20270305);
}

#[test]
fn an_altered_link_opens_the_same_forest() {
    for hash in [
        "#/forest?seed=42",
        "#/forest?v=1&seed=42",
        "#/forest?seed=42&v=1",
    ] {
        for query in as_passed_on(hash) {
            assert_eq!(read_link(&query), Ok(Some(42)), "{query}");
        }
    }
}

#[test]
fn only_a_real_date_is_the_game_of_a_day() {
    use crate::day_of_seed;
    assert_eq!(day_of_seed(20270305).as_deref(), Some("5 March 2027"));
    assert_eq!(day_of_seed(20280229).as_deref(), Some("29 February 2028"));
    for seed in [
        0,
        42,
        20270229,
        20270001,
        20271301,
        20270400,
        20270431,
        99990101,
        u64::MAX,
    ] {
        assert_eq!(day_of_seed(seed), None, "{seed}");
    }
}
