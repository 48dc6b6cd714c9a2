//! Small seeded stories, made of everything that could trip a solver up.

use base::dice::{Dice, Percent, SeededDice, Stream};

const PLACES: [&str; 6] = ["Hall", "Yard", "Cave", "Loft", "Shed", "Dell"];
const THINGS: [&str; 3] = ["key", "rope", "bun"];
const FACTS: [&str; 3] = ["gate open", "dog fed", "fire lit"];

/// Which statements a story may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Exits, things, rules and a backpack.
    Core,
    /// Darkness, money, shops, health, fights scattering and `means:` too.
    Whole,
    /// More places, most of them behind a key or a one-way exit, and fewer rules.
    Keys,
}

impl Format {
    /// How often it has something that is in `percent` of 100 stories in the whole format.
    fn extras(self, percent: Percent) -> Percent {
        match self {
            Format::Core => 0,
            Format::Whole => percent,
            Format::Keys => percent / 3,
        }
    }
}

pub fn random_story(seed: u64, format: Format) -> String {
    let mut dice = SeededDice::new(seed, Stream::ArenaNames);
    let mut has = |percent| dice.chance(format.extras(percent));
    let (has_money, has_foe, has_food) = (has(35), has(40), has(35));
    let mut author = Author {
        places: &PLACES[..if format == Format::Keys { 4 } else { 2 } + dice.index(3)],
        things: &THINGS[..1 + dice.index(3)],
        facts: &FACTS[..1 + dice.index(3)],
        spite: [5, 15, 35][dice.index(3)],
        lines: Vec::new(),
        dice,
        format,
        has_money,
        has_foe,
        has_food,
    };
    author.write_places();
    author.write_things();
    author.write_extras();
    author.write_rules();
    author.lines.join("\n")
}

struct Author {
    dice: SeededDice,
    format: Format,
    places: &'static [&'static str],
    things: &'static [&'static str],
    facts: &'static [&'static str],
    /// How often it chooses something that may close a way off.
    spite: Percent,
    has_money: bool,
    has_foe: bool,
    has_food: bool,
    lines: Vec<String>,
}

