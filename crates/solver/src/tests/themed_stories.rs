//! Small random stories that use choices, numbers, events, chances, locks, lids, lights and clothes.

use base::dice::{Dice, Percent, SeededDice, Stream};

const PLACES: [&str; 4] = ["Hall", "Yard", "Cellar", "Tower"];
const THINGS: [&str; 3] = ["key", "gem", "rope"];
const FACTS: [&str; 2] = ["gate open", "dog fed"];
/// A plain search tries every way in which they can all fall.
const MOST_CHANCES: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Fittings,
    Clocks,
    Everything,
    Gamebook,
    /// A count that ends the story, and a rule that puts it back.
    Fuse,
}

pub fn story_with(seed: u64, theme: Theme) -> String {
    let mut dice = SeededDice::new(seed, Stream::ArenaNames);
    let [fittings, clocks] = match theme {
        Theme::Fittings => [45, 0],
        Theme::Clocks | Theme::Gamebook => [0, 60],
        Theme::Everything => [30, 45],
        Theme::Fuse => [0, 20],
    };
    let mut author = Author {
        places: &PLACES[..2 + dice.index(3)],
        things: THINGS[..1 + dice.index(if clocks == 0 { 3 } else { 2 })].to_vec(),
        has_number: dice.chance(clocks),
        chances: if dice.chance(clocks / 2) {
            MOST_CHANCES
        } else {
            0
        },
        facts: FACTS.to_vec(),
        holders: Vec::new(),
        switches: Vec::new(),
        lines: Vec::new(),
        dice,
        fittings,
    };
    match theme {
        Theme::Gamebook => author.write_pages(),
        _ => {
            author.write_places(theme == Theme::Everything);
            author.write_things();
            author.write_rules();
        }
    }
    while author
        .dice
        .chance(if theme == Theme::Gamebook { 25 } else { clocks })
    {
        author.write_event();
    }
    if theme == Theme::Fuse {
        author.write_fuse();
    }
    if author.has_number || theme == Theme::Fuse {
        author.write_one_of("number", &["fuel", "fuel is 3", "fuel is 5"]);
    }
    author.lines.join("\n")
}

struct Author {
    dice: SeededDice,
    places: &'static [&'static str],
    things: Vec<&'static str>,
    facts: Vec<&'static str>,
    holders: Vec<&'static str>,
    /// The commands for its lids, lights and clothes.
    switches: Vec<&'static str>,
    /// How often it has each kind of those.
    fittings: Percent,
    has_number: bool,
    /// How many more it may have.
    chances: usize,
    lines: Vec<String>,
}

