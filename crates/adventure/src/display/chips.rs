//! The suggested commands, grouped for their buttons.

use story::{Command, Noun, Verb, World};

/// A suggested line.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Chip {
    pub line: String,
    /// The part of the line that its group's stem does not say.
    pub label: String,
    pub is_primary: bool,
}

/// Commands that differ in one noun share their other words: "ask about: dragon, song, bell".
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ChipGroup {
    pub stem: Option<String>,
    pub chips: Vec<Chip>,
}

pub fn group(commands: &[Command], world: &World) -> Vec<ChipGroup> {
    let alike = |a: &Command, b: &Command| {
        (a.verb, a.word) == (b.verb, b.word) && a.target.is_some() && b.target.is_some()
    };
    let runs = commands.chunk_by(alike);
    runs.map(|run| ChipGroup::of(run, world)).collect()
}

impl ChipGroup {
    fn of(commands: &[Command], world: &World) -> Self {
        let first = commands[0];
        let (verb, joiner) = (first.verb_name(world), first.joiner(world));
        let (stem, differing): (_, fn(&Command) -> Option<Noun>) = match (commands, first.target) {
            ([_, second, ..], Some(target)) if second.target == Some(target) => (
                Some(format!("{verb} {joiner} {}:", world.written(target))),
                |it| it.object,
            ),
            ([_, _, ..], _) => (Some(format!("{verb} {joiner}:")), |it| it.target),
            _ => (None, |_| None),
        };
        let chip = |command: &Command| Chip {
            line: command.text(world),
            label: differing(command)
                .map_or(command.text(world), |noun| world.written(noun).to_owned()),
            is_primary: command.verb == Verb::Yes,
        };
        let chips = commands.iter().map(chip).collect();
        Self { stem, chips }
    }
}
