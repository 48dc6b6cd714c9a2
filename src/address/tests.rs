//! Finding the page in a hash, and the alterations that both games' tests put links through.

use super::Address;

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// The query of `hash`, as it arrives after each thing that may happen to it on the way.
pub fn as_passed_on(hash: &str) -> Vec<String> {
    let mut hashes = vec![
        hash.to_owned(),
        hash.replace('=', "%3D"),
        hash.replace('=', "%3d").replace('&', "%26"),
        hash.replace('?', "%3F"),
        hash.replace("defence", "defense"),
        hash.replace("seed", "Seed").replace("p1", "P1"),
        format!("#{}", encoded(&hash[1..])),
        format!("#{}", encoded(&encoded(hash))),
        format!("#{}", encoded(&hash.replace('&', "&amp;"))),
    ];
    let ampersands = [
        "&amp;",
        "&amp;amp;",
        "&AMP%3B",
        "&#38;",
        "%26",
        "%26amp%3B",
        "& ",
        "&%20",
        "&+",
    ];
    hashes.extend(ampersands.map(|ampersand| hash.replace('&', ampersand)));
    let endings = [
        "",
        ".",
        ")",
        ").",
        "/",
        "%20",
        "%E2%80%9D",
        "?fbclid=x",
        "/?a=b&c=d",
        "#_=_",
    ];
    let path = Address::read(hash).path;
    let arrive = |altered: String| {
        let address = Address::read(&altered);
        assert_eq!(address.path, path, "{altered}");
        address.query
    };
    (hashes.iter())
        .flat_map(|hash| endings.map(|ending| arrive(format!("{hash}{ending}"))))
        .collect()
}

#[test]
fn a_path_is_found_however_it_arrives() {
    for (path, hashes) in [
        (
            "",
            &["", "#", "#/", "#/.", "#/?fbclid=x", "#%2F", "#_=_"][..],
        ),
        (
            "arena",
            &[
                "#arena",
                "#/ARENA/",
                "#/arena).",
                "#/arena%20",
                "#%2Farena",
                "#%23%2Farena",
            ],
        ),
        (
            "forest",
            &[
                "#/forest?fbclid=x",
                "#/forest&utm_source=x",
                "#/forest#_=_",
                "#/forest。",
            ],
        ),
        (
            "arena/lab",
            &["#/Arena/Lab/?p1=ninja", "#%2Farena%2Flab%3Fp1%3Dninja"],
        ),
        ("arenas", &["#/arenas"]),
        ("侍", &["#/%E4%BE%8D"]),
    ] {
        for hash in hashes {
            assert_eq!(Address::read(hash).path, path, "{hash}");
        }
    }
}

#[test]
fn the_typed_path_and_the_query_are_left_as_they_came() {
    let address = Address::read("#/Dungeon.?p1_name=A%26B%3F");
    assert_eq!(address.typed_path, "#/Dungeon.");
    assert_eq!(address.query, "p1_name=A%26B%3F");
}
