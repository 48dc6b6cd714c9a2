//! The rules: a command and a state go in, and a new state, events and an outcome come out.
//!
//! The story's own rules come first, and `effects` carries them out. The other files hold the
//! built-in answers. Where one of those stands for another command, as `pull` does for `take`, the
//! story's rules for that command come first too, so no wording gets round a rule.

mod built_in;
mod effects;
mod events;
mod fight;
mod health;
mod holders;
mod moves;
mod senses;
mod shop;
mod things;
mod travel;
mod using;

use base::dice::{Dice, SeededDice, Stream};
use story::{
    Check, Command, Deed, Message, Noun, Object, Place, Prose, Role, RuleId, Trigger, Verb, World,
};

use crate::event::{Event, Report};
use crate::state::{Falls, Layout, Offer, Phase, State};
use crate::transcript::Tone;
use crate::view::View;

pub use moves::{idle, moves, position};

/// What one command did.
#[derive(Debug, Clone)]
pub struct Transition<'a> {
    pub state: State,
    pub events: Vec<Event<'a>>,
    pub outcome: Outcome,
    /// The story's rule that was used, if one was.
    pub rule: Option<RuleId>,
    /// The story's events that ran.
    pub happenings: Vec<RuleId>,
    /// The chances that were asked about, and how they fell.
    pub falls: Falls,
    /// How things stood after so many of `events`, wherever what followed could alter their words.
    pub moments: Vec<(usize, State)>,
}

/// Where several of these are true of a command, the last of them counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Done,
    /// It came to nothing, and nothing was expected of it.
    Idle,
    Refused,
    Danger,
}

impl Outcome {
    pub fn stops_a_chain(self) -> bool {
        self >= Outcome::Refused
    }
}

/// Plays `command` with the seed's own dice.
pub fn apply<'a>(world: &'a World, state: &State, command: Command) -> Transition<'a> {
    let mut dice = dice_of(state);
    let mut transition = step(world, state, command, &mut dice);
    // A text that changes by chance reads the dice, so they must move on.
    if is_turn(command, state) && world.chances().any(|it| world[it].is_for_text) {
        dice.below(2);
    }
    transition.state.dice_position = dice.position();
    transition
}

/// What `command` itself would do, with no events, and with every chance in its favour.
pub fn foresee<'a>(world: &'a World, state: &State, command: Command) -> Transition<'a> {
    let mut dice = dice_of(state);
    let mut action = Action::new(world, state.clone(), &mut dice);
    action.is_foreseen = true;
    action.carry_out(command);
    action.notice_changes(state);
    action.transition
}

fn dice_of(state: &State) -> SeededDice {
    SeededDice::resume(state.seed, Stream::StoryFight, state.dice_position)
}

/// Time does not pass for a command about the game itself.
pub fn is_turn(command: Command, state: &State) -> bool {
    !(command.verb.is_report() || command.verb.is_final() || state.is_over())
}

/// Plays `command` with any dice. It rolls for a foe's blow, and for each chance that is asked
/// about and is not among the state's `falls`.
pub fn step<'a>(
    world: &'a World,
    state: &State,
    command: Command,
    dice: &mut dyn Dice,
) -> Transition<'a> {
    let mut action = Action::new(world, state.clone(), dice);
    action.carry_out(command);
    action.notice_changes(state);
    if is_turn(command, state) && !action.is_turn_over {
        action.end_turn();
    }
    let mut transition = action.transition;
    transition.state.falls = Falls::default();
    let (before, after) = (View::new(world, state), View::new(world, &transition.state));

    // The epilogue tells of a deed that is earned by winning.
    let needs_win = |deed: &Deed| deed.condition.iter().any(|test| test.check == Check::Won);
    let is_earned =
        |deed: &&Deed| after.has_done(deed) && !before.has_done(deed) && !needs_win(deed);
    let earned = world.deeds.iter().filter(is_earned);
    transition.events.extend(earned.map(Event::Earned));
    if after.phase == Phase::Won && before.phase != Phase::Won {
        transition.events.push(Event::Epilogue);
    }

    let is_described = transition
        .events
        .iter()
        .any(|it| matches!(it, Event::Described { .. }));
    let asks = is_described || command.verb == Verb::Talk || command.role(world) == Role::Choice;
    if !world.choices.is_empty() && (asks || after.choices() != before.choices()) {
        transition.events.push(Event::Choices);
    }
    transition
}

