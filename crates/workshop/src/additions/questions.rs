//! What each form asks. Whatever the story already has is picked from a list, not typed.

use base::text::capitalised;
use story::words::name_form;
use story::{Direction, Keyword, Kind, PlaceEntry, Sketch};

use super::Addition;

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub label: &'static str,
    /// Shown in an empty field.
    pub example: &'static str,
    /// None, if the answer is typed.
    pub choices: Vec<Choice>,
    pub first_answer: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub answer: String,
    pub words: String,
}

fn typed(label: &'static str, example: &'static str) -> Question {
    Question {
        label,
        example,
        choices: Vec::new(),
        first_answer: String::new(),
    }
}

fn picked(label: &'static str, choices: Vec<Choice>, first: Option<String>) -> Question {
    let first = first.or_else(|| Some(choices.first()?.answer.clone()));
    Question {
        label,
        example: "",
        choices,
        first_answer: first.unwrap_or_default(),
    }
}

fn choice(answer: impl Into<String>, words: impl Into<String>) -> Choice {
    Choice {
        answer: answer.into(),
        words: words.into(),
    }
}

/// A place's name as its own line has it, which is how other lines refer to it.
pub fn name_of(place: &PlaceEntry, sketch: &Sketch) -> String {
    let found = sketch
        .statements
        .binary_search_by_key(&place.line, |it| it.line);
    let names = found.map_or("", |index| &sketch.statements[index].value);
    names
        .split(',')
        .next()
        .unwrap_or_default()
        .trim()
        .to_owned()
}

pub fn ask(addition: Addition, sketch: &Sketch, line: usize) -> Vec<Question> {
    let names = sketch.places.iter().map(|place| name_of(place, sketch));
    let places: Vec<Choice> = names.map(|name| choice(name.clone(), name)).collect();
    let here = sketch.places.iter().rfind(|place| place.line <= line);
    let here = here.or(sketch.places.first());
    let here_name = here.map(|place| name_of(place, sketch));
    let which_way = || {
        let is_free = |way: &&Direction| {
            here.is_some_and(|place| place.exits.iter().all(|exit| exit.direction != **way))
        };
        let ways = Direction::ALL
            .iter()
            .map(|way| choice(way.name(), capitalised(way.name())));
        let free = Direction::ALL.iter().find(is_free);
        picked(
            "Which way?",
            ways.collect(),
            free.map(|way| way.name().to_owned()),
        )
    };
    let where_is_it =
        |label, others: &[Choice]| picked(label, [&places, others].concat(), here_name.clone());
    let nowhere = choice("(nowhere)", "Nowhere yet: a rule will bring it");
    match addition {
        Addition::Place => {
            let mut questions = vec![
                typed("Name", "Attic"),
                typed("What is it like?", "Dust dances in the light."),
            ];
            if here.is_some() {
                questions.extend([where_is_it("You get there from", &[]), which_way()]);
            }
            questions
        }
        Addition::Exit => {
            let other = places
                .iter()
                .rfind(|it| Some(&it.answer) != here_name.as_ref());
            let locks = conditions(sketch, &[]);
            vec![
                where_is_it("From", &[]),
                which_way(),
                picked("To", places.clone(), other.map(|it| it.answer.clone())),
                picked("When is it open?", locks, None),
            ]
        }
        Addition::Thing => vec![
            typed("Name", "silver key"),
            typed("What is it like?", "It is cold and very small."),
            where_is_it(
                "Where is it?",
                &[choice("(carried)", "In the backpack"), nowhere],
            ),
            picked(
                "Can it be picked up?",
                vec![
                    choice("thing", "Yes"),
                    choice("scenery", "No, it stays put, like a door"),
                ],
                None,
            ),
        ],
        Addition::Person => vec![
            typed("Name", "pirate"),
            typed("What are they like?", "She has a parrot on her hat."),
            typed("What do they say?", "Have you seen my map?"),
            where_is_it("Where are they?", &[nowhere]),
        ],
        Addition::Rule => vec![
            typed("When the player types", "give fish to cat"),
            picked("Does it always work?", conditions(sketch, &places), None),
            typed("The story says", "The cat purrs, and drops a key."),
            picked("What happens?", effects(sketch, &places), None),
            picked("What else?", effects(sketch, &places), None),
            typed("Remember it as (to unlock an exit, say)", "cat fed"),
        ],
    }
}

fn things(sketch: &Sketch) -> impl Iterator<Item = &String> {
    let is_portable = |kind| matches!(kind, Kind::Thing | Kind::Money);
    (sketch.objects.iter()).filter_map(move |it| is_portable(it.kind).then_some(&it.words[0]))
}

/// Each answer is what follows "if".
fn conditions(sketch: &Sketch, places: &[Choice]) -> Vec<Choice> {
    let mut choices = vec![choice("", "Always")];
    let mut offer = |test: String| {
        if choices.iter().all(|it| it.answer != test) {
            choices.push(choice(test.clone(), format!("Only if {test}")));
        }
    };
    let phrases = sketch
        .statements
        .iter()
        .filter(|it| it.keyword == Keyword::Remember);
    let phrases: Vec<String> = phrases.map(|it| name_form(&it.value)).collect();
    things(sketch).for_each(|name| offer(format!("carrying {name}")));
    phrases.iter().for_each(|phrase| offer(phrase.clone()));
    phrases
        .iter()
        .for_each(|phrase| offer(format!("not {phrase}")));
    places
        .iter()
        .for_each(|it| offer(format!("in {}", it.answer)));
    choices
}

/// Each answer is a whole line, or else the word `win` or `lose`.
fn effects(sketch: &Sketch, places: &[Choice]) -> Vec<Choice> {
    let mut choices = vec![
        choice("", "Nothing"),
        choice("win", "They win"),
        choice("lose", "They lose"),
    ];
    let mut offer = |word, name: &str, before| {
        choices.push(choice(
            format!("{word}: {name}"),
            format!("{before} {name}"),
        ));
    };
    things(sketch).for_each(|name| offer("get", name, "They get the"));
    let movers = || sketch.objects.iter().filter(|it| it.kind != Kind::Scenery);
    // These have no "the", which would not suit a name.
    movers().for_each(|it| offer("remove", &it.words[0], "Take away:"));
    (movers().filter(|it| it.kind != Kind::Money))
        .for_each(|it| offer("put", &it.words[0], "Bring in:"));
    places
        .iter()
        .for_each(|it| offer("move", &it.answer, "They land in"));
    choices
}
