//! The parts of a judgement, each as words for an author.

use base::text::in_a_list;
use story::{Command, Fact, Object, Place, Role, Verb, World};

use super::{Burden, Game, Harm, Leftovers, Loss, Obstacle, Odds};

/// A win that is less likely than this is worth a warning.
const SLIM_CHANCE: f64 = 0.25;
const NO_WAY: &str = "there is no way left to win";
const MOST_OBJECTS_NAMED: usize = 3;

/// "the Vault", but "The Old Mill" and "Tom's Room"
fn place(place: Place, world: &World) -> String {
    let title = &world[place].title;
    match title.to_lowercase().starts_with("the ") || title.contains(['\'', '’']) {
        true => title.clone(),
        false => format!("the {title}"),
    }
}

fn object(object: Object, world: &World) -> String {
    world.the(world.noun(object))
}

/// "hatch open"
pub fn phrase(fact: Fact, world: &World) -> String {
    world[fact].replace(['-', ':', '/'], " ")
}

/// "go south from the Vault", or "type “eat fish” in the Kitchen"
fn deed(command: Command, here: Option<Place>, world: &World) -> String {
    let (deed, joiner) = match command.verb {
        Verb::Go => (format!("go {}", command.text(world)), "from"),
        _ if command.role(world) == Role::Choice => {
            (format!("choose “{}”", command.verb_name(world)), "in")
        }
        _ if command.role(world) == Role::WrongAnswer => ("give a wrong answer".to_owned(), "in"),
        _ => (format!("type “{}”", command.text(world)), "in"),
    };
    here.map_or(deed.clone(), |it| {
        format!("{deed} {joiner} {}", place(it, world))
    })
}

impl Game {
    /// " when the key starts in the Vault", or nothing if its layout is not to blame.
    pub fn words(&self, world: &World) -> String {
        let beginning = self
            .beginning
            .map(|it| format!("you begin in {}", place(it, world)));
        let starts = |&(it, at): &(Object, Place)| {
            format!("{} starts in {}", object(it, world), place(at, world))
        };
        let scattered = self.scattered.iter().take(MOST_OBJECTS_NAMED).map(starts);
        let mut parts: Vec<String> = beginning.into_iter().chain(scattered).collect();
        if self.scattered.len() > MOST_OBJECTS_NAMED {
            parts.push(format!("things lie as they do with seed {}", self.seed));
        }
        match parts.is_empty() {
            true => String::new(),
            false => format!(" when {}", parts.join(" and ")),
        }
    }
}

impl Harm {
    /// "If you leave the key in the Vault and go south, nobody can get back in."
    pub fn words(&self, world: &World) -> String {
        let deed_here = deed(self.command, Some(self.place), world);
        let phrase = |fact: Fact| phrase(fact, world);
        let cut_off = |words: String| match self.is_cut_off {
            true => words,
            false => NO_WAY.to_owned(),
        };
        let (deed, upshot) = match self.loss {
            Some(Loss::Left(thing, at)) => {
                let things = [thing].into_iter().chain(self.beside.iter().copied());
                let things = in_a_list(&Vec::from_iter(things.map(|it| object(it, world))), "and");
                let leave = format!("leave {things} in {} and", place(at, world));
                match at == self.place {
                    true => (
                        format!("{leave} {}", deed(self.command, None, world)),
                        cut_off("nobody can get back in".to_owned()),
                    ),
                    false => (
                        format!("{leave} {deed_here}"),
                        cut_off(format!("nobody can get back to {}", place(at, world))),
                    ),
                }
            }
            Some(Loss::Gone(it)) => (
                deed_here,
                format!("you are left without {} and cannot win", object(it, world)),
            ),
            Some(Loss::Without(it)) => (
                format!("{deed_here} without {}", object(it, world)),
                NO_WAY.to_owned(),
            ),
            Some(Loss::TooSoon(fact)) => (
                format!("{deed_here} before “{}” is remembered", phrase(fact)),
                cut_off("nobody can get back".to_owned()),
            ),
            Some(Loss::Fact(fact, is_remembered)) => {
                let change = if is_remembered {
                    "remembered"
                } else {
                    "forgotten"
                };
                (
                    deed_here,
                    format!("“{}” is {change}, and then {NO_WAY}", phrase(fact)),
                )
            }
            Some(Loss::Money) => (
                deed_here,
                "you may have too little money left to win".to_owned(),
            ),
            Some(Loss::Number(number, _)) if world[number].is_timer() => (
                deed_here + " too late",
                "too few turns are left to win".to_owned(),
            ),
            Some(Loss::Number(number, value)) => (
                deed_here,
                format!(
                    "“{}” may come to {value}, and then {NO_WAY}",
                    world[number].name
                ),
            ),
            Some(Loss::Health) => (
                deed_here,
                "you may have too little health left to win".to_owned(),
            ),
            Some(Loss::WayBack(to)) => (
                deed_here,
                cut_off(format!("nobody can get back from {}", place(to, world))),
            ),
            None => (deed_here, NO_WAY.to_owned()),
        };
        format!("If you {deed}, {upshot}.")
    }
}

