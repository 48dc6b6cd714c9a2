//! What a clause comes to.

use base::text::in_a_list;
use engine::transcript::Line;
use story::{Command, Verb, World};

use crate::replies::Reply;

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Act(Vec<Command>),
    Ask(Line, Question),
    /// The clause calls for nothing but this answer.
    Say(Line),
}

/// A question of the parser's own, which the next line may answer or ignore.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Question {
    /// The likely answers, as whole commands.
    pub choices: Vec<Command>,
    /// What `yes` would carry out.
    pub proposal: Vec<Command>,
    /// The command that a noun would complete.
    pub unfinished: Option<Command>,
}

impl Question {
    /// A question of yes or no about `commands`.
    pub fn proposing(commands: Vec<Command>) -> Self {
        Question {
            choices: vec![Verb::Yes.alone(), Verb::No.alone()],
            proposal: commands,
            unfinished: None,
        }
    }
}

impl Outcome {
    pub fn commands(&self) -> &[Command] {
        match self {
            Outcome::Act(commands) => commands,
            Outcome::Ask(..) | Outcome::Say(_) => &[],
        }
    }

    /// Asks before carrying out `commands`, for which there may be a `second` reading.
    pub fn offer(
        reply: Reply,
        commands: Vec<Command>,
        second: Option<Command>,
        world: &World,
    ) -> Self {
        let mut question = Question::proposing(commands.clone());
        let (shown, conjunction) = match (&commands[..], second) {
            (&[first], _) => {
                question.choices = vec![first, second.unwrap_or(Verb::No.alone())];
                (Vec::from_iter([first].into_iter().chain(second)), "or")
            }
            _ => (commands, "and"),
        };
        Outcome::Ask(reply.with(&listed(&shown, conjunction, world)), question)
    }

    /// Asks which of the things of `choices` would finish a command.
    pub fn which(choices: Vec<Command>, unfinished: Command, world: &World) -> Self {
        let line = Reply::DidYouMean.with(&listed(&choices, "or", world));
        let (proposal, unfinished) = (vec![choices[0]], Some(unfinished));
        Outcome::Ask(
            line,
            Question {
                choices,
                proposal,
                unfinished,
            },
        )
    }

    /// Asks which one of `choices` was meant.
    pub fn choose(reply: Reply, choices: Vec<Command>, world: &World) -> Self {
        let line = reply.with(&listed(&choices, "or", world));
        let question = Question {
            choices,
            ..Question::default()
        };
        Outcome::Ask(line, question)
    }
}

/// "`north`, `east` or `west`"
pub fn listed(commands: &[Command], conjunction: &str, world: &World) -> String {
    let marked = |command: &Command| format!("`{}`", command.text(world));
    in_a_list(&Vec::from_iter(commands.iter().map(marked)), conjunction)
}
