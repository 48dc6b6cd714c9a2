//! The words for everything that the rules can report. `{}` stands for a noun or a number.

use super::table::table;
use super::transcript::Tone::{self, *};

impl Message {
    pub fn tone(self) -> Tone {
        self.entry().0
    }

    pub fn text(self) -> &'static str {
        self.entry().1
    }
}

table! {
    pub enum Message: (Tone, &'static str) {
        // The start
        Opening => (Story, "A dragon has swallowed the Dawn Song, and in the Forest of Lyrica it has been autumn ever since. Find a sword, bring some bread, and defeat the dragon."),

        // Health
        HealthFull => (Story, "Your health is full."),
        HealthIs => (Story, "Your health is {} of 3. Bread, a potion or the spring will restore it."),
        HurtToTwo => (Danger, "You have taken damage. Try to restore your health."),
        HurtToOne => (Danger, "You are about to die. Find potions or bread to heal yourself urgently."),
        Died => (Danger, "You died. Try again?"),
        HealedToTwo => (Good, "You have healed yourself. Find more health potions or bread to reach maximum health."),
        HealedToFull => (Good, "You have healed yourself back to maximum health."),
        AlreadyFull => (Refusal, "You cannot do that, your health is already full."),
        EatBread => (Story, "You eat the bread."),
        AteBreadFighting => (Story, "You ate the bread."),
        NoBread => (Refusal, "You are not carrying the bread."),
        NoBreadFighting => (Refusal, "You have no bread."),
        DrinkPotion => (Story, "You drink the potion."),
        NoPotion => (Refusal, "You are not carrying a potion."),
        DrinkSpring => (Story, "You drink from the spring. It is like swallowing a cold, clear morning."),

        // Moving
        NorthEdge => (Refusal, "You cannot go north. The mountains go straight up and do not come down again."),
        EastEdge => (Refusal, "You cannot go east. The forest ends at a cliff, and the sea is a long way below."),
        SouthEdge => (Refusal, "You cannot go south. The marsh there has already eaten several people's boots."),
        WestEdge => (Refusal, "You cannot go west. The brambles are as thick as a wall, and less friendly."),
        PassedThrough => (Note, "You pass the {}."),
        AlreadyThere => (Story, "You are as close as you can get."),
        WayUnknown => (Refusal, "You do not know the way to the {}. Explore with `north`, `south`, `east` and `west`."),
        WhichWay => (Refusal, "You will have to choose a direction."),
        NoWayBack => (Refusal, "You have not been anywhere else yet."),
        SeesPlace => (Story, "That path leads to the {}."),
        SeesUnknown => (Story, "A path leads that way, to somewhere you have not been."),
        SeesEdge => (Story, "The forest ends that way."),

        // Things
        BackpackEmpty => (Story, "Your backpack is empty."),
        NoRoom => (Refusal, "You do not have room in your backpack."),
        MakeRoom => (Note, "You can `drop` something and come back for it later."),
        Offered => (Question, "You have found the {}. Do you want to pick it up?"),
        LiesHere => (Story, "On the ground you see {}."),
        FoundPotion => (Good, "You have found a [potion], and put it in your backpack."),
        FoundCoin => (Good, "You have found a [coin], and put it in your pouch."),
        Took => (Good, "You put the [{}] in your backpack."),
        Dropped => (Story, "You leave the [{}] on the ground."),
        AlreadyCarried => (Refusal, "You already have the {}."),
        NotCarried => (Refusal, "You don't have that item."),
        WithinReach => (Note, "Try `take {}` first."),
        GivenForGood => (Refusal, "You found the right home for the {}. It would be a shame to spoil it."),
        Unwelcome => (Refusal, "The {} would not care for that."),
        NotHere => (Refusal, "The {} is not here."),
        NotInSight => (Refusal, "You see no {} here."),
        Declined => (Story, "Very well. You can change your mind later."),
        NoOffer => (Refusal, "Nobody has asked you anything, but it is good to know where you stand."),
        HandedBack => (Note, "You keep the {}."),
        FlutePlayed => (Story, "You play a few drowsy notes. Any beast nearby would be nodding off."),
        SwordSwished => (Story, "You swish the sword about. It feels splendid."),

        // The baker
        OfferTalk => (Question, "Do you want to talk to the baker?"),
        BakerWelcomes => (Story, "“A hero! And about time. You'll not face a dragon on an empty stomach.”"),
        FreeLoaf => (Good, "The baker gives you a loaf of bread."),
        OfferBread => (Question, "“Another loaf is 1 coin.” Do you want to buy one?"),
        BreadPrice => (Story, "“Another loaf is 1 coin.”"),
        BoughtBread => (Good, "You pay 1 coin, and put a warm loaf in your backpack."),
        BakerEyesBackpack => (Story, "The baker peers over the counter and shakes her head."),
        NoCoin => (Refusal, "“You have no coins, my duck. People drop them round the edge of the forest.”"),

        // The dragon
        DragonNear => (Danger, "The dragon has not noticed you. When you are ready, `attack dragon`."),
        DragonNearRisky => (Danger, "The dragon has not noticed you. You could `attack dragon` now, but it would be safer with full health and some food."),
        DragonNearUnarmed => (Danger, "The dragon has not noticed you. Without a sword, it is best to keep it that way."),
        DragonWakes => (Danger, "The dragon wakes up and you begin to fight."),
        FightAdvice => (Note, "You can `use sword` to strike, eat or drink to heal, or `flee`."),
        FightAdviceUnarmed => (Note, "You have no sword to fight with. You can `flee`."),
        DragonLooms => (Story, "The [dragon] towers over you, wide awake, with fire in its teeth and its [nightcap] on one horn."),
        HitDragon => (Good, "You hit the dragon."),
        DragonHealth => (Story, "The dragon's health is {} of 3."),
        DragonHitsBack => (Danger, "The dragon hit you back."),
        DragonTired => (Story, "The dragon looks tired."),
        DragonMisses => (Story, "Its claw comes down a yard wide, and bursts a pillow."),
        DragonRoars => (Story, "Old Hush roars, and one bright note of the Dawn Song gets out."),
        DragonSways => (Story, "Old Hush sways, with light leaking between its teeth. One more blow could do it, but it may strike as it falls."),
        DragonFalls => (Good, "Old Hush blinks, hiccups, and comes down like a barn in a snowstorm of feathers. The danger is past."),
        LastBreath => (Story, "The dragon fights to its last breath, and its claw landed with your blow. Next time, heal when you are down to 1 health."),
        DragonDefeated => (Good, "You defeated the dragon. Good job!"),
        GameBeaten => (Good, "You have beaten the game."),
        LostToDragon => (Danger, "You did not defeat the dragon. Try again."),
        DragonLulled => (Good, "You play the flute. The dragon's eyelids droop, and it topples back onto its pillows, asleep. The fight is over."),
        DragonSleepsOn => (Story, "You play the flute. The dragon smiles and snuggles deeper."),
        Fled => (Story, "You turn and run."),
        PartingStrike => (Danger, "The dragon's tail catches you on the way out."),
        PartingMiss => (Story, "Its jaws snap shut just behind you."),
        MustFlee => (Refusal, "The dragon blocks the way. To get out of the fight, `flee`."),
        NothingToFlee => (Refusal, "Nothing is chasing you. You can walk away whenever you like."),
        NoTimeInFight => (Refusal, "That will not stop an angry dragon."),

        // The wolf
        WolfGrowls => (Danger, "The wolf growls softly. She will leave you alone if you leave her alone."),
        WolfWarns => (Danger, "The wolf snaps her teeth an inch from your nose. That was a warning. Next time she will bite."),
        WolfBites => (Danger, "The wolf bites you. There must be a kinder way."),
        WolfLulled => (Good, "You play the flute. The wolf's growl turns into a yawn. She circles three times, and falls asleep."),
        WolfSighs => (Story, "You play the flute. The wolf sighs happily."),
        WolfFed => (Good, "You roll the loaf over to her. It is gone in two bites, and so is her temper."),
        WolfHealed => (Good, "You hold out the honey, and slowly she gives you her paw. The thorn slides out. She stares at you, then licks your whole face at once."),
        ClapperFree => (Story, "Nobody is guarding the silver [clapper] now."),
        ThornTooDeep => (Refusal, "The thorn is too deep for fingers. Something soothing and sticky might draw it out."),

        // The other puzzles
        AppleTooHigh => (Refusal, "It is far too high. You need something long to hook it down with."),
        HelmetTooLow => (Refusal, "You lie on the bridge and stretch, but your arm is too short, and has no hook on the end."),
        HoneyGuarded => (Refusal, "The bees close ranks. It is all they have, unless you bring them something to eat."),
        SpoonKept => (Refusal, "“Hands off,” says the knight. “Find my helmet, and we'll talk about spoons.”"),
        SpectaclesKept => (Refusal, "The magpie snatches them out of reach. “Swap!” it says. “Shiny! Swap!”"),
        MagpieScornsCoin => (Refusal, "The magpie has eleven pennies already. It cares only for cutlery."),
        BeesIgnoreFlute => (Story, "You play the flute. The bees are too hungry to sleep."),
        MagpieIgnoresFlute => (Story, "You play the flute. The magpie yawns, and sits more firmly on its treasures."),
        AppleHooked => (Good, "You reach up with the crook and give a twist. The apple lands in your hands with a squelch."),
        HelmetHooked => (Good, "You lower the crook, catch the loop, and haul up the helmet, along with a good deal of stream."),
        CrookBroken => (Story, "The old crook cracks in two. It has done all that you needed."),
        BeesFed => (Good, "You set the apple by the hive, and it vanishes under a coat of bees. Soon a procession of them pushes the honeycomb out to you."),
        HelmetReturned => (Good, "“My helmet!” Dame Petra jams it on, water and all, and taps you on each shoulder with her rod. “Arise, squire. Have my spoon. The magpie has always wanted it.”"),
        SpoonTraded => (Good, "The magpie goes quite still. Then it kicks the spectacles out of the nest, and takes the spoon as if it were a baby."),
        SpectaclesReturned => (Good, "“Print! Glorious print!” The owl turns his book over and reads you the words of the Dawn Song until you have them by heart. “The stones will want to hear that. With the tune, mind.”"),
        ClapperHung => (Good, "You heave the clapper onto its hook. The [bell] seems to take a breath. The [rope] sways invitingly."),
        BellSilent => (Refusal, "The bell swings to and fro in perfect silence. It has no clapper."),
        BellRung => (Good, "BONNNG. The note rolls out to the edge of the world. A moment later the sky is full of wings: the birds are coming home."),
        BellRungAgain => (Story, "BONNNG. “Yes, yes,” say the birds. “We're here.”"),
        SungToBeast => (Story, "You try a lullaby. It is the right idea, but it needs a sweeter instrument than you."),
        SongAstray => (Story, "You sing the Dawn Song, and every leaf turns to listen. But its home is among the stones."),
        TuneLearnt => (Good, "Your noise bounces down the gorge and knocks something loose. Back comes the tune of the last Dawn Song, three years late. Now you will never get it out of your head."),
        TuneRepeated => (Story, "The echo gives you the tune again, with a twiddly bit."),
        StonesWantBoth => (Refusal, "The stones listen politely, but that is not their song. The [runes] say what they want."),
        StonesWantWords => (Refusal, "The stones stir at the tune, then sink back. “La la la” is not enough. They need the words too."),
        StonesWantTune => (Refusal, "The words are right, but the stones wince. They need the tune too."),
        StonesWantVoice => (Refusal, "The stones stir, but a flute has no words. They want someone to `sing`."),
        StonesWoken => (Good, "You sing the words to the tune. One by one, seven huge voices join in. It is only a memory of the Dawn Song, but at your feet a snowdrop pushes up to listen."),
        StonesEncore => (Story, "The stones join in at once. They have been hoping you would come back."),

        // After the end
        AfterDeath => (Refusal, "This adventure has ended. You can `undo` your last move, or `retry` from the start."),
        AfterWin => (Refusal, "The dragon is beaten and the story is told. You can `replay` in a new forest, or `undo` and explore some more."),
    }
}
