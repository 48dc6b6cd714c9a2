//! The words that are neither verbs nor a story's names, by the part that they play in a sentence.

use base::table;

table! {
    /// The entry lists the words, separated by ", ".
    pub enum Sort: &'static str {
        /// Words that can be left out without changing what is meant.
        Filler => "i, sir, maam, mr, mrs, one, 1, other, own, im, ill, id, ive, we, you, am, be, i will, i would, we will, we would, \
            lets, let me, let us, lemme, want to, wanna, need to, have to, i have to, got to, gotta, like to, would like to, \
            id like to, love to, would love to, id love to, wish to, i wish to, going to, gonna, imma, ima, about to, try to, tryna, \
            trying to, attempt to, decide to, decided to, i have decided to, choose to, choose, ready to, time to, try and, go and, come and, \
            it is time to, time for, its time, this time, at once, begin, must, better, i think, guess, i reckon, i should, \
            i shall, we should, i can, as i can, as possible, as, that is, thats, which is, how about, just, now, next, first, \
            also, too, so, well, very, really, still, already, only, quick, fast, hard, loud, tight, real, tbh, far, further, straight, together, \
            might as well, may as well, oh, um, umm, uh, er, erm, hm, hmm, ah, ooh, do a, do some, i do, lets do, scared, afraid, omg, bruh, rn, dude, bro, mister, \
            i say, i said, i meant, i mean, i know, yuck, aww, duh, finally, he says, she says, up close, always, man, mate, fam, like, come on, way, closer, good, nice, big, he, she, \
            small, little, tiny, ouch, ow, oof, eek, yikes, phew, old, new, current, much, many, there, sleeping, asleep, magic, \
            thing, things, item, name, called, we are, kind of, sort of, type of, someone, somebody, anyone, anybody, else, do that, \
            where it is, where it belongs, where it goes, in place, into place, for my life, for your life, for now, for a bit, for a while, a bit, a lot, a few times, \
            back and forth, up and down, over and over, round and round, side to side, instead, even, here you go, here it is, here they are, there you go, all over, all the way, twice, times, \
            with all my might, with all my strength, at the top of my voice, at the top of my lungs, out loud, aloud, that goes, that leads, leading, right now, heck, finna, rq, upwards, downwards, out of the way, one at a time, your majesty",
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
        MayI => "can i, could i, may i, can we, could we",
        Invitation => "shall we",
        Question => "what, whats, where, who, whos, whose, why, when, which, how, hows, is, isnt, are, was, were, \
            does, do, do i, do i have to, do you, did, has, am i, should, shall, can, could, might, will, would, \
            after, if, whether, or, maybe, perhaps, wonder, wondering, suppose, think about, thinking, consider",
        QuestionMark => "?",
        HowTo => "how do i, how can i, how to, how do you, how should i, how would i, how do we",
        Not => "not, dont, do not, never, wont, cant, cannot, shouldnt, wouldnt, couldnt, mustnt, didnt, doesnt, \
            havent, aint, neither, nor, nothing, none, forget, refuse, refused, avoid, stop, without, instead of, rather than, \
            no need, pretend, almost, nearly, hate, scared to, afraid to, scared of, afraid of, later, tomorrow, alone",
        /// The clause tells of an action, and may not be asking for it.
        Telling => "yesterday, ago, earlier, once, used to, i already, ive already, heard, before, \
            dreamt, i like, i love, i wish, hope, came from, running out of, get ready, prepare, \
            every day, usually, sometimes, often, sounds like, looks like, bad idea, mistake, risky",
        /// What follows is a reason, and no part of the command.
        Because => "because, cos, cuz, coz, since, while, till, until, though, although, so that, so i, so it, so its, so we, to see what, to see whats, to see if, to find out, \
            so the, so he, so she, so they, so nobody, it is, it will, it would, it might, that would, that could, that might, that will, that should",
        /// These can part from their verb: "pick it *up*".
        Particle => "up, down, away, out, off, back, left, right, forward, forwards, ahead, aside, apart",
        Diagonal => "ne, nw, se, sw, northeast, northwest, southeast, southwest, north east, north west, south east, south west",
        It => "it, this, that, them, these, those",
        Him => "him, her, himself, herself, itself",
        All => "all, everything, both, every",
        And => "and",

        // The prepositions. A grammar line calls each by its first word.
        To => "to, towards, toward, over to, up to",
        At => "at, against",
        On => "on, onto, upon, over, across, on to, on top of, above",
        In => "in, into, inside, in to, within",
        With => "with, using, by using, with the help of",
        From => "from, out of, off of, out from",
        For => "for, in exchange for, in return for",
        About => "about, regarding",
        Of => "of",
        By => "by, near, beside, next to, in front of, outside",
        Under => "under, beneath, below, underneath, behind",
        Through => "through, thru, along, between",
        Past => "past, away from, clear of, around, round",
        Except => "except, but, apart from, other than, besides, but not, but keep",

        // Nouns that any story can be spoken of in, whether or not it has them
        /// Any person or beast has these.
        Body => "head, face, eye, ear, nose, mouth, neck, throat, chest, heart, belly, tummy, chin, rib, lips, \
            shoulder, arm, hand, fist, finger, thumb, leg, foot, feet, paw, tail, beak, wing, fur, hair, body, back",
        Person => "man, woman, lady, guy, boy, girl, person, creature, animal, beast",
        /// Anything else may have these, or be called one.
        Part => "lock, keyhole, padlock, bolt, latch, handle, knob, lid, hinge, hole, slot, socket, gap, crack, door, switch, button, \
            opening, top, bottom, side, end, edge, corner, middle, inside, front, wick, hook, loop, tank, flap, dial, \
            stem, stalk, branch, trunk, plant, machine",
        /// "a *piece* of cake" is the cake.
        Portion => "bit, piece, slice, chunk, lump, bite, sip, drop, dab, blob, handful, bunch, pair, jar, pot, pile, \
            bottle, bowl, cup, glass, tin, can, box, bag, packet, plate, length, coil, roll, hold, rest",
        /// "take the north *road*" needs no road in the story.
        Path => "path, road, track, trail, door, doorway, exit, passage, corridor, tunnel, stairs, staircase, ladder, steps, side, direction, square, step",
        Here => "here, around, round, nearby, surroundings, scenery, landscape, environment, area, room, location, scene, \
            view, place, what place, sort of place, kind of place",
        Colour => "red, orange, yellow, green, blue, purple, pink, brown, black, white, grey, gold, silver",
        Ground => "ground, floor, grass, earth, dirt, sand",
        Music => "tune, song, music, melody, note, lullaby, something",
        /// What is said to a lock or a guard.
        Code => "code, password, word, number, spell, answer, combination, pin, keypad",
        Game => "game, story, adventure, menu, list",
        /// States that a verb can bring about: "shake her *awake*".
        Result => "open, shut, free, clean, dry, wet, awake",
        /// The nouns of kin-nouns.txt
        Everyday => "",
    }
}

impl Sort {
    /// Whether its words only hold a sentence together.
    pub fn is_small(self) -> bool {
        self <= Sort::Except
    }

    pub fn is_link(self) -> bool {
        (Sort::To..=Sort::Except).contains(&self)
    }

    pub fn name(self) -> &'static str {
        self.entry().split(", ").next().unwrap_or_default()
    }
}
