//! Fits the parser's weights: a softmax over each row's candidates and "none of these", kept near
//! the weights that the table of evidence starts from.

use lyrica_adventure::testing::phrases::{Row, Set};
use parser::testing::{Evidence, WEIGHED, Weights};

/// How hard a weight is pulled back to its start.
const PULL: f64 = 15.0;
/// No story counts for more rows than this, or the Forest would settle everything.
const MOST_ROWS: f64 = 1000.0;
const ROUNDS: usize = 300;

/// One row, as the evidence of each candidate and whether it is right. The last stands for none.
pub struct Lesson {
    pub story: String,
    share: f64,
    candidates: Vec<(Vec<Evidence>, bool)>,
}

pub fn lessons(sets: &[Set]) -> Vec<Lesson> {
    let mut lessons = Vec::new();
    for set in sets {
        let alike = sets.iter().filter(|it| it.story == set.story);
        let rows: usize = alike.map(|it| it.rows.len()).sum();
        lessons.extend(
            set.rows
                .iter()
                .filter_map(candidates)
                .map(|candidates| Lesson {
                    story: set.story.clone(),
                    share: (MOST_ROWS / rows as f64).min(1.0),
                    candidates,
                }),
        );
    }
    lessons
}

/// `None` if the row is a chain, or if no weights could make a difference to it.
fn candidates(row: &Row) -> Option<Vec<(Vec<Evidence>, bool)>> {
    let game = &row.before;
    let [clause] = &parser::split(&row.typed, game.view()).ok()?[..] else {
        return None;
    };
    let mut candidates = Vec::new();
    for (commands, tally) in game.parser.readings(clause, game.view()) {
        let is_right = match (&row.means, &commands[..]) {
            (None, _) if tally.has(Evidence::Ask) => continue,
            (None, _) => !tally.has(Evidence::Changes),
            (_, [only]) => row.is_meant(game, &only.text(&game.world)),
            _ => false,
        };
        candidates.push((tally.weighed, is_right));
    }
    candidates.push((Vec::new(), row.means.is_none()));
    let right = candidates.iter().filter(|it| it.1).count();
    (right > 0 && right < candidates.len()).then_some(candidates)
}

/// Gradient ascent on the log of the chance of a right candidate, with AdaGrad's steps.
pub fn fit(lessons: &[&Lesson]) -> Weights {
    let start: [f64; WEIGHED] =
        std::array::from_fn(|at| f64::from(*Evidence::ALL[at].entry()) / 10.0);
    let (mut weights, mut travelled) = (start, [1e-9; WEIGHED]);
    for _ in 0..ROUNDS {
        let mut slope: [f64; WEIGHED] = std::array::from_fn(|at| PULL * (start[at] - weights[at]));
        for lesson in lessons {
            let odds = |evidence: &[Evidence]| {
                evidence
                    .iter()
                    .map(|it| weights[*it as usize])
                    .sum::<f64>()
                    .exp()
            };
            let odds: Vec<f64> = lesson.candidates.iter().map(|it| odds(&it.0)).collect();
            let pairs = || lesson.candidates.iter().zip(&odds);
            let all: f64 = odds.iter().sum();
            let right: f64 = pairs().filter(|it| it.0.1).map(|it| it.1).sum();
            for ((evidence, is_right), odds) in pairs() {
                let push = lesson.share * odds * (f64::from(*is_right) / right - 1.0 / all);
                evidence.iter().for_each(|it| slope[*it as usize] += push);
            }
        }
        for at in 0..WEIGHED {
            travelled[at] += slope[at] * slope[at];
            weights[at] += 0.3 * slope[at] / travelled[at].sqrt();
        }
    }
    Weights(weights.map(|it| (it * 10.0).round() as i32))
}
