//! Finding the page in a hash.

use super::Address;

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
