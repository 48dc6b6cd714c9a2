//! Choices, and the conversations that a person's choices make.

use super::lines::Statement;
use super::{Loader, Subject};
use crate::words::choice_form;
use crate::{
    Check, Command, Condition, Effect, Noun, Object, Prose, Role, Start, Trigger, Verb, WordEntry,
};

/// The last is what Word turns "-->" into.
const ARROWS: [&str; 7] = ["-->", "->", "–>", "—>", "=>", "→", "\u{f0e0}"];
const MOST_LETTERS_IN_A_CHOICE: usize = 200;

impl Loader {
    pub(super) fn declare_conversation(&mut self, host: Object) {
        if self.world[host].talking.is_none() {
            self.world.objects[host.index()].talking = Some(self.add_fact(String::new()));
        }
    }

    pub(super) fn begin_choice(&mut self, statement: &Statement) -> Option<()> {
        let (words, target) = split_at_arrow(&statement.value);
        let words = words.replace(['[', ']', '`', '\\'], "");
        if words.is_empty() || words.chars().count() > MOST_LETTERS_IN_A_CHOICE {
            self.mistakes.add(
                "A choice needs a few words for its button.",
                "Write it like “choice: Run away -> Corridor”. If more text follows, begin that with “say:”.",
            );
        }
        let key = Some(choice_form(&words)).filter(|it| !it.is_empty());
        let command = self.whole_command(key.as_ref().unwrap_or(&words), &words, Role::Choice);
        let mut condition = self.where_offered(statement);
        let talking = self.host.and_then(|host| self.world[host].talking);
        condition.extend(talking.map(|it| Check::Remembered(it).is(true)));
        let rule = self.begin(Trigger::Commands(Vec::from_iter(command)), condition)?;
        self.world.choices.push(rule);
        self.lead_to(target?)
    }

    /// That the player is with the latest person, or else in the latest place.
    pub(super) fn where_offered(&mut self, statement: &Statement) -> Condition {
        let check = (self.host.map(Check::Here)).or(self.latest_place.map(Check::In));
        let check = check.or_else(|| self.misplaced(statement, "a “place:” or “person:” line"));
        Vec::from_iter(check.map(|it| it.is(true)))
    }

    /// Ends the latest rule with a move to `place`.
    pub(super) fn lead_to(&mut self, place: &str) -> Option<()> {
        let (Subject::Rule(rule), place) = (self.subject, self.find_place(place)?) else {
            return None;
        };
        self.last_effects.push((rule, Effect::Move(place)));
        Some(())
    }

    /// Adds the moves of the arrows, and notes where each place's choices and answers lead.
    pub(super) fn finish_choices(&mut self) {
        for (rule, effect) in std::mem::take(&mut self.last_effects) {
            let rule = &mut self.world.rules[rule.index()];
            if rule.means().is_some() {
                self.mistakes.line = rule.line;
                (self.mistakes).add(
                    "A rule with “means:” cannot lead anywhere.",
                    "Take out its arrow.",
                );
            }
            rule.effects.push(effect);
        }
        for rule in self.world.rules() {
            let (world, rule) = (&self.world, &self.world[rule]);
            let is_branch = |it: &Command| it.role(world) != Role::Verb;
            let from = match (&rule.trigger, rule.condition.first().map(|it| it.check)) {
                (Trigger::Arrival(place), _) if world[*place].exits.is_empty() => Some(*place),
                _ if !rule.commands().iter().any(is_branch) => None,
                (_, Some(Check::In(place))) => Some(place),
                (_, Some(Check::Here(host))) => world.usual_place(world.noun(host)),
                _ => None,
            };
            let moves = rule.effects.iter().filter_map(|effect| match effect {
                Effect::Move(to) if from != Some(*to) => Some(*to),
                _ => None,
            });
            if let (Some(from), moves) = (from, Vec::from_iter(moves)) {
                self.world.places[from.index()].branches.extend(moves);
            }
        }
    }

    /// In a gamebook nothing can be dropped, since no choice might lead back to it.
    pub(super) fn recognise_gamebook(&mut self) {
        let world = &self.world;
        let written = world.rules.iter().filter(|rule| !rule.is_supplied);
        let mut roles = written
            .flat_map(|rule| rule.commands())
            .map(|it| it.role(world));
        let is_asked = |it: &WordEntry| it.role == Role::Choice || it.name.starts_with("answer ");
        self.world.is_gamebook = world.words.iter().any(is_asked)
            && roles.all(|role| role != Role::Verb)
            && world.places.iter().all(|place| place.exits.is_empty())
            && world.objects.iter().all(|object| object.foe.is_none());
        if !self.world.is_gamebook {
            return;
        }
        for object in self.world.objects() {
            if let noun @ Noun::Thing(_) = self.world.noun(object) {
                let words = Prose::plain(format!("You keep hold of {}.", self.world.the(noun)));
                let trigger = Trigger::Commands(vec![Verb::Drop.on(noun)]);
                self.supply(
                    trigger,
                    vec![Check::Carrying(object).is(true)],
                    vec![Effect::Refuse(words)],
                );
            }
        }
    }

    /// Talking to someone puts their choices on offer, in place of those of anyone else who is there.
    pub(super) fn supply_conversations(&mut self) {
        let world = &self.world;
        let hosts = Vec::from_iter(world.objects().filter(|it| world[*it].talking.is_some()));
        for &host in &hosts {
            self.mistakes.line = self.world[host].line;
            if self.use_up(hosts.len()).is_none() {
                return;
            }
            let (world, noun) = (&self.world, self.world.noun(host));
            let turn_to = |other: &Object| {
                let (fact, entries) = (world[*other].talking?, [&world[*other], &world[host]]);
                let may_meet = entries[0].start == entries[1].start
                    || (entries.iter()).any(|it| it.is_movable || it.start == Start::Nowhere);
                match *other == host {
                    true => Some(Effect::Remember(fact)),
                    false => may_meet.then_some(Effect::Forget(fact)),
                }
            };
            let effects: Vec<Effect> = hosts.iter().filter_map(turn_to).collect();
            let greeting = (world.reply(noun, Verb::Talk).cloned())
                .unwrap_or_else(|| Prose::plain(format!("You speak to {}.", world.the(noun))));

            let talk = Verb::Talk.on(noun);
            let is_talk = |it: &Command| Command { word: None, ..*it } == talk;
            for rule in &mut self.world.rules {
                let refuses = rule
                    .effects
                    .iter()
                    .any(|it| matches!(it, Effect::Refuse(_)));
                if rule.commands().iter().any(is_talk) && rule.means().is_none() && !refuses {
                    rule.effects.extend(effects.iter().cloned());
                }
            }
            self.name_fact(host, |it| it.talking, "spoken-to");
            let effects = [vec![Effect::Say(greeting)], effects].concat();
            self.supply(Trigger::Commands(vec![talk]), Vec::new(), effects);
        }
    }
}

/// The two sides of "Run away -> Corridor".
pub fn split_at_arrow(text: &str) -> (&str, Option<&str>) {
    match ARROWS.iter().find_map(|arrow| text.rsplit_once(arrow)) {
        Some((words, target)) => (words.trim(), Some(target)),
        None => (text, None),
    }
}