impl Author {
    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options[self.dice.index(options.len())]
    }

    fn thing(&mut self) -> &'static str {
        self.pick(&self.things.clone())
    }

    fn fact(&mut self) -> &'static str {
        self.pick(&self.facts.clone())
    }

    /// "key in chest"
    fn stowing(&mut self) -> String {
        format!("{} in {}", self.thing(), self.pick(&self.holders.clone()))
    }

    fn write(&mut self, word: &str, value: impl AsRef<str>) {
        self.lines.push(format!("{word}: {}", value.as_ref()));
    }

    fn write_one_of(&mut self, word: &str, options: &[&'static str]) {
        let value = self.pick(options);
        self.write(word, value);
    }

    fn test(&mut self) -> String {
        let not = if self.dice.chance(20) { "not " } else { "" };
        let (thing, place) = (self.thing(), self.pick(self.places));
        let test = match self.dice.below(24) {
            0..3 if self.chances > 0 => {
                self.chances -= 1;
                self.pick(&["chance 1 in 2", "chance 1 in 3"]).to_owned()
            }
            0..7 if self.has_number => {
                let tests = [
                    "fuel is 0",
                    "fuel is 2",
                    "fuel over 1",
                    "fuel over 3",
                    "fuel under 2",
                ];
                self.pick(&tests).to_owned()
            }
            7 | 8 if !self.holders.is_empty() => self.stowing().replace(" in ", " is in "),
            9 => format!("{} is here", self.pick(&[thing, "cat"])),
            10 if self.dice.chance(50) => format!("{thing} is in {place}"),
            11 => return format!("{} or {}", self.test(), self.test()),
            12..16 => format!("carrying {thing}"),
            16..18 => format!("in {place}"),
            _ => self.fact().to_owned(),
        };
        format!("{not}{test}")
    }

    /// For an exit or a dark place, which cannot hang on a chance.
    fn certain_test(&mut self) -> String {
        let chances = std::mem::take(&mut self.chances);
        let test = self.test();
        self.chances = chances;
        test
    }

    fn write_places(&mut self, has_extras: bool) {
        self.choose_fittings();
        if has_extras && self.dice.chance(12) {
            self.write("backpack", "2");
        }
        for (index, place) in self.places.iter().enumerate() {
            self.write("place", place);
            if let Some(next) = self.places.get(index + 1) {
                let remark = match self.dice.below(10) {
                    0..3 if self.fittings > 0 => format!("(locked with {})", self.thing()),
                    3 => "(one way)".to_owned(),
                    4 | 5 => format!("if {}", self.certain_test()),
                    _ => String::new(),
                };
                self.write(
                    ["east", "in", "northeast"][index],
                    format!("{next} {remark}"),
                );
            }
            if self.dice.chance(20) {
                let to = self.pick(self.places);
                self.write("down", format!("{to} (one way)"));
            }
            if self.things.contains(&"lamp") && self.dice.chance(40) {
                let dark = if self.dice.chance(80) {
                    "always".to_owned()
                } else {
                    self.certain_test()
                };
                self.write("dark", dark);
            }
        }
        if has_extras && self.dice.chance(20) {
            self.write("person", "troll\nhealth: 1");
            self.write_one_of("starts", self.places);
            self.write_one_of("strikes", &["0", "50"]);
        }
    }

    fn choose_fittings(&mut self) {
        let kinds: [(&str, &str, &[&str]); 5] = [
            ("chest", "chest open", &["open chest", "close chest"]),
            ("shelf", "", &[]),
            ("bag", "", &[]),
            ("lamp", "lamp on", &["light lamp", "turn off lamp"]),
            ("hat", "wearing hat", &["wear hat", "take off hat"]),
        ];
        for (index, (name, fact, commands)) in kinds.into_iter().enumerate() {
            if self.dice.chance(self.fittings) && self.things.len() + self.holders.len() < 4 {
                self.holders.extend((index < 3).then_some(name));
                self.things.extend((index >= 2).then_some(name));
                self.facts
                    .extend((!fact.is_empty() && self.dice.chance(60)).then_some(fact));
                self.switches.extend(commands);
            }
        }
    }

    fn write_things(&mut self) {
        for name in self.holders.clone().into_iter().filter(|it| *it != "bag") {
            self.write("scenery", name);
            self.write("is", if name == "chest" { "closed" } else { "surface" });
            self.write_one_of("starts", self.places);
        }
        for thing in self.things.clone() {
            self.write("thing", thing);
            match thing {
                "bag" => self.write_one_of("is", &["container", "closed"]),
                "lamp" => self.write("is", "light"),
                "hat" => self.write("is", "wearable"),
                _ if self.dice.chance(8) => self.write("is", "collected"),
                _ => {}
            }
            let holders = Vec::from_iter(self.holders.iter().copied().filter(|it| *it != thing));
            match self.dice.below(10) {
                0..4 if !holders.is_empty() => {
                    let holder = self.pick(&holders);
                    self.write("starts", format!("in {holder}"));
                }
                4 if thing == "hat" => self.write("is", "worn"),
                4 if thing == "key" => self.write("starts", "carried"),
                _ => self.write_one_of("starts", self.places),
            }
        }
        self.write("person", "cat");
        self.write_one_of("starts", self.places);
    }

    fn write_effect(&mut self) {
        let (thing, fact) = (self.thing(), self.fact());
        match self.dice.below(24) {
            0..7 if self.has_number => match self.dice.below(5) {
                0 | 1 => self.write("subtract", "1 from fuel"),
                2 => self.write("set", "fuel to 2"),
                // A number that both rises and falls has a thousand values.
                _ if self.lines.iter().any(|it| it.starts_with("subtract")) => {
                    self.write("set", "fuel to 4")
                }
                _ => self.write("add", "1 to fuel"),
            },
            7 if !self.holders.is_empty() => {
                let stowing = self.stowing();
                self.write("put", stowing);
            }
            8 | 9 => self.write("lose", "Alas."),
            10 | 11 => self.write("forget", fact),
            12 | 13 => self.write_one_of("move", self.places),
            14 => self.write("remove", thing),
            15 | 16 => self.write("get", thing),
            17 if self.dice.chance(50) => self.write_one_of("put", &[thing, "cat"]),
            17 => self.write("hurt", "1"),
            _ => self.write("remember", fact),
        }
    }

    fn write_body(&mut self, most_tests: u32, most_effects: u32) {
        for _ in 0..self.dice.below(most_tests + 1) {
            let test = self.test();
            self.write("if", test);
        }
        self.write("say", "So.");
        for _ in 0..self.dice.below(most_effects + 1) {
            self.write_effect();
        }
    }

    /// What some rule must do.
    fn jobs(&mut self) -> Vec<(&'static str, &'static str)> {
        let mut jobs = Vec::from_iter(FACTS.map(|it| ("remember", it)));
        jobs.extend((0..self.dice.below(3)).map(|_| ("say", "Well.")));
        jobs.insert(self.dice.index(jobs.len() + 1), ("win", "Hooray."));
        jobs
    }

    fn write_rules(&mut self) {
        for (word, value) in self.jobs() {
            let thing = self.thing();
            let (heading, words) = match self.dice.below(16) {
                0 | 1 if !self.switches.is_empty() => {
                    ("when", self.pick(&self.switches.clone()).to_owned())
                }
                2 if !self.holders.is_empty() => ("when", format!("put {}", self.stowing())),
                3 if self.dice.chance(40) => {
                    ("when", format!("{} {thing}", self.pick(&["take", "drop"])))
                }
                4 | 5 => ("choice", self.pick(&["Purr", "Hiss"]).to_owned()),
                6 if self.fittings < 45 => {
                    ("event", format!("arriving in {}", self.pick(self.places)))
                }
                7..10 => ("when", format!("give {thing} to cat")),
                10..13 => ("when", format!("rub {thing}")),
                _ => (
                    "when",
                    self.pick(&["sing", "jump", "push cat", "talk to cat"])
                        .to_owned(),
                ),
            };
            self.write(heading, words);
            self.write_body(2, if word == "win" { 0 } else { 1 });
            self.write(word, value);
        }
    }

    fn write_event(&mut self) {
        let occasion = match self.dice.below(10) {
            0..3 => format!("arriving in {}", self.pick(self.places)),
            3..5 => format!("{} turns after {}", 1 + self.dice.below(4), self.fact()),
            5 => self
                .pick(&["6 turns after the start", "every 3 turns"])
                .to_owned(),
            _ => "every turn".to_owned(),
        };
        self.write("event", occasion);
        self.write_body(2, 1);
        self.write_effect();
    }

    fn write_fuse(&mut self) {
        let (thing, fact) = (self.thing(), self.fact());
        self.write("when", format!("polish {thing}"));
        self.write_one_of("set", &["fuel to 4", "fuel to 7"]);
        match self.dice.index(4) {
            0 => self.write("remove", thing),
            1 => self.write("remember", format!("{fact}\nif: not {fact}")),
            2 => self.write("remove", format!("{thing}\nadd: 1 to fuel")),
            _ => self.write("remember", fact),
        }
        self.write("when", "whistle");
        match self.dice.index(4) {
            0 => self.write("add", "1 to fuel\nif: fuel under 4"),
            1 => self.write("say", "Toot."),
            _ => self.write_one_of("subtract", &["1 from fuel", "3 from fuel"]),
        }
        self.write("event", "every turn");
        self.write_one_of("subtract", &["1 from fuel", "2 from fuel"]);
        self.write("event", "every turn");
        self.write_one_of("if", &["fuel is 0", "fuel is 1", "fuel under 2"]);
        self.write("lose", "Boom.");
    }

    fn write_pages(&mut self) {
        for thing in self.things.clone() {
            self.write("thing", format!("{thing}\nstarts: nowhere"));
        }
        let mut jobs = self.jobs();
        for (index, place) in self.places.iter().enumerate() {
            self.write("place", place);
            let is_last = index + 1 == self.places.len();
            for nth in 0..if is_last {
                jobs.len().max(1)
            } else {
                1 + self.dice.index(3)
            } {
                if index == 0 && nth == 0 && self.dice.chance(15) {
                    self.write("person", "owl");
                }
                let heading = if self.dice.chance(15) {
                    "answer"
                } else {
                    "choice"
                };
                let words = self.pick(&["Hop", "Skip", "Crawl", "Dive", "Knock"]);
                match self.dice.below(10) {
                    0..5 if !is_last => {
                        self.write(heading, format!("{words} -> {}", self.places[index + 1]))
                    }
                    5 | 6 => {
                        let to = self.pick(self.places);
                        self.write(heading, format!("{words} -> {to}"));
                    }
                    _ => self.write(heading, words),
                }
                self.write_body(1, 1);
                if let Some((word, value)) = jobs.pop_if(|_| is_last || self.dice.chance(30)) {
                    self.write(word, value);
                }
            }
        }
        self.write("person", "cat");
    }
}
