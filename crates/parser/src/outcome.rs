//! What one reading of a clause comes to.

use base::text::in_a_list;
use engine::View;
use engine::rules;
use engine::suggestions::suggest;
use engine::transcript::Line;
use story::{Command, Noun, Verb, World};

use crate::chains::nouns_in;
use crate::replies::Reply;

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    /// `shown` is set when the parser supplied something that the player did not type.
    Act {
        commands: Vec<Command>,
        shown: bool,
    },
    Ask(Line, Question),
    /// The clause was understood, and calls for nothing but this answer.
    Say(Line),
    /// The clause was not understood, perhaps because of one word.
    Baffled(Option<String>),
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
    /// Asks before carrying out `commands`.
    pub fn propose(reply: Reply, commands: Vec<Command>, world: &World) -> Self {
        let line = reply.with(&listed(&commands, "and", world));
        Outcome::Ask(line, Question::proposing(commands))
    }

    pub fn has_consequences(&self, view: View) -> bool {
        matches!(self, Outcome::Act { commands, .. } if has_consequences(commands, view))
    }

    /// Whether the story has an answer of its own to it.
    pub fn has_rule(&self, view: View) -> bool {
        matches!(self, Outcome::Act { commands, .. } if view.rule_for(commands[0]).is_some())
    }

    /// Whether it asks the player to choose a direction.
    pub fn asks_the_way(&self) -> bool {
        let is_step = |choice: &Command| choice.verb == Verb::Go;
        matches!(self, Outcome::Ask(_, question) if question.choices.first().is_some_and(is_step))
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
    in_a_list(
        &commands.iter().map(marked).collect::<Vec<_>>(),
        conjunction,
    )
}

/// Adds to `line` something that works here, if possible on the nouns of `clause`.
pub fn with_idea(mut line: Line, clause: &str, view: View) -> Line {
    let in_sight: Vec<Noun> = nouns_in(clause, view)
        .filter(|noun| view.can_see(*noun))
        .collect();
    let is_carried = |noun: Noun| noun.is_thing() && view.carries(noun);
    let idea = match in_sight[..] {
        [tool, target] | [target, tool]
            if is_carried(tool) && !is_carried(target) && !view.world.is_weapon(tool) =>
        {
            Some(Verb::Use.between(tool, target))
        }
        [noun, ..] => Some(Verb::Examine.on(noun)),
        [] => None,
    };
    // A suggestion to attack could be taken for advice.
    let is_mild = |command: &Command| !matches!(command.verb, Verb::Yes | Verb::No | Verb::Attack);
    let idea = idea.or_else(|| suggest(view, None).into_iter().find(is_mild));
    let idea = listed(&[idea.unwrap_or(Verb::Undo.alone())], "", view.world);
    line.text += &format!(" {}", Reply::Suggestion.with(&idea).text);
    line
}

/// What a command would do, found by trying it on a copy of the state.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// It would be refused, or come to nothing.
    Futile,
    Informs,
    Changes,
}

pub fn effect(command: Command, view: View) -> Effect {
    match command.verb {
        Verb::Hint | Verb::Find | Verb::Look => return Effect::Informs,
        verb if verb.is_final() || matches!(verb, Verb::Undo | Verb::Again) => {
            return Effect::Changes;
        }
        _ => {}
    }
    let step = rules::apply(view.world, view.state, command);
    if step.state != *view.state {
        Effect::Changes
    } else if step.outcome != rules::Outcome::Done {
        Effect::Futile
    } else {
        Effect::Informs
    }
}

/// Whether a wrong guess at `commands` would cost the player anything.
pub fn has_consequences(commands: &[Command], view: View) -> bool {
    // `yes` can confirm things that the rules know nothing of, and a run of commands can wander.
    let matters =
        |command: &Command| command.verb == Verb::Yes || effect(*command, view) == Effect::Changes;
    commands.iter().any(matters)
}
