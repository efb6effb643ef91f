//! The messages of the judge, in the language of the present run.

use gridcore::locale::Catalogue;

pub static MESSAGES: Catalogue =
    Catalogue::new(include_str!("../messages/en.ftl"), include_str!("../messages/ko.ftl"));

/// The message with this id. Its values follow, as `name = value` or as a variable of that name.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::MESSAGES.text(
            gridcore::locale::Locale::current(),
            $id,
            &[$((stringify!($name), &say!(@value $name $($value)?))),*],
        )
    };
}
pub(crate) use say;
