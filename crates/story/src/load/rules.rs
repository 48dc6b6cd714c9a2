//! Rules: what begins one, and what it does.

use super::commands::Wording;
use super::keywords::Keyword;
use super::lines::Statement;
use super::{Loader, Subject, list, quoted};
use crate::words::{name_form, typed_form};
use crate::{Check, Command, Condition, Effect, Kind, Object, Rule, RuleId, Test, Trigger};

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
        let commands = wordings.into_iter().map(|wording| wording.commands);
        self.subject = Subject::Rule(RuleId::at(self.world.rules.len()));
        self.world.rules.push(Rule {
            line: statement.line,
            trigger,
            wordings: texts.into_iter().zip(commands).collect(),
            condition,
            effects: Vec::new(),
            hints: Vec::new(),
            about: Vec::new(),
            is_provocation: false,
        });
        list(&statement.value)
            .next()
            .map(drop)
            .or_else(|| self.misshapen(statement))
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
        let rule = &mut self.world.rules[rule.index()];
        let is_means = matches!(effect, Effect::Means(_));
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
            Keyword::Remember => match self.names.facts.get(&name_form(value)) {
                Some(&fact) => Effect::Remember(fact),
                None => return self.misshapen(statement),
            },
            Keyword::Forget => match self.names.facts.get(&name_form(value)) {
                Some(&fact) => Effect::Forget(fact),
                None => return self.never_remembered(&name_form(value)),
            },
            _ => match self.wording(value)?.commands[..] {
                [command] => Effect::Means(command),
                _ => self.mistakes.fail(
                    format!("{} could mean more than one thing.", quoted(value)),
                    "Give the thing a name of its own, such as “red door”.",
                )?,
            },
        })
    }

    /// "cat", or "cat in Cottage"
    fn put(&mut self, text: &str) -> Option<Effect> {
        let text = typed_form(text);
        let (name, place) = match text.split_once(" in ") {
            Some((name, place)) if self.names.objects(&name_form(&text)).is_empty() => {
                (name, Some(place))
            }
            _ => (text.as_str(), None),
        };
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
    let mut condition = Vec::new();
    if let Some(tool) = tool.filter(|_| !without_tool.is_empty()) {
        commands.extend(without_tool);
        condition.push(Test {
            check: Check::Carrying(tool),
            wanted: true,
        });
    }
    (Trigger::Commands(commands), condition)
}
