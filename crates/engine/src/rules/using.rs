//! Bringing one thing to bear on another: use, give, show, throw and attack.

use story::{Command, Message, Noun, Object, RuleId, Verb};

use super::Action;
use crate::event::Event;
use crate::view::View;

impl Action<'_, '_> {
    /// `use X`: the obvious thing to do with it here.
    pub(super) fn use_alone(&mut self, thing: Object) {
        let noun = Noun::Thing(thing);
        match self.world[thing].usual {
            _ if self.world.is_weapon(noun) => self.use_weapon(thing),
            Some(usual) => self.carry_out(usual),
            None if !self.require_carried(thing) => {}
            None => match self.pick_rule(&|view| obvious_rule(view, noun)) {
                Some(rule) => drop(self.follow(rule)),
                None => self.do_nothing(Verb::Use.on(noun)),
            },
        }
    }

    pub(super) fn use_on(&mut self, thing: Object, target: Noun, command: Command) {
        let (world, verb, noun) = (self.world, command.verb, Noun::Thing(thing));
        let is_blow = verb == Verb::Use && world.is_weapon(noun);
        if verb == Verb::Use && world.is_me(target) && !is_blow {
            return self.carry_out(Verb::Use.on(noun));
        }
        if !self.require_carried(thing) || !self.require_in_sight(target) {
            return;
        }
        if is_blow {
            return self.attack(target, Some(noun));
        }
        if self.follow_joining_rule(noun, target, verb) {
            return;
        }
        match world[thing].usual {
            // Music reaches everything here alike.
            Some(usual) if verb == Verb::Use && usual.verb == Verb::Play && !target.is_thing() => {
                self.carry_out(usual)
            }
            _ if world.is_speaker(target) && !matches!(verb, Verb::Throw | Verb::Other) => {
                self.emit(Event::Spoke {
                    speaker: target,
                    topic: Some(noun),
                });
                if verb != Verb::Show {
                    self.note(Message::HandedBack, noun);
                }
            }
            _ => self.do_nothing(command),
        }
    }

    /// Uses a rule that joins the two by another verb, and says whether there was one. Whoever is
    /// shown what they long for takes it, but showing something to a door does not open it.
    pub(super) fn follow_joining_rule(&mut self, tool: Noun, target: Noun, verb: Verb) -> bool {
        let rule = self.pick_rule(&|view| view.rule_joining(tool, target));
        let suits = |rule: &RuleId| match verb {
            Verb::Use | Verb::Give => true,
            Verb::Show => self.world.is_alive(target) || self.world[*rule].is_only_text(),
            _ => false,
        };
        rule.filter(suits).is_some_and(|rule| self.follow(rule))
    }

    pub(super) fn attack(&mut self, victim: Noun, weapon: Option<Noun>) {
        let held = weapon.and_then(Noun::object);
        if !self.require_in_sight(victim) || held.is_some_and(|thing| !self.require_carried(thing))
        {
            return;
        }
        let foe = self.world.entry(victim).and_then(|entry| entry.foe);
        match (victim.object().zip(foe), weapon) {
            (Some((foe, stats)), _)
                if held.is_none() || stats.weapon.is_none() || stats.weapon == held =>
            {
                self.attack_foe(foe)
            }
            (Some(_), Some(tool)) => {
                if !self.follow_rule(Verb::Use.between(tool, victim)) {
                    self.do_nothing(Verb::Use.between(tool, victim));
                }
            }
            _ if (weapon.is_none() || self.world.is_alive(victim))
                && self.follow_rule(Verb::Attack.on(victim)) => {}
            _ => self.do_nothing(Verb::Attack.on(victim)),
        }
    }
}

/// The one rule by which `tool` makes progress with something that stands here.
fn obvious_rule(view: View, tool: Noun) -> Option<RuleId> {
    let commands = view.world.triggers_on(Some(tool)).iter();
    let fixtures = commands.filter_map(|(command, _)| command.target.filter(|it| !it.is_thing()));
    let mut fixtures: Vec<Noun> = fixtures.filter(|it| view.can_see(*it)).collect();
    fixtures.dedup();
    let mut rules = (fixtures.into_iter())
        .filter_map(|target| view.rule_joining(tool, target))
        .filter(|rule| view.world[*rule].is_progress());
    let first = rules.next()?;
    rules.all(|other| other == first).then_some(first)
}
