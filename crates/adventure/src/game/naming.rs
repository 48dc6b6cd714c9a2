//! Asks for the player's name, in a story that uses it.

use base::text::{capitalised, is_control, is_invisible, without_piled_marks};
use engine::narration;
use engine::rules;
use engine::state::{Layout, State};
use engine::transcript::{Line, Tone};

use super::Adventure;
use crate::remarks::Remark;

pub const MOST_LETTERS_IN_A_NAME: usize = 40;
/// The line on the button for someone who only taps.
pub const NAMELESS: &str = "Call me Friend";
const LEAD_INS: [&str; 8] = [
    "my name is ",
    "my name's ",
    "call me ",
    "i am ",
    "i'm ",
    "im ",
    "it's ",
    "it is ",
];

impl Adventure {
    pub fn awaits_name(&self) -> bool {
        !self.world.name_question.is_empty() && self.state.name.is_empty()
    }

    pub(super) fn ask_name(&self) -> Vec<Line> {
        let question = narration::prose(Tone::Question, &self.world.name_question, self.view());
        question
            .into_iter()
            .chain([Remark::TypeName.line()])
            .collect()
    }

    /// The state with the name that `line` gives, and the story's opening. `None` if it gives none.
    pub(super) fn named(&self, line: &str) -> Option<(State, Vec<Line>)> {
        let (world, seed, name) = (&self.world, self.state.seed, name_in(line)?);
        // An edit can add the question to a story that is under way.
        if self.state != State::new(world, seed) {
            let state = State {
                name,
                ..self.state.clone()
            };
            let view = engine::View::new(world, &state);
            let lines = narration::narrate(&rules::bearings(view), view);
            return Some((state, lines));
        }
        let start = State::laid_out(world, &Layout::of(world, seed), seed);
        let opening = rules::begin_from(world, State { name, ..start });
        let mut lines = opening.narrate(world);
        lines.push(Remark::how_to_play(engine::View::new(world, &opening.state)).line());
        Some((opening.state, lines))
    }
}

fn name_in(line: &str) -> Option<String> {
    let words = Vec::from_iter(line.split_whitespace())
        .join(" ")
        .replace(is_control, "");
    let plain = words.replace('’', "'");
    let is_lead_in = |it: &&&str| {
        plain
            .get(..it.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(it))
    };
    let lead_in = LEAD_INS.iter().find(is_lead_in).map_or(0, |it| it.len());
    let name = String::from_iter(words.chars().skip(lead_in));
    let name = without_piled_marks(name.trim_end_matches(['.', '!']));
    let fits = name.chars().count() <= MOST_LETTERS_IN_A_NAME && !name.chars().all(is_invisible);
    // The field does not let a phone add the capital.
    fits.then(|| {
        if name.contains(char::is_uppercase) {
            name
        } else {
            capitalised(&name)
        }
    })
}
