//! The question that the last reply left open, as stored.

use serde::{Deserialize, Serialize};

use super::state::Ids;
use super::{FormatError, damaged, known, v1};
use crate::adventure::state::Phase;
use crate::adventure::transcript::Turn;
use crate::adventure::{Adventure, Question, parser};
use crate::story::{Command, Direction, Noun, Verb, Word, World};

const KINDS: [(Question, &str); 4] = [
    (Question::Restart, "restart"),
    (Question::Replay, "replay"),
    (Question::Restore, "restore"),
    (Question::TryAgain, "try-again"),
];
/// The kind of the parser's own questions, such as "Did you mean `north`?"
const WHICH: &str = "which";
/// The same, from version 1, which kept only the words in which it was asked.
const AS_WORDED: &str = "as-worded";
/// Far more than the parser ever offers.
const MOST_COMMANDS: usize = 100;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct QuestionV2 {
    kind: String,
    // These three are the parser's, and are empty for the other kinds.
    choices: Vec<CommandV2>,
    proposal: Vec<CommandV2>,
    unfinished: Option<CommandV2>,
}

/// `[verb, object, target, the story's word for the verb]`
#[derive(Debug, Clone, Serialize, Deserialize)]
struct CommandV2(String, Option<String>, Option<String>, Option<String>);

impl QuestionV2 {
    /// One of the game's own questions, or else whatever the last reply's words ask.
    pub fn plain(question: Option<Question>) -> Self {
        let found = KINDS.iter().find(|kind| Some(kind.0) == question);
        QuestionV2 {
            kind: found.map_or(AS_WORDED, |kind| kind.1).to_owned(),
            ..QuestionV2::default()
        }
    }

    pub fn of(adventure: &Adventure) -> Option<Self> {
        if adventure.question.is_some() {
            return Some(Self::plain(adventure.question));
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

    /// `last` is the turn that asked it.
    pub fn ask_in(
        &self,
        adventure: &mut Adventure,
        last: Option<&Turn>,
        ids: &Ids,
    ) -> Result<(), FormatError> {
        if [WHICH, AS_WORDED].contains(&self.kind.as_str()) {
            adventure.parser.question = match self.kind == WHICH {
                true => self.for_parser(&adventure.world, ids),
                false => last.and_then(|turn| v1::parsers_question(turn, adventure.view())),
            };
            return Ok(());
        }
        let found = KINDS.iter().find(|kind| kind.1 == self.kind);
        let question = known(found, "question", &self.kind)?.0;
        if question == Question::TryAgain && adventure.state.phase != Phase::Lost {
            return Err(damaged("only those who have lost are asked to try again"));
        }
        adventure.question = Some(question);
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
