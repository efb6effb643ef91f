//! This problem's words, in every language.

use gridcore::locale::Catalogue;

pub static MESSAGES: Catalogue =
    Catalogue::new(include_str!("../messages/en.ftl"), include_str!("../messages/ko.ftl"));