impl Obstacle {
    /// "nothing ever gives the key"
    pub fn words(self, world: &World) -> String {
        match self {
            Obstacle::NoWinningRule => "no rule has a “win:” line".to_owned(),
            Obstacle::NeverHad(it) => format!("nothing ever gives {}", object(it, world)),
            Obstacle::NeverSeen(it) => format!("nobody can get to {}", object(it, world)),
            Obstacle::NeverReached(place) => format!("nobody can reach “{}”", world[place].title),
            Obstacle::NeverRemembered(fact) => {
                format!("“{}” is never remembered", phrase(fact, world))
            }
            Obstacle::HiddenLight(at, it) => format!(
                "it takes {} to light {}, and nobody can find that in the dark",
                object(it, world),
                place(at, world)
            ),
            Obstacle::LockedAway(it, at) => format!(
                "nobody can reach {} in {} without having it first",
                object(it, world),
                place(at, world)
            ),
            Obstacle::NeedsItself(it, _) => {
                format!(
                    "the rule that gives {0} works only where {0} can be seen already",
                    object(it, world)
                )
            }
            Obstacle::Overload(_) => {
                "a rule needs more things carried than the backpack holds".to_owned()
            }
            Obstacle::Backpack => {
                "perhaps the backpack is too small to bring along all that is needed".to_owned()
            }
            Obstacle::Time(_) => "perhaps an event ends it before anyone can".to_owned(),
            Obstacle::Number(it) => format!(
                "perhaps “{}” never comes to what a win needs",
                world[it].name
            ),
            Obstacle::AlwaysDark(at) => format!("{} is always dark", place(at, world)),
        }
    }
}

impl Odds {
    pub fn is_slim(self) -> bool {
        matches!(self, Odds::Chance(chance) if chance < SLIM_CHANCE)
    }

    /// A sentence, if luck matters.
    pub fn words(self, world: &World) -> Option<String> {
        let how_often = match self {
            Odds::Certain => return None,
            Odds::Unknown => {
                return Some("I could not work out how much luck it takes.".to_owned());
            }
            Odds::Chance(chance) if chance < 1e-6 => "fewer than 1 game in a million".to_owned(),
            Odds::Chance(chance) if chance < 0.095 => {
                format!("about 1 game in {}", (1.0 / chance).round() as u32)
            }
            Odds::Chance(chance) if chance >= 0.995 => "more than 99 games in 100".to_owned(),
            Odds::Chance(chance) => {
                format!("about {} games in 100", (chance * 100.0).round() as u32)
            }
        };
        let luck = if self.is_slim() {
            "a lot of luck"
        } else {
            "luck"
        };
        let layout = match world.has_layouts() {
            true => ", as seed 0 lays things out",
            false => "",
        };
        Some(format!(
            "It takes {luck}: the best play wins {how_often}{layout}."
        ))
    }
}

impl Burden {
    /// What to simplify.
    pub fn words(self, world: &World) -> String {
        match self {
            Burden::Layouts => {
                "There are too many layouts. Scatter fewer things, or only among places \
                that the player can walk between from the start."
                    .to_owned()
            }
            Burden::Backpack => {
                "With a “backpack:” limit there are too many ways to leave things about. \
                Try taking the limit out."
                    .to_owned()
            }
            Burden::Means => {
                "A “means:” rule takes over a built-in command, such as a direction or “take”. \
                Write out what that rule does instead."
                    .to_owned()
            }
            Burden::SeenEverywhere => "“seen everywhere” makes every order of visits count. \
                Test a phrase that a rule remembers instead."
                .to_owned(),
            Burden::Money(_) => {
                "A rule gives money that there is a use for. Let it pay only once, \
                with “if: not paid” and “remember: paid”."
                    .to_owned()
            }
            Burden::DarkFind(at) => format!(
                "Something in {} is picked up unasked once there is light. Put it in a place that is never dark.",
                place(at, world)
            ),
            Burden::Awkward(it) => format!(
                "Many things have to be followed from place to place, such as {}. \
                Have fewer rules for taking or dropping them, and fewer copies.",
                object(it, world)
            ),
            Burden::OneWay(command, from, _) => format!(
                "When you {}, too many things could be left behind. \
                Give that a way back, or have fewer things that are needed after it.",
                deed(command, from, world)
            ),
            Burden::Shutting(_) => {
                "A rule can shut a way again, and so part the player from too many \
                things. Let the way stay open once it has been opened."
                    .to_owned()
            }
            Burden::Event(_) => "With this event, it matters where everything is at each turn. \
                Make the clock shorter, or have fewer places and things. It also helps if the clock \
                ends the story, and no rule can put it back again and again."
                .to_owned(),
            Burden::Holder(it) => format!(
                "There are too many ways to put things in {}. Have no rule move it or shut it, or have fewer things.",
                object(it, world)
            ),
            Burden::Tangle => "Too many rules can undo or block each other. \
                Have fewer that test “not”, forget a phrase or use up the same thing."
                .to_owned(),
            Burden::Size => "The story is very long. Try splitting it into parts.".to_owned(),
        }
    }
}

impl Leftovers {
    /// Each with the line that it is about.
    pub fn notes(&self, world: &World) -> impl Iterator<Item = (usize, String)> {
        let places = self.places.iter().map(|place| &world[*place]);
        let places = places.map(|it| (it.line, format!("Nobody can reach “{}”.", it.title)));
        places.chain(self.rules.iter().map(|&(rule, dark)| {
            let why = dark.map(|it| format!(": {}", Obstacle::AlwaysDark(it).words(world)));
            let words = format!("This rule can never be used{}.", why.unwrap_or_default());
            (world[rule].line, words)
        }))
    }
}
