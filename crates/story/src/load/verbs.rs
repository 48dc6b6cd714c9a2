//! The verbs that a story brings with it.

use std::collections::BTreeMap;

use super::commands::is_verb_phrase;
use super::lines::Statement;
use super::names::is_reserved;
use super::{Loader, MOST_OF_A_KIND, quoted};
use crate::verbs::Takes;
use crate::words::{is_article, name_form, typed_form};
use crate::{Command, Cue, Role, Verb, Word, WordEntry};
use base::order::Set;

#[derive(Default)]
pub struct Verbs {
    /// Each verb of the story's own, by its name, its joiner and what it comes to.
    words: BTreeMap<String, Word>,
    /// What `verb:` lines add to each phrase, with the line of the first.
    synonyms: BTreeMap<String, (usize, Vec<String>)>,
}

impl Verbs {
    /// The phrases that the story adds to the engine's verbs.
    pub fn extra_phrases(self) -> Vec<(String, Verb)> {
        let mut extras = Vec::new();
        for (phrase, (_, synonyms)) in self.synonyms {
            if let Some(verb) = Verb::called(&phrase) {
                extras.extend(synonyms.into_iter().map(|synonym| (synonym, verb)));
            }
        }
        extras
    }
}

impl Loader {
    /// The verb of a command, without its nouns.
    pub(super) fn verb(
        &mut self,
        name: &str,
        joiner: Option<&'static str>,
        has_object: bool,
    ) -> Option<Command> {
        use Verb::*;
        // To the parser, the last word of "knock on" is no part of the verb.
        let stem = [" at", " to", " on"]
            .iter()
            .find_map(|last| name.strip_suffix(last));
        let stem =
            stem.filter(|stem| has_object && Verb::called(stem).is_some_and(|verb| verb != Go));
        let phrase = stem
            .filter(|_| Verb::called(name).is_none())
            .unwrap_or(name);
        let known = Verb::called(phrase);
        let verb = match known {
            Some(verb) if verb.is_about_game() && !has_object => return self.taken_verb(name),
            None if is_reserved(phrase) => return self.taken_verb(name),
            Some(Get | Have) => Take,
            Some(Look) if has_object => Examine,
            Some(Put) if joiner.is_some() => Use,
            Some(Feed) if joiner.is_some() => Give,
            // Where no rule applies, the words for these mean too many different things.
            None | Some(Go | Put | Remove | Feed | Leave | Heal | Hook | Smile | Cast) => Other,
            Some(verb) if verb.is_about_game() => Other,
            Some(verb) => verb,
        };
        let entry = verb.entry();
        let takes_any_joiner = matches!(verb, Use | Give | Show | Throw | Ask);
        let is_plain = [name, &format!("{name} to")].contains(&verb.name())
            && (takes_any_joiner || joiner.is_none_or(|joiner| joiner == entry.joiner))
            && (entry.takes != Takes::Nothing || !has_object);
        if is_plain {
            return Some(verb.alone());
        }
        let entry = WordEntry {
            name: name.to_owned(),
            phrases: vec![phrase.to_owned()],
            joiner,
            verb,
            role: Role::Verb,
        };
        self.word(format!("{name}/{}", joiner.unwrap_or_default()), entry)
    }

    /// A command that is nothing but its `name`. All that have one `key` and `role` are the same.
    pub(super) fn whole_command(&mut self, key: &str, name: &str, role: Role) -> Option<Command> {
        let entry = WordEntry {
            name: name.to_owned(),
            phrases: Vec::new(),
            joiner: None,
            verb: Verb::Other,
            role,
        };
        self.word(format!("{key}/{}", role as u8), entry)
    }

    /// A command such as "take a nap", whose words are all one verb.
    pub(super) fn idiom(&mut self, words: &[&str]) -> Option<Command> {
        let bare = Vec::from_iter(words.iter().copied().filter(|it| !is_article(it))).join(" ");
        let mut phrases = vec![words.join(" "), bare.clone()];
        phrases.dedup();
        let entry = WordEntry {
            name: phrases[0].clone(),
            phrases,
            joiner: None,
            verb: Verb::Other,
            role: Role::Verb,
        };
        self.word(format!("{bare}/"), entry)
    }

    fn word(&mut self, key: String, entry: WordEntry) -> Option<Command> {
        let (verb, next) = (entry.verb, Word::at(self.world.words.len()));
        let word = *(self.verbs.words)
            .entry(format!("{key}/{}", verb.name()))
            .or_insert(next);
        if word == next {
            if self.world.words.len() == MOST_OF_A_KIND {
                return self.too_many();
            }
            self.world.words.push(entry);
        }
        Some(Command {
            word: Some(word),
            ..verb.alone()
        })
    }

    fn taken_verb<T>(&mut self, name: &str) -> Option<T> {
        self.mistakes.fail(
            format!("{} already means something to the game.", quoted(name)),
            "Begin the command with another verb.",
        )
    }

    /// What a `reply:` answers: a direction or a verb.
    pub(super) fn cue(&mut self, text: &str) -> Option<Cue> {
        let phrase = typed_form(text);
        let words: Vec<&str> = phrase.split(' ').collect();
        match (self.way_called(&phrase), Verb::called(&phrase)) {
            (Some(direction), _) => Some(Cue::Way(direction)),
            (_, Some(verb)) => Some(Cue::Verb(verb)),
            _ if phrase.is_empty() || words.len() > 4 || !is_verb_phrase(&words) => {
                self.mistakes.fail(
                    format!("{} is not a verb or a direction.", quoted(text)),
                    "Put just the verb in the brackets, such as “(push)”.",
                )
            }
            _ => {
                let command = self.verb(&phrase, None, true)?;
                Some(match (command.verb, command.word) {
                    (Verb::Other, Some(word)) => Cue::Word(word),
                    (verb, _) => Cue::Verb(verb),
                })
            }
        }
    }

    /// `verb: light, kindle`
    pub(super) fn add_synonyms(&mut self, statement: &Statement) -> Option<()> {
        let mut phrases = self.read_names(&statement.value);
        if let Some(taken) = phrases[1..].iter().find(|phrase| is_reserved(phrase)) {
            return self.taken_verb(taken);
        }
        // An answer is known without its article.
        let first = phrases.remove(0);
        let said = first
            .strip_prefix("say ")
            .map(|it| format!("say {}", name_form(it)));
        let entry = self.verbs.synonyms.entry(said.unwrap_or(first));
        entry
            .or_insert((statement.line, Vec::new()))
            .1
            .extend(phrases);
        Some(())
    }

    pub(super) fn share_out_synonyms(&mut self) {
        for word in &mut self.world.words {
            if let Some((_, synonyms)) = self.verbs.synonyms.get(&word.name) {
                word.phrases.extend(synonyms.iter().cloned());
            }
        }
        let used: Set<&str> = self.world.words.iter().map(|it| it.name.as_str()).collect();
        for (phrase, (line, _)) in &self.verbs.synonyms {
            if !used.contains(&phrase.as_str()) && Verb::called(phrase).is_none() {
                self.mistakes.line = *line;
                self.mistakes.unknown::<()>(
                    format!("No rule uses the verb {}.", quoted(phrase)),
                    phrase,
                    self.world.words.iter().map(|word| word.name.as_str()),
                    "Put the verb from the “when:” line first, and its synonyms after it."
                        .to_owned(),
                );
            }
        }
    }
}
