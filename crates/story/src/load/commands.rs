//! The commands that begin rules.

use super::{Loader, quoted};
use crate::verbs::Takes;
use crate::words::{is_article, name_form, typed_form};
use crate::{Command, Direction, Noun, Object, Verb};

/// A shared name stands for each thing that has it, so a few lines could make millions of commands.
const MOST_COMMANDS: usize = 100_000;
const MOST_WORDS_IN_A_COMMAND: usize = 20;
/// The words that can stand between two nouns.
const JOINERS: &str = "to on with in into onto at about from for under over through behind \
    against inside around round across by near beside down";
/// The words that can be part of a verb, beside the joiners: "wake *up*".
const PARTICLES: &str = "up down out off away around back";

/// A command's words, cut into its parts.
#[derive(Clone, Copy)]
struct Parts<'a> {
    verb: &'a [&'a str],
    object: &'a [&'a str],
    joiner: Option<&'static str>,
    target: &'a [&'a str],
}

/// What one of a rule's commands stands for.
#[derive(Default)]
pub struct Wording {
    /// There are several if its nouns share their names with others.
    pub commands: Vec<Command>,
    /// For "unlock door with key": "unlock door", which will do as well while the key is carried.
    pub without_tool: Vec<Command>,
    /// For "type 3642 on keypad": the keypad, which must be here.
    pub listener: Option<Object>,
}

impl Wording {
    fn of(commands: Vec<Command>) -> Self {
        Wording {
            commands,
            ..Wording::default()
        }
    }
}

fn joiner(word: &str) -> Option<&'static str> {
    JOINERS.split(' ').find(|joiner| *joiner == word)
}

/// One word, or a phrase that the engine knows, and then any particles.
pub fn is_verb_phrase(words: &[&str]) -> bool {
    let is_particle =
        |word: &str| joiner(word).is_some() || PARTICLES.split(' ').any(|it| it == word);
    match words {
        [] | [_] => true,
        [stem @ .., last] if is_particle(last) => is_verb_phrase(stem),
        _ => Verb::called(&words.join(" ")).is_some(),
    }
}

/// Whether `words` that name nothing give a secret. "enter cavee" is more likely a slip.
fn is_answer(words: &[&str], written: &str) -> bool {
    let is_code = written.contains(|it: char| it.is_numeric() || "\"“".contains(it));
    match words {
        ["say" | "type" | "answer" | "whisper", _, ..] => true,
        ["enter" | "dial", _, ..] => is_code || words[1..] == ["anything", "else"],
        _ => false,
    }
}

