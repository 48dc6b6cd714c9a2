//! Works out what a sentence asks for, here and now.

use super::hesitation::hesitation;
use super::lexicon::{Kind, Token};
use super::nouns::{self, Purpose};
use super::outcome::Outcome;
use super::replies::{self, Reply};
use super::sentence::{Mood, Sentence};
use super::small_words::Small;
use super::{gaps, idioms, ruled};
use crate::adventure::narration;
use crate::adventure::transcript::Tone;
use crate::adventure::view::View;
use crate::story::verbs::{Takes, Weight};
use crate::story::{Command, Direction, Message, Noun, Verb};

/// What a sentence is read against.
pub struct Context<'a> {
    pub view: View<'a>,
    /// The noun last spoken of.
    pub it: Option<Noun>,
    /// The command that the parser has just asked a noun for.
    pub unfinished: Option<Command>,
    /// Whether a mistyped word may be read as `yes`.
    pub may_guess_yes: bool,
}

/// Each step either goes on, or ends the reading early with its outcome.
type Step<T> = Result<T, Outcome>;

/// Where a noun stands: "give *object* to *target*".
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Object,
    Target,
}

pub fn interpret(sentence: &Sentence, context: &Context) -> Outcome {
    let reader = Reader {
        sentence,
        context,
        view: context.view,
    };
    reader.read().unwrap_or_else(|outcome| outcome)
}

struct Reader<'a> {
    sentence: &'a Sentence<'a>,
    context: &'a Context<'a>,
    view: View<'a>,
}

