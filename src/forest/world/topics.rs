//! What the characters say when they are greeted, asked about something, or shown it.

use super::Feature::*;
use super::Thing::*;
use super::prose::{Prose, prose};
use super::{Fact, Feature, Noun, Place, Thing};

pub struct Speaker {
    pub who: Feature,
    pub greeting: Prose,
    /// The answer to a topic that is not listed.
    pub shrug: &'static str,
    /// Each answer, after the nouns that bring it out.
    pub topics: &'static [(&'static [Noun], Prose)],
}

impl Speaker {
    pub fn find(noun: Noun) -> Option<&'static Speaker> {
        SPEAKERS.iter().find(|speaker| noun == speaker.who.into())
    }

    /// The answer about `topic` itself, or else about the place where it stays.
    pub fn answer(&self, topic: Noun, facts: &[Fact]) -> &'static str {
        let about = |noun: Noun| self.topics.iter().find(|(nouns, _)| nouns.contains(&noun));
        let found = about(topic).or_else(|| about(topic.home()?.into()));
        found.map_or(self.shrug, |(_, answer)| answer.given(facts))
    }
}

const fn thing(thing: Thing) -> Noun {
    Noun::Thing(thing)
}

const fn feature(feature: Feature) -> Noun {
    Noun::Feature(feature)
}

const fn place(place: Place) -> Noun {
    Noun::Place(place)
}

pub const SPEAKERS: &[Speaker] = &[BAKER, OWL, KNIGHT];

#[rustfmt::skip]
const BAKER: Speaker = Speaker {
    who: Baker,
    greeting: prose("“Back again, my duck? You're too thin for a hero.”")
        .later(&[(Fact::BellRung, "“Was that you, with the bell? I cried in the dough.”")]),
    shrug: "“If you can't butter it, I wouldn't know. Ask me about the dragon, the wolf or the bees.”",
    topics: &[
        (&[feature(Dragon), place(Place::Lair)], prose("“Took my pillow, with me on it. It's up in the north-east corner. Have a word with the knight at the pond before you go.”")),
        (&[feature(Song)], prose("“No Song, no morning. No morning, no breakfast. I've been nearly ready to open for three years.”")),
        (&[thing(Bread), feature(Coin)], prose("“First loaf free, then a coin each. People drop coins all round the edge of the forest. Save a loaf for when you're hurt.”")),
        (&[feature(Wolf), place(Place::Den)], prose("“She's only hungry and sore, poor lamb. A loaf would calm her, and honey draws a thorn like nothing else.”")
            .later(&[(Fact::WolfCalmed, "“Quieter now, is she? That thorn still wants drawing, and there's nothing like honey for it.”"), (Fact::WolfHealed, "“She came by to show me her paw. You're a good child.”")])),
        (&[feature(Bees), place(Place::Meadow)], prose("“Starving, just north of here. Bring them something sweet and they'll pay you in honey.”")
            .later(&[(Fact::BeesFed, "“I can hear them from here. Honey buns by spring!”")])),
        (&[thing(Apple), place(Place::Orchard)], prose("“One apple won't make a pie. The bees need it more than I do.”")
            .later(&[(Fact::BeesFed, "“Best use an apple was ever put to, and I say that as a maker of pies.”")])),
        (&[thing(Honey)], prose("“Too strong for buns. That's thorn honey. Dab it on a sore paw.”")
            .later(&[(Fact::WolfHealed, "“Never fails. My gran drew a whole fence post with it once.”")])),
        (&[thing(Sword), thing(Flute)], prose("“Heroes drop all sorts when they run. It all ends up round the edge of the forest, never the middle.”")),
        (&[thing(Potion), place(Place::Spring)], prose("“A potion does what a loaf does, without the joy. The spring's two steps north, and that's free.”")),
        (&[feature(Baker), place(Place::Bakery)], prose("“Mother Barm. Forty years at this oven, and never a soggy bottom.”")),
        (&[feature(Knight), thing(Helmet)], prose("“Petra? Two steps east. She's not been herself since she lost her hat.”")
            .later(&[(Fact::HelmetReturned, "“She's got her hat back, and she's saluting the furniture.”")])),
    ],
};

