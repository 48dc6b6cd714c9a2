//! The verbs that every story has. The table drives the loader, the parser, `help` and completion.

use std::sync::LazyLock;

use base::order::Map;
use base::table;

use Takes::*;
use Weight::*;

pub struct VerbEntry {
    /// Its plain form, then its synonyms, separated by ", ".
    pub words: &'static str,
    pub takes: Takes,
    pub weight: Weight,
    /// The word between its two nouns, as in "give fish *to* cat".
    pub joiner: &'static str,
    /// The answer where it does nothing and the story has no `reply:` for it.
    pub idle: &'static str,
    /// The line of `help` that lists it, and the example shown there.
    pub help: Option<(HelpLine, &'static str)>,
}

/// The nouns that complete a verb.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    Optional,
    /// One noun, and perhaps a second after the joiner.
    One,
    Two,
}

/// How a verb stands to another that comes after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It gives way to any: "*OK* hit it".
    Aside,
    /// It gives way to a report: "*open* my backpack".
    Light,
    /// It only tells how things stand, and can be asked for like a noun: "check my *health*".
    Report,
    Action,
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

const fn verb(weight: Weight, takes: Takes, words: &'static str) -> VerbEntry {
    VerbEntry {
        words,
        takes,
        weight,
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
        Go => verb(Light, One, "go to, go, walk, move, head, travel, step, proceed, continue, wander, stroll, march, hike, journey, venture, follow, enter, visit, approach, cross, advance, sneak, creep, tiptoe, crawl, turn, come, carry on, depart, set out, press on, push on, try my luck, try our luck, onward, onwards, trek, trot, amble, trudge, plod, roam, hurry, keep going, set off, make my way, take me, bring me, went, gallop, race, rush, stomp, scurry, saunter, stride, navigate, explore").help(HelpLine::Move, "`north`, `south`, `east`, `west`"),
        Back => verb(Action, Optional, "go back, back, return, backtrack, retrace, turn back, turn around, turn round, head back, walk back").help(HelpLine::Move, "`go back`"),
        Look => verb(Light, Optional, "look, l, see, peek, peer, glance, gaze, stare, survey, scan, observe, where am i, where have i, where i am, where are we, where is this, going on, happening, take in").help(HelpLine::Notice, "`look`"),
        Examine => verb(Light, One, "examine, x, ex, exam, inspect, check, check out, study, describe, description, view, watch, investigate, admire, analyse, analyze, identify, info, information, details, show me, tell me, display, list, explain, know, learn, pull up, bring up, peep, zoom").help(HelpLine::Notice, "`examine`"),
        Listen => verb(Action, Optional, "listen, hear, eavesdrop").help(HelpLine::Notice, "`listen`"),
        Smell => verb(Action, Optional, "smell, sniff").idle("You smell nothing unusual.").help(HelpLine::Notice, "`smell`"),
        Take => verb(Light, One, "take, t, pick up, pick, pickup, grab, collect, gather, snatch, steal, nab, nick, snag, yoink, loot, lift, fetch, acquire, obtain, retrieve, claim, seize, scoop, catch, carry, bring, keep, pack, stash, stow, add, put away, pluck, cop, pocket, took").idle("That belongs where it is, so you leave it there.").help(HelpLine::Things, "`take`"),
        Drop => verb(Action, One, "drop, discard, ditch, dump, abandon, release, bin, trash, delete, dispose, put down, set down, lay down, put back, throw away, throw out, throw down, toss away, chuck away, get rid, let go, leave behind, toss, chuck, yeet, scrap, lose, pour out, pour away").idle("You are not carrying that.").help(HelpLine::Things, "`drop`"),
        Use => verb(Light, One, "use, try, apply, utilise, utilize, activate, operate, hang, hang up, fit, fix, repair, mend, install, spend, pour, smear, spread, dab").joiner("on").idle("You cannot see how that would help here.").help(HelpLine::Things, "`use`"),
        Eat => verb(Action, One, "eat, consume, munch, chew, bite, nibble, devour, gobble, scoff, chomp, swallow, nom, ate, snack on").idle("You are not that hungry.").help(HelpLine::Things, "`eat`"),
        Drink => verb(Action, One, "drink, sip, gulp, swig, chug, quaff, slurp, glug, guzzle, drank, down the, down a, down my, knock back, pop a").idle("That is not for drinking.").help(HelpLine::Things, "`drink`"),
        Play => verb(Action, One, "play, blow, toot, tootle, perform, serenade, make music, make some music").idle("You cannot get a note out of it.").help(HelpLine::Things, "`play`"),
        Talk => verb(Light, One, "talk to, talk, speak, chat, greet, say, tell, converse, conversation, interact, address, introduce, hello, hi, hiya, howdy, greetings, good morning, good day, good afternoon, have a word, a word with, spoke, good evening, strike up").idle("It has nothing to say.").help(HelpLine::People, "`talk`"),
        Ask => verb(Light, One, "ask, question, enquire, inquire, consult").joiner("about").help(HelpLine::People, "`ask`"),
        Give => verb(Light, Two, "give, offer, pass, hand, hand over, give back, present, deliver, donate, swap, trade, exchange, gave, here is, here are, heres").joiner("to").idle("Your offer is ignored, so you keep it.").help(HelpLine::People, "`give`"),
        Show => verb(Light, Two, "show").joiner("to").idle("It shows no interest."),
        Buy => verb(Action, One, "buy, purchase, order, pay, sell me, bought").idle("That is not for sale.").help(HelpLine::People, "`buy`"),
        Attack => verb(Action, One, "attack, atk, fight, hit, kill, slay, stab, strike, slash, swing, swipe, slice, chop, cut, hack, smite, battle, defeat, beat, destroy, murder, punch, kick, slap, smack, whack, bash, bonk, charge, lunge, thrust, jab, pierce, impale, behead, engage, challenge, duel, assault, vanquish, finish, damage, take on, take down, bring down, run at, rush at, go at, fight back, counterattack, 1v1, wreck, rekt, batter, clobber, thump, wallop, shank, skewer, bop, end it, take it out, hurt it, hurt the, fought, struck, swung, slew, ambush, plunge, pounce, swat").idle("It has done you no harm.").help(HelpLine::Fight, "`attack`"),
        Flee => verb(Action, Optional, "flee, run, run away, escape, retreat, withdraw, bolt, scram, scarper, skedaddle, bail, sprint, dash, jog, get away, get out, get me out, go away, walk away, back away, back off, back out, fall back, leg it, run for it, dip, abort, run off, ran, fled, peg it").help(HelpLine::Fight, "`flee`"),
        Yes => verb(Aside, Nothing, "yes, y, yeah, yea, ye, ya, yah, yeh, yep, yup, aye, ok, okay, k, kk, sure, alright, all right, fine, certainly, definitely, absolutely, affirmative, accept, agree, confirm, deal, gladly, of course, why not, do it, go for it, go ahead, go on, uh huh, sounds good, you bet, bet, ofc, yh, yas, yus, okey, okie, okey dokey, righto, indeed, obviously, totally, for sure, yuh, yessir"),
        No => verb(Aside, Nothing, "no, nope, nah, naw, negative, decline, i pass, ill pass, skip, ignore, cancel, no way, not now, not really, never mind, nevermind, nvm, maybe later, forget it, im good, nay, nuh uh, no thanks, im fine"),
        Ring => verb(Action, One, "ring, toll, chime").idle("That does not ring."),
        Sing => verb(Action, Nothing, "sing, hum, chant, whistle, la").idle("You sing a verse. Nobody joins in."),
        Shout => verb(Action, Nothing, "shout, yell, scream, call, holler, roar, yodel, clap, bellow, call out, cry out").idle("Your voice sounds very small."),
        Inventory => verb(Report, Nothing, "inventory, i, inv, invent, backpack, bag, rucksack, knapsack, satchel, pockets, my pack, my pocket, items, my stuff, did i pick up, did i collect, did i get, did i find, any stuff, what stuff, my loot, show loot, my things, belongings, possessions, gear, equipment, supplies, carrying, holding, i have, do i have, have i, do i own, i got, ive got, i own, what i picked up, collected, how many coins, how much money, how much gold, the stuff, count").help(HelpLine::Check, "`inventory`"),
        Health => verb(Report, Optional, "health, hp, hearts, life, lives, status, stats, condition, diagnose, healthy, injured, injuries, wounded, wounds, hit points, hits left, hits can i, hitpoints, am i hurt, how hurt, badly hurt, am i ok, am i okay, am i alright, am i dying, am i alive, how am i, how do i feel").help(HelpLine::Check, "`health`"),
        Map => verb(Report, Nothing, "map, m, minimap, world map, where have i been, where ive been, treasure map").help(HelpLine::Check, "`map`"),
        Score => verb(Report, Nothing, "score, points, rank, progress, deeds, achievements, how am i doing, how well am i doing, am i winning").help(HelpLine::Check, "`score`"),
        Exits => verb(Report, Nothing, "exits, directions, ways, routes, which way, what way, way out, which paths, what paths, compass, show paths, list paths, pathways"),
        Help => verb(Report, Optional, "help, h, commands, command, instructions, controls, options, rules, tutorial, manual, guide, verbs, actions, how to play, how do i play, how do you play, how does this work, works, how does this game work, how does the game work, how does it work, what can i do, what i can do, what can i say, what do i type, can i type, to type, can type, should i type, never played, i have never played, new to this, what words, which words, list of words, words i can, words can i, dont understand, dont get it, confused, thing work, this work"),
        Hint => verb(Report, Optional, "hint, hints, clue, clues, a tip, tips, advice, nudge, suggestion, walkthrough, stuck, im lost, i am lost, goal, objective, mission, win, what now, what should i try, try next, now what, what next, whats next, do next, do now, what should i do, what do i do, what to do, supposed to do, meant to do, supposed to go, meant to go, where should i go, where do i go, which way should i go, no idea, idk, dunno, i have no idea, meant to be, supposed to be").help(HelpLine::Game, "`hint`"),
        Find => verb(Report, Optional, "find, locate, look for, search for, where is, wheres, where are"),
        About => verb(Report, Nothing, "about this story, about this game, about the game, version"),
        Credits => verb(Report, Nothing, "credits, author, who made this, who wrote this"),
        Transcript => verb(Report, Nothing, "transcript, script"),
        Verbose => verb(Report, Nothing, "verbose"),
        Brief => verb(Report, Nothing, "brief, superbrief"),
        Undo => verb(Action, Nothing, "undo, oops, rewind, take that back").help(HelpLine::Game, "`undo`"),
        Save => verb(Action, Nothing, "save, checkpoint").help(HelpLine::Game, "`save`"),
        Restore => verb(Action, Nothing, "restore, load, reload").help(HelpLine::Game, "`restore`"),
        /// The same game from its start.
        Restart => verb(Action, Nothing, "restart, retry, reset, start over, start again, begin again, try again").help(HelpLine::Game, "`restart`"),
        /// A new game, with a fresh seed.
        Replay => verb(Action, Nothing, "replay, new game, play again"),
        EndGame => verb(Action, Nothing, "end game, end the game, exit game, exit the game, quit, q, give up"),
        Open => verb(Light, One, "open, unlock, uncork").idle("It does not open or shut."),
        Close => verb(Action, One, "close, shut, lock").idle("You leave it as it is."),
        Read => verb(Light, Optional, "read"),
        Search => verb(Light, Optional, "search, rummage"),
        Push => verb(Action, One, "push, shove, press, shake, knock").idle("It stays where it is, and so, after a while, do you."),
        Pull => verb(Action, One, "pull, tug, yank, drag").idle("You tug. Nothing gives."),
        Climb => verb(Action, Optional, "climb, scale, ride, mount").idle("You find no footholds."),
        Touch => verb(Action, One, "touch, feel, pet, pat, stroke, hug, cuddle, kiss, tickle, poke, prod, tap, boop").idle("It feels just the way it looks."),
        Throw => verb(Action, One, "throw, hurl, fling, lob, threw").joiner("at").idle("You would only have to go and fetch it."),
        Wear => verb(Light, One, "wear, put on, try on, equip, wield, hold, draw, unsheathe, brandish, raise, take out, pull out, get out my").idle("You are as ready as you will ever be. Anything in your backpack is to hand."),
        Wake => verb(Action, Optional, "wake, wake up, awaken, rouse, disturb").idle("Everyone here is as awake as they are going to get."),
        Wait => verb(Light, Nothing, "wait, z, stay, stand, pause, do nothing, hang on, hold on, get up").idle("You wait. Nothing happens."),
        Sleep => verb(Action, Nothing, "sleep, rest, nap, doze, snooze, relax, sit, lie down, take a break").idle("You close your eyes for a moment, but this is no time to sleep."),
        Jump => verb(Action, Optional, "jump, hop, leap").idle("You jump, and come down again."),
        Swim => verb(Action, Optional, "swim, dive, paddle, wade, bathe, bath").idle("This is no time for swimming."),
        Dig => verb(Action, Optional, "dig").idle("You find nothing worth digging for."),
        Dance => verb(Action, Nothing, "dance, spin, twirl").idle("You dance a few steps. It would go better with music."),
        Hide => verb(Action, Nothing, "hide, crouch").idle("You hide. Nobody comes looking, so you come out again."),
        Taste => verb(Action, One, "taste, lick").idle("It tastes a little of thumb."),
        Break => verb(Action, One, "break, smash, snap, burn, spill, squash").idle("That would help nobody."),
        Clean => verb(Action, One, "clean, wash, wipe, polish, rub, sharpen").idle("It is as good as it is going to get."),
        Fill => verb(Action, Nothing, "fill, refill, top up").idle("You have nothing that needs filling."),
        Make => verb(Light, Nothing, "make, bake, cook, toast, build, craft").idle("You were never much good at making things. Finding them is more your line."),
        Sell => verb(Action, Optional, "sell").idle("Nobody is buying."),
        Block => verb(Action, Nothing, "block, dodge, duck, defend, parry, guard").idle("You stand on guard for a moment, just in case."),
        Cast => verb(Action, Nothing, "cast, spell, abracadabra, xyzzy, fly, pray").idle("Nothing happens."),
        Die => verb(Action, Nothing, "die").idle("Not today."),
        Smile => verb(Action, Nothing, "smile, laugh, cry, wave, bow, nod, wink, sigh, cheer, bend, kneel, stoop, grin, shrug, gasp, breathe, yawn, stretch, tremble, giggle, frown").idle("You feel a little better for it."),

        /// A verb that only the story knows. The command says which.
        Other => verb(Action, One, ""),

        // The parser turns each of these into one of the verbs above, to suit the nouns and the moment.
        Again => verb(Aside, Nothing, "again, g, repeat, once more, one more time, do it again"),
        Get => verb(Light, One, "get, gimme, give me, hand me"),
        Have => verb(Light, One, "have, want, need, would like, id like, would love, id love"),
        Put => verb(Action, One, "put, place, set, lay, stick, strap, slip, tuck, slide, insert, stuff, cram").joiner("on"),
        Remove => verb(Action, One, "remove, take off, unequip"),
        Leave => verb(Action, Optional, "leave, exit"),
        Feed => verb(Action, Two, "feed").joiner("to"),
        Heal => verb(Action, One, "heal, cure, recover, treat, restore health, restore my health"),
        Hook => verb(Action, One, "hook, fish, fish out, reach, knock down, pull down, go fishing"),
    }
}

impl Verb {
    /// Its plain form, then its synonyms.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.entry().words.split_terminator(", ")
    }

    pub fn name(self) -> &'static str {
        self.words().next().unwrap_or_default()
    }

    /// The verb that has this phrase among its words.
    pub fn called(phrase: &str) -> Option<Verb> {
        static VERBS: LazyLock<Map<&str, Verb>> = LazyLock::new(|| {
            let phrases = |&verb: &Verb| verb.words().map(move |phrase| (phrase, verb));
            Verb::ALL.iter().flat_map(phrases).collect()
        });
        VERBS.get(phrase)
    }

    pub fn is_report(self) -> bool {
        self.entry().weight == Weight::Report
    }

    /// Whether it is about the game, and not something done in the story.
    pub fn is_about_game(self) -> bool {
        self.is_final()
            || self == Verb::Undo
            || matches!(self.entry().weight, Weight::Aside | Weight::Report)
    }

    /// Whether it leads to something that `undo` cannot take back. The parser never guesses these.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Verb::Save | Verb::Restore | Verb::Restart | Verb::Replay | Verb::EndGame
        )
    }
}
