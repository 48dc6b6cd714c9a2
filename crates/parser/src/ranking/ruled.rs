//! The candidates that the story's rules make: one for each way to find a rule's nouns in a clause.

use story::verbs::Takes;
use story::{Check, Command, Direction, Effect, Noun, Rule, RuleId, Verb, World};

use super::Context;
use super::candidate::Candidate;
use super::evidence::Evidence::{self, *};
use super::leftovers::{Account, account_for};
use super::mentions::{Naming, Told};
use super::parse::{Mention, Parse};
use crate::knowledge::kin::{self, Kin, Manner};
use crate::knowledge::small_words::Link;
use crate::knowledge::{english, is_among, lexicon};
use crate::outcome::Outcome;
use crate::reading::clause::Token;
use crate::reading::mood::Mood;
use crate::reading::spelling::{Spelling, stems};

/// Each command that a rule would answer now, with that rule.
pub fn in_reach(context: &Context) -> Vec<(Command, RuleId)> {
    let nouns = context
        .in_sight
        .iter()
        .copied()
        .chain([Direction::Up, Direction::Down].map(Noun::from));
    let objects = nouns.map(Some).chain([None]);
    objects
        .flat_map(|object| context.view.rules_on(object))
        .collect()
}

/// One of a rule's commands, with the mentions that stand for its nouns.
struct Match<'a> {
    parse: &'a Parse<'a>,
    command: Command,
    rule: &'a Rule,
    /// The first of two nouns, or what the player must be carrying: "light lamp" `if: carrying match`.
    tool: Option<Noun>,
    target: Option<Noun>,
    named_tool: Option<Mention>,
    named_target: Option<Mention>,
}

pub fn candidates(parse: &Parse, rules: &[(Command, RuleId)]) -> Vec<Candidate> {
    let world = parse.view.world;
    let mentions_of = |noun: Option<Noun>| {
        let mentions = parse
            .mentions
            .iter()
            .filter(move |it| noun.is_some() && it.noun == noun);
        mentions.copied().map(Some).take(3).chain([None])
    };
    let mut candidates = Vec::new();
    for &(command, id) in rules.iter().filter(|(command, _)| command.verb != Verb::Go) {
        let rule = &world[id];
        let carried = rule.condition.iter().find_map(|test| match test.check {
            Check::Carrying(it) if test.wanted => {
                Some(world.noun(it)).filter(|it| Some(*it) != command.object)
            }
            _ => None,
        });
        let (tool, target) = match command.target {
            Some(_) => (command.object, command.target),
            None => (carried, command.object),
        };
        // "light *the fire*", for a rule about logs
        let is_told = |it: &&Mention| {
            it.noun.is_none()
                && it.link != Some(Link::With)
                && parse.phrase_of(it).is_some_and(|it| {
                    !it.is_early
                        && it
                            .tokens
                            .last()
                            .is_some_and(|it| tells_of(rule, *it, parse))
                })
        };
        let told = parse
            .mentions
            .iter()
            .filter(|_| target.is_some() && rule.is_progress())
            .find(is_told);
        let told = told.map(|it| Mention {
            noun: target,
            how: ToldWord,
            ..*it
        });
        for named_tool in mentions_of(tool) {
            for named_target in mentions_of(target).chain(told.map(Some)) {
                let found = Match {
                    parse,
                    command,
                    rule,
                    tool,
                    target,
                    named_tool,
                    named_target,
                };
                candidates.extend(found.candidate());
            }
        }
    }
    candidates
}