#[rustfmt::skip]
const OWL: Speaker = Speaker {
    who: Owl,
    greeting: prose("“Who? Ah, a blur. I am Professor Tawny. I would read you the words of the Dawn Song, but a magpie has made off with my spectacles. You may still ask me about things. I know most of them.”")
        .later(&[
            (Fact::SpectaclesReturned, "“You have the words. Get the tune from the gorge, if you have not, and sing to the stones.”"),
            (Fact::StonesWoken, "“I heard! A little flat in the third line. I have seldom been so happy.”"),
        ]),
    shrug: "“That book is out on loan. Ask me about the dragon, the song, the stones or the bell.”",
    topics: &[
        (&[feature(Dragon), place(Place::Lair)], prose("“Old Hush is not wicked, only tired. It lay awake a hundred years, then swallowed the Dawn Song to stop the mornings coming. It will not give it up without a fight.”")),
        (&[feature(Song)], prose("“Each dawn it woke the forest, and each year it woke the spring. Without it we are stuck on the last day of autumn. The words are in my book, and with my spectacles on I can read them to anyone.”")
            .later(&[(Fact::SpectaclesReturned, "“Each dawn it woke the forest, and each year it woke the spring. You have the words by heart now, and the gorge keeps the tune.”")])),
        (&[feature(Stones), place(Place::Stones)], prose("“Sing them the Song, words and tune, and they will remember the rest. They knew a lullaby once that could have put even a dragon to sleep.”")),
        (&[feature(Bell), thing(Clapper), place(Place::Tower)], prose("“The Waking Bell calls the birds home. Its clapper looks rather like a bone, and I fear that the wolf thought so too.”")
            .later(&[(Fact::ClapperHung, "“The Waking Bell, whole again! One good pull calls the birds home.”"), (Fact::BellRung, "“I heard. Eleven books fell off the shelf.”")])),
        (&[thing(Spectacles), feature(Magpie), place(Place::Pines)], prose("“One step east, the villain. It cannot be robbed, but it can never resist a swap. I believe the knight owns something shiny.”")
            .later(&[(Fact::SpoonTraded, "“You got them back? Then do hand them over. I am the brown blur.”"), (Fact::SpectaclesReturned, "“I shall be keeping them on a string.”")])),
        (&[thing(Flute)], prose("“A willow flute will send any beast to sleep, even a dragon in mid-roar. A safer way out than running.”")),
        (&[feature(Wolf), place(Place::Den)], prose("“She warns before she bites, which is more than I do. Try food, music or medicine.”")
            .later(&[(Fact::WolfCalmed, "“Calm at last. The baker will know what to do about a thorn.”"), (Fact::WolfHealed, "“I am told that she has taken up skipping.”")])),
        (&[place(Place::Gorge)], prose("“On the east side. The last Dawn Song is still bouncing about in it. Make a noise, and it will answer.”")),
        (&[thing(Sword)], prose("“Mightier than the pen, in this one case. The knight will tell you how it is done.”")),
        (&[thing(Spoon)], prose("“The knight's spoon? Even I can see that shining. A magpie would give anything for it.”")),
        (&[feature(Owl), place(Place::Oak)], prose("“I have read every book here twice, and eaten only one.”")),
    ],
};

#[rustfmt::skip]
const KNIGHT: Speaker = Speaker {
    who: Knight,
    greeting: prose("“Dame Petra, retired. After the dragon, are you? Then listen. It takes three blows, and it fights to its last breath: it hits back even as it falls. Never swing on your last health. Eat first.” She rubs her bare head. “And if you see a helmet, it's mine.”")
        .later(&[(Fact::HelmetReturned, "“Remember, squire: three blows, and it fights to its last breath. When you're down to 1 health, eat before you swing.”")]),
    shrug: "“Never fought one. Ask me about the dragon, the sword or my helmet.”",
    topics: &[
        (&[feature(Dragon), place(Place::Lair), place(Place::Slope)], prose("“It hits back three times in four, and it fights to its last breath, so even your third blow can be the end of you. Go in at full health with one loaf, eat it when you're down to 1, and you cannot lose.”")),
        (&[thing(Helmet), place(Place::Bridge)], prose("“Fell off at the bridge, one step north, while I was advancing backwards. You'd need a long hook.”")
            .later(&[(Fact::HelmetHooked, "“You've fished it out? That's more than I ever caught. Hand it over, then!”"), (Fact::HelmetReturned, "“I've let the minnow stay. It's company.”")])),
        (&[thing(Sword)], prose("“My old sword! I dropped it somewhere round the edge of the forest. It's yours. Nothing else will dent that dragon.”")),
        (&[thing(Spoon), feature(Magpie)], prose("“The shiniest spoon in Lyrica. That magpie has been after it for years. I'd only part with it for my helmet.”")
            .later(&[(Fact::HelmetReturned, "“Try it on the magpie in the pines. It'll give you anything for that spoon.”"), (Fact::SpoonTraded, "“I hope they'll be very happy together.”")])),
        (&[thing(Bread), thing(Potion), feature(Baker)], prose("“Keep it for the fight. The dragon always waits while you eat. It was nicely brought up.”")),
        (&[thing(Flute)], prose("“If you run, it gets a swipe at you. If you play that, it doesn't. I wish I'd had lessons.”")),
        (&[thing(Crook)], prose("“Now that would reach a helmet. Just saying.”")
            .later(&[(Fact::HelmetHooked, "“Finest piece of fishing tackle in Lyrica.”")])),
        (&[feature(Wolf), place(Place::Den)], prose("“Next door, to the east. Keep your sword away from her. She's hurt, not bad.”")
            .later(&[(Fact::WolfHealed, "“Good neighbour, now. Keeps bringing me bones.”")])),
        (&[feature(Song)], prose("“I used to grumble that it woke me up. I'd give my other eyebrow to hear it now.”")),
        (&[feature(Knight), place(Place::Pond)], prose("“Forty years a knight, three a fisherman. I'm expecting a bite any day.”")),
    ],
};
