//! The Arena's addresses.

use arena::lab::{LabLink, query_of};
use arena::{Bout, Link};

use crate::ui::route::navigate;

pub fn address_of(link: &Link) -> String {
    format!("#/arena?{}", link.query())
}

pub fn battle_address(bout: Bout, hides_odds: bool) -> String {
    format!("#/arena?{}", query_of(&Link::Battle(bout), hides_odds))
}

pub fn lab_address(link: &LabLink) -> String {
    format!("#/arena/lab?{}", link.query())
}

pub fn go_to(link: &Link) {
    navigate(&address_of(link));
}
