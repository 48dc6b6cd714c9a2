//! The lines of a try-out that the story did not understand, and the edits that would teach it them.

use std::sync::Arc;

use adventure::Adventure;
use engine::{State, View};
use story::words::{is_article, typed_form};
use story::{Command, Cue, Noun, Role, Verb, World};

use crate::Edit;
use crate::forms::Form;
use crate::manuscript::Manuscript;

const MOST_SYNONYMS: usize = 4;
const MOST_MEANINGS: usize = 3;
/// These are never what a thing was called.
const SMALL_WORDS: &str =
    "to on with in into onto at from for of up down out off my your some this that it please";

#[derive(Debug, Clone)]
pub struct Miss {
    pub words: String,
    world: Arc<World>,
    /// How things stood when it was typed.
    state: State,
}

/// One way to make a story understand a [`Miss`].
#[derive(Debug, Clone, PartialEq)]
pub enum Lesson {
    /// `word` is another name for the object with this `id`.
    Synonym {
        word: String,
        id: String,
        name: String,
    },
    /// The missed `words` are another way to say `command`.
    Means { words: String, command: String },
}

impl Miss {
    /// Of the line that `adventure` has just played, unless the author's own `reply:` answered it.
    pub(crate) fn of(adventure: &Adventure) -> Option<Self> {
        let mut miss = Miss {
            words: adventure.unanswered.clone()?,
            world: adventure.world.clone(),
            state: adventure.state.clone(),
        };
        let (command, typed) = (
            miss.command_for(&miss.words),
            &adventure.transcript.last()?.typed,
        );
        // The player's own words are better than the game's, unless they need the lines before them.
        if command.is_some() && miss.command_for(typed) == command && !typed.contains(',') {
            miss.words.clone_from(typed);
        }
        let is_answered = command.is_some_and(|it| miss.has_reply(it));
        (!is_answered && !typed_form(&miss.words).is_empty() && !miss.state.is_over())
            .then_some(miss)
    }

    pub fn place(&self) -> &str {
        &self.world[self.state.place].name
    }

    /// The line of its place, in the story as it is now.
    pub fn line_in(&self, text: &str) -> Option<usize> {
        Some(Manuscript::new(text).place(self.place())?.line)
    }

    /// The form that gives it an answer of its own. A rule would be out of place in a gamebook.
    pub fn form(&self) -> Form {
        if self.world.is_gamebook {
            Form::Choice
        } else {
            Form::Rule
        }
    }

    /// The likeliest first.
    pub fn lessons(&self) -> Vec<Lesson> {
        let synonyms = self.synonyms().into_iter().take(MOST_SYNONYMS);
        synonyms
            .chain(self.meanings().into_iter().take(MOST_MEANINGS))
            .collect()
    }

    fn view(&self) -> View<'_> {
        View::new(&self.world, &self.state)
    }

    fn command_for(&self, words: &str) -> Option<Command> {
        let clauses = parser::split(words, self.view()).ok()?;
        parser::command_for(clauses.first()?, self.view())
    }

    fn has_reply(&self, command: Command) -> bool {
        let world = &self.world;
        let cues = command
            .word
            .map(Cue::Word)
            .into_iter()
            .chain([Cue::Verb(command.verb)]);
        let own = command.object.and_then(|it| world.entry(it));
        let voices = [
            own.map_or(&world[self.state.place].voice, |it| &it.voice),
            &world.voice,
        ];
        command.verb == Verb::Wait
            || cues
                .into_iter()
                .any(|cue| voices.iter().any(|it| it.reply(cue).is_some()))
    }

    /// The objects that have lines of their own, and that the player could have meant.
    fn in_sight(&self) -> Vec<Noun> {
        let is_written = |it: &Noun| {
            it.object()
                .is_some_and(|it| it != self.world.me && !self.world[it].id.contains(':'))
        };
        Vec::from_iter(self.view().in_sight().into_iter().filter(is_written))
    }

    /// The objects that `word` is part of a name of.
    fn called(&self, word: &str) -> impl Iterator<Item = Noun> {
        let has_word = move |name: &String| name.split(' ').any(|it| it == word);
        let objects = self
            .world
            .objects()
            .filter(move |it| self.world[*it].words.iter().any(has_word));
        objects.map(|it| self.world.noun(it))
    }

    /// Tries each object in sight in the place of each word that names nothing.
    fn synonyms(&self) -> Vec<Lesson> {
        let typed = typed_form(&self.words);
        let words = Vec::from_iter(typed.split(' '));
        let is_strange = |word: &str| {
            !is_article(word)
                && !SMALL_WORDS.split(' ').any(|it| it == word)
                && self.called(word).next().is_none()
        };
        let mut lessons = Vec::new();
        for at in (1..words.len())
            .rev()
            .filter(|at| is_strange(words[*at]))
            .take(2)
        {
            for noun in self.in_sight() {
                let mut line = words.clone();
                line[at] = self.world.name(noun);
                let is_named_twice = words
                    .iter()
                    .any(|word| self.called(word).any(|it| it == noun));
                let command = self
                    .command_for(&line.join(" "))
                    .filter(|_| !is_named_twice);
                if let Some((command, entry)) = command.zip(self.world.entry(noun))
                    && command.nouns().any(|it| it == noun)
                {
                    let (word, id, name) =
                        (words[at].to_owned(), entry.id.clone(), self.world.the(noun));
                    let is_idle = self.view().rule_for(command).is_none();
                    lessons.push((is_idle, Lesson::Synonym { word, id, name }));
                }
            }
        }
        lessons.sort_by_key(|it| it.0);
        lessons.into_iter().map(|it| it.1).collect()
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
