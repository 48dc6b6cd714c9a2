use super::*;

fn mistakes(query: &str) -> Vec<String> {
    (LabLink::read(query).1.iter().map(ToString::to_string)).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_reads_back_as_it_was_written(
        drafts in prop::array::uniform2(any_draft(0.5)),
        seed in any::<Option<u64>>(),
        hides_odds in any::<bool>(),
    ) {
        let link = LabLink { drafts, seed, hides_odds };
        prop_assert_eq!(LabLink::read(&link.query()), (link, vec![]));
    }
}

#[test]
fn the_odds_are_hidden_only_if_the_link_says_so() {
    for (query, is_hidden) in [
        ("", false),
        ("p1=ninja&odds=shown", false),
        ("p1=ninja&odds=hidden", true),
        ("p1=ninja&amp;ODDS=Hidden).", true),
        ("odds=hidden%26p1=brawler", true),
        ("p1=ninja&odds=hidden?fbclid=x", true),
    ] {
        let (link, mistakes) = LabLink::read(query);
        assert_eq!((link.hides_odds, mistakes), (is_hidden, vec![]), "{query}");
        assert_eq!(hides_odds(query), is_hidden, "{query}");
    }
}

#[test]
fn a_mistyped_wish_to_hide_the_odds_is_named_and_gives_nothing_away() {
    assert!(LabLink::read("odds=hiden").0.hides_odds);
    assert_eq!(
        mistakes("odds=hiden"),
        ["The link's odds, “hiden”, must be “hidden” or “shown”."]
    );
    // To a battle link it is still an unknown parameter.
    assert!(!hides_odds("odds=hiden"));
    assert!(Link::parse("p1=ninja&p2=ninja&seed=1&odds=hiden").is_ok());
}

#[test]
fn one_bad_value_costs_none_of_the_others() {
    let query = "p1=brawler&p2=ninja&p1_health=101&p2_speed=5&seed=7&odds=hidden";
    let expected = LabLink {
        drafts: drafts("p1=brawler&p2=ninja&p2_speed=5"),
        seed: Some(7),
        hides_odds: true,
    };
    assert_eq!(LabLink::read(query).0, expected);
    assert_eq!(
        mistakes(query),
        ["The link's p1_health, “101”, does not work. Health must be from 1 to 100."]
    );
}

#[test]
fn every_link_for_teachers_opens() {
    let page = include_str!("../../../../../docs/teaching.md");
    let links: Vec<&str> = page.split("#/arena/lab?").skip(1).collect();
    assert!(links.len() >= 3);
    for link in links {
        let query = link.split('`').next().unwrap();
        assert_eq!(mistakes(query), [""; 0], "{query}");
    }
}
