//! Reading and writing links.

use super::*;

const FULL: &str = "v=1&p1=ninja&p2=samurai&seed=42&p1_name=Aiko&p1_health=80&p1_attack=77\
    &p1_defence=37&p1_speed=70&p1_evade=0.35";

#[test]
fn without_a_seed_a_link_fills_the_form() {
    assert_eq!(Link::parse(""), Ok(Link::default()));
    let link = Link::parse("p2=NINJA&utm_source=x&p1=Brawler&p1=ninja&p1_speed=").unwrap();
    assert_eq!(
        link,
        Link::Form([Class::Brawler, Class::Ninja].map(Draft::new))
    );
    assert_eq!(link.query(), "p1=brawler&p2=ninja");
}

#[test]
fn a_battle_link_is_written_as_it_is_read() {
    let [p1, _] = bout(FULL).play().warriors;
    assert_eq!(p1.name.as_str(), "Aiko");
    assert_eq!(Stat::ALL.map(|stat| p1.stats[stat]), [80, 77, 37, 70, 35]);
    assert_eq!(Link::parse(FULL).unwrap().query(), FULL);
    assert_eq!(bout(&FULL.replace("v=1&", "")), bout(FULL));
    assert_eq!(bout(&FULL.replace("0.35", "35%")), bout(FULL));
}

#[test]
fn a_bad_link_names_its_cause() {
    let long_name = format!("p2_name={}", "a".repeat(41));
    let every_class = format!("Choose from {}.", Class::ALL.map(Class::name).join(", "));
    for (query, cause) in [
        ("v=2&p1=wizard&seed=x", "newer version of Lyrica (v=2)"),
        ("v=99999999999999999999999", "newer version"),
        ("v=0", "“0”, is not a version"),
        ("v=one", "“one”, is not a version"),
        (
            "p1=wizard",
            "p1, “wizard”, is not a class. Choose from Ninja, Samurai, Brawler",
        ),
        ("p1=wizard", &every_class),
        (
            "p1=%E2%80%AEabcdefghijklmnopqrstuvwxyz",
            "“abcdefghijklmnopqrstuvwx…”",
        ),
        ("p1=ninja&seed=1", "no class for Player 2"),
        ("p1=ninja&p2=ninja&seed=-1", "seed, “-1”"),
        (
            "seed=18446744073709551616",
            "from 0 to 18446744073709551615",
        ),
        (
            "p2_health=0",
            "p2_health, “0”, does not work. Health must be from 1",
        ),
        ("p1_evade=0.355", "finer than hundredths"),
        (
            &long_name,
            "p2_name, “aaaaaaaaaaaaaaaaaaaaaaaa…”, does not work. A name can have at most 40",
        ),
    ] {
        let message = Link::parse(query).unwrap_err().to_string();
        assert!(message.contains(cause), "{query}: {message}");
    }
}

#[test]
fn a_rematch_keeps_the_warriors_and_new_warriors_keep_only_what_was_chosen() {
    let first = bout("p1=ninja&p2=samurai&seed=1&p1_name=Aiko&p2_speed=3");
    let rematch = first.rematch(2).rematch(3);
    assert_eq!(rematch.play().warriors, first.play().warriors);
    assert_ne!(rematch.play().attacks, first.play().attacks);

    let again = bout("p1=ninja&p2=samurai&seed=4&p1_name=Aiko&p2_speed=3");
    assert_eq!(first.new_warriors(4), again);
    let query = Link::Battle(rematch).query();
    assert!(query.ends_with("&fixed=p1_name-p2_speed"), "{query}");
    assert_eq!(bout(&query).new_warriors(4), again);
    assert_eq!(bout(&query).as_chosen(), first.drafts);
}

#[test]
fn with_everything_fixed_new_warriors_keep_only_their_classes() {
    let rolled = bout("p1=ninja&p2=samurai&seed=1");
    let drafts = rolled.rematch(2).drafts;
    let query = Link::Battle(Bout::new(drafts.clone(), 2).rematch(3)).query();
    for list in ["", "&fixed=yes", "&fixed=p1_name-p3_name"] {
        let spelled_out = bout(&format!("{query}{list}"));
        assert_eq!(spelled_out.as_chosen(), drafts);
        assert_eq!(spelled_out.new_warriors(1), rolled);
    }
}

#[test]
fn a_refusal_keeps_every_good_value() {
    let (link, errors) =
        Link::read("p1=wizard&p2=brawler&seed=4.5&p1_name=Al&p1_speed=x.&p2_speed=7");
    assert_eq!(Ok(link), Link::parse("p2=brawler&p1_name=Al&p2_speed=7"));
    assert_eq!(errors.len(), 3);
    for (error, quote) in errors.iter().zip(["“4.5”", "“wizard”", "“x.”"]) {
        assert!(error.to_string().contains(quote), "{error}");
    }
    let (link, errors) = Link::read("p1=ninja&p2=ninja&seed=1&p1_speed=101");
    assert_eq!((Ok(link), errors.len()), (Link::parse("p2=ninja"), 1));
}

fn mutated_link() -> impl Strategy<Value = String> {
    let edit = (
        0..FULL.len(),
        0..4_usize,
        "[0-9]{0,2}|[%&=.,+-]|%[0-9A-F]{2}|.",
    );
    prop::collection::vec(edit, 1..4).prop_map(|edits| {
        let mut link: Vec<char> = FULL.chars().collect();
        for (at, removed, inserted) in edits {
            let range = at.min(link.len())..(at + removed).min(link.len());
            link.splice(range, inserted.chars());
        }
        link.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_link_survives_being_written(mut bout in any_bout(), name in any::<String>()) {
        bout.drafts[1].name = Name::new(&name).ok();
        for link in [Link::Form(bout.drafts.clone()), Link::Battle(bout.rematch(1)), Link::Battle(bout)] {
            prop_assert_eq!(Link::parse(&link.query()), Ok(link));
        }
    }

    #[test]
    fn a_mutated_link_is_refused_or_plays(query in mutated_link()) {
        match Link::parse(&query) {
            Err(error) => prop_assert!(error.to_string().contains("link")),
            Ok(Link::Form(drafts)) => prop_assert!(!Forecast::new(&drafts).lengths.bars().is_empty()),
            Ok(Link::Battle(bout)) => {
                let battle = bout.play();
                prop_assert_eq!(Timeline::new(&battle).odds.len(), Log::new(&battle).lines.len() + 1);
            }
        }
    }
}