impl Reader<'_> {
    fn read(&self) -> Step<Outcome> {
        let sentence = self.sentence;
        if let Some(feeling) = sentence.feeling
            && sentence.verb.is_none()
            && !sentence.names_object()
            && sentence.mood != Mood::Negative
        {
            return Ok(Outcome::Say(replies::sympathy(feeling, self.view)));
        }
        let base = match sentence.verb {
            Some(verb) if verb.entry().weight == Weight::Report => verb.alone(),
            _ if sentence.mood == Mood::Negative => return Ok(self.refrain()),
            // "who are you", "where are you going"
            None | Some(Verb::Go)
                if sentence.mood == Mood::Question
                    && sentence.is_personal
                    && sentence.objects.is_empty() =>
            {
                let nobody = || {
                    Outcome::Say(narration::message(
                        Tone::Story,
                        Message::Narrator,
                        self.view,
                    ))
                };
                Verb::Talk.on(nouns::listener(self.view).ok_or_else(nobody)?)
            }
            Some(Verb::Other) => ruled::own_verb(sentence, self.view.world),
            Some(verb) => verb.alone(),
            None => self.implied_command()?,
        };
        let mut shown = sentence.unknown_words().next().is_some()
            || sentence.has(Small::All)
            || sentence
                .objects
                .iter()
                .any(|token| token.is(Small::It) || token.is(Small::Him));

        let mut commands = Vec::from_iter(self.as_a_rule());
        let drafts = if commands.is_empty() {
            self.drafts(base)?
        } else {
            Vec::new()
        };
        for draft in drafts {
            let command = idioms::plain(draft, sentence, self.view);
            self.check_unknown_noun(command)?;

            shown |= gaps::has_gap(command) || (command.verb == Verb::Go && draft.object.is_none());
            commands.push(gaps::fill(command, self.view)?);
        }
        if let [command] = &mut commands[..] {
            *command = self.settle_shared_word(*command)?;
        }
        Ok(match hesitation(sentence, &commands, self.view) {
            Some(reply) => Outcome::propose(reply, commands, self.view.world),
            None => Outcome::Act { commands, shown },
        })
    }

    /// Asks which thing is meant, if the only word for one of the nouns fits several equally.
    fn settle_shared_word(&self, command: Command) -> Step<Command> {
        let (sentence, view) = (self.sentence, self.view);
        if command.verb == Verb::Ask || command.verb.is_about_game() {
            return Ok(command);
        }
        for chosen in command.nouns() {
            let words = sentence.objects.iter().chain(&sentence.targets);
            let rivals = words
                .filter(|word| nouns::things_called(word.text, view).contains(&chosen))
                .map(|word| nouns::rivals(word.text, chosen, command.verb, view))
                .min_by_key(Vec::len);
            let with = |rival: Option<Noun>| match command.object == Some(chosen) {
                true => Command {
                    object: rival,
                    ..command
                },
                false => Command {
                    target: rival,
                    ..command
                },
            };
            let choices = Vec::from_iter(rivals.into_iter().flatten().map(Some).map(with));
            match choices[..] {
                [] => {}
                [only] => return Ok(only),
                _ => {
                    let mut outcome = Outcome::choose(Reply::DidYouMean, choices, view.world);
                    if let Outcome::Ask(_, question) = &mut outcome {
                        question.unfinished = Some(with(None)).filter(|it| it.object.is_none());
                    }
                    return Err(outcome);
                }
            }
        }
        Ok(command)
    }

    /// The things of a kind that a plural stands for: "take all the *keys*".
    fn whole_kind(&self, verb: Verb) -> Vec<Noun> {
        if !self.sentence.has(Small::All) || !matches!(verb, Verb::Take | Verb::Get | Verb::Drop) {
            return Vec::new();
        }
        let singulars = (self.sentence.objects.iter()).filter_map(|it| it.text.strip_suffix('s'));
        singulars
            .flat_map(|word| nouns::things_called(word, self.view))
            .collect()
    }

    /// The command, if it is worded as one of the story's rules is. Then no idiom may change it.
    fn as_a_rule(&self) -> Option<Command> {
        let sentence = self.sentence;
        if sentence.mood >= Mood::HowTo
            || sentence.unknown_noun.is_some()
            || sentence.has(Small::All)
        {
            return None;
        }
        ruled::verbs(sentence, self.view.world).find_map(|base| {
            let objects = self.nouns(Slot::Object, base.verb).ok()?;
            let targets = self.nouns(Slot::Target, base.verb).ok()?;
            let (object, target) = match (&objects[..], &targets[..]) {
                ([] | [_], []) | ([_], [_]) => (objects.first().copied(), targets.first().copied()),
                _ => return None,
            };
            Some(Command {
                object,
                target,
                ..base
            })
            .filter(|it| ruled::is_ruled(*it, self.view))
        })
    }

    /// "I don't want it" declines an offer. Any other negation leaves everything as it is.
    fn refrain(&self) -> Outcome {
        let is_answer = matches!(self.sentence.verb, None | Some(Verb::Have | Verb::No))
            && !self
                .sentence
                .tokens
                .iter()
                .any(|token| token.is_noun() || token.is_unknown());
        if is_answer && self.view.offer.is_some() {
            Outcome::Act {
                commands: vec![Verb::No.alone()],
                shown: false,
            }
        } else {
            Outcome::Say(Reply::Refrained.line())
        }
    }

    /// What a sentence with no verb asks for.
    fn implied_command(&self) -> Step<Command> {
        let sentence = self.sentence;
        let is_question = sentence.mood >= Mood::Question;
        let unknown = sentence.unknown_words().next();
        let has_nouns = !sentence.objects.is_empty() || sentence.has(Small::All);
        let is_being = |token: &Token| matches!(token.kind, Kind::Noun(noun) if self.view.world.is_alive(noun));
        let verb = match (sentence.objects.first(), self.context.unfinished) {
            (Some(first), _) if first.is_direction() && !is_question => Verb::Go,
            (Some(first), _) if is_question && (first.is_noun() || unknown.is_none()) => {
                Verb::Examine
            }
            _ if unknown.is_some() => return Err(Outcome::Baffled(unknown.map(str::to_owned))),
            (first, _)
                if sentence.has(Small::Hail) && first.is_none_or(is_being) && !is_question =>
            {
                Verb::Talk
            }
            (_, Some(unfinished)) if has_nouns => return Ok(unfinished),
            (Some(first), _) if first.is_noun() && sentence.is_wish => Verb::Have,
            (Some(_), _) => Verb::Examine,
            _ if sentence.has(Small::Here) => Verb::Look,
            _ if sentence.mood != Mood::Order => Verb::Help,
            _ if sentence.has(Small::Particle) => Verb::Go,
            _ => return Err(Outcome::Baffled(None)),
        };
        Ok(verb.alone())
    }

    /// One command for each object, with its nouns as the player ordered them.
    fn drafts(&self, base: Command) -> Step<Vec<Command>> {
        let (sentence, verb) = (self.sentence, base.verb);
        if verb.entry().takes == Takes::Nothing {
            return Ok(vec![base]);
        }
        let mut objects = self.nouns(Slot::Object, verb)?;
        let mut targets = self.nouns(Slot::Target, verb)?;

        let is_way = |noun: &Noun| matches!(noun, Noun::Direction(_));
        if objects.iter().chain(&targets).any(is_way) && !sentence.is_linked_by(Small::About) {
            // In "take the path to the north", only the direction matters.
            objects.append(&mut targets);
            objects.retain(is_way);
            self.check_diagonal(&objects)?;
        } else if let kind @ [_, _, ..] = &self.whole_kind(verb)[..] {
            objects = self.everything(verb, kind, &targets)?;
            targets.clear();
        } else if sentence.has(Small::All) && (objects.is_empty() || verb == Verb::Drop) {
            objects = self.everything(verb, &objects, &targets)?;
            targets.clear();
        } else if let [first, second] = objects[..]
            // "use key and lock" is one command, if the story puts the two together.
            && (!sentence.has(Small::And)
                || (verb == Verb::Use && self.view.rule_joining(first, second).is_some()))
        {
            objects = self.side_by_side(verb, first, second, &mut targets);
        }

        let target = targets.last().copied().or(base.target);
        let draft = |object| Command {
            object,
            target,
            ..base
        };
        if objects.is_empty() {
            return Ok(vec![draft(base.object)]);
        }
        Ok(objects.into_iter().map(Some).map(draft).collect())
    }

    /// The objects meant by two nouns with nothing between them.
    fn side_by_side(
        &self,
        verb: Verb,
        first: Noun,
        second: Noun,
        targets: &mut Vec<Noun>,
    ) -> Vec<Noun> {
        use Verb::*;
        match (verb, first, second) {
            // "give cat fish"
            (Give | Show | Feed | Use | Throw | Ask, ..) => {
                *targets = vec![second];
                vec![first]
            }
            _ if !self.view.can_see(second) => vec![first],
            // "drop key fish"
            (_, Noun::Thing(_), Noun::Thing(_)) if self.view.can_see(first) => vec![first, second],
            // "examine cat paw"
            _ => vec![second],
        }
    }

    /// The nouns that the words in one `slot` stand for.
    fn nouns(&self, slot: Slot, verb: Verb) -> Step<Vec<Noun>> {
        let (sentence, view) = (self.sentence, self.view);
        let purpose = match (verb, slot) {
            (Verb::Go | Verb::Back | Verb::Flee, _) => Purpose::Destination,
            (Verb::Hint | Verb::Find | Verb::Help, _) | (Verb::Ask | Verb::Talk, Slot::Target) => {
                Purpose::Topic
            }
            _ => Purpose::Handling,
        };
        let tokens = match slot {
            Slot::Object => &sentence.objects,
            Slot::Target => &sentence.targets,
        };
        let mut found: Vec<Noun> = Vec::new();
        let mut unmet = None;
        for (index, &token) in tokens.iter().enumerate() {
            let noun = match (slot, purpose) {
                _ if !token.is_noun_or_pronoun() => None,
                _ if token.is_direction() => Direction::called(token.text).map(Noun::from),
                _ if token.is_noun() => nouns::named_by_pair(tokens, index, view)
                    .or_else(|| nouns::named(token.text, purpose, view)),
                // "give fish to *it*"
                (Slot::Target, Purpose::Handling) => view.beings().pop(),
                _ => nouns::referent(token, verb, self.context.it, view),
            };
            let Some(noun) = noun else { continue };
            // The rules would call it by its own name, which the player has yet to learn.
            let is_spoiler = view.world.name(noun) != token.text && !nouns::is_known(noun, view);
            if is_spoiler && purpose == Purpose::Handling {
                unmet = Some(token.text);
            } else if token.is_direction() || !found.contains(&noun) {
                found.push(noun);
            }
        }
        // "get *me* the key"
        if found.len() > 1 {
            found.retain(|noun| !view.world.is_me(*noun));
        }
        // "take the key *from the nest*" can do without its second noun.
        let is_spare = slot == Slot::Target
            && verb.entry().joiner == "with"
            && !sentence.is_linked_by(Small::With);
        match unmet {
            Some(word) if found.is_empty() && !is_spare => {
                Err(Outcome::Say(Reply::NotInSight.quoting(word)))
            }
            _ => Ok(found),
        }
    }

    /// What "all" covers: only the kinds `named` if there are any, and never the `excepted`.
    fn everything(&self, verb: Verb, named: &[Noun], excepted: &[Noun]) -> Step<Vec<Noun>> {
        let (things, lack): (Vec<_>, _) = match verb {
            Verb::Take | Verb::Get | Verb::Have => (
                self.view.things_at(self.view.place).collect(),
                Reply::NothingHere,
            ),
            Verb::Drop | Verb::Put | Verb::Leave => {
                (self.view.backpack.clone(), Reply::NothingCarried)
            }
            _ => return Ok(Vec::new()),
        };
        let mut nouns: Vec<Noun> = things.into_iter().map(Noun::Thing).collect();
        nouns.retain(|noun| (named.is_empty() || named.contains(noun)) && !excepted.contains(noun));
        match nouns.is_empty() {
            true => Err(Outcome::Say(lack.with(verb.name()))),
            false => Ok(nouns),
        }
    }

    /// "north-east" is not a step, and the order of its two halves matters.
    fn check_diagonal(&self, ways: &[Noun]) -> Step<()> {
        use Direction::*;
        let is_spelt_out = self.sentence.mentions("east") || self.sentence.mentions("west");
        match *ways {
            [Noun::Direction(North | South), Noun::Direction(East | West)] if is_spelt_out => {
                let steps = ways.iter().map(|way| Verb::Go.on(*way)).collect();
                Err(Outcome::choose(Reply::WhichWay, steps, self.view.world))
            }
            _ => Ok(()),
        }
    }

    /// An unknown word can be passed over, unless it is the noun that `command` depends on.
    fn check_unknown_noun(&self, command: Command) -> Step<()> {
        let sentence = self.sentence;
        if sentence.is_linked_by(Small::About) && sentence.targets.is_empty() {
            let listener = command.object.or(self.view.beings().pop());
            let listener = listener.filter(|noun| self.view.can_see(*noun));
            if let Some(speaker) = listener.filter(|noun| self.view.world.is_speaker(*noun)) {
                return Err(Outcome::Say(narration::shrug(speaker, self.view)));
            }
        }
        let is_needed = match (command.verb, sentence.link) {
            (Verb::Flee | Verb::Help | Verb::Hint | Verb::Health, _) => false,
            (verb, _) if verb.entry().takes == Takes::Nothing => false,
            (Verb::Use | Verb::Give | Verb::Show | Verb::Throw | Verb::Drop, Some(link)) => {
                !matches!(link.text, "for" | "from" | "of")
                    && (command.verb, link.text) != (Verb::Use, "to")
            }
            (_, Some(link)) => link.is(Small::With) || link.is(Small::Except),
            (_, None) => true,
        };
        match sentence.unknown_noun {
            Some(word) if is_needed => Err(Outcome::Baffled(Some(word.to_owned()))),
            _ => Ok(()),
        }
    }
}