impl Match<'_> {
    fn candidate(&self) -> Option<Candidate> {
        let (parse, command) = (self.parse, self.command);
        let mentions: Vec<Mention> = self
            .named_tool
            .into_iter()
            .chain(self.named_target)
            .collect();
        // "the nanny bottle" is one thing.
        let is_one_name = |one: Mention, other: Mention| {
            let names_it = |it: &Naming| {
                Some(it.noun) == one.noun && it.words == other.words && it.is_by_name()
            };
            one.words.overlaps(other.words)
                || (parse
                    .phrase_of(&one)
                    .is_some_and(|it| it.words.overlaps(other.words))
                    && parse.namings.iter().any(names_it))
        };
        if matches!(mentions[..], [first, second] if is_one_name(first, second) || is_one_name(second, first))
            || self.named_tool.is_some_and(|it| it.how == AnyPart)
        {
            return None;
        }
        let mut evidence = self.verb_evidence()?;
        let kinship = evidence[0];
        // An offer or an action names only what the line points at, so it solves no puzzle.
        let is_loose = |it: Option<Mention>| it.is_none_or(|it| it.how == LoosePronoun);
        let lacks_tool = command.target.is_some() && is_loose(self.named_tool);
        let lacks_target = self.target.is_some() && is_loose(self.named_target);
        let is_pointed_at = self.is_pointed_at(&evidence, lacks_tool, lacks_target);
        let unnamed = command.nouns().count()
            - mentions
                .iter()
                .filter(|it| command.nouns().any(|noun| Some(noun) == it.noun))
                .count();
        // The parser picks on the player's behalf nothing that does harm.
        let is_harmless = self.rule.is_progress()
            || self.rule.means().is_some()
            || (self.rule.is_only_text() && !lacks_tool && !lacks_target);
        let is_asked_for = kinship <= KinStem && unnamed == 0;
        if !is_pointed_at || !(is_harmless || is_asked_for) {
            return None;
        }
        evidence.extend(std::iter::repeat_n(Unnamed, unnamed));
        evidence.extend(self.link_evidence(kinship)?);
        let account = Account {
            command,
            mentions: &mentions,
            takes_any_words: matches!(command.verb, Verb::Shout | Verb::Sing),
            lacks_noun: self.target.is_some() && self.named_target.is_none(),
            rule: Some(self.rule),
        };
        evidence.extend(account_for(&account, parse));
        Some(Candidate::new(
            Outcome::Act(vec![command]),
            evidence,
            mentions,
            parse.context,
        ))
    }

    /// How near the verb is to the rule's, and then whether it implies the tool.
    fn verb_evidence(&self) -> Option<Vec<Evidence>> {
        let (parse, world, command) = (self.parse, self.parse.view.world, self.command);
        let secret = command
            .word
            .filter(|it| lexicon::secret(*it, world).is_some());
        if secret.is_some() || parse.act.is_some_and(|it| it.secret.is_some()) {
            return (parse.act?.secret == secret).then(|| vec![OwnVerb]);
        }
        let manner = parse.manner();
        let looks = Manner::of(command.verb, command.verb_name(world)) == Manner::Looking;
        let names_both = self.named_tool.is_some() && self.named_target.is_some();
        let is_rough = || match (parse.verb(), self.tool, self.target) {
            (Some(verb), Some(tool), Some(target)) => {
                kin::suits_rough_use(verb, tool, target, world) && command.verb != Verb::Give
            }
            _ => false,
        };
        let is_thrown = matches!(parse.verb(), Some(Verb::Throw | Verb::Drop))
            && self
                .named_target
                .is_some_and(|it| it.link == Some(Link::At));
        let implies_tool = self.tool.is_some_and(|it| parse.kin.implies(it, world));
        let kinship = match self.kinship() {
            Some(kinship) if manner == Manner::Looking && !looks && kinship < KinVerb => {
                return None;
            }
            Some(kinship) => kinship,
            None if manner == Manner::Looking || manner == Manner::Idle => return None,
            None if (manner == Manner::Hostile || is_thrown)
                && !(is_rough() && (names_both || implies_tool)) =>
            {
                return None;
            }
            None if self
                .tool
                .is_some_and(|it| kin::is_one_of(it, parse.wording(), world)) =>
            {
                VerbIsTool
            }
            None if self.is_goal() => VerbIsGoal,
            None if names_both || implies_tool => AnyVerbOfTwo,
            // Any other verb has to be whole, and is too weak to be a guess as well.
            None if parse.act.is_none_or(|it| it.is_cut_short) => return None,
            None if self.rule.means().is_some() || parse.sentence.clause.leads_on => return None,
            // "open the shutter *with the button*"
            None if (parse.kin.has("use")
                || self
                    .named_target
                    .is_some_and(|it| it.link == Some(Link::With)))
                && !looks =>
            {
                PlainUse
            }
            None if matches!(parse.verb(), Some(Verb::Take | Verb::Get | Verb::Drop))
                || parse.wording().starts_with("un") =>
            {
                return None;
            }
            None if said(self.rule, world).has_form_of(parse.wording()) => VerbInText,
            None if parse.verb() == Some(Verb::Other)
                && Kin::of(&[parse.wording()]).is_empty()
                && english::is_verb(parse.wording()) =>
            {
                NewVerb
            }
            None => return None,
        };
        let verbless = parse.act.is_none().then_some(Verbless);
        Some(
            [kinship]
                .into_iter()
                .chain((implies_tool && self.named_tool.is_none()).then_some(ImpliesTool))
                .chain(verbless)
                .collect(),
        )
    }

    fn kinship(&self) -> Option<Evidence> {
        let (parse, world, command) = (self.parse, self.parse.view.world, self.command);
        if command.verb == Verb::Ask && command.target.is_some() {
            use Verb::*;
            let wants_to_know = parse
                .verb()
                .map_or(parse.sentence.mood == Mood::Question, |it| {
                    matches!(it, Ask | Talk | Find | Get | Have)
                });
            return wants_to_know.then_some(KinVerb);
        }
        let (verb, wording) = (parse.verb(), parse.wording());
        let phrasal = parse.phrasal.as_ref().map_or("", |it| &it.0);
        // The author may have written "unlock door with key" for what became "use key on door".
        let written = self
            .rule
            .wordings
            .iter()
            .filter(|it| it.1.contains(&command));
        let written = written
            .filter(|_| command.word.is_none())
            .filter_map(|it| it.0.split(' ').next());
        let phrases = command
            .word
            .iter()
            .flat_map(|word| &world[*word].phrases)
            .map(String::as_str);
        let mut names: Vec<&str> = phrases.chain(written).collect();
        names.push(command.verb_name(world));
        let is_typed = |name: &&str| *name == wording || *name == phrasal;
        Some(match verb {
            _ if names.iter().any(is_typed) => OwnVerb,
            Some(verb)
                if verb != Verb::Other
                    && (verb == command.verb || names.contains(&verb.name())) =>
            {
                VerbSynonym
            }
            // To give may be to show, but to show is not to give.
            Some(Verb::Show) => return None,
            _ if names.iter().any(|name| parse.kin.has(name)) => KinVerb,
            _ if names.iter().any(|name| self.is_kin_but_for_particle(name)) => KinStem,
            _ => return None,
        })
    }

    /// "roll" or "fold" for `roll up`, "duck behind" for `hide behind`, "fan off" for `switch off`.
    fn is_kin_but_for_particle(&self, name: &str) -> bool {
        let (parse, link) = (self.parse, self.named_target.and_then(|it| it.link));
        let [(stem, particle), (typed, typed_particle)] =
            [name, parse.wording()].map(|it| it.split_once(' ').unwrap_or((it, "")));
        let is_said = parse
            .phrases
            .iter()
            .any(|it| it.is_particle && it.tokens[0].text == particle)
            || typed_particle == particle;
        let is_weak = |particle: &str| matches!(particle, "" | "up" | "down" | "out");
        let is_alike = stem == typed || parse.kin.has(stem) || Kin::of(&[typed]).has(stem);
        match Link::called(particle) {
            _ if is_said && matches!(particle, "on" | "off") && parse.manner() == Manner::Doing => {
                true
            }
            _ if parse.act.is_none() => is_said && !particle.is_empty(),
            Some(wanted) if link.is_some() => is_alike && link == Some(wanted),
            _ if particle.is_empty() => is_alike && is_weak(typed_particle),
            _ if matches!(particle, "on" | "off") => stem == typed && typed_particle.is_empty(),
            _ => is_alike && stem != "look" && (typed_particle.is_empty() || is_said),
        }
    }

    /// Whether the verb is for bringing about what the rule remembers.
    fn is_goal(&self) -> bool {
        let (parse, world) = (self.parse, self.parse.view.world);
        let is_meant = |state: String| state == parse.wording() || parse.kin.has(&state);
        self.rule.effects.iter().any(|effect| match effect {
            Effect::Remember(fact) => {
                let state = world[*fact].rsplit('-').next().unwrap_or_default();
                stems(state).chain([state.to_owned()]).any(is_meant)
            }
            _ => false,
        })
    }

    /// Whether the verb goes far enough to stand for the nouns that the line leaves out.
    fn is_pointed_at(&self, evidence: &[Evidence], lacks_tool: bool, lacks_target: bool) -> bool {
        let (parse, world, command) = (self.parse, self.parse.view.world, self.command);
        let is_plain =
            command.word.is_none() && matches!(command.verb, Verb::Use | Verb::Give | Verb::Show);
        let is_vague = is_among(parse.wording(), "put, drop, use, set, place")
            || (matches!(parse.verb(), Some(Verb::Take | Verb::Get | Verb::Drop))
                && !parse.kin.has(command.verb_name(world)));
        let is_opening = parse
            .sentence
            .opening()
            .zip(parse.act)
            .is_none_or(|(first, act)| first.words == act.words || act.spelling == Spelling::Exact);
        let is_worded =
            evidence[0] <= KinStem && is_opening && (evidence[0] == OwnVerb || !is_vague);
        // "pull" alone asks what to pull.
        let is_bare = self.named_tool.or(self.named_target).is_none()
            && parse
                .verb()
                .is_some_and(|it| it.entry().takes == Takes::One);
        let is_worded = is_worded && !is_bare;
        let is_implied =
            evidence.contains(&ImpliesTool) || matches!(evidence[0], VerbIsTool | VerbIsGoal);
        match (lacks_tool, lacks_target) {
            (false, false) => {
                self.target.is_some()
                    || evidence[0] <= VerbIsGoal
                    || (evidence[0] == PlainUse && self.named_tool.is_some())
            }
            // "unlock the door", "oil the hinge"
            (true, false) => {
                is_implied
                    || (is_worded
                        && (!is_plain
                            || command.verb == Verb::Ask
                            || !parse.kin.has("use") && !parse.kin.has("give")))
            }
            // "tie the rope", but not "use the bread", which has a use of its own.
            (false, true) if command.target.is_some() => {
                let has_own_use = |tool: Noun| {
                    world.is_weapon(tool) || world.entry(tool).is_some_and(|it| it.usual.is_some())
                };
                let is_use = parse.kin.has("use")
                    && parse.wording() != "use"
                    && command.verb != Verb::Give
                    && !self.tool.is_some_and(has_own_use);
                let is_job = self.tool.is_some_and(|it| parse.kin.implies(it, world))
                    && self.named_tool.is_some_and(|it| it.link.is_some());
                command.verb != Verb::Ask
                    && (is_use
                        || is_job
                        || evidence[0] == VerbIsGoal
                        || (is_worded && !(is_plain && parse.kin.has("use"))))
            }
            (_, true) => {
                !is_plain && command.verb != Verb::Ask && (is_worded || evidence[0] == VerbIsGoal)
                    || (evidence.contains(&ImpliesTool) && !parse.kin.has("fix"))
            }
        }
    }

    /// What the prepositions say, or `None` if they put the nouns to some other use.
    fn link_evidence(&self, kinship: Evidence) -> Option<Option<Evidence>> {
        use Link::*;
        let (parse, command) = (self.parse, self.command);
        let (tool_link, link) = (
            self.named_tool.map(|it| it.link),
            self.named_target.and_then(|it| it.link),
        );
        let is_handled = tool_link == Some(None);
        let is_taken =
            is_handled && matches!(parse.verb(), Some(Verb::Take | Verb::Get)) && kinship > KinStem;
        let is_listed = self
            .named_target
            .and_then(|it| parse.phrase_of(&it))
            .is_some_and(|it| it.is_listed);
        let is_aim = self
            .named_target
            .and_then(|it| parse.phrase_of(&it))
            .is_some_and(|it| it.is_aim);
        let joiner =
            Link::called(command.joiner(parse.view.world)).filter(|_| command.target.is_some());
        Some(match link {
            // "drop the key *and* the lock" is a list, and puts nothing together.
            _ if is_listed && !matches!(parse.verb(), Some(Verb::Use | Verb::Other)) => {
                return None;
            }
            _ if command.verb == Verb::Ask => None,
            // Only the player's "take X *to* Y" is no taking of X.
            _ if is_taken && link != Some(To) && !is_aim => return None,
            _ if link.is_some() && link == joiner => None,
            Some(Past | About | Except) => return None,
            Some(From) if is_handled && kinship > KinStem && parse.wording() != "use" => {
                return None;
            }
            _ if tool_link
                .flatten()
                .is_some_and(|it| !matches!(it, With | In | On | From)) =>
            {
                return None;
            }
            Some(By | For | Under | From | With)
                if !parse
                    .phrasal
                    .as_ref()
                    .is_some_and(|it| parse.kin.has(&it.0)) =>
            {
                Some(OddLink)
            }
            _ => tool_link
                .flatten()
                .filter(|it| *it != With)
                .map(|_| OddLink),
        })
    }
}

