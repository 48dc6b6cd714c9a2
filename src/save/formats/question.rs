//! The question that the last reply left open, as stored.

use serde::{Deserialize, Serialize};

use super::{FormatError, damaged, known};
use crate::forest::state::Phase;
use crate::forest::world::Noun;
use crate::forest::{Adventure, Command, Question, Verb, parser};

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

#[derive(Default, Serialize, Deserialize)]
pub struct QuestionV2 {
    kind: String,
    // These three are the parser's, and are empty for the other kinds.
    choices: Vec<CommandV2>,
    proposal: Vec<CommandV2>,
    unfinished: Option<CommandV2>,
}

/// `[verb, object, target]`
#[derive(Serialize, Deserialize)]
struct CommandV2(String, Option<String>, Option<String>);

impl QuestionV2 {
    pub fn of(adventure: &Adventure) -> Option<Self> {
        if let Some((_, kind)) = KINDS.iter().find(|kind| Some(kind.0) == adventure.question) {
            return Some(QuestionV2 {
                kind: (*kind).to_owned(),
                ..QuestionV2::default()
            });
        }
        let open = adventure.parser.question.as_ref()?;
        Some(QuestionV2 {
            kind: WHICH.to_owned(),
            choices: open.choices.iter().map(CommandV2::new).collect(),
            proposal: open.proposal.iter().map(CommandV2::new).collect(),
            unfinished: open.unfinished.as_ref().map(CommandV2::new),
        })
    }

    pub fn ask_in(&self, adventure: &mut Adventure) -> Result<(), FormatError> {
        if self.kind == WHICH {
            adventure.parser.question = self.for_parser();
            return Ok(());
        }
        let found = KINDS.iter().find(|kind| kind.1 == self.kind);
        let question = known(found, "question", &self.kind)?.0;
        if question == Question::TryAgain && adventure.state.phase != Phase::Dead {
            return Err(damaged("only the dead are asked to try again"));
        }
        adventure.question = Some(question);
        Ok(())
    }

    /// The game's words may change between releases. That costs the question, and not the save.
    fn for_parser(&self) -> Option<parser::Question> {
        let each = |stored: &[CommandV2]| -> Option<Vec<Command>> {
            let commands = stored.iter().take(MOST_COMMANDS);
            commands.map(CommandV2::open).collect()
        };
        Some(parser::Question {
            choices: each(&self.choices)?,
            proposal: each(&self.proposal)?,
            unfinished: each(self.unfinished.as_slice())?.pop(),
        })
    }
}

impl CommandV2 {
    fn new(command: &Command) -> Self {
        let verb = command.verb.name().to_owned();
        CommandV2(verb, command.object.map(id), command.target.map(id))
    }

    fn open(&self) -> Option<Command> {
        let noun = |stored: &Option<String>| match stored {
            Some(stored) => (Noun::all().into_iter().find(|noun| id(*noun) == *stored)).map(Some),
            None => Some(None),
        };
        Some(Command {
            verb: *Verb::ALL.iter().find(|verb| verb.name() == self.0)?,
            object: noun(&self.1)?,
            target: noun(&self.2)?,
        })
    }
}

/// Several nouns can share a name, so it comes after their kind or their place.
fn id(noun: Noun) -> String {
    let kind = match noun {
        Noun::Thing(_) => "thing",
        Noun::Feature(_) => "feature",
        Noun::Scenery(Some(place), _) => place.entry().id,
        Noun::Scenery(None, _) => "anywhere",
        Noun::Place(_) => "place",
        Noun::Direction(_) => "direction",
    };
    format!("{kind}:{}", noun.name())
}
