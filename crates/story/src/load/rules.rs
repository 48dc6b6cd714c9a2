//! Rules: what begins one, and what it does.

use super::commands::Wording;
use super::keywords::Keyword;
use super::lines::Statement;
use super::{Loader, Subject, cut_after_name, list, quoted};
use crate::words::{name_form, typed_form};
use crate::{Check, Command, Condition, Effect, Kind, Object, Rule, RuleId, Trigger};

impl Loader {
    pub(super) fn begin_rule(&mut self, statement: &Statement) -> Option<()> {
        let fight = self.fight_trigger(&statement.value);
        let texts = list(&statement.value).filter(|_| fight.is_none());
        let read = |text| Some((typed_form(text), self.wording(text)?));
        let (texts, wordings): (Vec<String>, Vec<Wording>) = texts.filter_map(read).unzip();
        let (trigger, condition) = match fight {
            Some(trigger) => (trigger, Vec::new()),
            None => command_trigger(&wordings),
        };
        let listeners = Vec::from_iter(wordings.iter().filter_map(|it| it.listener));
        if listeners.iter().any(|it| *it != listeners[0]) {
            let problem = "One rule cannot take an answer on two different things.";
            self.mistakes.add(problem, "Write a rule for each.");
        }
        let commands = wordings.into_iter().map(|wording| wording.commands);
        let rule = self.begin(trigger, condition)?;
        self.world.rules[rule.index()].wordings = texts.into_iter().zip(commands).collect();
        self.word_answers();
        list(&statement.value)
            .next()
            .map(drop)
            .or_else(|| self.misshapen(statement))
    }

    /// Adds a rule, which the next lines are about.
    pub(super) fn begin(&mut self, trigger: Trigger, condition: Condition) -> Option<RuleId> {
        let rule = self.add_rule(Rule::new(self.mistakes.line, trigger, condition))?;
        self.subject = Subject::Rule(rule);
        Some(rule)
    }

    /// Adds a rule that the author need not write.
    pub(super) fn supply(&mut self, trigger: Trigger, condition: Condition, effects: Vec<Effect>) {
        self.add_rule(Rule {
            effects,
            is_supplied: true,
            ..Rule::new(self.mistakes.line, trigger, condition)
        });
    }

    fn add_rule(&mut self, rule: Rule) -> Option<RuleId> {
        if self.world.rules.len() == usize::from(u16::MAX) {
            // That reports it, and stops whatever else would be supplied.
            if self.has_room() {
                self.use_up(usize::MAX);
            }
            return None;
        }
        self.world.rules.push(rule);
        Some(RuleId::at(self.world.rules.len() - 1))
    }

    /// "giant wakes" or "giant falls"
    fn fight_trigger(&self, text: &str) -> Option<Trigger> {
        let text = name_form(text);
        let (name, event) = text.rsplit_once(' ')?;
        let foe = *self.names.objects(name).first()?;
        self.world[foe].foe?;
        match event {
            "wakes" => Some(Trigger::Wakes(foe)),
            "falls" => Some(Trigger::Falls(foe)),
            _ => None,
        }
    }

    pub(super) fn add_effect(&mut self, statement: &Statement) -> Option<()> {
        let Subject::Rule(rule) = self.subject else {
            return self.misplaced(statement, "the “when:” line of its rule");
        };
        let effect = self.effect(statement)?;
        // What is worn is carried.
        let is_put_on =
            |it: &Object| self.world[*it].worn.map(Effect::Remember).as_ref() == Some(&effect);
        let clothing = match effect {
            Effect::Remember(_) => self.world.objects().find(is_put_on),
            _ => None,
        };
        let rule = &mut self.world.rules[rule.index()];
        rule.effects.extend(clothing.map(Effect::Get));
        let is_means = matches!(effect, Effect::Means(_));
        if is_means && rule.is_event() {
            return self.misplaced(statement, "a “when:” line");
        }
        if rule.means().is_some() || (is_means && !rule.effects.is_empty()) {
            return self.mistakes.fail(
                "A rule with “means:” cannot do anything else.",
                "Move its other lines to the rule for the command that it means.",
            );
        }
        rule.effects.push(effect);
        Some(())
    }