/// Whether `token` is something that `rule` moves or needs, or a word of what it says.
pub fn tells_of(rule: &Rule, token: Token, parse: &Parse) -> bool {
    let (view, word) = (
        parse.view,
        &parse.sentence.clause.words[token.words.start()],
    );
    let namings = || {
        parse
            .namings
            .iter()
            .filter(|it| it.words.overlaps(token.words) && it.is_by_name())
    };
    let is_other_name = namings().any(|it| view.can_see(it.noun) && !view.world.is_detail(it.noun));
    let is_said = || {
        let said = said(rule, view.world);
        word.sure_forms().any(|it| said.has_form_of(it))
    };
    token.is_content()
        && !token.is_pronoun()
        && (namings().any(|it| concerns(rule, it.noun, view.world))
            || (!is_other_name && is_said()))
}

/// All that a rule says and remembers.
fn said(rule: &Rule, world: &World) -> Told {
    let mut text = String::new();
    for effect in &rule.effects {
        match effect {
            Effect::Say(prose) | Effect::Win(prose) => {
                text.extend([prose.first().unwrap_or_default(), " "])
            }
            Effect::Remember(fact) => text.extend([&world[*fact], " "]),
            _ => {}
        }
    }
    Told::new(&text)
}

/// Whether `rule` has anything to do with `noun`.
fn concerns(rule: &Rule, noun: Noun, world: &World) -> bool {
    let is_it = |object| world.noun(object) == noun;
    let is_moved = |it: &Effect| matches!(*it, Effect::Get(it) | Effect::Remove(it) | Effect::Put(it, _) | Effect::Leave(it) if is_it(it));
    rule.effects.iter().any(is_moved)
        || (rule.condition.iter())
            .any(|it| matches!(it.check, Check::Carrying(thing) if it.wanted && is_it(thing)))
        || (rule.commands().iter()).any(|it| it.target == Some(noun))
}
