//! Seeded stories such as pupils write: locked doors and their keys, errands, a one-way drop, a
//! teleport and red herrings. Some have a dark place, a shop, a foe, a backpack limit or a scattering.

use std::ops::RangeInclusive;

use base::dice::{Dice, SeededDice, Stream};

const WAYS: [&str; 4] = ["north", "east", "south", "west"];

pub struct Size {
    pub rooms: RangeInclusive<u8>,
    pub things: RangeInclusive<u8>,
}

pub const PUPILS: Size = Size {
    rooms: 10..=30,
    things: 6..=20,
};

pub fn realistic_story(seed: u64, size: &Size) -> String {
    let mut dice = SeededDice::new(seed, Stream::ArenaNames);
    let [rooms, things] = [&size.rooms, &size.things]
        .map(|range| usize::from(dice.between(*range.start(), *range.end())));
    let mut author = Author {
        dice,
        rooms: vec![Room::default()],
        things_left: things,
        names: 0,
        rules: String::new(),
    };
    author.write(rooms);
    let rooms = author.rooms.iter().enumerate();
    let rooms = rooms.map(|(number, room)| format!("place: Room{number}\n{}", room.lines));
    rooms.collect::<String>() + &author.rules
}

#[derive(Default)]
struct Room {
    lines: String,
    has_exit: [bool; 4],
}

struct Author {
    dice: SeededDice,
    /// Whatever opens a room is put in an earlier one, so most stories can be won.
    rooms: Vec<Room>,
    things_left: usize,
    names: usize,
    rules: String,
}

impl Author {
    fn write(&mut self, rooms: usize) {
        if self.dice.chance(10) {
            let size = self.dice.between(2, 6);
            self.rules += &format!("story: Tale\nbackpack: {size}\n");
        }
        let herrings = self.dice.index(1 + self.things_left / 2);
        let treasures = 1 + self.dice.index(4.min(self.things_left - herrings));
        self.things_left -= herrings + treasures;
        let below = 1 + self.dice.index(rooms / 4);
        self.grow(0, rooms - below);
        let is_last_act = self.drop_and_teleport(below);

        self.things_left += herrings + treasures;
        for _ in 0..herrings {
            let (name, room) = (self.name("junk"), self.any_room(0));
            self.lay(&name, room);
        }
        let end = if is_last_act {
            rooms - 1
        } else {
            self.any_room(0)
        };
        self.rooms[end].lines += "scenery: altar\n";
        let first_room = if is_last_act && self.dice.chance(60) {
            rooms - below
        } else {
            0
        };
        let mut done = Vec::new();
        for _ in 0..treasures {
            let gem = self.obtainable("gem", first_room);
            done.push(format!("{gem} set"));
            self.rules +=
                &format!("when: use {gem} on altar\nremove: {gem}\nremember: {gem} set\n");
        }
        self.rules += &format!(
            "when: touch altar\nif: {}\nwin: Hooray.\n",
            done.join(" and ")
        );
    }

    fn name(&mut self, kind: &str) -> String {
        self.names += 1;
        format!("{kind}{}", self.names)
    }

    fn any_room(&mut self, first: usize) -> usize {
        first + self.dice.index(self.rooms.len() - first)
    }

    fn lay(&mut self, thing: &str, room: usize) {
        self.things_left = self.things_left.saturating_sub(1);
        self.rooms[room].lines += &format!("thing: {thing}\n");
    }

