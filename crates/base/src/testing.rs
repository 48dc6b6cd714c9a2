//! Helpers for the tests of every crate.

use std::collections::VecDeque;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::address::Address;
use crate::dice::Dice;

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');

/// Dice that show the given faces in order, and panic if a rule rolls more often than expected.
pub struct ForcedDice(pub VecDeque<u32>);

impl ForcedDice {
    pub fn new(faces: impl IntoIterator<Item = u32>) -> Self {
        Self(faces.into_iter().collect())
    }
}

impl Dice for ForcedDice {
    fn below(&mut self, sides: u32) -> u32 {
        let face = self.0.pop_front().expect("an unexpected roll");
        assert!(face < sides, "a die of {sides} sides has no face {face}");
        face
    }
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

/// The query of `hash`, as it arrives after each thing that may happen to it on the way.
pub fn as_passed_on(hash: &str) -> Vec<String> {
    let mut hashes = vec![
        hash.to_owned(),
        hash.replace('=', "%3D"),
        hash.replace('=', "%3d").replace('&', "%26"),
        hash.replace('?', "%3F"),
        hash.replace('_', "\\_"),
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
