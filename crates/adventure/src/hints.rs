//! Puts the solver's advice into words: a nudge, then plainer clues, then the exact command.

use engine::State;
use engine::View;
use engine::transcript::{Line, Tone, escaped};
use engine::{narration, rules};
use solver::hints::{
    Advice, Aim, Guide, MOST_UNDOS_IN_A_LINE, NoAdvice, Supply, Tactic, open_topics,
};
use story::{Command, Noun, Object, Place, Prose, Role, RuleId, Verb};

use crate::finding::whereabouts;

/// All that a game needs of the solver, as a value, so that a page can download that later.
#[derive(Clone, Copy)]
pub struct Adviser {
    pub(crate) give: Give,
    /// One noun to ask about for each optional goal that the player has met and not finished.
    pub open_topics: fn(View) -> Vec<Noun>,
}

type Give = fn(&mut Hints, View, &[State], Option<Noun>) -> Vec<Line>;

impl Adviser {
    pub const SOLVER: Self = Adviser {
        give: Hints::give,
        open_topics,
    };
}

/// What `hint` remembers from one line to the next. It is not saved.
#[derive(Debug, Clone, Default)]
pub struct Hints {
    guide: Guide,
    last_nudge: String,
    times_asked: usize,
    /// The state in which a hint was last asked for, and the other topics that were open in it.
    offered: Option<(State, Vec<Noun>)>,
}

impl Hints {
    /// The reply to `hint`, or to `hint TOPIC`. `past` is what `undo` returns to, oldest first.
    fn give(&mut self, view: View, past: &[State], topic: Option<Noun>) -> Vec<Line> {
        let note = |text: &str| Line::new(Tone::Note, text);
        let is_exploring = !view.is_over() && !view.is_fighting();
        self.offered = is_exploring.then(|| (view.state.clone(), open_topics(view)));
        let advice = match self.guide.advise(view, past, topic) {
            Ok(advice) => advice,
            Err(no_advice) => return vec![note(excuse(no_advice))],
        };
        let Wording { nudge, clues } = Wording::new(&advice, view);
        let exact = note(&format!("Try: `{}`", exact_line(&advice, view)));
        if clues.is_empty() {
            return vec![note(&nudge), exact];
        }

        // While the aim stays the same the hints stay exact, so they can be followed step by step.
        if self.last_nudge != nudge {
            (self.last_nudge, self.times_asked) = (nudge.clone(), 0);
        }
        self.times_asked += 1;
        let again = hint_on(topic).text(view.world);
        let ask_again = |reward| note(&format!("For {reward}, ask again: `{again}`."));
        match self.times_asked - 1 {
            0 => vec![note(&nudge), ask_again("a clearer hint")],
            nth if nth < clues.len() => vec![note(&clues[nth - 1]), ask_again("a clearer hint")],
            nth if nth == clues.len() => vec![note(&clues[nth - 1]), ask_again("the exact move")],
            _ => vec![note(&clues[clues.len() - 1]), exact],
        }
    }

    /// After a hint, and until something changes, a hint on each optional goal that is open.
    pub fn suggestions(&self, state: &State) -> impl Iterator<Item = Command> {
        let offered = self.offered.iter().filter(move |(then, _)| then == state);
        offered
            .flat_map(|(_, topics)| topics)
            .map(|topic| hint_on(Some(*topic)))
    }
}

fn hint_on(topic: Option<Noun>) -> Command {
    topic.map_or(Verb::Hint.alone(), |topic| Verb::Hint.on(topic))
}

fn exact_line(advice: &Advice, view: View) -> String {
    let times = match advice.aim {
        Aim::Undo(turns) => turns.min(MOST_UNDOS_IN_A_LINE),
        _ => 1,
    };
    vec![advice.command.text(view.world); times].join(", ")
}

fn excuse(no_advice: NoAdvice) -> &'static str {
    match no_advice {
        NoAdvice::NoPuzzle => "Nothing there needs a hero. `hint` by itself leads the way.",
        NoAdvice::NotMet => "You have not come across that yet. Explore a little more.",
        NoAdvice::Solved => "You have done all there is to do there.",
        NoAdvice::Unwise => "That is best left alone for now. `hint` by itself leads the way.",
        NoAdvice::Unwinnable => "There is no way to win this story. That is not your fault.",
        NoAdvice::TooHard => "There is too much to think about here. Explore, and ask again later.",
    }
}

struct Wording {
    nudge: String,
    /// Each is plainer than the last. With none, there is nothing to spoil.
    clues: Vec<String>,
}

impl Wording {
    fn new(advice: &Advice, view: View) -> Self {
        let mut wording = match advice.aim {
            Aim::Act {
                command,
                rule,
                place,
                fetches,
            } => Self::for_action(command, rule, place, fetches, view),
            Aim::Prepare(supply, object, place) => Self::for_supply(supply, object, place, view),
            Aim::Fight(tactic) => Self::for_tactic(tactic, view),
            Aim::Undo(turns) => Self::outright(format!(
                "{} Take back your last {}.",
                setback(view),
                if turns == 1 {
                    "move".to_owned()
                } else {
                    format!("{turns} moves")
                }
            )),
            Aim::Restart => {
                Self::outright(format!("{} Start again from the beginning.", setback(view)))
            }
            Aim::NewDice => Self::outright(
                "The dice are against you in this game, and `undo` brings the same ones back. \
                Start a new game, with new dice."
                    .to_owned(),
            ),
            Aim::Replay => {
                Self::outright("You have won. You can play again, if you like.".to_owned())
            }
        };
        if let Some(rule) = advice.towards {
            let first = authors(&view.world[rule].hints, view).into_iter().next();
            let first = first.map_or("You are not ready for that yet.".to_owned(), |nudge| {
                format!("{nudge} You are not ready for that yet.")
            });
            wording.nudge = format!("{first} Start with this: {}", wording.nudge);
        }
        wording
    }

