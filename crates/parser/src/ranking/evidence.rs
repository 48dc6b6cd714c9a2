//! What counts for and against a reading. A score is the sum of the weights of its evidence, in
//! tenths of the log of its odds against the clause meaning none of the candidates.

use std::sync::LazyLock;

use base::table;

use crate::reading::spelling::Spelling;

table! {
    /// The entry is the weight that a fit starts from, and stays near unless the phrases say otherwise.
    pub enum Evidence: i32 {
        // The verb
        /// The words fit a line of the grammar.
        Grammar => 40,
        Verbless => -15,
        OwnVerb => 45,
        VerbSynonym => 38,
        KinVerb => 32,
        /// They are kin but for a particle: "roll" for `roll up`.
        KinStem => 25,
        /// "*oil* the hinge"
        VerbIsTool => 30,
        /// "*wash* the elephant", for a rule that remembers `elephant clean`
        VerbIsGoal => 25,
        VerbInText => 12,
        /// "*unlock* the door"
        ImpliesTool => 20,
        /// "use", for a rule about one thing
        PlainUse => 20,
        /// Any verb of doing, with the two things that a rule joins
        AnyVerbOfTwo => 18,
        /// A verb that the game lacks, with the one thing that a rule is about
        NewVerb => -12,
        /// Each word of a verb after its first
        LongVerb => 8,
        /// It asks for the map, say, or a hint.
        Report => 15,
        /// "have a *look*"
        Deed => 12,
        CutShort => -8,
        /// The line of the grammar would take any words beside its nouns.
        OpenEnded => -8,

        // Each noun, in the order of how surely it is meant
        Name => 20,
        Synonym => 18,
        NameWord => 14,
        Pronoun => 15,
        Supplied => 10,
        /// A word of the grammar's own, such as "here"
        StockWord => 15,
        EverydayName => 10,
        LikelyPronoun => 8,
        /// Its text has the word.
        TextWord => 5,
        /// A part that anything might have
        AnyPart => 0,
        /// The place's text has the word in the same sentence.
        NearWord => -5,
        /// The rule moves what the word names, or tells of it.
        ToldWord => -5,
        LoosePronoun => 0,
        /// A built-in verb lacks its noun.
        Gap => -5,
        /// A rule's noun is left out.
        Unnamed => -12,
        Absent => -15,
        Backdrop => -4,
        Detail => -1,

        // Spelling
        Inflected => -2,
        Slip => -10,
        LongShot => -18,
        OtherWord => -22,

        // The other words
        Describing => 2,
        Adjective => -4,
        /// "the wolf's *paw*", for the wolf
        PartOfNamed => -4,
        /// It repeats the verb or a noun.
        Related => 0,
        /// The rule moves it, or tells of it.
        InOutcome => 0,
        Spare => -3,
        Chatter => -3,
        InAim => -3,
        LightVerb => -5,
        OddLink => -8,
        /// A name before the verb: "*the key* fits the door"
        Subject => -10,
        StrayWord => -25,
        StrayNoun => -35,
        StrayVerb => -30,

        // What it would do
        Futile => -20,
        OnlyText => -5,
    }
}

impl Evidence {
    pub fn of_spelling(spelling: Spelling) -> Option<Self> {
        use Evidence::*;
        [
            None,
            Some(Inflected),
            Some(Slip),
            Some(LongShot),
            Some(OtherWord),
        ][spelling as usize]
    }

    /// Whether it is a word that the reading does not account for.
    pub fn is_stray(self) -> bool {
        (Evidence::StrayWord..=Evidence::StrayVerb).contains(&self)
    }

    /// Whether the parser has supplied something, so that the reading should be shown.
    pub fn is_inference(self) -> bool {
        use Evidence::*;
        let is_plain = matches!(
            self,
            Grammar
                | Verbless
                | OwnVerb
                | VerbSynonym
                | LongVerb
                | Report
                | Deed
                | OpenEnded
                | CutShort
                | Name
                | Synonym
                | NameWord
                | StockWord
        );
        (!is_plain && self <= Unnamed) || (Slip..=OtherWord).contains(&self) || self.is_stray()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weights(pub [i32; Evidence::ALL.len()]);

impl Weights {
    pub fn score(&self, evidence: &[Evidence]) -> i32 {
        evidence.iter().map(|it| self.0[*it as usize]).sum()
    }
}

/// The fitted weights. docs/parser.md gives the command that writes their file.
impl Default for Weights {
    fn default() -> Self {
        static FITTED: LazyLock<Weights> = LazyLock::new(|| {
            let words = include_str!("weights.txt").split_whitespace();
            let mut numbers = words.filter_map(|word| word.parse().ok());
            Weights(std::array::from_fn(|at| {
                numbers.next().unwrap_or(*Evidence::ALL[at].entry())
            }))
        });
        *FITTED
    }
}
