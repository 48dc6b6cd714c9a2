//! What earns points, and what the ending says about it.

use super::Fact;
use crate::forest::table::table;

pub struct DeedEntry {
    pub title: &'static str,
    pub points: u32,
    /// The fact that earns it. The explorer's and the dragon's deeds are read from the state.
    pub fact: Option<Fact>,
    /// Its sentence in the ending.
    pub epilogue: &'static str,
    /// What the ending says if it was missed.
    pub tease: &'static str,
}

table! {
    pub enum Deed: DeedEntry {
        Dragon => DeedEntry {
            title: "Freed the Dawn Song",
            points: 30,
            fact: None,
            epilogue: "Old Hush gives a tremendous cough, and out comes the Dawn Song. It pours down the hill like sunrise, and every tree it touches bursts into leaf.",
            tease: "",
        },
        Stones => DeedEntry {
            title: "Woke the Singing Stones",
            points: 10,
            fact: Some(Fact::StonesWoken),
            epilogue: "The stones catch the tune and turn it into a lullaby. For the first time in its life, Old Hush falls asleep without having to steal anything.",
            tease: "Seven stones still wait for someone to sing to them.",
        },
        Bell => DeedEntry {
            title: "Rang the Waking Bell",
            points: 10,
            fact: Some(Fact::BellRung),
            epilogue: "The birds that you called home take the high part.",
            tease: "A bell has lost its tongue.",
        },
        WolfCalmed => DeedEntry {
            title: "Got past the wolf",
            points: 5,
            fact: Some(Fact::WolfCalmed),
            epilogue: "Far to the south, a wolf howls along.",
            tease: "A wolf is guarding something silver.",
        },
        WolfHealed => DeedEntry {
            title: "Drew the thorn",
            points: 10,
            fact: Some(Fact::WolfHealed),
            epilogue: "She will walk you home, on four good paws.",
            tease: "Somebody has a very sore paw.",
        },
        Bees => DeedEntry {
            title: "Fed the bees",
            points: 5,
            fact: Some(Fact::BeesFed),
            epilogue: "The bees are strong enough to greet the first flowers.",
            tease: "Nine thousand bees missed their breakfast.",
        },
        Knight => DeedEntry {
            title: "Returned the knight's helmet",
            points: 10,
            fact: Some(Fact::HelmetReturned),
            epilogue: "Dame Petra tells everyone that she taught you all you know.",
            tease: "A knight has a cold head.",
        },
        Owl => DeedEntry {
            title: "Returned the owl's spectacles",
            points: 10,
            fact: Some(Fact::SpectaclesReturned),
            epilogue: "Professor Tawny writes it all down, the right way up.",
            tease: "An owl cannot read a word.",
        },
        Explorer => DeedEntry {
            title: "Saw all sixteen places",
            points: 10,
            fact: None,
            epilogue: "You know every path that the Song runs down. On one the snail delivers its letter, and on another the hedgehog, who has missed winter altogether, goes to bed anyway.",
            tease: "There are corners of Lyrica that you never saw.",
        },
    }
}

/// Each rank with the least score that earns it, lowest first.
pub const RANKS: [(u32, &str); 6] = [
    (0, "Wanderer"),
    (15, "Helping Hand"),
    (30, "Brave Heart"),
    (55, "Friend of the Forest"),
    (80, "Hero of the Dawn"),
    (100, "Legend of Lyrica"),
];

pub fn rank(score: u32) -> &'static str {
    let earned = RANKS.iter().rfind(|(least, _)| score >= *least);
    earned.unwrap_or(&RANKS[0]).1
}

impl Deed {
    pub fn full_score() -> u32 {
        Deed::ALL.iter().map(|deed| deed.entry().points).sum()
    }
}
