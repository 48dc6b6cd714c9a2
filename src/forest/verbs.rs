//! The verb table, which drives the parser, `help` and completion.

use super::table::table;

pub struct VerbEntry {
    /// Its plain form, then its synonyms, separated by ", ".
    pub words: &'static str,
    /// The word between its two nouns, as in "give bread *to* wolf".
    pub joiner: &'static str,
    /// The answer where it does nothing and its object has no reply of its own.
    pub idle: &'static str,
    /// The line of `help` that lists it, and the example shown there.
    pub help: Option<(HelpLine, &'static str)>,
}

table! {
    pub enum HelpLine: &'static str {
        Move => "Move",
        Notice => "Notice",
        Things => "Things",
        People => "People",
        Fight => "Fight",
        Check => "Check",
        Game => "Game",
    }
}

const fn verb(words: &'static str) -> VerbEntry {
    VerbEntry {
        words,
        joiner: "with",
        idle: "Nothing comes of it.",
        help: None,
    }
}

impl VerbEntry {
    const fn joiner(mut self, joiner: &'static str) -> Self {
        self.joiner = joiner;
        self
    }

    const fn idle(mut self, idle: &'static str) -> Self {
        self.idle = idle;
        self
    }

    const fn help(mut self, line: HelpLine, example: &'static str) -> Self {
        self.help = Some((line, example));
        self
    }
}

table! {
    pub enum Verb: VerbEntry {
        Go => verb("go to").help(HelpLine::Move, "`north`, `south`, `east`, `west`"),
        Back => verb("go back").help(HelpLine::Move, "`go back`"),
        Look => verb("look").help(HelpLine::Notice, "`look`"),
        Examine => verb("examine").help(HelpLine::Notice, "`examine`"),
        Listen => verb("listen").help(HelpLine::Notice, "`listen`"),
        Smell => verb("smell").idle("It smells of autumn, like everything else.").help(HelpLine::Notice, "`smell`"),
        Take => verb("take").idle("That belongs to the forest. You leave it where it is.").help(HelpLine::Things, "`take`"),
        Drop => verb("drop").idle("You are not carrying that.").help(HelpLine::Things, "`drop`"),
        Use => verb("use").joiner("on").idle("You cannot see how that would help here.").help(HelpLine::Things, "`use`"),
        Eat => verb("eat").idle("You are not that hungry.").help(HelpLine::Things, "`eat`"),
        Drink => verb("drink").idle("That is not for drinking.").help(HelpLine::Things, "`drink`"),
        Play => verb("play").idle("You cannot get a note out of it.").help(HelpLine::Things, "`play`"),
        Talk => verb("talk to").idle("It has nothing to say.").help(HelpLine::People, "`talk`"),
        Ask => verb("ask").joiner("about").help(HelpLine::People, "`ask`"),
        Give => verb("give").joiner("to").idle("Your offer is ignored, so you keep it.").help(HelpLine::People, "`give`"),
        Show => verb("show").joiner("to").idle("It shows no interest."),
        Buy => verb("buy").idle("That is not for sale. The baker sells bread, and that is all the shopping in Lyrica.").help(HelpLine::People, "`buy`"),
        Attack => verb("attack").idle("It has done you no harm. Save your strength for the dragon.").help(HelpLine::Fight, "`attack dragon`, `use sword`"),
        Flee => verb("flee").help(HelpLine::Fight, "`flee`"),
        Yes => verb("yes"),
        No => verb("no"),
        Ring => verb("ring").idle("That does not ring."),
        Sing => verb("sing").idle("You sing a verse. The trees lean in hopefully, but it is not the one they lost."),
        Shout => verb("shout").idle("Your voice sounds very small. There must be somewhere with a better echo."),
        Inventory => verb("inventory").help(HelpLine::Check, "`inventory`"),
        Health => verb("health").help(HelpLine::Check, "`health`"),
        Map => verb("map").help(HelpLine::Check, "`map`"),
        Score => verb("score").help(HelpLine::Check, "`score`"),
        Exits => verb("exits"),
        Help => verb("help"),
        Hint => verb("hint").help(HelpLine::Game, "`hint`"),
        Undo => verb("undo").help(HelpLine::Game, "`undo`"),
        Save => verb("save").help(HelpLine::Game, "`save`"),
        Restore => verb("restore").help(HelpLine::Game, "`restore`"),
        /// The same forest from its start.
        Restart => verb("restart, retry").help(HelpLine::Game, "`restart`"),
        /// A new forest.
        Replay => verb("replay"),
        EndGame => verb("end game"),
        Open => verb("open").idle("It does not open or shut."),
        Read => verb("read"),
        Search => verb("search"),
        Push => verb("push").idle("It stays where it is, and so, after a while, do you."),
        Pull => verb("pull").idle("You tug. Nothing gives."),
        Climb => verb("climb").idle("You find no footholds. Everything you need can be reached from the ground."),
        Touch => verb("touch").idle("It feels just the way it looks."),
        Throw => verb("throw").joiner("at").idle("You would only have to go and fetch it."),
        Wear => verb("wear").idle("You are as ready as you will ever be. Anything in your backpack is to hand."),
        Wake => verb("wake").idle("Everyone here is as awake as they are going to get."),
        Wait => verb("wait").idle("You wait. It goes on being autumn."),
        Sleep => verb("sleep").idle("You close your eyes for a moment, but the dragon has all the pillows."),
        Jump => verb("jump").idle("You jump. The leaves make a satisfying crunch."),
        Swim => verb("swim").idle("It is the wrong time of year for swimming. It always is."),
        Dig => verb("dig").idle("You meet a worm. Neither of you has any treasure."),
        Dance => verb("dance").idle("You dance a few steps. It would go better with music."),
        Hide => verb("hide").idle("You hide. Nobody comes looking, so you come out again."),
    }
}

impl Verb {
    /// Its plain form, then its synonyms.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.entry().words.split(", ")
    }

    pub fn name(self) -> &'static str {
        self.words().next().unwrap_or_default()
    }
}