/// Each way to cut up a command, those with the shortest verb first.
fn cuts<'a>(words: &'a [&'a str]) -> Vec<Parts<'a>> {
    let mut cuts = Vec::new();
    for length in (1..=words.len().min(4)).filter(|length| is_verb_phrase(&words[..*length])) {
        let (verb, rest) = words.split_at(length);
        let cut = |object, joiner, target| Parts {
            verb,
            object,
            joiner,
            target,
        };
        cuts.push(cut(rest, None, &[]));
        for index in 1..rest.len().saturating_sub(1) {
            if let found @ Some(_) = joiner(rest[index]) {
                cuts.push(cut(&rest[..index], found, &rest[index + 1..]));
            }
        }
    }
    cuts
}

impl Loader {
    /// "north", "go north" or "climb up"
    fn as_step(&self, words: &[&str]) -> Option<Command> {
        (0..words.len()).find_map(|at| {
            let direction = self.way_called(&words[at..].join(" "))?;
            let verb = Vec::from_iter(words[..at].iter().copied().filter(|it| !is_article(it)));
            let is_step = verb.is_empty()
                || matches!(Verb::called(&verb.join(" ")), Some(Verb::Go | Verb::Climb));
            is_step.then(|| Verb::Go.on(direction))
        })
    }

    pub(super) fn wording(&mut self, text: &str) -> Option<Wording> {
        self.has_room().then_some(())?;
        let typed = typed_form(text);
        let words: Vec<&str> = typed.split(' ').collect();
        if words[0].is_empty() || words.len() > MOST_WORDS_IN_A_COMMAND {
            return self.mistakes.fail(
                format!("{} is not a command that could be typed.", quoted(text)),
                "Write a verb and up to two names. If text follows it, begin that with “say:”.",
            );
        }
        if let Some(step) = self.as_step(&words) {
            return Some(Wording::of(vec![step]));
        }
        // "turn lamp on" is "turn on lamp".
        let reordered = match &words[..] {
            [verb, name @ .., last @ ("on" | "off" | "out" | "up")] => {
                [&[*verb, *last], name].concat()
            }
            _ => Vec::new(),
        };
        let is_said = words[0] == "say" && words.len() > 1;
        let loosely = || {
            self.whole_cut(&words, true)
                .or_else(|| self.whole_cut(&reordered, true))
        };
        let parts = match self
            .whole_cut(&words, false)
            .or_else(|| loosely().filter(|_| !is_said))
        {
            Some(parts) => parts,
            None if is_answer(&words, text) => return self.answer_wording(&words),
            None if text.starts_with(['"', '“', '”']) => {
                return Some(Wording::of(vec![self.idiom(&words)?]));
            }
            None => return self.uncut(&words),
        };
        let (objects, targets) = (self.nouns(parts.object), self.nouns(parts.target));
        self.use_up(objects.len() * targets.len())?;
        if let Some(commands) = self.built_in(parts, &objects, &targets) {
            return Some(Wording::of(commands));
        }
        if let Some(tool) = self.tool_named_last(parts, &objects, &targets) {
            let base = self.verb(&parts.verb.join(" "), None, true)?;
            let used_on = |object: &Noun| Verb::Use.between(tool, *object);
            let bare = |&object| Command { object, ..base };
            return Some(Wording {
                commands: objects.iter().flatten().map(used_on).collect(),
                without_tool: objects.iter().map(bare).collect(),
                listener: None,
            });
        }
        let base = self.verb(
            &parts.verb.join(" "),
            parts.joiner,
            !parts.object.is_empty(),
        )?;
        self.check_first_is_carried(base, &objects, parts)?;
        let pairs = objects.iter().flat_map(|&object| {
            let with_target = move |&target| Command {
                object,
                target,
                ..base
            };
            targets.iter().map(with_target)
        });
        Some(Wording::of(pairs.collect()))
    }

    /// The commands for a lid, a light, clothes or a container, if the words are any way to give them.
    fn built_in(
        &mut self,
        parts: Parts,
        objects: &[Option<Noun>],
        targets: &[Option<Noun>],
    ) -> Option<Vec<Command>> {
        let (verb, mut commands) = (parts.verb.join(" "), Vec::new());
        for (&object, &target) in objects
            .iter()
            .flat_map(|it| targets.iter().map(move |to| (it, to)))
        {
            commands.push(match (object?, target) {
                (object, None) => self.switching(&verb, object)?,
                (thing @ Noun::Thing(_), Some(to)) if self.is_stowing(&verb, parts.joiner, to) => {
                    Verb::Put.between(thing, to)
                }
                _ => return None,
            });
        }
        Some(commands)
    }

    /// "say open sesame", or "type 3642 on keypad"
    fn answer_wording(&mut self, words: &[&str]) -> Option<Wording> {
        let listener_at =
            |at: usize| match self.names.objects(&name_form(&words[at + 1..].join(" "))) {
                [only] if matches!(words[at], "to" | "on" | "in" | "into") => Some((at, *only)),
                _ => None,
            };
        // All that follows "say" is said, as in "say goodbye to cat".
        let listener = (2..words.len()).find_map(listener_at);
        let (end, listener) = listener.filter(|_| words[0] != "say").unzip();
        let secret = words[1..end.unwrap_or(words.len())].join(" ");
        Some(Wording {
            listener,
            ..Wording::of(vec![self.answer(words[0], &name_form(&secret))?])
        })
    }

    /// The key of "unlock door with key", which is read as "use key on door".
    fn tool_named_last(
        &self,
        parts: Parts,
        objects: &[Option<Noun>],
        targets: &[Option<Noun>],
    ) -> Option<Noun> {
        let portable = |nouns: &[Option<Noun>]| {
            let mut nouns = nouns.iter().flatten().copied();
            nouns.find(|noun| noun.object().is_some_and(|it| self.can_be_carried(it)))
        };
        // The parser would lose both nouns of such a verb, so its rule must say "use".
        let verb = Verb::called(&parts.verb.join(" "));
        let takes_nothing = verb.is_some_and(|verb| verb.entry().takes == Takes::Nothing);
        let is_worded_so = parts.joiner == Some("with") && !takes_nothing;
        // Nor need a box be picked up to be unlocked.
        let must_be_carried =
            portable(objects).is_some_and(|it| self.world.holds_things(it).is_none());
        portable(targets).filter(|_| is_worded_so && !must_be_carried)
    }

    pub(super) fn has_room(&self) -> bool {
        self.commands_made <= MOST_COMMANDS
    }

    /// Counts commands or topics against the limit.
    pub(super) fn use_up(&mut self, count: usize) -> Option<()> {
        self.commands_made = self.commands_made.saturating_add(count);
        self.has_room().then_some(()).or_else(|| self.too_many())
    }

    /// The first way to cut up `words` in which each name is known, or `loosely` one word of it.
    fn whole_cut<'a>(&self, words: &'a [&'a str], loosely: bool) -> Option<Parts<'a>> {
        let is_known =
            |words: &[&str]| self.is_noun(words) || (loosely && self.nouns(words) != [None]);
        cuts(words)
            .into_iter()
            .find(|it| is_known(it.object) && is_known(it.target))
    }

    /// Reports why `words` cannot be cut up.
    fn uncut<T>(&mut self, words: &[&str]) -> Option<T> {
        let cuts = cuts(words);
        let likeliest = cuts.last()?;
        for name in [likeliest.object, likeliest.target] {
            let is_two_names = |at| self.is_noun(&name[..at]) && self.is_noun(&name[at..]);
            if name.is_empty() || self.nouns(name) != [None] {
                continue;
            } else if (1..name.len()).any(is_two_names) {
                self.mistakes.add(
                    "Two names need a small word between them.",
                    "Write it like “give fish to cat” or “use key on hatch”.",
                );
            } else {
                let advice = "Add it with a “thing:”, “scenery:” or “person:” line. \
                    If it is only a saying, such as “take a nap”, put the command in quotation marks.";
                self.unknown_name::<()>(&name_form(&name.join(" ")), advice);
            }
        }
        None
    }

    /// Whether `words` name something, or are none at all.
    fn is_noun(&self, words: &[&str]) -> bool {
        let name = name_form(&words.join(" "));
        words.is_empty()
            || !self.names.objects(&name).is_empty()
            || self.other_noun(&name).is_some()
    }

    fn other_noun(&self, name: &str) -> Option<Noun> {
        let way = Direction::called(name).filter(|way| self.world.compass().any(|it| it == *way));
        self.names
            .place(name)
            .map(Noun::from)
            .or(way.map(Noun::from))
    }

    /// What `words` can stand for. No words stand for no noun.
    fn nouns(&self, words: &[&str]) -> Vec<Option<Noun>> {
        let name = name_form(&words.join(" "));
        match self.names.objects(&name) {
            _ if words.is_empty() => vec![None],
            [] => {
                let by_word = |fits| self.names.by_one_word(&name, fits);
                let loosely = || by_word(|it| it.object().is_some()).or_else(|| by_word(|_| true));
                vec![self.other_noun(&name).or_else(loosely)]
            }
            objects => objects
                .iter()
                .map(|it| Some(self.world.noun(*it)))
                .collect(),
        }
    }

    /// The first of two nouns must be carried, so a rule whose first cannot be is never used.
    fn check_first_is_carried(
        &mut self,
        base: Command,
        objects: &[Option<Noun>],
        parts: Parts,
    ) -> Option<()> {
        let mut objects = objects
            .iter()
            .filter_map(|noun| noun.and_then(Noun::object));
        if parts.joiner.is_none()
            || base.verb == Verb::Ask
            || objects.any(|it| self.can_be_carried(it))
        {
            return Some(());
        }
        let [first, second] = [parts.object, parts.target].map(|name| name_form(&name.join(" ")));
        let mend = match self.names.objects(&second).first() {
            Some(&tool) if self.can_be_carried(tool) => format!("Write “use {second} on {first}”."),
            _ => format!(
                "Make {} a “thing:”, or name only one of the two.",
                quoted(&first)
            ),
        };
        let problem = format!(
            "The first of two names must be carried, and {} cannot be.",
            quoted(&first)
        );
        self.mistakes.fail(problem, mend)
    }
}
