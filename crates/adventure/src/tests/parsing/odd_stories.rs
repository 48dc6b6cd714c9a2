//! Seeded stories whose names and wordings are as awkward as an author could make them.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

/// Names that are also verbs, small words or each other's parts, or that hold marks and joints.
const NAMES: &str = "Mrs. Brown|Dr. No|St. Ives|salt and pepper|no entry sign|stop watch|can|will|ring|map|\
    jack in the box|do not disturb card|Tom's hat|key to the door|key|red key|guess who? game|now and then book|\
    north star|left glove|thing|crème brûlée|room 2 key|the man|light|hook|watch|way out sign|all spice|\
    please note|what not|you|pick me up|fish|yes man|save point|1st prize|up arrow|give me five|help desk";
const VERBS: &str = "get to|take off|put on|turn off|look under|light|stop|forget|tell|ask|hit|go through|\
    climb up|wave|frob|pretend|keep|feed|use|open|drop|talk to|have|leave|help|compare|don't touch|blow out";
const PAIRS: &str = "give to|use on|put in|show to|tie to|hit with|throw at|hide from|ask about|swap for|\
    unlock with|take to|point at|keep from";
pub const SECRETS: [&str; 6] = [
    "say 3642",
    "say swordfish",
    "xyzzy",
    "say open sesame",
    "say plugh and play",
    "zorkmid",
];

pub fn odd_story(dice: &mut ChaCha8Rng) -> String {
    let mut names: Vec<&str> = NAMES.split('|').collect();
    names.shuffle(dice);
    let (things, fixtures) = names[..7].split_at(4);
    let mut text = "place: Hall\neast: Yard\n".to_owned();
    for thing in things {
        let start = ["carried", "carried", "Hall"].choose(dice).unwrap();
        text += &format!("thing: {thing}\nstarts: {start}\n");
    }
    for fixture in fixtures {
        text += &format!(
            "{}: {fixture}\n",
            ["person", "scenery"].choose(dice).unwrap()
        );
    }
    text += "place: Yard\n";
    let pick = |list: &'static str, dice: &mut ChaCha8Rng| {
        *Vec::from_iter(list.split('|')).choose(dice).unwrap()
    };
    for step in 0..6 {
        let [tool, target] = [things, &names[..7]].map(|it| it.choose(dice).unwrap());
        let (verb, joiner) = pick(PAIRS, dice).split_once(' ').unwrap();
        let wording = match dice.random_range(0..5) {
            0 => SECRETS.choose(dice).unwrap().to_string(),
            1 | 2 if tool != target => format!("{verb} {tool} {joiner} the {target}"),
            _ => format!("{} {target}", pick(VERBS, dice)),
        };
        text +=
            &format!("when: {wording}\nif: not step {step}\nsay: Good.\nremember: step {step}\n");
    }
    text + "when: west\nif: step 0 and step 1\nwin: Out.\n"
}
