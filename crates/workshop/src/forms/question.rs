//! One question of a form. Whatever the story already has is picked from a list, not typed.

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub label: &'static str,
    /// Shown in an empty field.
    pub example: &'static str,
    /// None, if the answer is typed.
    pub choices: Vec<Choice>,
    pub first_answer: String,
    /// It is asked only while the question at this position has one of these answers.
    pub only_if: Option<(usize, &'static [&'static str])>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub answer: String,
    pub words: String,
}

pub fn typed(label: &'static str, example: &'static str) -> Question {
    Question {
        label,
        example,
        choices: Vec::new(),
        first_answer: String::new(),
        only_if: None,
    }
}

pub fn picked(label: &'static str, choices: Vec<Choice>) -> Question {
    Question {
        first_answer: choices
            .first()
            .map(|it| it.answer.clone())
            .unwrap_or_default(),
        choices,
        ..typed(label, "")
    }
}

pub fn choice(answer: impl Into<String>, words: impl Into<String>) -> Choice {
    Choice {
        answer: answer.into(),
        words: words.into(),
    }
}

/// Each answer with its words.
pub fn choices(pairs: &[(&str, &str)]) -> Vec<Choice> {
    Vec::from_iter(pairs.iter().map(|(answer, words)| choice(*answer, *words)))
}

impl Question {
    /// Begins with this answer, if it could be given.
    pub fn starting_with(mut self, answer: &str) -> Self {
        if self.choices.is_empty() || self.choices.iter().any(|it| it.answer == answer) {
            answer.clone_into(&mut self.first_answer);
        }
        self
    }

    pub(super) fn only_if(mut self, question: usize, answers: &'static [&'static str]) -> Self {
        self.only_if = Some((question, answers));
        self
    }
}
