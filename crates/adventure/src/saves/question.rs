//! The question that the last reply left open, as stored.

use engine::state::Phase;
use serde::{Deserialize, Serialize};
use store::{FormatError, damaged};
use story::{Command, Direction, Noun, Verb, Word, World};

use super::state::Ids;
use crate::{Adventure, Question};

const KINDS: [(Question, &str); 4] = [
    (Question::Restart, "restart"),
    (Question::Replay, "replay"),
    (Question::Restore, "restore"),
    (Question::TryAgain, "try-again"),
];
/// The kind of the parser's own questions, such as "Did you mean `north`?"
const WHICH: &str = "which";
/// Far more than the parser ever offers.
const MOST_COMMANDS: usize = 100;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct QuestionV2 {
    kind: String,
    // These three are the parser's, and are empty for the other kinds.
    choices: Vec<CommandV2>,
    proposal: Vec<CommandV2>,
    unfinished: Option<CommandV2>,
}

/// `[verb, object, target, the story's word for the verb]`
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct CommandV2(String, Option<String>, Option<String>, Option<String>);

impl QuestionV2 {
    /// One of the game's own questions.
    pub fn plain(question: Question) -> Self {
        let found = KINDS.iter().filter(|kind| kind.0 == question);
        QuestionV2 {
            kind: found.map(|kind| kind.1).collect(),
            ..QuestionV2::default()
        }
    }

    pub fn of(adventure: &Adventure) -> Option<Self> {
        if let Some(question) = adventure.question {
            return Some(Self::plain(question));
        }
        let stored = |command| CommandV2::new(command, &adventure.world);
        let open = adventure.parser.question.as_ref()?;
        Some(QuestionV2 {
            kind: WHICH.to_owned(),
            choices: open.choices.iter().map(stored).collect(),
            proposal: open.proposal.iter().map(stored).collect(),
            unfinished: open.unfinished.as_ref().map(stored),
        })
    }

    /// A question of a kind that the game does not ask lapses.
    pub fn ask_in(&self, adventure: &mut Adventure, ids: &Ids) -> Result<(), FormatError> {
        if self.kind == WHICH {
            adventure.parser.question = self.for_parser(&adventure.world, ids);
        }
        adventure.question = KINDS.iter().find(|it| it.1 == self.kind).map(|it| it.0);
        if adventure.question == Some(Question::TryAgain) && adventure.state.phase != Phase::Lost {
            return Err(damaged("only those who have lost are asked to try again"));
        }
        Ok(())
    }

    /// The game's words may change with its story or a release. That costs the question, and not the save.
    fn for_parser(&self, world: &World, ids: &Ids) -> Option<parser::Question> {
        let each = |stored: &[CommandV2]| -> Option<Vec<Command>> {
            let commands = stored.iter().take(MOST_COMMANDS);
            commands.map(|command| command.open(world, ids)).collect()
        };
        Some(parser::Question {
            choices: each(&self.choices)?,
            proposal: each(&self.proposal)?,
            unfinished: each(self.unfinished.as_slice())?.pop(),
        })
    }
}

impl CommandV2 {
    fn new(command: &Command, world: &World) -> Self {
        let noun = |noun| match noun {
            Noun::Thing(object) | Noun::Fixture(object) => format!("object:{}", world[object].id),
            Noun::Place(place) => format!("place:{}", world[place].id),
            Noun::Direction(direction) => format!("direction:{}", direction.name()),
        };
        let word = command.word.map(|word| word_id(word, world));
        CommandV2(
            command.verb.name().to_owned(),
            command.object.map(noun),
            command.target.map(noun),
            word,
        )
    }

    fn open(&self, world: &World, ids: &Ids) -> Option<Command> {
        let noun = |stored: &str| match stored.split_once(':')? {
            ("object", id) => Some(world.noun(ids.object(id).ok()?)),
            ("place", id) => Some(ids.place(id).ok()?.into()),
            (_, name) => Direction::called(name).map(Noun::from),
        };
        let verb = *Verb::ALL.iter().find(|verb| verb.name() == self.0)?;
        let word = |id: &str| {
            world
                .words()
                .find(|it| world[*it].verb == verb && word_id(*it, world) == id)
        };
        Some(Command {
            object: if_any(&self.1, noun)?,
            target: if_any(&self.2, noun)?,
            verb,
            word: if_any(&self.3, word)?,
        })
    }
}

/// What `stored` names, if it names anything. `None` if it cannot be found.
fn if_any<T>(stored: &Option<String>, find: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    stored.as_ref().map_or(Some(None), |id| find(id).map(Some))
}

fn word_id(word: Word, world: &World) -> String {
    format!(
        "{}:{}",
        world[word].name,
        world[word].joiner.unwrap_or_default()
    )
}