    fn outright(nudge: String) -> Self {
        let clues = Vec::new();
        Wording { nudge, clues }
    }

    /// The author's `hints`, with our own nudge and clue for any that are missing.
    fn filled(hints: &[Prose], nudge: &str, clue: &str, view: View) -> Self {
        let mut hints = authors(hints, view).into_iter();
        let nudge = hints.next().unwrap_or_else(|| nudge.to_owned());
        let mut clues: Vec<String> = hints.collect();
        if clues.is_empty() {
            clues.push(clue.to_owned());
        }
        Wording { nudge, clues }
    }

    fn for_action(
        command: Command,
        rule: Option<RuleId>,
        place: Place,
        fetches: Option<(Object, Place)>,
        view: View,
    ) -> Self {
        let world = view.world;
        let subject = command
            .target
            .or(command.object)
            .filter(|it| it.object().is_some());
        let hints = match (rule, subject.and_then(|it| world.entry(it))) {
            (Some(rule), _) => &world[rule].hints[..],
            (None, entry) => entry.map_or(&[][..], |entry| &entry.hints),
        };
        let there = whereabouts(view, place);
        let (nudge, clue) = match (subject, command.verb) {
            _ if command.role(world) == Role::Choice && place == view.place => (
                "One of these choices is better than the rest.".to_owned(),
                "Read the last page again, and think where each choice might lead.".to_owned(),
            ),
            _ if command.role(world) != Role::Verb && place == view.place => (
                "The story is waiting for the right word.".to_owned(),
                "Read again what you have been told. The answer must be typed exactly.".to_owned(),
            ),
            _ if rule.is_none() && command == rules::idle(world) => (
                "Some things take time.".to_owned(),
                "Let a turn go by.".to_owned(),
            ),
            (Some(noun), _) => {
                let name = name(noun, view);
                (
                    format!("Think about {name}."),
                    format!("The answer lies with {name}, {there}."),
                )
            }
            (None, Verb::Go) => (
                "It is time to move on.".to_owned(),
                format!("The way on is {there}."),
            ),
            (None, _) => (
                format!(
                    "There is something to be done at {}.",
                    name(place.into(), view)
                ),
                format!("It needs just the right word, {there}."),
            ),
        };
        let Some((thing, lies)) = fetches else {
            return Self::filled(hints, &nudge, &clue, view);
        };
        let found = format!(
            "You will find {} {}.",
            name(Noun::Thing(thing), view),
            whereabouts(view, lies)
        );
        if !world[thing].hints.is_empty() && (rule.is_none() || hints.is_empty()) {
            return Self::filled(&world[thing].hints, &nudge, &found, view);
        }
        let mut wording = Self::filled(hints, &nudge, "", view);
        if let Some(last) = wording.clues.last_mut() {
            *last = format!("{last} {found}").trim_start().to_owned();
        }
        wording
    }

    fn for_supply(supply: Supply, object: Object, place: Place, view: View) -> Self {
        let (label, there) = (escaped(&view.world[object].label), whereabouts(view, place));
        let nudge = match supply {
            Supply::Food => "There is a fight ahead. Bring something that heals.",
            Supply::Money => "You need something that heals, and it has to be paid for.",
            Supply::WayOut => {
                "There is nothing left that heals, so you will want a safe way out of the fight."
            }
            Supply::Healing => "You are in no state for a fight.",
        };
        let clue = match supply {
            Supply::Healing => format!("You can be healed {there}."),
            _ => format!("You can get {label} {there}."),
        };
        Self::filled(&view.world[object].hints, nudge, &clue, view)
    }

    /// No odds are given. `undo` takes the dice back too, so a move that has been undone has none.
    fn for_tactic(tactic: Tactic, view: View) -> Self {
        let (nudge, clue) = match tactic {
            Tactic::Strike => (
                "You can afford another blow.",
                "Strike, and keep an eye on your health.",
            ),
            Tactic::Heal => (
                "You need your strength back.",
                "Eat or drink now. It draws no attack.",
            ),
            Tactic::PickUp => (
                "What you need is at your feet.",
                "Picking things up draws no attack.",
            ),
            Tactic::Rule(_) => (
                "There is more than one way to deal with a foe.",
                "Think about what else you could do here.",
            ),
            Tactic::Run => (
                "This is not a fight to finish.",
                "Run, and come back better prepared.",
            ),
            Tactic::Gamble => (
                "There is no safe move left.",
                "You can `undo` your way out of this fight, or take a risk. A move that you have \
                undone will go the same way again.",
            ),
        };
        let hints = match tactic {
            Tactic::Rule(rule) => &view.world[rule].hints[..],
            _ => &[],
        };
        Self::filled(hints, nudge, clue, view)
    }
}

fn setback(view: View) -> &'static str {
    match view.is_over() {
        true => "This need not be the end.",
        false => "The story can no longer be won from here.",
    }
}

fn authors(hints: &[Prose], view: View) -> Vec<String> {
    let lines = hints
        .iter()
        .filter_map(|hint| narration::prose(Tone::Note, hint, view));
    lines.map(|line| line.text).collect()
}

fn name(noun: Noun, view: View) -> String {
    escaped(&view.world.the(noun))
}