    /// A new thing that can be had in the rooms so far, from `first` on.
    fn obtainable(&mut self, kind: &str, first: usize) -> String {
        let (thing, room) = (self.name(kind), self.any_room(first));
        self.lay(&thing, room);
        let (roll, owner) = (self.dice.below(100), self.name("owner"));
        let reward = format!("starts: nowhere\nperson: {owner}\n");
        let story = &self.rules;
        let (lines, rules) = match roll {
            0..30 if self.things_left > 4 => {
                self.rooms[room].lines += &reward;
                let gift = self.obtainable("gift", first);
                (
                    String::new(),
                    format!("when: give {gift} to {owner}\nremove: {gift}\nget: {thing}\n"),
                )
            }
            30..33 if !story.contains("money:") => {
                let purse = self.any_room(first);
                (
                    format!("{reward}sells: {thing} for 1\n"),
                    format!("money: coin\nstarts: Room{purse}\n"),
                )
            }
            33..36 if !story.contains("falls") => (
                format!("{reward}health: 2\n"),
                format!("when: {owner} falls\nget: {thing}\n"),
            ),
            36..39 if self.rooms.len() - first > 2 => {
                let among = (first..self.rooms.len())
                    .take(6)
                    .map(|it| format!("Room{it}"));
                let among = Vec::from_iter(among).join(", ");
                (String::new(), format!("scatter: {thing}\namong: {among}\n"))
            }
            39..41 => (
                String::new(),
                format!("when: eat {thing}\nremove: {thing}\n"),
            ),
            _ => Default::default(),
        };
        self.rooms[room].lines += &lines;
        self.rules += &rules;
        thing
    }

    /// Adds rooms to those from `first` on, until there are `count` in all.
    fn grow(&mut self, first: usize, count: usize) {
        while self.rooms.len() < count {
            let (from, way) = (self.any_room(first), self.dice.index(4));
            if self.rooms[from].has_exit[way] {
                continue;
            }
            let is_locked = self.things_left > 0 && self.dice.chance(35);
            let (lock, dark) = match is_locked {
                true => self.lock(first, from),
                false => Default::default(),
            };
            let new = self.rooms.len();
            self.rooms.push(Room::default());
            self.rooms[new].lines += &dark;
            self.join(from, way, new, &lock);
            let (other, way) = (self.any_room(first), self.dice.index(4));
            let is_free =
                !self.rooms[new].has_exit[way] && !self.rooms[other].has_exit[(way + 2) % 4];
            if is_free && !is_locked && other != new && self.dice.chance(15) {
                self.join(new, way, other, "");
            }
        }
    }

    /// A condition for an exit from `room`, or else a darkness for the room beyond.
    fn lock(&mut self, first: usize, room: usize) -> (String, String) {
        let key = self.obtainable("key", first);
        match self.dice.below(20) {
            0..11 => (format!(" if carrying {key}"), String::new()),
            11..13 => (String::new(), format!("dark: not carrying {key}\n")),
            roll => {
                let door = self.name("door");
                self.rooms[room].lines += &format!("scenery: {door}\n");
                let used_up = if roll < 17 {
                    format!("remove: {key}\n")
                } else {
                    String::new()
                };
                self.rules +=
                    &format!("when: use {key} on {door}\n{used_up}remember: {door} open\n");
                (format!(" if {door} open"), String::new())
            }
        }
    }

    fn join(&mut self, from: usize, way: usize, to: usize, lock: &str) {
        self.rooms[from].has_exit[way] = true;
        self.rooms[to].has_exit[(way + 2) % 4] = true;
        self.rooms[from].lines += &format!("{}: Room{to}{lock}\n", WAYS[way]);
    }

    /// Adds `count` rooms under a one-way drop, and says whether there is no way back from them.
    fn drop_and_teleport(&mut self, count: usize) -> bool {
        let (top, pit) = (self.any_room(0), self.rooms.len());
        // Half of the authors have learnt to keep the drop and the teleport clear of locked doors.
        let is_careful = self.dice.chance(50);
        let (top, home) = if is_careful {
            (0, 0)
        } else {
            (top, self.any_room(0))
        };
        self.rooms[top].lines += &format!("down: Room{pit} (one way)\n");
        self.rooms.push(Room::default());
        self.grow(pit, pit + count);
        let (portal, lever) = (self.any_room(pit), self.any_room(pit));
        let (kind, portal) = (self.dice.below(10), if is_careful { pit } else { portal });
        self.rules += &match kind {
            0..4 => format!("when: touch portal\nmove: Room{home}\n"),
            4..7 => format!(
                "scenery: lever\nstarts: Room{lever}\nwhen: pull lever\nremember: portal lit\n\
                when: touch portal\nif: portal lit\nmove: Room{home}\n"
            ),
            7 => format!("when: say home\nmove: Room{home}\n"),
            _ => format!("when: say home\nif: in Room{top}\nmove: Room{home}\n"),
        };
        self.rooms[portal].lines += "scenery: portal\n";
        kind > 7
    }
}
