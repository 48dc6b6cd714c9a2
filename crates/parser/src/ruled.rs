//! Finds the story's own rule for a sentence, however the player has worded it.

use engine::View;
use story::{Check, Command, Effect, Noun, Rule, RuleId, Verb, Word, World};

use crate::meaning::Context;
use crate::phrases::{self, Item};
use crate::sentence::{Mood, Sentence};
use crate::slots::Slot;
use crate::small_words::{BODY_PARTS, Link, PARTS, Small, is_among};
use crate::{english, kin, nouns};

/// How near a sentence comes to a rule's wording, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Word,
    Synonym,
    Kin,
    /// It names the two things that the rule joins, with some other verb of doing.
    Pair,
    /// It names one of the two, and its verb implies the other.
    Half,
}

/// A noun or a word of the sentence, with the preposition before it.
#[derive(Clone, Copy)]
struct Mention<'a> {
    item: Item<'a>,
    link: Option<Link>,
    /// Whether it only tells the aim: "use the key to open *the door*".
    is_aim: bool,
}

/// The sentence's verb as a command, in the story's own word if it is one.
pub fn own_verb(sentence: &Sentence, world: &World) -> Command {
    let verb = sentence.verb.unwrap_or(Verb::Other);
    let is_typed =
        |word: &Word| verb == Verb::Other && world[*word].phrases.contains(&sentence.wording);
    match world.words().find(is_typed) {
        Some(word) => Command {
            word: Some(word),
            ..world[word].verb.alone()
        },
        None => verb.alone(),
    }
}

/// The command of the rule that fits best, if it accounts for every word.
pub fn find(sentence: &Sentence, compounds: bool, context: &Context) -> Option<(Command, Fit)> {
    let (view, mut words) = (context.view, sentence.rest.clone());
    if let Some(particle) = sentence.particle {
        words.remove(particle);
    }
    let items = phrases::read(sentence.verb, &words, compounds, context).items;
    let (mut mentions, mut link, mut is_aim) = (Vec::new(), None, false);
    for &item in &items {
        match item {
            Item::Link(Link::Aim) => (link, is_aim) = (None, true),
            Item::Link(next) => link = Some(next),
            Item::And => {}
            Item::Word(word) if word.is(Small::Particle) || word.is(Small::Here) => {}
            _ => mentions.push(Mention {
                item,
                link: link.take(),
                is_aim,
            }),
        }
    }
    // "drop the key *and* the lock" is a list, and puts nothing together.
    let is_list =
        items.contains(&Item::And) && !matches!(sentence.verb, Some(Verb::Use | Verb::Other));
    if is_list || link.is_some_and(|link| !is_aim && !matches!(link, Link::In | Link::On)) {
        return None;
    }
    let search = Search {
        sentence,
        mentions,
        view,
    };
    let objects = view.in_sight().into_iter().map(Some).chain([None]);
    let mut fits: Vec<(Fit, RuleId, Command)> = (objects.flat_map(|object| view.rules_on(object)))
        .filter_map(|(command, id)| Some((search.fit(command, &view.world[id])?, id, command)))
        .collect();
    let (fit, rule, command) = fits.iter().copied().min()?;
    fits.retain(|other| other.0 == Fit::Half && other.1 != rule);
    (fit < Fit::Half || fits.is_empty()).then_some((command, fit))
}

struct Search<'a> {
    sentence: &'a Sentence<'a>,
    mentions: Vec<Mention<'a>>,
    view: View<'a>,
}

