//! What to say to a clause that comes near no command.

use engine::View;
use engine::suggestions::suggest;
use engine::transcript::Line;
use story::{Command, Noun, Verb};

use crate::knowledge::lexicon::{self, Kind};
use crate::outcome::listed;
use crate::ranking::mentions::Told;
use crate::reading::clause::Token;
use crate::reading::mood::Sentence;
use crate::replies::{Reply, sympathy};

/// The word that the clause most likely failed on.
pub fn stumbling_block<'a>(sentence: &Sentence<'a>, view: View) -> Option<Token<'a>> {
    let is_taught = |text: &str| {
        view.world
            .words()
            .any(|it| view.world[it].phrases.iter().any(|it| it == text))
    };
    let is_strange = |it: &&Token| match it.kind {
        None | Some(Kind::Class(_) | Kind::Everyday) => true,
        Some(Kind::Verb(Verb::Other)) => !is_taught(it.text),
        Some(Kind::Verb(verb)) => {
            !verb.is_about_game()
                && sentence
                    .opening()
                    .is_none_or(|act| !act.words.overlaps(it.words))
        }
        Some(kind) => kind.noun().is_some_and(|it| !view.can_see(it)),
    };
    sentence.tokens.iter().find(is_strange).copied()
}

pub fn answer(sentence: &Sentence, view: View) -> Line {
    let world = view.world;
    if let Some(being) = sentence.addressee {
        let idea = if view.can_see(being) {
            Verb::Talk.on(being)
        } else {
            Verb::Look.alone()
        };
        return Reply::NoOrders.with(&listed(&[idea], "", world));
    }
    let feeling = sentence.tokens.iter().find_map(|it| it.feeling());
    if let Some(feeling) = feeling.filter(|_| sentence.tokens.iter().all(|it| it.noun().is_none()))
    {
        return sympathy(feeling, view);
    }
    let block = stumbling_block(sentence, view);
    let word = block.map(|it| &sentence.clause.words[it.words.start()].text);
    let is_first = block.is_some_and(|it| it.words.start() == 0);
    let mut line = match word {
        Some(word) if !is_first && Told::of(&world[view.place].text, view).has(word) => {
            return Reply::OnlyScenery.quoting(word);
        }
        Some(word) if block.is_some_and(|it| it.noun().is_some()) => {
            return Reply::NotInSight.quoting(block.map_or(word, |it| it.text));
        }
        Some(word)
            if block.is_some_and(|it| it.kind.is_some())
                || !sentence
                    .clause
                    .words
                    .iter()
                    .any(|it| it.text == *word && it.is_known) =>
        {
            Reply::UnknownWord.quoting(word)
        }
        _ => Reply::NoCommand.line(),
    };
    let idea = listed(&[idea(sentence, view)], "", world);
    line.text += &format!(" {}", Reply::Suggestion.with(&idea).text);
    line
}

/// Something that works here, if possible on the nouns of the sentence.
fn idea(sentence: &Sentence, view: View) -> Command {
    let world = view.world;
    let nouns = sentence.tokens.iter().filter_map(|it| it.noun());
    let in_sight: Vec<Noun> = nouns.filter(|it| view.can_see(*it)).collect();
    let is_carried = |noun: Noun| noun.is_thing() && view.carries(noun);
    // A suggestion to attack could be taken for advice.
    let is_mild = |it: &Command| {
        !matches!(it.verb, Verb::Yes | Verb::No | Verb::Attack)
            && it
                .word
                .is_none_or(|it| lexicon::secret(it, world).is_none())
    };
    match in_sight[..] {
        [tool, target] | [target, tool]
            if is_carried(tool) && !is_carried(target) && !world.is_weapon(tool) =>
        {
            Verb::Use.between(tool, target)
        }
        [noun, ..] => Verb::Examine.on(noun),
        [] => (suggest(view, None).into_iter().find(is_mild)).unwrap_or(Verb::Undo.alone()),
    }
}
