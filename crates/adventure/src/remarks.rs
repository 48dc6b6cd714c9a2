//! What the game says about itself, outside the story.

use base::table;
use engine::View;
use engine::transcript::Line;
use engine::transcript::Tone::{self, *};

table! {
    pub enum Remark: (Tone, &'static str) {
        HowToPlay => (Note, "Type what you want to do, such as `north`, or tap a button or an underlined word."),
        HowToChoose => (Note, "Tap a choice, or type its number."),
        HowToAnswer => (Note, "Type your answer."),
        TypeName => (Note, "Type the name that you want to have in this story."),
        NotAName => (Refusal, "A name can have from 1 to 40 letters. What should this story call you?"),
        TipExamine => (Note, "Tip: underlined words reward a closer look. Tap one, or `examine` it."),
        TipSenses => (Note, "Tip: `listen` and `smell` can tell you what is next door."),
        TipHint => (Note, "Tip: `hint` helps when you are stuck, and `undo` takes back a move."),
        ChainStopped => (Note, "You stop there, and leave the rest of that line undone."),
        TooMuch => (Note, "There is more, but it is too much to show."),
        Undone => (Note, "You take back your last move."),
        NothingToUndo => (Refusal, "There is nothing more to undo."),
        AskRestore => (Question, "Go back to your checkpoint? `yes` or `no`?"),
        Withdrawn => (Note, "The adventure goes on."),
        Saved => (Good, "Checkpoint saved. `restore` brings you back to this moment."),
        NotSaved => (Danger, "Your checkpoint could not be saved. `restore` brings you back to this moment, but only until you close the page."),
        TooLateToSave => (Refusal, "The adventure is over, so there is nothing to save. `undo` goes back a move."),
        NoCheckpoint => (Refusal, "You have no checkpoint yet. `save` makes one."),
        Restored => (Note, "You are back at your checkpoint."),
        LeaveAnyTime => (Note, "You can close the page whenever you like, and carry on later. To begin again, `restart`."),
        DoNotLeave => (Danger, "Your game is not being saved. Press Export before you close the page. To begin again, `restart`."),
        Credits => (Note, "You are playing in Lyrica, which is free software. Anyone can write a story for it, in its Workshop."),
        Transcript => (Note, "The story is always being written down. Save as text, beside the map, downloads it."),
        Verbose => (Note, "From now on, each place is described in full. `brief` turns that off."),
        Brief => (Note, "From now on, a place that you have seen is described briefly. `verbose` turns that off."),
        CanBringBack => (Note, "`undo` brings back the last adventure that you played."),
        StoryChanged => (Danger, "The story has changed, and your last adventure no longer fits it. That one is kept, under Earlier adventures."),
        TextGaveWay => (Note, "The text of this adventure is no longer kept, but you are just where you were."),
        BroughtBack => (Note, "You are back in your earlier adventure."),
        CannotBringBack => (Refusal, "Your earlier adventure is damaged, or its story has changed, so it cannot be brought back."),
    }
}

/// Shown one at a time, after each of the first moves.
pub const TIPS: [Remark; 3] = [Remark::TipExamine, Remark::TipSenses, Remark::TipHint];

impl Remark {
    pub fn how_to_play(view: View) -> Self {
        match (view.world.is_gamebook, view.choices().is_empty()) {
            (false, _) => Remark::HowToPlay,
            (true, false) => Remark::HowToChoose,
            (true, true) => Remark::HowToAnswer,
        }
    }

    pub fn line(self) -> Line {
        let (tone, text) = *self.entry();
        Line::new(tone, text)
    }
}

/// Something that a reply says is saved. Only the write can tell whether it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveClaim {
    Checkpoint,
    Adventure,
}

impl SaveClaim {
    pub fn kept(self) -> Remark {
        match self {
            SaveClaim::Checkpoint => Remark::Saved,
            SaveClaim::Adventure => Remark::LeaveAnyTime,
        }
    }

    pub fn broken(self) -> Remark {
        match self {
            SaveClaim::Checkpoint => Remark::NotSaved,
            SaveClaim::Adventure => Remark::DoNotLeave,
        }
    }
}
