//! Links that were altered on the way open, and those that were not keep their meaning.

use base::dice::parse_seed;
use base::testing::as_passed_on;

use super::*;

#[test]
fn an_altered_link_opens_the_same_thing() {
    let first = bout("p1=brawler&p2=ninja&seed=42&p1_name=Tom+%26+侍.&p1_defence=37&p2_evade=0.35");
    let named = bout("p1=brawler&p2=ninja&seed=42&p2_name=Jr.");
    for link in [
        Link::Form([Class::Brawler; 2].map(Draft::new)),
        Link::Form(named.drafts.clone()),
        Link::Battle(named),
        Link::Battle(bout("p1=ninja&p2=ninja&seed=42")),
        Link::Battle(first.rematch(7)),
        Link::Battle(first),
    ] {
        for query in as_passed_on(&format!("#/arena?{}", link.query())) {
            assert_eq!(Link::parse(&query).as_ref(), Ok(&link), "{query}");
        }
    }
}

#[test]
fn a_name_is_never_taken_for_damage() {
    for (written, name) in [
        ("A%26p1_health%3D5", "A&p1_health=5"),
        ("A%26amp%3Bseed=5", "A&amp;seed=5"),
        ("Who%3Ffbclid%3Dx", "Who?fbclid=x"),
        ("Who?me=yes", "Who?me=yes"),
        ("100%2526", "100%26"),
        ("Al+(Jr.)", "Al (Jr.)"),
    ] {
        for tracker in ["", "?fbclid=x", "?utm_source=a&utm_medium=b"] {
            let mut drafts = Link::default().drafts().clone();
            drafts[0].name = Name::new(name).ok();
            let query = format!("p1_name={written}{tracker}");
            assert_eq!(Link::parse(&query), Ok(Link::Form(drafts)), "{query}");
        }
    }
}

#[test]
fn mending_never_makes_a_bad_value_good() {
    for bad in [
        "seed=4.5",
        "seed=4?2",
        "seed=4%262",
        "seed=-4.",
        "p1_speed=.",
        "p1_speed=?",
        "p1_speed=5%",
    ] {
        let query = format!("p1=ninja&p2=ninja&{bad}");
        assert!(Link::parse(&query).is_err(), "{bad}");
    }
}

#[test]
fn a_key_that_needs_no_mending_comes_first() {
    assert_eq!(
        bout("p1=ninja&p2=ninja&Seed=1&amp;seed=2&seed%3D3&seed=4&p1_defense=5&p1_defence=6"),
        bout("p1=ninja&p2=ninja&seed=4&p1_defence=6")
    );
}

/// What release 1.0 made of a link, if it opened it.
fn read_strictly(query: &str) -> Option<Link> {
    let value = |wanted: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        Some(pairs.find(|(key, _)| key == wanted)?.1)
    };
    if value("v").is_some_and(|version| version.trim_start_matches('0') != "1") {
        return None;
    }
    let seed = value("seed")
        .map(|text| parse_seed(&text))
        .transpose()
        .ok()?;
    let mut drafts = Link::default().drafts().clone();
    for (seat, draft) in ["p1", "p2"].into_iter().zip(&mut drafts) {
        if seed.is_some() || value(seat).is_some() {
            draft.class = Class::from_id(&value(seat)?)?;
        }
        let field = |field| value(&format!("{seat}_{field}")).unwrap_or_default();
        draft.name = Name::parse(&field("name")).ok()?;
        for stat in Stat::ALL {
            draft.fixed.set_text(stat, &field(stat.id())).ok()?;
        }
    }
    Some(match seed {
        Some(seed) => Link::Battle(Bout::new(drafts, seed)),
        None => Link::Form(drafts),
    })
}

/// Parameters in any order, whose names and unknown values look like damage.
fn awkward_query() -> impl Strategy<Value = String> {
    let pair = prop_oneof![
        "(p[12]_name|next|fixed_)=(%26|%3D|%3F|%25|%2B|%26amp%3B|seed|p1_speed|[=?#%+.)/5a]){0,8}",
        "p[12]_(health|defence)=[+]?([1-9][0-9]?[.]?0?)?(%20)?",
        "p[12]_evade=(0[.,]?|[.,]35|35[+]?%(25)?|1[.])",
        "p[12]=(NINJA|brawler)|v=0?1|s%65ed=[0-9]{1,3}|fixed=[a-z]{0,3}|[a-d]{0,2}",
    ];
    (
        prop::collection::vec(pair, 0..7),
        "(&p1=samurai&p2=ninja(&seed=9)?)?",
    )
        .prop_map(|(pairs, rest)| pairs.join("&") + &rest)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_link_that_release_1_opened_keeps_its_meaning(query in awkward_query()) {
        let before = read_strictly(&query);
        prop_assume!(before.is_some());
        prop_assert_eq!(Link::parse(&query).ok(), before);
    }

    #[test]
    fn release_1_plays_a_rematch_the_same(bout in any_bout()) {
        let rematch = bout.rematch(5);
        let before = read_strictly(&Link::Battle(rematch.clone()).query());
        prop_assert_eq!(before, Some(Link::Battle(Bout::new(rematch.drafts, 5))));
    }
}
