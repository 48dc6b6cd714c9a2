//! The words that are neither verbs nor nouns, by the part that they play in a sentence.

use base::table;

table! {
    /// The entry lists the words, separated by ", ".
    pub enum Small: &'static str {
        /// Words that can be left out without changing what is meant.
        Filler => "sir, maam, mr, mrs, one, 1, other, own, im, ill, id, ive, we, you, am, be, i will, i would, we will, we would, \
            lets, let me, let us, lemme, want to, wanna, need to, have to, i have to, got to, gotta, like to, would like to, \
            id like to, love to, would love to, id love to, wish to, i wish to, going to, gonna, imma, ima, about to, try to, \
            trying to, attempt to, decide to, decided to, i have decided to, choose to, choose, ready to, time to, \
            it is time to, time for, its time, this time, at once, begin, must, better, i think, i guess, i reckon, i should, \
            i shall, we should, i can, as i can, as possible, as, that is, thats, which is, how about, just, now, next, first, \
            also, too, so, well, very, really, still, already, only, quick, fast, hard, loud, tight, real, tbh, far, further, straight, together, \
            might as well, may as well, oh, um, umm, uh, er, erm, hm, hmm, ah, ooh, do a, do some, i do, lets do, scared, afraid, omg, bruh, rn, dude, bro, mister, \
            i say, i said, he says, she says, up close, always, man, mate, like, come on, game, this game, way, closer, good, nice, big, \
            small, little, tiny, ouch, ow, oof, eek, yikes, phew, old, new, current, much, many, there, sleeping, asleep, magic, \
            things, item, name, called, we are, kind of, sort of, type of, someone, somebody, anyone, anybody, else, do that, \
            where it is, where it belongs, in place, for my life, for your life, for now, for a bit, for a while, back and forth, up and down, over and over, round and round, instead, \
            with all my might, with all my strength, at the top of my voice, at the top of my lungs",
        Article => "the, a, an, my, your, his, its, their, our, some, any",
        /// Feelings are fillers too, but get a kind word when the line holds nothing else.
        Thanks => "thanks, thank you, thank, thx, ty, cheers, ta",
        Apology => "sorry, soz, my bad, apologise",
        Glee => "lol, lmao, haha, hahaha, hehe, wow, whoa, yay, cool, awesome, amazing, fun, funny, epic, love this, love you",
        Grumble => "bored, boring, stupid, dumb, silly, rubbish, lame, sucks, suck, annoying, ugh, argh, meh, idiot, shut up, hurry up, \
            hate this, hate you, too hard, damn, dammit, bloody, hell, crap, poo, poop, fart, bum, butt, wtf, ffs, \
            fuck, fucking, shit, piss, bitch, bastard, arse, ass, dick",
        Please => "please, pls, plz, kindly, can you, could you, would you, will you, if you would, if you could, if you can, if i may",
        More => "more, another, one of",
        Hail => "hey, heya, yo, oi, sup, whats up, excuse me",
        /// A request or a question, depending on what it asks for.
        MayI => "can i, could i, may i, can we, could we, shall we",
        Question => "what, whats, where, who, whos, whose, why, when, which, how, hows, is, isnt, are, was, were, \
            does, do, do i, do i have to, do you, did, has, am i, should, shall, can, could, might, will, would, \
            after, if, whether, or, maybe, perhaps, wonder, wondering, suppose, think about, thinking, consider",
        QuestionMark => "?",
        HowTo => "how do i, how can i, how to, how do you, how should i, how would i, how do we",
        Not => "not, dont, do not, never, wont, cant, cannot, shouldnt, wouldnt, couldnt, mustnt, didnt, doesnt, \
            havent, aint, neither, nor, nothing, none, forget, refuse, refused, avoid, stop, without, instead of, rather than, \
            no need, pretend, almost, nearly, hate, scared to, afraid to, scared of, afraid of, later, tomorrow, alone",
        /// The clause tells of an action, and may not be asking for it.
        Telling => "yesterday, ago, earlier, once, used to, i already, ive already, heard, \
            dreamt, i like, i love, i wish, hope, came from, running out of, get ready, prepare, \
            every day, usually, sometimes, often, sounds like, bad idea, mistake, risky",
        /// What follows is a reason, and no part of the command.
        Because => "because, cos, cuz, coz, since, while, before, until, so that, so i, so it, so we, to see what, to see whats, to see if, to find out, so the, so he, so she, so they, \
            it is, it will, it would, it might, that would, that could, that might, that will, that should",
        /// These can part from their verb: "pick it *up*".
        Particle => "up, down, away, out, off, left, right, forward, forwards, ahead",
        Diagonal => "ne, nw, se, sw, northeast, northwest, southeast, southwest, north east, north west, south east, south west",
        It => "it, this, that, them, these, those",
        Him => "him, her, he, she, himself, herself, itself",
        All => "all, everything, both, every",
        Except => "except, but, apart from, other than, besides, but not, but keep",
        And => "and",
        Here => "here, around, round, nearby, surroundings, scenery, landscape, environment, area, room, location, scene, \
            the view, this place, the place, what place, sort of place, kind of place",
    }
}

