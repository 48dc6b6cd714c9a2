//! What a missed line may have meant, and the edit that would make the story take it so.

use std::cmp::Reverse;

use story::words::{is_article, typed_form};
use story::{Command, Noun, Prose, Role};

use super::Miss;
use crate::Edit;
use crate::forms::Form;
use crate::manuscript::{Manuscript, mentions};

const MOST_SYNONYMS: usize = 3;
const MOST_MEANINGS: usize = 2;
/// These are never what a thing was called.
const SMALL_WORDS: &str = "to on with in into onto at from for of about \
    under over behind through inside around across by near and then all up down out off my your some this that it please";

/// One way to make a story understand a [`Miss`].
#[derive(Debug, Clone, PartialEq)]
pub enum Lesson {
    /// `word` is another name for the object with this `id`.
    Synonym {
        word: String,
        id: String,
        name: String,
    },
    /// `word` is something that a text names, and that stays in this `place`.
    Scenery { word: String, place: String },
    /// The missed `words` are another way to say `command`.
    Means { words: String, command: String },
}

impl Miss {
    /// The likeliest first.
    pub fn lessons(&self) -> Vec<Lesson> {
        let typed = typed_form(&self.words);
        let words = Vec::from_iter(typed.split(' '));
        let strange = (1..words.len()).rfind(|at| self.is_strange(words[*at]));
        let mut lessons = strange.map_or(Vec::new(), |at| self.nouns_for(&words, at));
        // A line about something in the place's text is unlikely to mean any rule.
        if !strange.is_some_and(|at| self.is_in(&self.world[self.state.place].text, words[at])) {
            lessons.extend(self.meanings().into_iter().take(MOST_MEANINGS));
        }
        lessons
    }

    /// The objects that have lines of their own, and that the player could have meant.
    fn in_sight(&self) -> Vec<Noun> {
        let is_written = |it: &Noun| {
            it.object()
                .is_some_and(|it| it != self.world.me && !self.world[it].id.contains(':'))
        };
        Vec::from_iter(self.view().in_sight().into_iter().filter(is_written))
    }

    fn is_in(&self, text: &Prose, word: &str) -> bool {
        self.view()
            .words(text)
            .is_some_and(|it| mentions(&it, word))
    }

    /// Whether `word` could be a name, and is none yet.
    fn is_strange(&self, word: &str) -> bool {
        !is_article(word)
            && !SMALL_WORDS.split(' ').any(|it| it == word)
            && self.called(word).next().is_none()
            && !self
                .world
                .places()
                .any(|it| mentions(&self.world[it].name, word))
    }

    /// What the strange word `at` could be. The story's texts are the best clue, and then its rules.
    fn nouns_for(&self, words: &[&str], at: usize) -> Vec<Lesson> {
        let (view, world, word) = (self.view(), &self.world, words[at].to_owned());
        let is_in_place = self.is_in(&world[self.state.place].text, &word);
        let synonym = |noun: Noun| {
            let mut line = words.to_vec();
            line[at] = world.name(noun);
            let is_named_twice = words.iter().any(|it| self.called(it).any(|it| it == noun));
            let command = self
                .command_for(&line.join(" "))
                .filter(|it| it.nouns().any(|it| it == noun));
            let entry = world.entry(noun).filter(|_| !is_named_twice)?;
            let rule = command.and_then(|it| view.rule_for(it));
            let clues = (
                self.is_in(&entry.text, &word),
                rule.is_some_and(|it| !world[it].is_supplied),
            );
            if command.is_none() && !clues.0 {
                return None;
            }
            let (word, id, name) = (word.clone(), entry.id.clone(), world.the(noun));
            Some((clues, Lesson::Synonym { word, id, name }))
        };
        let mut synonyms = Vec::from_iter(self.in_sight().into_iter().filter_map(synonym));
        let has_clue = is_in_place || synonyms.iter().any(|it| it.0 != (false, false));
        synonyms.retain(|it| !has_clue || it.0 != (false, false));
        synonyms.sort_by_key(|it| Reverse(it.0));
        let mut lessons = Vec::from_iter(synonyms.into_iter().map(|it| it.1).take(MOST_SYNONYMS));
        if (is_in_place || !has_clue) && !world.is_gamebook {
            let scenery = Lesson::Scenery {
                word,
                place: self.place().to_owned(),
            };
            lessons.insert(if has_clue { lessons.len() } else { 0 }, scenery);
        }
        lessons
    }

    /// The commands that a rule would answer now, if they name all that the line does.
    fn meanings(&self) -> Vec<Lesson> {
        let (view, world, typed) = (self.view(), &self.world, typed_form(&self.words));
        let mut named = Vec::from_iter(typed.split(' ').skip(1).flat_map(|word| self.called(word)));
        named.retain(|it| view.can_see(*it));
        let objects = self.in_sight().into_iter().map(Some).chain([None]);
        let mut rules = Vec::from_iter(objects.flat_map(|it| view.rules_on(it)));
        rules.retain(|(command, rule)| {
            command.role(world) == Role::Verb
                && !world.is_gamebook
                && world[*rule].is_progress()
                && !world[*rule].is_supplied
                && named
                    .iter()
                    .all(|it| command.nouns().any(|noun| noun == *it))
        });
        rules.sort_by_key(|(command, rule)| (*rule, command.target.is_none()));
        rules.dedup_by_key(|it| it.1);
        let means = |(command, _): (Command, _)| Lesson::Means {
            words: typed.clone(),
            command: command.text(world),
        };
        rules.into_iter().map(means).collect()
    }
}

impl Lesson {
    pub fn words(&self) -> String {
        match self {
            Lesson::Synonym { word, name, .. } => format!("“{word}” is another name for {name}"),
            Lesson::Scenery { word, .. } => {
                format!("Add “{word}” here, as something that stays put")
            }
            Lesson::Means { command, .. } => format!("It means “{command}”"),
        }
    }

    pub fn edit(&self, text: &str) -> Result<Edit, String> {
        let story = Manuscript::new(text);
        let edit = match self {
            Lesson::Synonym { word, id, name } => {
                let object = story.sketch.objects.iter().find(|it| it.id == *id);
                let heading = object.and_then(|it| story.statement_at(it.line));
                let heading = heading.ok_or_else(|| format!("The story no longer has {name}."))?;
                story.extend(heading, format!(", {word}"))
            }
            Lesson::Scenery { word, place } => {
                return Form::Thing.edit(text, &[word, "", place, "scenery"].map(str::to_owned));
            }
            Lesson::Means { words, command } => {
                let rule = |when: &str| {
                    story.insert_apart(
                        story.last_line(),
                        &format!("when: {when}\nmeans: {command}"),
                    )
                };
                let plain = Some(rule(words)).filter(|it| story.check(it).is_ok());
                plain.unwrap_or_else(|| rule(&format!("\"{words}\"")))
            }
        };
        story.check(&edit).map(|_| edit)
    }
}
