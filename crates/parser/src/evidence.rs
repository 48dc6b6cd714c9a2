//! What counts for and against a reading. A score is the sum of the weights of its evidence, in
//! tenths of the log of its odds against the clause meaning none of the candidates.

use std::sync::LazyLock;

use base::table;

table! {
    /// The entry is the weight that a fit starts from, and stays near unless the phrases say otherwise.
    pub enum Evidence: i32 {
        // The verb
        Grammar => 35,       // The words fit a line of the grammar...
        OpenEnded => -8,     // ...that would take any words beside its nouns
        Verbless => -15,
        LongVerb => 8,       // Each word after its first
        CutShort => -8,      // "take", where "take down" could be read
        Report => 15,        // It asks for the map, say, or a hint
        Deed => 12,          // "have a *look*"
        OwnVerb => 45,       // The rule's own
        VerbSynonym => 38,
        KinVerb => 34,
        KinStem => 25,       // Kin but for a particle: "roll" for `roll up`
        VerbIsTool => 30,    // "*oil* the hinge"
        VerbIsGoal => 25,    // "*wash* the elephant", for `remember: elephant clean`
        AnyVerbOfTwo => 18,  // Any verb, with the two things that a rule joins
        PlainUse => 20,      // "use", or "with", for a rule about one thing
        NewVerb => -5,       // Any other verb, with the one thing that a rule is about
        ImpliesTool => 20,   // "*unlock* the door"

        // Each noun, the surest first
        Name => 22,
        Synonym => 18,
        NameWord => 14,
        Pronoun => 15,
        Supplied => 10,      // By an earlier clause, or by the grammar
        StockWord => 12,     // One of the grammar's own, such as "here"
        EverydayName => 10,  // "puppy" for a dog
        LikelyPronoun => 8,
        TextWord => 5,       // Its text has the word
        AnyPart => 0,        // A part that anything might have
        NearWord => -5,      // The place's text has the word in the same sentence
        ToldWord => -5,      // The rule's text has the word
        LoosePronoun => 0,
        Gap => -5,           // A built-in verb lacks its noun
        NoTool => -12,       // The line leaves out a rule's first noun...
        NoTarget => -12,     // ...or its last
        Absent => -15,
        Backdrop => -6,      // The sky, say, or the place itself
        Detail => -2,

        // Spelling
        Inflected => -2,
        Slip => -10,
        LongShot => -18,
        OtherWord => -22,

        // The other words
        Describing => 2,
        Adjective => -4,
        Related => 0,        // It repeats the verb or a noun, or is in the rule's text
        Spare => -3,         // The grammar says that the command can do without it
        Chatter => -4,
        InAim => -2,
        LightVerb => -4,     // "*try* pushing it"
        OddLink => -8,
        Subject => -10,      // "*the key* fits the door"
        StrayWord => -25,
        StrayNoun => -35,
        StrayVerb => -30,

        // What it would do, if it changes nothing
        Futile => -25,       // It gets only a stock answer
        OnlyText => -6,

        // The rest have no weight, and are for the grammar and the vetoes. About the moment:
        Fight => 0, Offer => 0, Over => 0, Nobody => 0, Levels => 0,
        Asked => 0,          // The parser or the game has just asked for a yes or a no
        MayAgree => 0,       // A mistyped `yes` could do no harm
        // About the clause
        Request => 0, Remark => 0, Question => 0, HowTo => 0, Negative => 0,
        Addressed => 0,      // It is said to someone
        Ordered => 0,        // ...who is told to do it
        Leading => 0,        // Another follows, after "and"
        OneWord => 0, Personal => 0, Hail => 0, Wish => 0,
        OpensLooking => 0,   // Its first verb only looks or asks
        // About the typed verb
        Looking => 0, Hostile => 0, Idle => 0, Secret => 0,
        Rare => 0,           // A secret that nobody types by chance
        OtherVerb => 0,      // The engine lacks it
        Vague => 0,          // "put", "use", "take"
        FarVerb => 0,        // It is a long shot, or an unknown word
        Doer => 0,           // Someone else does it: "let *the wolf* eat"
        // About the nouns
        Nounless => 0, OneNoun => 0,
        Unproven => 0,       // No second word bears a guess out
        GuessedNoun => 0,    // It is misspelt, and the verb alone would not have found it
        // About a rule
        PlainRule => 0,      // Its verb is use, give or show
        Useless => 0,        // It makes no progress
        Striker => 0,        // Its tool is for rough work
        AwayLink => 0,       // A preposition or a list keeps its nouns apart
        AtLink => 0,
        // About the command
        Looks => 0, Changes => 0, Costs => 0, Rash => 0, Harms => 0, ByRule => 0,
        Walks => 0, Takes => 0, Agrees => 0, Declines => 0, Final => 0, Wordiness => 0,
        Courteous => 0,      // It is polite to put it as a question
        // What vetoes.txt concludes
        Stray => 0, Guess => 0, Described => 0, Unnamed => 0, Worded => 0, Weak => 0, Implied => 0,
        Shown => 0, Ask => 0, Never => 0,
    }
}

/// How many kinds of evidence have a weight.
pub const WEIGHED: usize = Evidence::Fight as usize;

const _: () = assert!(
    Evidence::ALL.len() <= u128::BITS as usize,
    "a tally has a bit for each"
);

/// The evidence about one reading.
#[derive(Debug, Clone, Default)]
pub struct Tally {
    /// What has a weight, as often as it was met.
    pub weighed: Vec<Evidence>,
    set: u128,
}

impl Tally {
    pub fn add(&mut self, evidence: Evidence) {
        self.set |= 1 << evidence as u8;
        if (evidence as usize) < WEIGHED {
            self.weighed.push(evidence);
        }
    }

    pub fn add_if(&mut self, holds: bool, evidence: Evidence) {
        if holds {
            self.add(evidence);
        }
    }

    pub fn has(&self, evidence: Evidence) -> bool {
        self.set & 1 << evidence as u8 != 0
    }

    pub fn meets(&self, Test(set, is_wanted): Test) -> bool {
        (self.set & set != 0) == is_wanted
    }
}

/// As the tables write it: "Gap/NoTool" asks for either, and "!Gap/NoTool" for neither.
#[derive(Clone, Copy)]
pub struct Test(u128, bool);

impl Test {
    pub fn read(text: &str) -> Self {
        let names = text.trim_start_matches('!').split('/');
        let set = names.fold(0, |set, name| set | 1 << Evidence::called(name) as u8);
        Test(set, !text.starts_with('!'))
    }
}

impl Evidence {
    pub fn called(name: &str) -> Self {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| Evidence::ALL.iter().map(|it| format!("{it:?}")).collect());
        let position = NAMES.iter().position(|it| it == name);
        Self::ALL[position.expect("the tests read every table")]
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weights(pub [i32; WEIGHED]);

impl Weights {
    pub fn score(&self, evidence: &[Evidence]) -> i32 {
        evidence.iter().map(|it| self.0[*it as usize]).sum()
    }
}

/// The fitted weights. The `adventure` crate's example `phrases` writes their file.
impl Default for Weights {
    fn default() -> Self {
        let mut weights = [0; WEIGHED];
        for (name, weight) in include_str!("weights.txt")
            .lines()
            .filter_map(|it| it.split_once(' '))
        {
            weights[Evidence::called(name) as usize] = weight.parse().unwrap_or_default();
        }
        Weights(weights)
    }
}
