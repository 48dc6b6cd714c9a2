//! The Arena's addresses.

use crate::arena::Link;
use crate::ui::route::navigate;

pub fn address_of(link: &Link) -> String {
    format!("#/arena?{}", link.query())
}

pub fn go_to(link: &Link) {
    navigate(&address_of(link));
}