    fn effect(&mut self, statement: &Statement) -> Option<Effect> {
        let value = statement.value.as_str();
        Some(match statement.keyword {
            Keyword::Say => Effect::Say(self.prose(value, statement)),
            Keyword::Refuse => Effect::Refuse(self.prose(value, statement)),
            Keyword::Warn => Effect::Warn(self.prose(value, statement)),
            Keyword::Win => Effect::Win(self.prose(value, statement)),
            Keyword::Lose => Effect::Lose(self.prose(value, statement)),
            Keyword::Get => Effect::Get(self.find_portable(value)?),
            Keyword::Remove => Effect::Remove(self.find_movable(value)?),
            Keyword::Leave => Effect::Leave(self.find_thing(value)?),
            Keyword::Put => self.put(value)?,
            Keyword::Move => Effect::Move(self.find_place(value)?),
            Keyword::Hurt => Effect::Hurt(self.amount(value)?),
            Keyword::Calm => Effect::Calm(self.find_foe(value)?),
            keyword @ (Keyword::Remember | Keyword::Forget) => match self.phrase(&name_form(value))
            {
                Some((fact, holds)) if holds == (keyword == Keyword::Remember) => {
                    Effect::Remember(fact)
                }
                Some((fact, _)) => Effect::Forget(fact),
                None if keyword == Keyword::Remember => return self.misshapen(statement),
                None => return self.never_remembered(&name_form(value)),
            },
            Keyword::Add | Keyword::Subtract | Keyword::Set => self.number_effect(statement)?,
            Keyword::Means => match self.wording(value)?.commands[..] {
                [command] => Effect::Means(command),
                _ => self.mistakes.fail(
                    format!("{} could mean more than one thing.", quoted(value)),
                    "Give the thing a name of its own, such as “red door”.",
                )?,
            },
            other => unreachable!("“{}:” is sent here, but has no effect", other.word()),
        })
    }

    /// "cat", "cat in Cottage" or "key in chest"
    fn put(&mut self, text: &str) -> Option<Effect> {
        let text = typed_form(text);
        let is_named = |name: &str| !self.names.objects(&name_form(name)).is_empty();
        let (name, place) = cut_after_name(&text, &[" in ", " on "], is_named);
        if let Some(holder) = place.filter(|it| self.place_unless_holder(it).is_none()) {
            let (thing, holder) = self.find_thing(name).zip(self.find_holder(holder))?;
            return Some(Effect::Stow(thing, holder));
        }
        let object = self.find_movable(name);
        let place = match place {
            Some(place) => Some(self.find_place(place)?),
            None => None,
        };
        if self.world[object?].kind == Kind::Money {
            return (self.mistakes).fail("Money cannot be put down.", "Hand it over with “get:”.");
        }
        Some(Effect::Put(object?, place))
    }

    /// The object that `text` names, which a rule is going to move.
    fn find_movable(&mut self, text: &str) -> Option<Object> {
        let object = self.find_object(text)?;
        self.world.objects[object.index()].is_movable = true;
        Some(object)
    }
}

/// Commands that leave out a tool begin the rule too, if it needs that tool in any case.
fn command_trigger(wordings: &[Wording]) -> (Trigger, Condition) {
    let (mut commands, mut without_tool) = (Vec::new(), Vec::<Command>::new());
    for wording in wordings {
        commands.extend(&wording.commands);
        without_tool.extend(&wording.without_tool);
    }
    let tool_of = |command: &Command| command.target.and(command.object)?.object();
    let tool = (commands.first().and_then(tool_of))
        .filter(|tool| commands.iter().all(|it| tool_of(it) == Some(*tool)));
    let listener = wordings.iter().find_map(|it| it.listener);
    let mut condition = Vec::from_iter(listener.map(|it| Check::Here(it).is(true)));
    if let Some(tool) = tool.filter(|_| !without_tool.is_empty()) {
        commands.extend(without_tool);
        condition.push(Check::Carrying(tool).is(true));
    }
    (Trigger::Commands(commands), condition)
}
