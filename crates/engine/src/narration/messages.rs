//! Fills in the blanks of the engine's messages, or lets the story word them.

use base::text::in_a_list;
use story::words::typed_form;
use story::{Message, Noun, Object, Text, Verb, World};

use super::Narrator;
use crate::transcript::{Line, Tone, escaped};
use crate::view::View;

impl Narrator<'_> {
    pub(super) fn message(
        &self,
        tone: Tone,
        message: Message,
        about: Option<Noun>,
        number: u8,
    ) -> Line {
        let mut line = match self.reworded(message, about) {
            Some(text) => {
                let words = text.words.replace("{number}", &number.to_string());
                self.text(
                    tone,
                    &Text {
                        words,
                        taps: text.taps.clone(),
                    },
                )
            }
            None => Line::new(tone, self.filled(message.text(), about, number)),
        };
        if message == Message::OfferSale {
            let price = self.message(tone, Message::Price, about, number);
            line.text = format!("{} {}", price.text, line.text);
        }
        line
    }

    /// The noun's own words for `message`, or else the place's or the story's.
    fn reworded(&self, message: Message, about: Option<Noun>) -> Option<&Text> {
        let world = self.view.world;
        let own = about
            .and_then(|noun| world.entry(noun))
            .map(|entry| &entry.voice);
        let mut voices = own
            .into_iter()
            .chain([&world[self.view.place].voice, &world.voice]);
        self.view
            .choose(voices.find_map(|voice| voice.message(message))?)
    }

    fn filled(&self, template: &str, about: Option<Noun>, number: u8) -> String {
        let mut text = String::new();
        let mut rest = template;
        while let Some((before, blank, after)) = next_blank(rest) {
            text += before;
            text += &match (blank, about) {
                ("number", _) => number.to_string(),
                ("most", _) => self.full_health(about).to_string(),
                (_, Some(noun)) => fill(blank, noun, self.view).unwrap_or_default(),
                (_, None) => String::new(),
            };
            rest = after;
        }
        text += rest;
        if let Some(first) = text.get_mut(..1).filter(|_| template.starts_with('{')) {
            first.make_ascii_uppercase();
        }
        text
    }

    /// That of a foe, or else the player's.
    fn full_health(&self, about: Option<Noun>) -> u8 {
        let world = self.view.world;
        let foe = about.and_then(|noun| world.entry(noun)?.foe);
        foe.map(|foe| foe.health).or(world.health).unwrap_or(0)
    }
}

fn next_blank(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let (blank, after) = rest.split_once('}')?;
    Some((before, blank, after))
}

fn fill(blank: &str, noun: Noun, view: View) -> Option<String> {
    let (world, name) = (view.world, view.world.written(noun));
    let ware = world.sold_by(noun);
    let weapon = || world.entry(noun)?.foe?.weapon;
    Some(match (blank, world.proper_name(noun)) {
        ("it", _) => name.to_owned(),
        ("the", _) => escaped(&world.the(noun)),
        // The same, to be tapped.
        ("tap", Some(_)) => tappable_label(noun.object()?, world),
        ("tap", None) => format!("the [{}]", name.trim_start_matches("some ")),
        ("in", _) => world.holds_things(noun)?.to_owned(),
        ("where", _) => {
            let holder = world.noun(
                view.holders_of(noun.object()?)
                    .find(|it| view.is_here(*it))?,
            );
            format!(
                "{} {}",
                world.holds_things(holder)?,
                escaped(&world.the(holder))
            )
        }
        ("contents", _) => {
            let labels = view
                .contents(noun.object()?)
                .map(|it| tappable_label(it, world));
            in_a_list(&Vec::from_iter(labels), "and")
        }
        ("label", _) => tappable_label(noun.object()?, world),
        ("weapon", _) => world[weapon()?].name.clone(),
        ("a weapon", _) => escaped(&world[weapon()?].label),
        ("a ware", _) => escaped(&world[ware?.thing].label),
        ("price", _) => amount(world.money?, ware?.price.into(), world),
        ("blow", _) => blow(noun, world),
        _ => return None,
    })
}

/// Its label, with the last words that name it marked: "a loaf of [bread]".
fn tappable_label(object: Object, world: &World) -> String {
    let entry = &world[object];
    let starts = entry.label.match_indices(' ').map(|(space, _)| space + 1);
    let mut parts = [0]
        .into_iter()
        .chain(starts)
        .map(|start| entry.label.split_at(start));
    let is_name = |name: &str| escaped(name) == name && entry.words.contains(&typed_form(name));
    match parts.rfind(|(_, name)| is_name(name)) {
        Some((before, name)) => format!("{}[{name}]", escaped(before)),
        None => format!("{} ([{}])", escaped(&entry.label), entry.name),
    }
}

/// "1 coin", "2 loaves of bread"
pub fn amount(object: Object, count: usize, world: &World) -> String {
    match count {
        1 => format!("1 {}", world[object].name),
        _ => format!("{count} {}", escaped(&world[object].plural)),
    }
}

/// The command that strikes `foe`.
pub fn blow(foe: Noun, world: &World) -> String {
    let weapon = world.entry(foe).and_then(|entry| entry.foe?.weapon);
    let command = weapon.map_or(Verb::Attack.on(foe), |it| Verb::Use.on(Noun::Thing(it)));
    command.text(world)
}
