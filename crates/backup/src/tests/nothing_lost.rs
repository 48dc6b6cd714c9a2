//! Whatever happens, and in whatever order, nothing that a person made or played goes unasked.
//!
//! Three tabs play, write, keep warriors, climb, import and reload, while storage fills up, is
//! blocked and is cleared. A ledger lists what they have made. Only a deletion strikes from it.

use std::collections::BTreeSet;

use arena::gauntlet::Run;
use base::dice::{Dice, SeededDice, Stream};
use story::Direction;

use super::*;

/// Something that a person made or played.
#[derive(Debug, Clone, PartialEq)]
enum Work {
    /// An adventure that has been in this state. It is there, or can undo its way back to it.
    Game(StoryId, State),
    SharedText(StoryId),
    /// A draft with this word in it.
    Word(String),
    Warrior(String),
    Run(Run),
}

/// All the work in the saves that `store` has opened.
fn work_in(store: &Store) -> Vec<Work> {
    let mut work = Vec::new();
    for (key, save) in store.saves() {
        let story = StoryId::of_key(key);
        if let Some(game) = save.downcast::<SavedGame>() {
            let adventure = game.play_in(shipped::forest()).unwrap();
            let states = adventure.past.into_iter().chain([adventure.state]);
            work.extend(states.map(|state| Work::Game(story.unwrap(), state)));
        } else if save.downcast::<SharedText>().is_some() {
            work.push(Work::SharedText(story.unwrap()));
        } else if let Some(draft) = save.downcast::<Draft>() {
            work.extend(draft.text.split(' ').map(|it| Work::Word(it.to_owned())));
        } else if let Some(roster) = save.downcast::<Roster>() {
            let all = roster.warriors.iter().chain(&roster.deleted);
            work.extend(all.map(|it| Work::Warrior(it.name.to_string())));
        } else if let Some(logbook) = save.downcast::<Logbook>() {
            work.extend(logbook.runs.iter().cloned().map(Work::Run));
        }
    }
    work
}

/// One browser, and what has been made in it.
struct Browser {
    dice: SeededDice,
    memory: Memory,
    tabs: Vec<Tab>,
    ledger: Vec<Work>,
    /// Makes each word, name and seed a new one.
    counter: u64,
    /// The kinds of thing that have happened, so that the test cannot pass by doing little.
    events: BTreeSet<&'static str>,
}

impl Browser {
    fn new(seed: u64) -> Self {
        let memory = Memory::default();
        Browser {
            dice: SeededDice::new(seed, Stream::ArenaNames),
            tabs: (0..3).map(|_| Tab::open(&memory)).collect(),
            memory,
            ledger: Vec::new(),
            counter: seed * 1000,
            events: BTreeSet::new(),
        }
    }

    fn step(&mut self, backups: &[(String, Vec<Work>)]) {
        self.counter += 1;
        let index = self.dice.index(self.tabs.len());
        match self.dice.below(40) {
            0..22 => self.make(index),
            22..27 => drop(self.tabs[index].refresh()),
            27..30 => self.reload(index),
            30..32 => self.delete(index),
            32 if !backups.is_empty() => {
                let (file, work) = &backups[self.dice.index(backups.len())];
                let tab = &mut self.tabs[index];
                read(file).unwrap().apply(&mut tab.store, true).ok();
                tab.session.follow(&tab.store);
                self.ledger.extend(work.iter().cloned());
                self.events.insert("import");
            }
            33..36 => self.memory.leave_free(self.dice.index(3000)),
            36..38 => self.memory.lift_quota(),
            38 => self.memory.block(self.dice.chance(40)),
            _ => self.clear_storage(),
        }
        for tab in &mut self.tabs {
            let news = tab.store.take_news().into_iter().map(|news| match news {
                store::News::Moved { .. } => "clash",
                store::News::Evicted(_) => "eviction",
            });
            self.events.extend(news);
            let is_unsaved = !tab.store.unsaved_work().is_empty();
            self.events.extend(is_unsaved.then_some("unsaved work"));
        }
    }

