//! The words that are neither verbs nor nouns, by the part that they play in a sentence.

use crate::table::table;

table! {
    /// The entry lists the words, separated by ", ".
    pub enum Small: &'static str {
        /// Words that can be left out without changing what is meant.
        Filler => "the, a, an, my, your, his, its, sir, maam, their, our, some, any, one, 1, other, own, mine, \
            im, ill, id, ive, we, you, am, be, i will, i would, we will, we would, lets, let me, let us, lemme, \
            want to, wanna, need to, have to, i have to, got to, gotta, like to, would like to, id like to, \
            love to, would love to, id love to, wish to, i wish to, going to, gonna, imma, ima, about to, try to, trying to, try, \
            attempt to, decide to, decided to, i have decided to, choose to, choose, ready to, time to, \
            it is time to, time for, its time, this time, at once, final, finishing, start, begin, must, better, i think, i guess, i reckon, i should, i shall, \
            we should, i can, as i can, that is, thats, which is, how about, just, now, next, first, also, too, \
            so, well, very, really, still, already, only, quick, fast, hard, far, further, straight, \
            might as well, may as well, oh, um, umm, ummm, uh, uhh, er, err, erm, hm, hmm, hmmm, where it is, ah, ooh, do, scared, afraid, omg, bruh, rn, dude, fam, bro, mister, hero, brave, finest, my pet, i say, i said, he says, she says, he said, she said, up close, forget this, always, man, mate, like, \
            come on, game, this game, way, bit, little, piece, slice of, \
            closer, good, nice, big, small, tiny, ouch, ow, oof, eek, yikes, phew, old, new, current, much, many, there, sleeping, asleep, magic, thing, item, name, called, \
            we are, kind of, sort of, type of, things, someone, somebody, anyone, anybody, someone else, somebody else, do that, \
            sounds nice, sounds great, sounds fun, looks good, looks nice, seems good, ended up, end up, in a circle, in circles, \
            for my life, for your life, with me, for me, for now",
        /// Feelings are fillers too, but get a kind word when the line holds nothing else.
        Thanks => "thanks, thank you, thank, thx, ty, cheers, ta",
        Apology => "sorry, soz, my bad, apologise",
        Glee => "lol, lmao, haha, hahaha, hehe, wow, whoa, yay, cool, awesome, amazing, fun, funny, epic, love this, love you",
        Grumble => "bored, boring, stupid, dumb, silly, rubbish, lame, sucks, suck, annoying, ugh, argh, meh, idiot, shut up, hurry up, \
            hate this, hate you, too hard, damn, dammit, bloody, hell, crap, poo, poop, fart, bum, butt, wtf, ffs, \
            fuck, fucking, shit, piss, bitch, bastard, arse, ass, dick",
        Please => "please, pls, plz, plis, kindly, can you, could you, would you, will you, if you would, if you could, if you can, if you will, if i may",
        More => "more, another, one of",
        Hail => "hey, heya, yo, oi, sup, whats up, excuse me",
        /// A request or a question, depending on what it asks for.
        MayI => "can i, could i, may i, can we, could we, shall we",
        Question => "what, whats, where, who, whos, whose, why, when, which, how, hows, is, isnt, are, was, were, \
            does, do i, do i have to, do you, did, has, am i, should, shall, can, could, might, will, would, \
            after, if, whether, or, maybe, perhaps, wonder, wondering, suppose, \
            think about, thinking, consider",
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
        Because => "because, cos, cuz, coz, since, while, before, until, so that, so i, so it, so we, in order to, \
            it is, it will, it would, it might, that would, that could, that might, that will, that should",
        With => "with, using",
        About => "about, regarding",
        Preposition => "to, at, on, onto, in, into, inside, from, for, of, towards, toward, against, under, behind, over, through, upon",
        /// These can part from their verb: "pick it *up*".
        Particle => "up, down, away, out, off, left, right, forward, forwards, ahead",
        It => "it, this, that, them, these, those",
        Him => "him, her, he, she",
        All => "all, everything, both, every",
        Except => "except, but, apart from, other than, besides, but not, but keep",
        And => "and",
        Here => "here, around, round, nearby, surroundings, scenery, landscape, environment, area, room, location, scene, the view, this place, the place, what place, sort of place, kind of place",
    }
}

/// Spellings from text messages, parted by spaces, and what they stand for.
pub const SHORTHAND: [(&str, &str); 18] = [
    ("outta", "out of"),
    ("u yu yoo", "you"),
    ("ur yor", "your"),
    ("r ar", "are"),
    ("wat wut wot wht whut waht", "what"),
    ("wats wots wuts", "whats"),
    ("were wer wher wair ware", "where"),
    ("hoo", "who"),
    ("wich", "which"),
    ("shud shood", "should"),
    ("da teh de", "the"),
    ("dis", "this"),
    ("dat", "that"),
    ("wiv wif wit", "with"),
    ("yooz yoos yuse", "use"),
    ("excape eskape", "escape"),
    ("perchis perchase purchis", "purchase"),
    ("2", "to"),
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

/// Everyday words one slip away from a whole command. Typed alone, they are asked about, not obeyed.
pub const EVERYDAY_WORDS: &str = "easy, ease, eats, seat, last, wet, wept, welt, waste, wests, norm, \
    forth, sooth, shout, free, fee, feel, flew, fleet, yet, yen, eyes, yeti, rum, rub, rug, ruin, bolts, \
    dish, boil, ball, bark, black, bank, buck, sign, song, sang, sink, short, shoot, shot, ear, era, eight, \
    sight, night, fright, flight, tale, talc, tank, task, drip, droop, brink, hot, hat, hut, kilt, stub, star, \
    stay, slam, slow, beet, boat, heel, head, heat, real, plan, plat, boy, bus, bug, nod, note, noon, poison, \
    year, being, got, lot, let, cute, site, size, base, bear, dear, dead, trust, late, past, non, ray, raw, \
    rain, joy, file, steel, park, cup, box, ship, skin, six, nine, five, lost, glee, tape, together";