impl Search<'_> {
    fn fit(&self, command: Command, rule: &Rule) -> Option<Fit> {
        let (world, likeness) = (self.view.world, &self.sentence.likeness);
        match command.verb {
            Verb::Go => return None,
            Verb::Ask => return self.is_inquiry(command).then_some(Fit::Half),
            _ => {}
        }
        // What the player must be carrying is a tool too: "light lamp" `if: carrying match`.
        let carried = rule.condition.iter().find_map(|test| match test.check {
            Check::Carrying(it) if test.wanted && Some(world.noun(it)) != command.object => {
                Some(world.noun(it))
            }
            _ => None,
        });
        let (tool, target) = match command.target {
            Some(_) => (command.object, command.target),
            None => (carried, command.object),
        };
        // "put water *in* the bucket"
        let is_filled = target.is_some_and(|it| {
            !it.is_thing()
                && self
                    .mentions
                    .first()
                    .is_some_and(|first| first.item == Item::Noun(it) && first.link.is_none())
        });
        let is_tool = |it: &Mention| {
            tool.is_some_and(|tool| it.item == Item::Noun(tool))
                && match it.link {
                    None | Some(Link::With) => true,
                    // "screw *in* the bulb"
                    Some(link) => {
                        matches!(link, Link::In | Link::On)
                            && (self.mentions.len() == 1 || is_filled)
                    }
                }
        };
        let tool_at = self.mentions.iter().position(is_tool);
        let has_tool = tool_at.is_some();
        let is_target = |at: &usize| {
            Some(*at) != tool_at
                && target
                    .is_some_and(|it| self.names_target(self.mentions[*at], it, command, tool_at))
        };
        let target_at = (0..self.mentions.len()).find(is_target);
        let mut others =
            (0..self.mentions.len()).filter(|at| ![tool_at, target_at].contains(&Some(*at)));
        if !others.all(|at| self.is_spare(self.mentions[at], command, rule, carried)) {
            return None;
        }

        let wording = self.wording_fit(command);
        let has_target = target_at.is_some() || target.is_none();
        if has_target && (has_tool || command.target.is_none()) && wording.is_some() {
            return match target_at.map(|at| self.mentions[at].item) {
                // "shake the *stem*" could be about anything here that has a rule for shaking.
                Some(Item::Word(_)) if !has_tool => wording
                    .filter(|it| *it != Fit::Synonym)
                    .and(Some(Fit::Half)),
                Some(part) if Some(part) != target.map(Item::Noun) => Some(Fit::Kin),
                _ => wording,
            };
        }
        // From here on the parser is choosing, so it picks nothing that does harm.
        let tool =
            tool.filter(|_| rule.is_progress() || rule.is_only_text() || rule.means().is_some())?;
        let is_plain =
            command.word.is_none() && matches!(command.verb, Verb::Use | Verb::Give | Verb::Show);
        let is_worded = matches!(wording, Some(Fit::Word | Fit::Kin));
        let is_the_aim = |it: &Effect| matches!(it, Effect::Remember(fact) if likeness.brings_about(&world[*fact]));
        let is_spent = |it: &Effect| matches!(it, Effect::Remove(it) | Effect::Leave(it) if tool == world.noun(*it));
        let is_half = match (has_tool, target_at) {
            (true, Some(at)) => {
                let is_thrown = matches!(self.sentence.verb, Some(Verb::Throw | Verb::Drop))
                    && self.mentions[at].link == Some(Link::At);
                let is_apt = match likeness.is_hostile || is_thrown {
                    true => {
                        kin::suits_rough_use(self.sentence.verb, tool, target?, world)
                            && command.verb != Verb::Give
                    }
                    // Without a verb, only "oil on hinge" and "pump the bucket" are orders.
                    false => {
                        likeness.is_doing
                            && (self.sentence.verb.is_some()
                                || tool_at == Some(0)
                                || english::is_verb(self.sentence.rest[0].text)
                                    && !world.is_alive(target?))
                    }
                };
                return (is_apt && (command.verb != Verb::Show || rule.is_progress()))
                    .then_some(Fit::Pair);
            }
            // "unlock the door", "oil the hinge"
            (false, Some(_)) => {
                (is_worded && !is_plain)
                    || likeness.implies(tool, world)
                    || (rule.effects.iter().any(is_the_aim) && !rule.effects.iter().any(is_spent))
                    || (likeness.is_doing && kin::is_one_of(tool, &self.sentence.wording, world))
            }
            // "tie the rope", but not "use the bread", which has a use of its own.
            (true, None) => {
                let is_use = likeness.is_kin_to("use")
                    && (self.sentence.wording != "use" || command.target.is_none())
                    && command.verb != Verb::Give
                    && world.entry(tool)?.usual.is_none()
                    && !world.is_weapon(tool);
                is_use
                    || (likeness.implies(tool, world) && self.mentions[0].link.is_some())
                    || (is_worded && (command.verb != Verb::Use || !is_plain))
            }
            (false, None) => false,
        };
        (is_half && rule.is_progress()).then_some(Fit::Half)
    }

    /// Whether the player wants to know of something that is not here, and `command` asks about it.
    fn is_inquiry(&self, command: Command) -> bool {
        use Verb::*;
        let wants = match self.sentence.verb {
            None => self.sentence.mood == Mood::Question,
            Some(verb) => matches!(verb, Ask | Talk | Find | Get | Have | Examine),
        };
        let is_named = |noun| self.mentions.iter().any(|it| it.item == Item::Noun(noun));
        let is_beside_the_point = |it: &Mention| matches!(it.item, Item::Noun(noun) if !command.nouns().any(|it| it == noun) && !self.view.world.is_me(noun));
        let topic = command
            .target
            .filter(|it| is_named(*it) && !self.view.can_see(*it));
        wants && topic.is_some() && !self.mentions.iter().any(is_beside_the_point)
    }

    fn wording_fit(&self, command: Command) -> Option<Fit> {
        let (sentence, world) = (self.sentence, self.view.world);
        let verb = sentence.verb?;
        let name = command.verb_name(world);
        let phrases = command.word.map_or(&[][..], |word| &world[word].phrases);
        let is_kin = |name: &str| {
            // "look under" is never another way to "move".
            let looks = kin::only_looks(Some(Verb::called(name).unwrap_or(Verb::Other)), name);
            // To give may be to show, but to show is not to give.
            verb != Verb::Show
                && sentence.likeness.is_kin_to(name)
                && (looks || !kin::only_looks(Some(verb), &sentence.wording))
        };
        if sentence.particle.is_some() && (is_kin(name) || phrases.iter().any(|it| is_kin(it))) {
            Some(Fit::Kin)
        } else if sentence.particle.is_some() && verb == Verb::Other {
            // "switch it *off*" is no way to say "switch it".
            None
        } else if phrases.contains(&sentence.wording) || name == sentence.wording {
            Some(Fit::Word)
        } else if verb != Verb::Other && (verb == command.verb || name == verb.name()) {
            Some(Fit::Synonym)
        } else {
            let is_near = is_kin(name) || phrases.iter().any(|it| is_kin(it));
            is_near.then_some(Fit::Kin)
        }
    }

    /// Whether `mention` is `target` or a part of it, with a preposition that leads to it.
    fn names_target(
        &self,
        mention: Mention,
        target: Noun,
        command: Command,
        tool_at: Option<usize>,
    ) -> bool {
        use Link::*;
        // "*set* fire to" places nothing.
        let (world, verb) = (
            self.view.world,
            self.sentence
                .verb
                .filter(|_| self.sentence.particle.is_none()),
        );
        let is_alive = world.is_alive(target);
        let parts = if is_alive { BODY_PARTS } else { PARTS };
        let is_named = match mention.item {
            Item::Noun(noun) if noun == target => true,
            Item::Noun(noun) => {
                let name = world.name(noun);
                tool_at.is_some()
                    && is_among(name, parts)
                    && Slot::Setting.suits(noun, self.view)
                    && match is_alive {
                        // A story that lists a paw has a button to use things on it, and nothing else.
                        true => self.sentence.wording != "use",
                        false => nouns::mentions(target, name, self.view),
                    }
            }
            Item::Word(word) => is_among(word.text, parts) && (tool_at.is_some() || !is_alive),
            _ => false,
        };
        let is_instrument = tool_at.is_some_and(|at| self.mentions[at].link.is_some());
        let is_placing = matches!(
            verb,
            Some(Verb::Put | Verb::Drop | Verb::Leave | Verb::Throw)
        );
        let is_taking = matches!(verb, Some(Verb::Take | Verb::Get));
        is_named
            && match mention.link {
                _ if mention.is_aim => tool_at.is_some(),
                link if command.target.is_some() && link == Link::called(command.joiner(world)) => {
                    true
                }
                // Only the player's "take X *to* Y" is no taking of X.
                link if is_taking && !is_instrument && tool_at.is_some() => link == Some(To),
                None => true,
                Some(About | Past | Of | Aim) => false,
                Some(From) => {
                    is_instrument || matches!(verb, Some(Verb::Fill | Verb::Drink | Verb::Eat))
                }
                Some(_) if tool_at.is_none() && (is_placing || is_taking) => false,
                Some(With) if tool_at.is_none() => {
                    matches!(verb, None | Some(Verb::Talk | Verb::Play | Verb::Dance))
                }
                Some(Under) => tool_at.is_some(),
                Some(By | For) if is_placing || tool_at.is_none() => {
                    is_alive || verb == Some(Verb::Hook)
                }
                Some(_) => true,
            }
    }

    /// Whether `mention` adds nothing to what `rule` does.
    fn is_spare(
        &self,
        mention: Mention,
        command: Command,
        rule: &Rule,
        carried: Option<Noun>,
    ) -> bool {
        use Link::*;
        let is = |slot: Slot| slot.fill(mention.item, self.view).is_some();
        // In "use the key *on the wall*", the wall is no mere setting.
        let is_complete =
            command.target.is_some() && self.mentions.iter().filter(|it| !it.is_aim).count() > 2;
        let needs_target = !is_complete
            && (command.target.is_some()
                || matches!(
                    self.sentence.verb,
                    Some(
                        Verb::Use
                            | Verb::Put
                            | Verb::Drop
                            | Verb::Give
                            | Verb::Show
                            | Verb::Throw
                            | Verb::Talk
                    )
                ));
        let is_in_rule = |noun: Noun| {
            carried == Some(noun)
                || (command.target.is_some()
                    && rule.commands().iter().any(|it| it.target == Some(noun)))
        };
        mention.is_aim
            || (command.target.map(Item::Noun) == Some(mention.item)
                && self
                    .mentions
                    .iter()
                    .filter(|it| it.item == mention.item)
                    .count()
                    > 1)
            || matches!(mention.item, Item::Noun(noun) if is_in_rule(noun) && (is_complete || carried == Some(noun)))
            || match mention.link {
                Some(From) if is(Slot::Pack) => true,
                Some(With | For) if is(Slot::Me) || is(Slot::Body) => true,
                _ if needs_target => false,
                Some(For) => is(Slot::Any),
                Some(To | At)
                    if is(Slot::Being) || (is(Slot::Setting) && command.verb == Verb::Play) =>
                {
                    is(Slot::Near) && !is_complete
                }
                Some(From | In | On | By | At | Through | Under) => {
                    is(Slot::Setting)
                        || matches!(mention.item, Item::Word(word) if is_among(word.text, PARTS))
                        || (is_complete && (is(Slot::Body) || is(Slot::Being)))
                }
                // "dig *the sand*", "let her *have* the bread"
                None => {
                    (command.object.is_none() && is(Slot::Setting))
                        || matches!(mention.item, Item::Word(word) if matches!(word.verb(), Some(Verb::Have | Verb::Eat | Verb::Take)))
                }
                _ => false,
            }
    }
}