impl Author {
    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options[self.dice.index(options.len())]
    }

    fn is_spiteful(&mut self) -> bool {
        self.dice.chance(self.spite)
    }

    fn uses_extra(&mut self, percent: Percent) -> bool {
        self.dice.chance(self.format.extras(percent))
    }

    fn write(&mut self, word: &str, value: impl AsRef<str>) {
        self.lines.push(format!("{word}: {}", value.as_ref()));
    }

    fn write_one_of(&mut self, word: &str, options: &[&'static str]) {
        let value = self.pick(options);
        self.write(word, value);
    }

    fn test(&mut self) -> String {
        let not = if self.is_spiteful() { "not " } else { "" };
        match self.dice.below(20) {
            0 if self.has_money => format!("{not}carrying coin"),
            1 if self.has_foe => format!("{not}fighting troll"),
            2 if self.uses_extra(40) => format!("{not}seen everywhere"),
            0..6 => format!("{not}carrying {}", self.pick(self.things)),
            6..9 => format!("{not}in {}", self.pick(self.places)),
            _ => format!("{not}{}", self.pick(self.facts)),
        }
    }

    fn write_exit(&mut self, way: &str, to: &str, is_one_way: bool) {
        let remark = if is_one_way { " (one way)" } else { "" };
        let condition = match self.dice.below(100) {
            0..40 if self.format == Format::Keys => {
                format!(" if carrying {}", self.pick(self.things))
            }
            75.. => format!(" if {}", self.test()),
            _ => String::new(),
        };
        self.write(way, format!("{to}{remark}{condition}"));
    }

    fn write_places(&mut self) {
        if self.dice.chance(20) {
            self.write_one_of("backpack", &["1", "2"]);
        }
        for (index, place) in self.places.iter().enumerate() {
            self.write("place", place);
            if self.format == Format::Keys && index > 0 {
                // Each branch of the map runs its own way, so that no two exits clash.
                let way = ["north", "east"][index % 2];
                let to = self.places[index.saturating_sub(2)];
                self.write_exit(way, to, false);
            } else if let Some(next) = self
                .places
                .get(index + 1)
                .filter(|_| self.format != Format::Keys)
            {
                let is_one_way = self.is_spiteful();
                self.write_exit("east", next, is_one_way);
            }
            if self.dice.chance(25) {
                let to = self.pick(self.places);
                self.write_exit("down", to, true);
            }
            if self.uses_extra(12) {
                let condition = format!("not {}", self.test()).replace("not not ", "");
                self.write("dark", condition);
            }
        }
    }

    fn write_things(&mut self) {
        let scattered = &self.things[..if self.uses_extra(25) {
            1 + self.dice.index(self.things.len().min(2))
        } else {
            0
        }];
        if !scattered.is_empty() {
            let among = &self.places[self.dice.index(self.places.len() - 1)..];
            self.write("scatter", scattered.join(", "));
            self.write("among", among.join(", "));
        }
        if self.uses_extra(12) {
            self.write("begin", self.places[..2].join(", "));
        }
        for (index, thing) in self.things.iter().enumerate() {
            self.write("thing", thing);
            match self.dice.below(10) {
                _ if index < scattered.len() => {}
                0 if index == 0 => self.write("starts", "carried"),
                1 => self.write("starts", "nowhere"),
                2 if self.uses_extra(50) => self.write("starts", "Hall (out of reach)"),
                _ => self.write_one_of("starts", self.places),
            }
            if self.uses_extra(10) {
                self.write("is", "collected");
            }
        }
        if self.has_food {
            self.write("food", "1");
        }
        self.write("person", "cat");
        self.write_one_of("starts", self.places);
    }

    fn write_extras(&mut self) {
        if self.has_money {
            let ware = self.pick(self.things);
            self.write("sells", format!("{ware} for 1"));
            if self.dice.chance(30) {
                self.write("free", "sample given");
            }
            self.write("money", "coin");
            self.write_one_of("starts", self.places);
        }
        if self.has_foe {
            self.write("person", "troll");
            self.write_one_of("starts", self.places);
            self.write_one_of("health", &["1", "2"]);
            self.write_one_of("strikes", &["0", "50", "50", "100"]);
            if self.dice.chance(50) {
                self.write_one_of("weapon", self.things);
            }
            let event = self.pick(&["troll falls", "troll falls", "troll wakes"]);
            self.write_rule(event.to_owned());
            if self.dice.chance(30) {
                self.write("win", "Hooray.");
            }
        }
    }

    /// Few enough that rules often shadow each other.
    fn command(&mut self) -> String {
        let (thing, other) = (self.pick(self.things), self.pick(self.things));
        match self.dice.below(24) {
            0 => format!("take {thing}"),
            1 if self.is_spiteful() => format!("drop {thing}"),
            2 => self.pick(&["east", "west"]).to_owned(),
            3 if self.has_foe => self.pick(&["flee", "attack troll"]).to_owned(),
            4 if self.has_money => "give coin to cat".to_owned(),
            5..8 if thing != other => format!("use {thing} on {other}"),
            roll if roll < 13 => format!("give {thing} to cat"),
            13..17 => format!("rub {thing}"),
            17.. => self.pick(&["sing", "jump", "push cat"]).to_owned(),
            _ => format!("give {thing} to cat"),
        }
    }

    fn write_rule(&mut self, command: String) {
        self.write("when", command);
        for _ in 0..self.dice.below(3) {
            let test = self.test();
            self.write("if", test);
        }
        self.write("say", "So.");
        for _ in 0..self.dice.below(3) {
            self.write_effect();
        }
    }

    fn write_effect(&mut self) {
        if self.uses_extra(25) {
            let (thing, place) = (self.pick(self.things), self.pick(self.places));
            match self.dice.below(8) {
                0 if self.has_foe => self.write("calm", "troll"),
                1 if self.has_foe => self.write("put", format!("troll in {place}")),
                2 if self.has_money => self.write("remove", "coin"),
                0..4 => self.write("hurt", "1"),
                4 => self.write("leave", thing),
                5 => self.write("put", format!("{thing} in {place}")),
                _ => self.write_one_of("put", &[thing, "cat"]),
            }
        } else if self.is_spiteful() || self.dice.chance(15) {
            match self.dice.below(11) {
                0 => self.write("lose", "Alas."),
                8.. => self.write_one_of("forget", self.facts),
                1..4 => self.write_one_of("move", self.places),
                _ => self.write_one_of("remove", self.things),
            }
        } else if self.dice.chance(40) {
            self.write_one_of("get", self.things);
        } else {
            self.write_one_of("remember", self.facts);
        }
    }

    fn write_rules(&mut self) {
        let mut jobs: Vec<(&str, &str)> = self.facts.iter().map(|it| ("remember", *it)).collect();
        jobs.extend((0..self.dice.below(3)).map(|_| ("say", "Well.")));
        jobs.extend((0..1 + self.dice.below(4) / 3).map(|_| ("win", "Hooray.")));
        let has_teleports = self.format == Format::Keys;
        for word in ["xyzzy", "plugh"].into_iter().filter(|_| has_teleports) {
            let (thing, place) = (self.pick(self.things), self.pick(self.places));
            match self.dice.below(8) {
                0 => self.write("when", format!("wave {thing}")),
                1 => self.write("when", word),
                2 | 3 => self.write("when", format!("{word}\nif: in {place}")),
                4 => {
                    let test = self.test();
                    self.write("when", format!("{word}\nif: in {place} and {test}"))
                }
                _ => continue,
            }
            self.write_one_of("move", self.places);
        }
        while !jobs.is_empty() {
            let (word, value) = jobs.remove(self.dice.index(jobs.len()));
            let command = self.command();
            if self.uses_extra(6) {
                let meant = self.command();
                self.write("when", &command);
                self.write("means", meant);
            }
            self.write_rule(command);
            self.write(word, value);
        }
    }
}
