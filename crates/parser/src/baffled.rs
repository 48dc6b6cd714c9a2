//! What to say to a clause that comes near no command.

use engine::narration;
use engine::suggestions::suggest;
use engine::transcript::Tone;
use story::{Command, Message, Noun, Verb};

use crate::evidence::Evidence;
use crate::knowledge::sorts::Sort;
use crate::knowledge::{english, lexicon};
use crate::outcome::{Outcome, listed};
use crate::reading::naming::Told;
use crate::reading::sentence::Sentence;
use crate::reading::token::Token;
use crate::replies::{Reply, sympathy};

/// The position of the word that the clause most likely failed on.
pub fn stumbling_block(sentence: &Sentence) -> Option<usize> {
    let (view, opening) = (sentence.view, sentence.opening());
    let is_taught = |at| {
        opening.is_some_and(|it| {
            it.at == at
                && (it.command(false, view.world) != Verb::Other.alone()
                    || sentence.tokens[at].verb.is_some_and(|it| it != Verb::Other))
        })
    };
    let is_plain = |it: &Token| {
        it.is_small() || it.is_in_sight(view) || it.verb.is_some_and(Verb::is_about_game)
    };
    (0..sentence.tokens.len()).find(|at| !is_taught(*at) && !is_plain(&sentence.tokens[*at]))
}

pub fn answer(sentence: &Sentence) -> Outcome {
    let (view, world, tokens) = (sentence.view, sentence.view.world, &sentence.tokens);
    let feelings = [Sort::Thanks, Sort::Apology, Sort::Glee, Sort::Grumble];
    let feeling = feelings
        .into_iter()
        .find(|it| sentence.has(*it) && !tokens.iter().any(Token::is_name));
    let ways: Vec<Command> = view.exits(view.place).map(|it| Verb::Go.on(it.0)).collect();
    let block = stumbling_block(sentence).map(|at| (at, &tokens[at]));
    let is_verb = |at| sentence.opening().is_some_and(|it| it.at == at);
    let is_in_phrase =
        |word: &Token| lexicon::entries(world).any(|it| it.0.split(' ').any(|it| it == word.text));
    let is_strange = |word: &Token| match word.is_unknown() {
        true => !is_in_phrase(word),
        false => word.verb.is_none_or(|it| it == Verb::Other),
    };
    let with_idea = |mut line: engine::transcript::Line| {
        let idea = listed(&[idea(sentence)], "", world);
        line.text += &format!(" {}", Reply::Suggestion.with(&idea).text);
        line
    };
    Outcome::Say(match (sentence.addressee, feeling, block) {
        (_, None, _) if world.is_gamebook && !view.is_over() => {
            let message = if view.choices().is_empty() {
                Message::MustAnswer
            } else {
                Message::MustChoose
            };
            narration::message(Tone::Refusal, message, view)
        }
        _ if sentence.facts.has(Evidence::Negative) => Reply::Refrained.line(),
        _ if sentence.has(Sort::Diagonal) && !ways.is_empty() => {
            return Outcome::choose(Reply::NoDiagonals, ways, world);
        }
        (Some(being), ..) => {
            let idea = if view.can_see(being) {
                Verb::Talk.on(being)
            } else {
                Verb::Look.alone()
            };
            Reply::NoOrders.with(&listed(&[idea], "", world))
        }
        (_, Some(feeling), _) => sympathy(feeling, view),
        // A wrong code gets the same words as a right one that is given too soon.
        (.., Some((_, word)))
            if word.text.parse::<u64>().is_ok() && lexicon::secrets(world).next().is_some() =>
        {
            engine::transcript::Line::new(Tone::Story, Verb::Other.entry().idle)
        }
        (.., Some((1.., word))) if Told::here(view).has(&word.text) => {
            Reply::OnlyScenery.quoting(&word.text)
        }
        (.., Some((at, word))) if is_verb(at) && english::is_verb(&word.text) => {
            with_idea(Reply::NoUse.quoting(&word.text))
        }
        (.., Some((_, word))) if word.is_name() => Reply::NotInSight.quoting(&word.text),
        (.., Some((_, word))) if is_strange(word) => {
            with_idea(Reply::UnknownWord.quoting(&word.text))
        }
        _ => with_idea(Reply::NoCommand.line()),
    })
}

/// Something that works here, if possible on the nouns of the sentence.
fn idea(sentence: &Sentence) -> Command {
    let (view, world) = (sentence.view, sentence.view.world);
    let nouns = sentence.tokens.iter().filter_map(|it| it.likeliest(view));
    let is_tool = |noun: Noun| noun.is_thing() && view.carries(noun);
    // A suggestion to attack could be taken for advice.
    let is_mild = |it: &Command| {
        !matches!(it.verb, Verb::Yes | Verb::No | Verb::Attack)
            && !lexicon::is_secret(it.word, world)
    };
    match Vec::from_iter(nouns.filter(|it| view.can_see(*it)))[..] {
        [tool, target] | [target, tool]
            if is_tool(tool) && !is_tool(target) && !world.is_weapon(tool) =>
        {
            Verb::Use.between(tool, target)
        }
        [noun, ..] => Verb::Examine.on(noun),
        [] => (suggest(view, None).into_iter().find(is_mild)).unwrap_or(Verb::Undo.alone()),
    }
}
