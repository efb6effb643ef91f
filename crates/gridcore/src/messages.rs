//! The words of the pictures and the pages, in every language.

use crate::locale::Catalogue;

pub static MESSAGES: Catalogue =
    Catalogue::new(include_str!("../messages/en.ftl"), include_str!("../messages/ko.ftl"));
