//! Lids, lights and clothes. Each is a phrase, with rules that remember and forget it.

use base::text::capitalised;

use super::{Loader, list, quoted};
use crate::words::{name_form, typed_form};
use crate::{
    Check, Command, Effect, Fact, Kind, Noun, Object, ObjectEntry, Prose, Start, Trait, Trigger,
    Verb,
};

/// Something that an object can be, or not be. Each pair is for not being it, and then being it.
struct Switch {
    fact: fn(&ObjectEntry) -> Option<Fact>,
    /// The words for the state, which end a phrase such as "lamp on".
    states: [&'static str; 2],
    /// The verbs that bring it about, the plainest first.
    verbs: [&'static str; 2],
}

const SWITCHES: [Switch; 3] = [
    Switch {
        fact: |it| it.open,
        states: ["closed, shut", "open, opened"],
        verbs: ["close, shut", "open, open up"],
    },
    Switch {
        fact: |it| it.on,
        states: ["off, out", "on, lit"],
        verbs: [
            "turn off, switch off, put out, blow out, extinguish",
            "turn on, switch on, light, light up",
        ],
    },
    Switch {
        fact: |it| it.worn,
        states: ["off", "worn, on"],
        verbs: ["take off, remove", "wear, put on"],
    },
];

/// Which of a `pair` of lists has `word`, if either does.
fn side(pair: [&str; 2], word: &str) -> Option<bool> {
    [false, true]
        .into_iter()
        .find(|it| list(pair[usize::from(*it)]).any(|it| it == word))
}

impl Loader {
    /// Any words that are not traits are reported when their line is read.
    pub(super) fn declare_traits(&mut self, object: Object, text: &str) {
        for word in list(text).map(typed_form) {
            let Some(&new) = Trait::ALL.iter().find(|it| *it.entry() == name_form(&word)) else {
                continue;
            };
            let fact = Fact::at(self.world.facts.len());
            let entry = &mut self.world.objects[object.index()];
            entry.traits.push(new);
            let slot = match new {
                Trait::Closed => &mut entry.open,
                Trait::Light => &mut entry.on,
                Trait::Wearable | Trait::Worn => &mut entry.worn,
                _ => continue,
            };
            if *slot.get_or_insert(fact) == fact {
                self.add_fact(String::new());
            }
        }
    }

    /// The fact of a phrase such as "lamp is off", "wearing hat" or "talking to Mum", and whether it says that it holds.
    pub(super) fn switch_phrase(&self, phrase: &str) -> Option<(Fact, bool)> {
        if let Some(name) = phrase.strip_prefix("talking to ") {
            let hosts = self.objects_like(&name_form(name)).into_iter();
            let hosts = Vec::from_iter(hosts.filter_map(|it| Some((it, self.world[it].talking?))));
            let meant = hosts
                .iter()
                .find(|it| Some(it.0) == self.host)
                .or(hosts.first());
            return meant.map(|it| (it.1, true));
        }
        let (name, state) = match phrase.strip_prefix("wearing ") {
            Some(name) => (name, "worn"),
            None => phrase.rsplit_once(' ')?,
        };
        let [object] = self.objects_like(&name_form(name.trim_end_matches(" is")))[..] else {
            return None;
        };
        let entry = &self.world[object];
        (SWITCHES.iter()).find_map(|it| (it.fact)(entry).zip(side(it.states, state)))
    }

    pub(super) fn unwearable<T>(&mut self, text: &str) -> Option<T> {
        let thing = self.find_thing(text)?;
        self.mistakes.fail(
            format!("{} cannot be worn.", quoted(&self.world[thing].name)),
            format!("Add “is: wearable” below line {}.", self.world[thing].line),
        )
    }

    /// The one command for all the verbs that switch `noun` the way that `verb` does, if it does.
    pub(super) fn switching(&mut self, verb: &str, noun: Noun) -> Option<Command> {
        let entry = self.world.entry(noun)?;
        let mut switches = SWITCHES.iter().filter(|it| (it.fact)(entry).is_some());
        let verbs = switches.find_map(|it| Some(it.verbs[usize::from(side(it.verbs, verb)?)]))?;
        let command = self.verb(list(verbs).next()?, None, true)?;
        if let Some(word) = command.word {
            let phrases = &mut self.world.words[word.index()].phrases;
            *phrases = list(verbs).map(str::to_owned).collect();
        }
        Some(Command {
            object: Some(noun),
            ..command
        })
    }

    /// Gives a fact of `object` its id, which no phrase of the author's can have.
    pub(super) fn name_fact(
        &mut self,
        object: Object,
        fact: fn(&ObjectEntry) -> Option<Fact>,
        state: &str,
    ) {
        if let Some(fact) = fact(&self.world[object]) {
            self.world.facts[fact.index()] = format!("{}:{state}", self.world[object].id);
        }
    }

    pub(super) fn supply_switches(&mut self) {
        // For each fact, whether a rule remembers it, and the nouns of those that do.
        let mut set_by: Vec<Option<Vec<Noun>>> = vec![None; self.world.facts.len()];
        for rule in &self.world.rules {
            for effect in &rule.effects {
                if let Effect::Remember(fact) = effect {
                    let nouns = rule.commands().iter().flat_map(|it| it.nouns());
                    set_by[fact.index()].get_or_insert_default().extend(nouns);
                }
            }
        }
        for object in self.world.objects() {
            let (entry, noun) = (&self.world[object], self.world.noun(object));
            self.mistakes.line = entry.line;
            if entry.worn.is_some() && entry.kind != Kind::Thing {
                let problem = format!(
                    "{} cannot be carried, so it cannot be worn.",
                    quoted(&entry.name)
                );
                self.mistakes.add(problem, "Begin this line with “thing:”.");
            }
            for switch in &SWITCHES {
                if let Some(fact) = (switch.fact)(&self.world[object]) {
                    // Where the author has written how it is done, bare hands will not do.
                    let is_lid = self.world[object].open == Some(fact);
                    let nouns = set_by[fact.index()].as_ref();
                    let is_puzzle = nouns.is_some_and(|it| is_lid || it.contains(&noun));
                    self.supply_switch(object, switch, fact, is_puzzle);
                }
            }
        }
    }

    fn supply_switch(
        &mut self,
        object: Object,
        switch: &Switch,
        fact: Fact,
        is_puzzle: bool,
    ) -> Option<()> {
        let noun = self.world.noun(object);
        let (the, is_clothing) = (self.world.the(noun), self.world[object].worn == Some(fact));
        self.name_fact(object, switch.fact, list(switch.states[1]).next()?);
        // A lid that was shut by hand opens by hand, whatever it took the first time.
        let is_latched = is_puzzle && self.world[object].open == Some(fact);
        let by_hand = is_latched.then(|| self.add_fact(format!("{}:shut", self.world[object].id)));
        for is_so in [true, false] {
            let verb = list(switch.verbs[usize::from(is_so)]).next()?;
            let trigger = Trigger::Commands(vec![self.switching(verb, noun)?]);
            let state = list(switch.states[usize::from(is_so)]).next()?;
            let (done, needless) = match (is_clothing, is_so) {
                (true, true) => (
                    format!("You put on {the}."),
                    format!("You are already wearing {the}."),
                ),
                (true, false) => (
                    format!("You take off {the}."),
                    format!("You are not wearing {the}."),
                ),
                _ => (
                    format!("You {verb} {the}."),
                    format!("{} is already {state}.", capitalised(&the)),
                ),
            };
            let holds = |wanted| Check::Remembered(fact).is(wanted);
            let in_hand = is_clothing.then_some(Check::Carrying(object).is(true));
            let when = |wanted| Vec::from_iter([holds(wanted)].into_iter().chain(in_hand));
            let change = if is_so {
                Effect::Remember(fact)
            } else {
                Effect::Forget(fact)
            };
            let (mut condition, mut effects) =
                (when(!is_so), vec![Effect::Say(Prose::plain(done)), change]);
            match (by_hand, is_so) {
                (Some(shut), true) => {
                    self.spare_rules_for(&trigger, shut);
                    condition.push(Check::Remembered(shut).is(true));
                    effects.push(Effect::Forget(shut));
                }
                (Some(shut), false) => effects.push(Effect::Remember(shut)),
                (None, _) => {}
            }
            if !(is_so && is_puzzle) || by_hand.is_some() {
                self.supply(trigger.clone(), condition, effects);
            }
            self.supply(
                trigger,
                when(is_so),
                vec![Effect::Refuse(Prose::plain(needless))],
            );
        }
        Some(())
    }

    /// Keeps the author's rules for `trigger` from applying while `fact` holds.
    fn spare_rules_for(&mut self, trigger: &Trigger, fact: Fact) {
        let Trigger::Commands(commands) = trigger else {
            return;
        };
        for rule in &mut self.world.rules {
            if rule.commands().iter().any(|it| commands.contains(it)) {
                rule.condition.push(Check::Remembered(fact).is(false));
            }
        }
    }

    /// Money is never taken by hand, so any that starts in something is found once that is open.
    pub(super) fn supply_hoard(&mut self) -> Option<()> {
        let money = self.world.money?;
        let Start::Within(holder) = self.world[money].start else {
            return None;
        };
        self.world.objects[money.index()].start = Start::Nowhere;
        let found = self.add_fact(format!("{}:found", self.world[money].id));
        let mut condition = vec![
            Check::Remembered(found).is(false),
            Check::Here(holder).is(true),
        ];
        condition.extend(
            self.world[holder]
                .open
                .map(|it| Check::Remembered(it).is(true)),
        );
        self.supply(
            Trigger::Turn,
            condition,
            vec![Effect::Get(money), Effect::Remember(found)],
        );
        Some(())
    }

    /// "put key in chest" is a command of its own, where the chest can hold things.
    pub(super) fn is_stowing(&self, verb: &str, joiner: Option<&str>, target: Noun) -> bool {
        matches!(Verb::called(verb), Some(Verb::Put | Verb::Drop))
            && matches!(joiner, Some("in" | "into" | "inside" | "on" | "onto"))
            && self.world.holds_things(target).is_some()
    }
}