/// The start of a new game, and what it tells the player.
pub fn begin(world: &World, seed: u64) -> Transition<'_> {
    begin_from(
        world,
        State::laid_out(world, &Layout::of(world, seed), seed),
    )
}

/// The same, for a game that has been [laid out](State::laid_out) already.
pub fn begin_from(world: &World, state: State) -> Transition<'_> {
    let mut dice = SeededDice::new(state.seed, Stream::StoryFight);
    let mut action = Action::new(world, state, &mut dice);
    action.run_events(&Trigger::Count);
    action.emit(Event::Credited);
    action.quote(Tone::Story, &world.intro);
    action.take_in_surroundings(true);
    if world.health.is_some() {
        action.tell(Message::HealthFull, None);
    }
    match action.transition.state.backpack.is_empty() {
        true if world.is_gamebook => {}
        true => action.tell(Message::BackpackEmpty, None),
        false => action.report(Report::Inventory),
    }
    action.emit(Event::Choices);
    action.transition
}

/// Takes the player straight to `place`, as a `move:` would, with these `things` too. It is for an author's try-out.
pub fn skip_to<'a>(
    world: &'a World,
    state: &State,
    place: Place,
    things: &[Object],
) -> Transition<'a> {
    let mut dice = dice_of(state);
    let mut action = Action::new(world, state.clone(), &mut dice);
    action.arrive(place);
    things.iter().for_each(|thing| action.receive(*thing));
    action.greet_arrival();
    action.emit(Event::Choices);
    let mut transition = action.transition;
    (transition.state.came_from, transition.state.falls) = (None, Falls::default());
    transition.state.dice_position = dice.position();
    transition
}

impl State {
    /// The start of the game that `seed` lays out.
    pub fn new(world: &World, seed: u64) -> Self {
        begin(world, seed).state
    }
}

/// A reminder of how things stand, which changes nothing: not even the open offer.
pub fn bearings(view: View<'_>) -> Vec<Event<'_>> {
    let about = |object| Some(view.world.noun(object));
    let mut events = match view.phase {
        Phase::Exploring => vec![Event::Described {
            place: view.place,
            in_full: view.world.is_gamebook,
        }],
        Phase::Fighting { foe, health } => vec![
            Event::Said(Tone::Story, Message::FoeLooms, about(foe)),
            Event::Counted(Message::FoeHealth, about(foe), health),
            health::report(view),
        ],
        Phase::Lost => vec![Event::Said(Tone::Refusal, Message::AfterDefeat, None)],
        Phase::Won => vec![Event::Said(Tone::Refusal, Message::AfterWin, None)],
    };
    events.extend(view.question().map(|offer| asking(view.world, offer)));
    events.push(Event::Choices);
    events
}

/// The question that an offer is put as.
fn asking(world: &World, offer: Offer) -> Event<'_> {
    let (message, object) = match offer {
        Offer::Take(thing) => (Message::Offered, thing),
        Offer::Talk(seller) => (Message::OfferTalk, seller),
        Offer::Buy(seller) => (Message::OfferSale, seller),
    };
    Event::Said(Tone::Question, message, Some(world.noun(object)))
}

/// One command being carried out. Each file of this module adds the methods for its rules.
struct Action<'a, 'dice> {
    world: &'a World,
    transition: Transition<'a>,
    dice: &'dice mut dyn Dice,
    /// Whether a `means:` has been followed. Only one is, so that they cannot go round in circles.
    is_redirected: bool,
    /// Whether the player has come to a place whose events have yet to run.
    has_arrived: bool,
    /// A walk ends each step's turn itself, and may stop after any.
    is_turn_over: bool,
    is_foreseen: bool,
}