    fn make(&mut self, index: usize) {
        let (tab, dice, number) = (&mut self.tabs[index], &mut self.dice, self.counter);
        let (store, word) = (&mut tab.store, format!("w{number}"));
        match dice.below(12) {
            0 => match tab.shelf.earlier(store).len() {
                count if count > 0 && dice.chance(50) => assert!(tab.bring_back(dice.index(count))),
                _ => tab.begin(number),
            },
            1 => {
                keep_warrior(store, &word);
                self.ledger.push(Work::Warrior(word));
            }
            2 => {
                let run = begun(number, "1");
                store.update(&Logbook::key(), |it: &mut Logbook| {
                    it.runs.push(run.clone())
                });
                self.ledger.push(Work::Run(run));
            }
            3..6 => {
                drafts::open(store);
                let all = drafts::list(store);
                match all
                    .get(dice.index(3))
                    .map(|it| (it.0.clone(), it.1.text.clone()))
                {
                    Some((key, old)) => {
                        drafts::write(store, &key, &old, format!("{old} {word}"), now())
                    }
                    None => drafts::add(store, word.clone(), now()),
                };
                self.ledger.push(Work::Word(word));
            }
            _ => {
                let way = Direction::ALL[dice.index(4)].name();
                tab.turn(if dice.chance(10) { "save" } else { way });
                let (story, game) = (tab.shelf.0, tab.game());
                if game.is_played() {
                    self.ledger.push(Work::Game(story, game.state.clone()));
                    self.ledger
                        .extend(story.fingerprint().map(|_| Work::SharedText(story)));
                }
            }
        }
    }

    /// The page warns before a tab with unsaved work is closed, so that is never unasked.
    fn reload(&mut self, index: usize) {
        if self.tabs[index].store.unsaved_work().is_empty() {
            self.tabs[index] = match self.dice.index(4) {
                0 | 1 => Tab::open(&self.memory),
                link => Tab::shared(&self.memory, &link.to_string(), shipped::FOREST),
            };
            self.events.insert("reload");
        }
    }

    /// Deletes an earlier adventure or a draft for good, and with it only what this tab shows in it.
    fn delete(&mut self, index: usize) {
        let tab = &mut self.tabs[index];
        let games = tab.shelf.earlier(&tab.store).into_iter().map(|it| it.0);
        let drafts = drafts::list(&tab.store).into_iter().map(|it| it.0);
        let keys: Vec<Key> = games.chain(drafts).cloned().collect();
        let Some(key) = keys.get(self.dice.index(keys.len().max(1))) else {
            return;
        };
        let mut alone = Memory::default().tab();
        match tab.store.get::<Draft>(key) {
            Some(draft) => alone.put(key, draft.clone()),
            None => alone.put(key, tab.store.get::<SavedGame>(key).unwrap().clone()),
        };
        let shown = work_in(&alone);
        self.ledger.retain(|work| !shown.contains(work));
        tab.store.remove(key);
        self.events.insert("deletion");
    }

    /// Another site clears the origin. What no tab had opened goes with it.
    fn clear_storage(&mut self) {
        self.memory.block(false);
        self.memory.clear();
        (self.tabs.iter_mut()).for_each(|tab| tab.store.note_clearing());
        let held = Vec::from_iter(self.tabs.iter().flat_map(|tab| work_in(&tab.store)));
        self.ledger.retain(|work| held.contains(work));
    }

    /// Each piece of work is in storage, or else in a tab that says it has unsaved work.
    fn assert_nothing_lost(&self, case: &str) {
        let mut found = work_in(&opened(&Memory::with(self.memory.entries())));
        for tab in self
            .tabs
            .iter()
            .filter(|it| !it.store.unsaved_work().is_empty())
        {
            found.extend(work_in(&tab.store));
        }
        let lost = self.ledger.iter().find(|work| !found.contains(work));
        assert_eq!(lost, None, "{case}");
    }
}

#[test]
fn nothing_kept_ever_goes_unasked() {
    let (mut backups, mut events) = (Vec::new(), BTreeSet::new());
    for seed in 0..60 {
        let mut browser = Browser::new(seed);
        for step in 0..80 {
            browser.step(&backups);
            // What is lost stays lost, so it need not be looked for at every step.
            if step % 8 == 7 {
                browser.assert_nothing_lost(&format!("seed {seed}, by step {step}"));
            }
        }
        browser.memory.block(false);
        browser.memory.lift_quota();
        for tab in &mut browser.tabs {
            tab.refresh();
            assert_eq!(tab.store.errors().next(), None, "seed {seed}");
        }
        browser.tabs.clear();
        browser.assert_nothing_lost(&format!("seed {seed}, with every tab closed"));
        events.append(&mut browser.events);
        if backups.len() < 3 {
            backups.push((exported(&browser.memory), browser.ledger));
        }
    }
    let all = [
        "clash",
        "deletion",
        "eviction",
        "import",
        "reload",
        "unsaved work",
    ];
    assert_eq!(events, all.into());
}
