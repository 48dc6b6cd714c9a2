//! Commands that are worded as the story's own rules word them.

use super::sentence::Sentence;
use crate::adventure::view::View;
use crate::story::{Command, Verb, World};

/// What the sentence's verb can stand for: the story's words for it, and then the engine's verb.
pub fn verbs<'a>(sentence: &'a Sentence, world: &'a World) -> impl Iterator<Item = Command> {
    // A rule that uses the plain name of a verb takes all of that verb's synonyms.
    let is_typed = |phrase: &String| {
        *phrase == sentence.wording || sentence.verb.is_some_and(|verb| verb.name() == phrase)
    };
    let words = world
        .words()
        .filter(move |word| world[*word].phrases.iter().any(is_typed));
    let own = words.map(|word| Command {
        word: Some(word),
        ..world[word].verb.alone()
    });
    own.chain(sentence.verb.map(Verb::alone))
}

/// The verb of a sentence that has one which only the story knows.
pub fn own_verb(sentence: &Sentence, world: &World) -> Command {
    verbs(sentence, world).next().unwrap_or(Verb::Other.alone())
}

/// Whether a rule applies to `command`, or would if its time had come and the words could mean
/// nothing else.
pub fn is_ruled(command: Command, view: View) -> bool {
    let is_written =
        || (view.world.triggers_on(command.object).iter()).any(|(it, _)| *it == command);
    view.rule_for(command).is_some()
        || (command.verb == Verb::Other
            && command.object.is_some_and(|it| view.can_see(it))
            && is_written())
}