impl<'a, 'dice> Action<'a, 'dice> {
    fn new(world: &'a World, state: State, dice: &'dice mut dyn Dice) -> Self {
        let transition = Transition {
            state,
            events: Vec::new(),
            outcome: Outcome::Done,
            rule: None,
            happenings: Vec::new(),
            falls: Falls::default(),
            moments: Vec::new(),
        };
        Action {
            world,
            transition,
            dice,
            is_redirected: false,
            has_arrived: false,
            is_turn_over: false,
            is_foreseen: false,
        }
    }

    fn view(&self) -> View<'_> {
        View::new(self.world, &self.transition.state)
    }

    fn state(&mut self) -> &mut State {
        &mut self.transition.state
    }

    fn carry_out(&mut self, command: Command) {
        match (command.verb, self.view().phase) {
            (Verb::Inventory, _) => self.report(Report::Inventory),
            (Verb::Score, _) => self.report(Report::Score),
            (Verb::Map, _) => self.report(Report::Map),
            (Verb::Help, _) => self.report(Report::Help),
            (Verb::About, _) => self.report(Report::About),
            (_, Phase::Lost) => self.refuse(Message::AfterDefeat, None),
            (_, Phase::Won) => self.refuse(Message::AfterWin, None),
            _ if self.follow_rule(command) => {}
            _ => self.answer(command),
        }
    }

    /// Tells of what has come to light since `before`, or gone dark.
    fn notice_changes(&mut self, before: &State) {
        self.drop_what_has_gone();
        let (then, now) = (View::new(self.world, before), self.view());
        if now.place == then.place && now.phase == Phase::Exploring {
            match (then.is_dark(now.place), now.is_dark(now.place)) {
                (true, false) => self.look(),
                (false, true) => self.tell(Message::Dark, None),
                _ => self.show_what_was_opened(before),
            }
        }
        // Money cannot be taken by hand, so it is picked up whenever a light shows it.
        if !self.view().is_over() {
            self.collect_money();
        }
    }

    /// Keeps how things stand, for putting all that has been told so far into words.
    fn mark_moment(&mut self) {
        let Transition {
            moments,
            events,
            state,
            ..
        } = &mut self.transition;
        if events.len() > moments.last().map_or(0, |it| it.0) {
            moments.push((events.len(), state.clone()));
        }
    }

    fn emit(&mut self, event: Event<'a>) {
        self.transition.events.push(event);
    }

    fn conclude(&mut self, outcome: Outcome) {
        self.transition.outcome = self.transition.outcome.max(outcome);
    }

    fn report(&mut self, report: Report) {
        self.emit(Event::Reported(report));
    }

    fn make_offer(&mut self, offer: Offer) {
        self.state().offer = Some(offer);
        self.emit(asking(self.world, offer));
    }

    /// Tells the version of the story's own `prose` that is true at this moment.
    fn quote(&mut self, tone: Tone, prose: &'a Prose) {
        if let Some(text) = self.view().choose(prose) {
            self.emit(Event::Told(tone, text));
        }
    }

    fn tell(&mut self, message: Message, about: impl Into<Option<Noun>>) {
        self.emit(Event::Said(Tone::Story, message, about.into()));
    }

    fn cheer(&mut self, message: Message, about: impl Into<Option<Noun>>) {
        self.emit(Event::Said(Tone::Good, message, about.into()));
    }

    fn note(&mut self, message: Message, about: impl Into<Option<Noun>>) {
        self.emit(Event::Said(Tone::Note, message, about.into()));
    }

    fn refuse(&mut self, message: Message, about: impl Into<Option<Noun>>) {
        self.conclude(Outcome::Refused);
        self.emit(Event::Said(Tone::Refusal, message, about.into()));
    }

    fn warn(&mut self, message: Message, about: impl Into<Option<Noun>>) {
        self.conclude(Outcome::Danger);
        self.emit(Event::Said(Tone::Danger, message, about.into()));
    }
}
