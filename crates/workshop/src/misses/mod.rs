//! The lines of a try-out that the story had no answer to.

mod lessons;

use std::sync::Arc;

use adventure::Adventure;
use engine::{State, View};
use story::words::typed_form;
use story::{Command, Cue, Noun, Verb, World};

use crate::forms::{Form, Question};
use crate::manuscript::Manuscript;

pub use lessons::Lesson;

#[derive(Debug, Clone)]
pub struct Miss {
    pub words: String,
    world: Arc<World>,
    /// How things stood when it was typed.
    state: State,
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

    /// The questions of its [form](Self::form), with its words and its place filled in.
    pub fn questions(&self, text: &str) -> Result<Vec<Question>, &'static str> {
        let story = Manuscript::new(text);
        let line = story.place(self.place()).map_or(1, |it| it.line);
        let mut questions = self.form().questions(text, line)?;
        questions[0].first_answer.clone_from(&self.words);
        // A rule that names nothing would otherwise work in every place.
        let names_nothing = typed_form(&self.words)
            .split(' ')
            .all(|it| self.called(it).next().is_none());
        let here = format!("in {}", story.name_at(line));
        let fill_in = |it: Question| {
            if names_nothing && !it.choices.is_empty() {
                it.starting_with(&here)
            } else {
                it
            }
        };
        Ok(questions.into_iter().map(fill_in).collect())
    }

    /// The form that gives it an answer of its own. A rule would be out of place in a gamebook.
    pub fn form(&self) -> Form {
        if self.world.is_gamebook {
            Form::Choice
        } else {
            Form::Rule
        }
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

    /// The objects that `word` is part of a name of.
    fn called(&self, word: &str) -> impl Iterator<Item = Noun> {
        let has_word = move |name: &String| name.split(' ').any(|it| it == word);
        let objects = self
            .world
            .objects()
            .filter(move |it| self.world[*it].words.iter().any(has_word));
        objects.map(|it| self.world.noun(it))
    }
}
