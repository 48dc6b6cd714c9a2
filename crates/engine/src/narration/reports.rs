//! Lists and summaries: inventory, score, exits, map, help and the ending.

use base::order::Order;
use base::text::in_a_list;
use story::verbs::HelpLine;
use story::{Command, Deed, Direction, Message, Noun, Object, Place, Role, Verb, Word};

use super::Narrator;
use super::messages::{amount, blow};
use crate::event::Report;
use crate::transcript::{Line, Tone, escaped};

/// The map in words shows the places this many rows and columns round the player.
const MAP_REACH: i32 = 3;

pub fn points(count: u32) -> String {
    format!("{count} point{}", if count == 1 { "" } else { "s" })
}

impl Narrator<'_> {
    pub(super) fn report(&self, report: Report) -> Vec<Line> {
        match report {
            Report::Inventory => self.inventory(),
            Report::Score => self.score(),
            Report::Exits => self.exits(),
            Report::Map if self.view.world.is_gamebook => self.pages(),
            Report::Map => self.map(),
            Report::Help => self.help(),
            Report::About => self.blurb(),
        }
    }

    /// A story that names its author opens with that and its title.
    pub(super) fn credit(&self) -> Vec<Line> {
        let world = self.view.world;
        let title = Line::new(Tone::Title, escaped(&world.title));
        let author = Line::new(Tone::Note, format!("by {}", escaped(&world.author)));
        Vec::from_iter(
            [title, author]
                .into_iter()
                .filter(|_| !world.author.is_empty()),
        )
    }

    pub(super) fn choices(&self) -> Vec<Line> {
        let line = |(number, choice): (usize, Command)| {
            Line::new(
                Tone::Choice,
                format!("{number}. {}", choice.verb_name(self.view.world)),
            )
        };
        (1..).zip(self.view.choices()).map(line).collect()
    }

    /// The map of a gamebook, in words.
    fn pages(&self) -> Vec<Line> {
        let view = self.view;
        let title = |place: &Place| escaped(&view.world[*place].title);
        let pages = in_a_list(&Vec::from_iter(view.visited.iter().map(title)), "and");
        let text = format!(
            "You have read {pages}. You are now at {}.",
            title(&view.place)
        );
        vec![Line::new(Tone::Note, text)]
    }

    fn blurb(&self) -> Vec<Line> {
        let world = self.view.world;
        let title = escaped(&world.title);
        let by =
            if world.author.is_empty() { "" } else { " by " }.to_owned() + &escaped(&world.author);
        let text =
            format!("This is “{title}”, a text adventure{by}. `help` lists what you can type.");
        let intro = self.prose(Tone::Story, &world.intro);
        [Line::new(Tone::Note, text)]
            .into_iter()
            .chain(intro)
            .collect()
    }

    fn inventory(&self) -> Vec<Line> {
        let (view, world) = (self.view, self.view.world);
        let things = self.labels(view.backpack.clone());
        let backpack = match (view.backpack.len(), world.backpack) {
            (0, _) => Message::BackpackEmpty.text().to_owned(),
            (count, Some(size)) => format!("Your backpack ({count} of {size}) holds {things}."),
            (_, None) => format!("Your backpack holds {things}."),
        };
        let pouch = world.money.map(|money| match view.coins {
            0 => format!("Your pouch holds no {}.", escaped(&world[money].plural)),
            coins => format!("Your pouch holds {}.", amount(money, coins.into(), world)),
        });
        let texts = [backpack].into_iter().chain(pouch);
        let bags = view
            .backpack
            .iter()
            .filter(|it| view.is_open(**it) && view.contents(**it).next().is_some());
        let lines = texts.map(|text| Line::new(Tone::Story, text));
        lines
            .chain(bags.map(|it| self.contents(Noun::Thing(*it))))
            .collect()
    }

    /// "a key, a fish and 2 apples"
    fn labels(&self, mut things: Vec<Object>) -> String {
        let world = self.view.world;
        things.order();
        let label = |alike: &[Object]| match alike.len() {
            1 => escaped(&world[alike[0]].label) + self.aside(alike[0]),
            count => amount(alike[0], count, world),
        };
        let labels: Vec<String> = things.chunk_by(Object::eq).map(label).collect();
        in_a_list(&labels, "and")
    }

    fn score(&self) -> Vec<Line> {
        let deeds = &self.view.world.deeds;
        if deeds.is_empty() {
            let text = self.counted_score();
            let text = text.unwrap_or_else(|| "This story keeps no score.".to_owned());
            return vec![Line::new(Tone::Note, text)];
        }
        let done = deeds.iter().filter(|deed| self.view.has_done(deed));
        let line = |deed: &Deed| {
            Line::new(
                Tone::Note,
                format!("{}: {}", escaped(&deed.title), points(deed.points)),
            )
        };
        [self.standing()]
            .into_iter()
            .chain(done.map(line))
            .collect()
    }

    /// Where a story keeps its score in a number, and not by deeds.
    fn counted_score(&self) -> Option<String> {
        let number = ["score", "points"].map(|it| self.view.world.number_called(it));
        let score = self.view.numbers[number.into_iter().flatten().next()?.index()];
        Some(format!("Your score is {score}.{}", self.rank(score.into())))
    }

    fn standing(&self) -> Line {
        let (score, full) = (self.view.score(), self.view.world.full_score());
        let text = format!("Your score is {score} of {full}.{}", self.rank(score));
        Line::new(Tone::Story, text)
    }

    fn rank(&self, score: u32) -> String {
        let rank = self.view.world.rank(score);
        rank.map_or(String::new(), |it| {
            format!(" Your rank is {}.", escaped(it))
        })
    }

    fn exits(&self) -> Vec<Line> {
        let view = self.view;
        let exit = |(direction, place): (Direction, Place)| {
            let title = match view.has_visited(place) {
                true => escaped(&view.world[place].title),
                false => "not explored yet".to_owned(),
            };
            Line::new(Tone::Story, format!("`{}`: {title}", direction.name()))
        };
        let mut lines: Vec<Line> = view.exits(view.place).map(exit).collect();
        let locked = |(way, _): (Direction, Place)| {
            Line::new(Tone::Story, format!("`{}`: locked", way.name()))
        };
        lines.extend(view.locked_exits(view.place).map(locked));
        if lines.is_empty() {
            lines.push(self.message(Tone::Story, Message::NoExits, None, 0));
        }
        lines
    }

    fn map(&self) -> Vec<Line> {
        let (view, world) = (self.view, self.view.world);
        let here = escaped(&world[view.place].title);
        let key = match world.has_levels() {
            true => format!("North is at the top, and this is one level. You are at *, {here}."),
            false => format!("North is up. You are at *, {here}."),
        };
        let mut lines = vec![
            Line::new(Tone::Grid, self.grid()),
            Line::new(Tone::Note, key),
        ];
        for &place in &view.visited {
            let things: Vec<Object> = view.things_at(place).collect();
            if !things.is_empty() {
                let (name, things) = (world.the(place.into()), self.labels(things));
                lines.push(Line::new(Tone::Note, format!("Lying at {name}: {things}.")));
            }
        }
        lines
    }

    /// The places round the player on this level, in columns.
    fn grid(&self) -> String {
        const SIDE: usize = 2 * MAP_REACH as usize + 1;
        let (view, world) = (self.view, self.view.world);
        let centre = world[view.place].cell;
        let mut grid: [[String; SIDE]; SIDE] = Default::default();
        for place in view.charted() {
            let cell = world[place].cell;
            let index = |offset: i32| {
                usize::try_from(offset + MAP_REACH)
                    .ok()
                    .filter(|it| *it < SIDE)
            };
            let square = index(cell.row - centre.row).zip(index(cell.column - centre.column));
            if let Some((row, column)) = square.filter(|_| cell.level == centre.level) {
                grid[row][column] = match world.written(place.into()) {
                    name if place == view.place => format!("*{name}"),
                    name if view.has_visited(place) => name.to_owned(),
                    _ => "?".to_owned(),
                };
            }
        }
        let mut rows = vec![String::new(); SIDE];
        for column in 0..SIDE {
            let widest = grid.iter().map(|row| row[column].chars().count()).max();
            let width = widest
                .filter(|widest| *widest > 0)
                .map_or(0, |widest| widest + 2);
            for (row, labels) in rows.iter_mut().zip(&grid) {
                *row += &format!("{:width$}", labels[column]);
            }
        }
        let rows: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
        rows.join("\n").trim_matches('\n').to_owned()
    }

    fn help(&self) -> Vec<Line> {
        let line = |&heading: &HelpLine| {
            let listed = Verb::ALL.iter().filter_map(|&verb| {
                let (line, example) = verb.entry().help?;
                (line == heading).then(|| self.example(verb, example))?
            });
            let examples = listed.collect::<Vec<_>>().join(", ");
            let text = format!("{}: {examples}", heading.entry());
            (!examples.is_empty()).then(|| Line::new(Tone::Note, text))
        };
        let (world, note) = (self.view.world, |text: &str| Line::new(Tone::Note, text));
        let is_useful = |it: &&HelpLine| !world.is_gamebook || **it == HelpLine::Game;
        let choosing = (!world.choices.is_empty())
            .then(|| note("Choose: tap a choice, or type its number or its words"));
        let is_answer = |word: Word| {
            world[word].role == Role::WrongAnswer || world[word].name.starts_with("answer ")
        };
        let answering = world
            .words()
            .any(is_answer)
            .then(|| note("Answer: just type the word or the code"));
        let lines = HelpLine::ALL.iter().filter(is_useful).filter_map(line);
        choosing.into_iter().chain(answering).chain(lines).collect()
    }

    /// How `help` shows `verb`, unless this story has no use for it.
    fn example(&self, verb: Verb, plain: &str) -> Option<String> {
        let world = self.view.world;
        let foe = world.foes.first().map(|foe| Noun::Fixture(*foe));
        let is_useful = match verb {
            Verb::Go => {
                let others = Direction::ALL[4..]
                    .iter()
                    .filter(|way| world.has_way(**way));
                return Some(others.fold(plain.to_owned(), |text, way| {
                    format!("{text}, `{}`", way.name())
                }));
            }
            // A foe that the intro does not name is still a secret.
            Verb::Attack if world.entry(foe?)?.is_in_intro => {
                let mut ways = vec![Verb::Attack.on(foe?).text(world), blow(foe?, world)];
                ways.dedup();
                return Some(format!("`{}`", ways.join("`, `")));
            }
            Verb::Flee => foe.is_some(),
            Verb::Buy => !world.wares.is_empty(),
            Verb::Health | Verb::Eat | Verb::Drink => world.health.is_some(),
            Verb::Listen | Verb::Smell => world.has_senses,
            Verb::Score => !world.deeds.is_empty(),
            _ => true,
        };
        is_useful.then(|| plain.to_owned())
    }

    /// The ending tells of the deeds done, and teases those missed.
    pub(super) fn epilogue(&self) -> Vec<Line> {
        let view = self.view;
        let (done, missed): (Vec<&Deed>, Vec<&Deed>) = view
            .world
            .deeds
            .iter()
            .partition(|deed| view.has_done(deed));
        if done.is_empty() && missed.is_empty() {
            let score = self
                .counted_score()
                .filter(|_| !view.world.ranks.is_empty());
            return Vec::from_iter(score.map(|it| Line::new(Tone::Story, it)));
        }
        let told: Vec<String> = done
            .iter()
            .filter_map(|deed| view.words(&deed.text))
            .collect();
        let teased: Vec<String> = missed
            .iter()
            .filter_map(|deed| view.words(&deed.missed))
            .collect();

        let paragraph =
            |sentences: &[String]| Line::new(Tone::Story, escaped(&sentences.join(" ")));
        let mut lines: Vec<Line> = told.chunks(2).map(paragraph).collect();
        lines.push(self.standing());
        if !teased.is_empty() {
            lines.push(Line::new(
                Tone::Note,
                format!("And yet... {}", escaped(&teased.join(" "))),
            ));
        }
        lines
    }
}