table! {
    /// The prepositions. A grammar line calls each by its first word.
    pub enum Link: &'static str {
        To => "to, towards, toward, over to",
        At => "at, against",
        On => "on, onto, upon, over, all over, across, on to, on top of",
        In => "in, into, inside, in to, within",
        With => "with, using, by using, with the help of",
        From => "from, out of, off of, out from",
        For => "for, in exchange for, in return for",
        About => "about, regarding",
        Of => "of",
        By => "by, near, beside, next to, in front of, outside",
        Under => "under, beneath, below, underneath, behind",
        Through => "through, thru, along, between",
        Past => "past, away from, clear of",
        /// What follows is the aim. The "to" of "to open it" is read as this.
        Aim => "in order to, so as to",
    }
}

impl Link {
    pub fn called(word: &str) -> Option<Link> {
        (Self::ALL.iter().copied()).find(|link| is_among(word, link.entry()))
    }
}

/// Whether `word` is in a list whose words are separated by ", ".
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(", ").any(|other| other == word)
}

/// Any person or beast has these, whether or not its story says so.
pub const BODY_PARTS: &str = "head, face, eye, eyes, ear, ears, nose, mouth, neck, throat, chest, heart, belly, tummy, \
    shoulder, shoulders, arm, arms, hand, hands, fist, fists, finger, fingers, leg, legs, foot, feet, paw, paws, tail, beak, \
    wing, wings, fur, hair, body, back, creature, animal, person";
/// Anything else may have these, or be called one.
pub const PARTS: &str = "lock, keyhole, padlock, bolt, latch, handle, knob, lid, hinge, hinges, hole, slot, socket, gap, crack, \
    opening, top, bottom, side, end, edge, middle, inside, front, wick, hook, loop, tank, flap, \
    stem, stalk, branch, trunk, plant, machine, thing";
/// "a *piece* of cake" is the cake.
pub const PORTIONS: &str = "bit, piece, slice, chunk, lump, bite, sip, drop, dab, blob, handful, bunch, pair, jar, pot, \
    bottle, bowl, cup, glass, tin, can, box, bag, packet, plate, length, coil, hold, rest";
/// "take the north *road*" needs no road in the story.
pub const WAYS: &str =
    "path, road, track, trail, door, exit, passage, stairs, steps, side, direction, square, step";
pub const GROUND: &str = "ground, floor, grass, earth, dirt, sand";
pub const MUSIC: &str = "tune, song, music, melody, note, notes, lullaby, something";

/// Other spellings, mostly from text messages, parted by spaces, and what they stand for.
pub const SHORTHAND: [(&str, &str); 17] = [
    ("outta", "out of"),
    ("u yu", "you"),
    ("ur yor", "your"),
    ("r", "are"),
    ("wat wut wot wht", "what"),
    ("wats wots wuts", "whats"),
    ("were wer wher", "where"),
    ("hoo", "who"),
    ("wich", "which"),
    ("shud", "should"),
    ("da teh de", "the"),
    ("dis", "this"),
    ("dat", "that"),
    ("wiv wif wit", "with"),
    ("2", "to"),
    ("upstairs", "up"),
    ("downstairs", "down"),
];

/// Pictures that are a command when they make up the whole line.
pub const PICTURES: [(&str, &str); 8] = [
    ("⬆↑👆", "north"),
    ("➡→👉", "east"),
    ("⬇↓👇", "south"),
    ("⬅←👈", "west"),
    ("👍✅👌", "yes"),
    ("👎❌", "no"),
    ("👀", "look"),
    ("🎒", "inventory"),
];
