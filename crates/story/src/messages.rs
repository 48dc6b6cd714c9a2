//! The engine's own words for what happens.
//!
//! A story can reword those that have a name, with `message: (name) …`. The names are part of the
//! format: never change one. `narration` fills in the blanks, such as `{the}`. A message with no
//! text is told only if the story words it.

use base::table;

impl Message {
    /// Empty if a story cannot reword it.
    pub fn name(self) -> &'static str {
        self.entry().0
    }

    pub fn text(self) -> &'static str {
        self.entry().1
    }
}

table! {
    pub enum Message: (&'static str, &'static str) {
        // Health
        HealthFull => ("", "Your health is full."),
        HealthIs => ("health", "Your health is {number} of {most}."),
        Hurt => ("", "You have taken damage. Try to restore your health."),
        NearlyDead => ("nearly dead", "You are about to die. Heal yourself urgently."),
        Died => ("", "You died. Try again?"),
        PartlyHealed => ("partly healed", "You have healed yourself a little."),
        FullyHealed => ("", "You have healed yourself back to maximum health."),
        AlreadyFull => ("", "You cannot do that, your health is already full."),
        Ate => ("eaten", "You eat {the}."),
        AteFighting => ("", "You ate {the}."),
        Drank => ("drunk", "You drink {the}."),
        NoRemedy => ("not carried", "You are not carrying {the}."),
        NoFoodFighting => ("", "You have no {it}."),

        // Moving
        NoExit => ("", "You cannot go {it}."),
        ExitShut => ("", "You cannot go {it} just now."),
        Locked => ("locked", "{the} is locked."),
        WayLocked => ("", "The way {it} is locked."),
        WayOpen => ("", "The way {it} is open."),
        PassedThrough => ("", "You pass {the}."),
        AlreadyThere => ("", "You are as close as you can get."),
        WayUnknown => ("", "You do not know the way to {the}. Explore with `north`, `south`, `east` and `west`."),
        WhichWay => ("", "You will have to choose a direction."),
        NoExits => ("", "You can see no way out of here."),
        NoWayBack => ("", "You have not been anywhere else yet."),
        SeesPlace => ("", "That path leads to {the}."),
        SeesUnknown => ("", "A path leads that way, to somewhere you have not been."),
        SeesEdge => ("no path", "No path leads that way."),
        Dark => ("dark", "It is too dark to see anything here."),
        NothingHeard => ("", "You hear nothing unusual."),
        NothingSmelt => ("", "You smell nothing unusual."),

        // Things and people
        BackpackEmpty => ("", "Your backpack is empty."),
        NoRoom => ("", "You do not have room in your backpack."),
        MakeRoom => ("", "You can `drop` something and come back for it later."),
        Offered => ("", "You have found {the}. Do you want to pick it up?"),
        Collected => ("", "You have found {label}, and put it in your backpack."),
        FoundMoney => ("", "You have found {label}, and put it in your pouch."),
        GotMoney => ("", "You put {label} in your pouch."),
        LiesHere => ("", "On the ground you see {label}."),
        IsHere => ("", "You can see {tap} here."),
        Took => ("", "You put {tap} in your backpack."),
        Dropped => ("", "You leave {tap} on the ground."),
        AlreadyCarried => ("", "You already have {the}."),
        NotCarried => ("", "You don't have that item."),
        WithinReach => ("", "Try `take {it}` first."),
        OutOfReach => ("", "You cannot reach {the}."),
        GivenForGood => ("", "You found the right home for {the}. It would be a shame to spoil it."),
        Unwelcome => ("", "{the} would not care for that."),
        NeedsTool => ("", "Bare hands are not enough. Try using something on {the}."),
        Unremarkable => ("", "You see nothing special about {the}."),
        Silent => ("", "{the} has nothing to tell you."),
        NotHere => ("", "{the} is not here."),
        NotInSight => ("", "You see no {it} here."),
        Declined => ("", "Very well. You can change your mind later."),
        NoOffer => ("", "Nobody has asked you anything, but it is good to know where you stand."),
        HandedBack => ("", "You keep {the}."),
        Done => ("", "Done."),
        Stowed => ("", "You put {the} {where}."),
        Shut => ("", "{the} is closed."),
        Holds => ("", "{in} {the} you see {contents}."),
        HoldsNothing => ("", "There is nothing {in} {the}."),
        NotInItself => ("", "You cannot put something inside itself."),
        SwitchedOn => ("", "It is on."),
        SwitchedOff => ("", "It is off."),
        Worn => ("", "You are wearing it."),
        Swished => ("", "You swish {the} about. It feels splendid."),

        // Events and choices
        TimePasses => ("", "Time passes."),
        MustChoose => ("", "This story goes on by choices. Tap one, or type its number."),
        MustAnswer => ("", "This story waits for an answer. Type it, or ask for a `hint`."),

        // A shop
        OfferTalk => ("", "Do you want to talk to {the}?"),
        Welcomed => ("welcome", ""),
        Gift => ("", "{the} gives you {a ware}."),
        Price => ("price", "{the} will sell you {a ware} for {price}."),
        OfferSale => ("", "Do you want to buy one?"),
        Bought => ("bought", "You pay {price}, and put {a ware} in your backpack."),
        NoRoomToBuy => ("no room", ""),
        CannotPay => ("cannot pay", "You do not have enough to pay for that."),

        // A fight
        FoeNear => ("", "{the} has not noticed you. When you are ready, `attack {it}`."),
        FoeNearRisky => ("", "{the} has not noticed you. You could `attack {it}` now, but it would be safer with full health and some food."),
        FoeNearUnarmed => ("", "{the} has not noticed you. Without {a weapon}, it is best to keep it that way."),
        FightBegins => ("fight begins", "{the} turns on you, and you begin to fight."),
        FightAdvice => ("", "You can `{blow}` to strike, eat or drink to heal, or `flee`."),
        FightAdviceUnarmed => ("", "You have no {weapon} to fight with. You can `flee`."),
        FoeLooms => ("fighting", "You are fighting {tap}."),
        HitFoe => ("", "You hit {the}."),
        FoeHealth => ("", "{the}'s health is {number} of {most}."),
        FoeHitsBack => ("", "{the} hit you back."),
        FoeTired => ("", "{the} looks tired."),
        FoeMisses => ("misses", ""),
        FoeWounded => ("wounded", ""),
        FoeNearlyBeaten => ("nearly beaten", ""),
        LastBreath => ("last breath", "{the} struck as your blow landed. Next time, heal when you are down to 1 health."),
        FoeDefeated => ("", "You defeated {the}. Good job!"),
        FoeFalls => ("falls", ""),
        LostFight => ("", "You did not defeat {the}. Try again."),
        Fled => ("", "You turn and run."),
        PartingStrike => ("parting hit", "{the} catches you on the way out."),
        PartingMiss => ("parting miss", "You get away unhurt."),
        MustFlee => ("", "{the} blocks the way. To get out of the fight, `flee`."),
        NothingToFlee => ("", "Nothing is chasing you. You can walk away whenever you like."),
        NoTimeInFight => ("", "That will not stop an angry {it}."),

        // The end
        Lost => ("", "That is the end of this adventure. Try again?"),
        AfterDefeat => ("", "This adventure has ended. You can `undo` your last move, or `retry` from the start."),
        AfterWin => ("after winning", "The story is told. You can `replay`, or `undo` and explore some more."),
        Farewell => ("farewell", "Thank you for playing."),

        // The game speaking of itself
        WaysBack => ("ways back", "`undo` takes back just that last move. `retry` starts this story from the beginning."),
        AskRestart => ("ask restart", "Start this story again from the beginning? `yes` or `no`?"),
        AskReplay => ("ask replay", "Leave this game for a new one? `yes` or `no`?"),
        Silence => ("empty line", "The story waits. Try `look`, or `help` for ideas."),
        Thanked => ("thanked", "You are very welcome."),
        Laughed => ("laughed", "It is good to have your company."),
        Narrator => ("narrator", "I am only the voice that tells the story."),
    }
}
