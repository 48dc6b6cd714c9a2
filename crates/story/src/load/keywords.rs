//! The words that can begin a line. Each is part of the format for ever: never change one.

use base::table;

use crate::Direction;

table! {
    /// The entry is the word, and an example of what follows its colon.
    pub enum Keyword: (&'static str, &'static str) {
        // The core
        Story => ("story", "The Dark Lighthouse"),
        Author => ("author", "Class 7B"),
        Intro => ("intro", "A ship is coming."),
        Place => ("place", "Beach"),
        Text => ("text", "Grey waves drag at the shingle."),
        North => ("north", "Cottage"),
        East => ("east", "Cottage"),
        South => ("south", "Cottage"),
        West => ("west", "Cottage"),
        Up => ("up", "Attic"),
        Down => ("down", "Cellar"),
        Northeast => ("northeast", "Cottage"),
        Southeast => ("southeast", "Cottage"),
        Southwest => ("southwest", "Cottage"),
        Northwest => ("northwest", "Cottage"),
        In => ("in", "Tent"),
        Out => ("out", "Field"),
        Thing => ("thing", "fish, herring"),
        Scenery => ("scenery", "hatch"),
        Person => ("person", "cat"),
        Starts => ("starts", "nowhere"),
        When => ("when", "give fish to cat"),
        If => ("if", "carrying key"),
        Say => ("say", "The hatch swings up."),
        Hint => ("hint", "The cat looks hungry."),
        Get => ("get", "key"),
        Remove => ("remove", "fish"),
        Remember => ("remember", "hatch open"),
        Forget => ("forget", "lamp lit"),
        Move => ("move", "Cellar"),
        Win => ("win", "The ship is saved."),
        Lose => ("lose", "The tide comes in."),

        // Text and pictures
        Later => ("later", "(hatch open) The hatch stands open."),
        Tap => ("tap", "listen"),
        Title => ("title", "The Windy Beach"),
        Brief => ("brief", "The waves are still at it."),
        Label => ("label", "a loaf of bread, loaves of bread"),
        Picture => ("picture", "tower"),
        Reply => ("reply", "(push) It does not budge."),
        About => ("about", "(lamp) “It went out on Tuesday.”"),
        Nearby => ("nearby", "(listen) you hear the sea."),
        Message => ("message", "(farewell) Thanks for playing."),
        Verb => ("verb", "light, kindle"),

        // Places and things
        Dark => ("dark", "not carrying torch"),
        Danger => ("danger", "(not dog fed) The dog growls."),
        Is => ("is", "offered"),
        Begin => ("begin", "Beach, Harbour"),
        Scatter => ("scatter", "key, coin"),
        Among => ("among", "Beach, Harbour, Cave"),
        Backpack => ("backpack", "6"),

        // Health, shops and fights
        Health => ("health", "3"),
        Food => ("food", "1"),
        Drink => ("drink", "1"),
        Money => ("money", "coin, coins"),
        Sells => ("sells", "bun for 1"),
        Free => ("free", "free bun given"),
        Weapon => ("weapon", "broom"),
        Strikes => ("strikes", "75"),

        // Rules
        Refuse => ("refuse", "It is locked."),
        Warn => ("warn", "The dog bares its teeth."),
        Put => ("put", "cat in Cottage"),
        Leave => ("leave", "key"),
        Hurt => ("hurt", "1"),
        Calm => ("calm", "giant"),
        Means => ("means", "light lamp"),

        // Choices, numbers and events
        Choice => ("choice", "Run away -> Corridor"),
        Answer => ("answer", "3642"),
        Name => ("name", "What is your name?"),
        Number => ("number", "fuel is 10"),
        Add => ("add", "2 to fuel"),
        Subtract => ("subtract", "1 from fuel"),
        Set => ("set", "fuel to 5"),
        Event => ("event", "every turn"),

        // Scores and endings
        Deed => ("deed", "Fed the cat"),
        Points => ("points", "10"),
        Missed => ("missed", "A cat is still hungry."),
        Rank => ("rank", "(10) Lamplighter"),
        Ending => ("ending", "win"),
    }
}

impl Keyword {
    pub fn word(self) -> &'static str {
        self.entry().0
    }

    /// A whole line that uses it.
    pub fn example(self) -> String {
        format!("{}: {}", self.word(), self.entry().1)
    }

    /// Whether the lines after it are about something new.
    pub fn is_heading(self) -> bool {
        use Keyword::*;
        self.begins_rule()
            || matches!(
                self,
                Story | Place | Thing | Scenery | Person | Money | Deed | Ending
            )
    }

    /// Which way it leads, if it is an exit.
    pub fn direction(self) -> Option<Direction> {
        Direction::called(self.word())
    }

    pub fn begins_rule(self) -> bool {
        use Keyword::*;
        matches!(self, When | Choice | Answer | Event)
    }

    /// Whether `later:` and `tap:` can follow it.
    pub fn has_prose(self) -> bool {
        use Keyword::*;
        matches!(
            self,
            Intro
                | Name
                | Text
                | Say
                | Hint
                | Win
                | Lose
                | Title
                | Brief
                | Picture
                | Reply
                | About
                | Nearby
                | Message
                | Danger
                | Refuse
                | Warn
                | Missed
        )
    }
}
