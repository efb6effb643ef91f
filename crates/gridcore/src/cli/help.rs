//! Parses the flags, with the help and the complaints in the user's language.

use std::process;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser, ValueEnum};

use super::print_error;
use crate::locale::{Catalogue, Locale, translated};
use crate::messages::MESSAGES;

/// Parses the command line, and makes the language of `--locale`, or else the system's, the current
/// one. In a language other than English, `messages` gives `help-about`, `help-after` and, for each
/// flag of the program's own, `help-ID`.
pub fn parse<P: Parser>(messages: &Catalogue) -> P {
    // The help needs the language before clap has read the flag.
    let words = Vec::from_iter(
        std::env::args_os().map(|it| it.to_string_lossy().into_owned()).take_while(|it| it != "--"),
    );
    let mut words =
        words.iter().flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != "--locale");
    let locale = words
        .nth(1)
        .and_then(|it| Locale::from_str(it, false).ok())
        .unwrap_or_else(Locale::of_system);
    locale.make_current();
    if locale == Locale::En {
        return P::parse();
    }
    let matches = in_language(P::command(), messages, locale).try_get_matches();
    matches.and_then(|it| P::from_arg_matches(&it)).unwrap_or_else(|error| complain(&error, locale))
}

fn in_language(command: Command, messages: &Catalogue, locale: Locale) -> Command {
    let text = |id: &str| {
        if messages.has(locale, id) { messages } else { &MESSAGES }.text(locale, id, &[])
    };
    let usage = format!("{} {}", command.get_name(), text("help-usage"));
    let command = command.disable_help_flag(true).disable_version_flag(true).args([
        Arg::new("help").short('h').long("help").action(ArgAction::HelpShort),
        Arg::new("version").short('V').long("version").action(ArgAction::Version),
    ]);
    let described = |arg: Arg| {
        let help = text(&format!("help-{}", arg.get_id().as_str().replace('_', "-")));
        let takes_values = arg.get_action().takes_values();
        arg.help(help)
            .long_help(None)
            .hide_default_value(takes_values)
            .hide_possible_values(takes_values)
    };
    let (arguments, options) = (text("help-arguments"), text("help-options"));
    let template = format!(
        "{{about}}\n\n{} {usage}\n\n{arguments}\n{{positionals}}\n\n{options}\n{{options}}{{after-help}}",
        text("help-usage-heading")
    );
    command
        .mut_args(described)
        .about(text("help-about"))
        .after_help(text("help-after"))
        .help_template(template)
}

fn complain(error: &clap::Error, locale: Locale) -> ! {
    let id = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => error.exit(),
        ErrorKind::UnknownArgument => "usage-unknown",
        ErrorKind::MissingRequiredArgument => "usage-missing",
        ErrorKind::ArgumentConflict => "usage-conflict",
        _ => "usage-invalid",
    };
    let [flag, value, other] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg]
            .map(|kind| error.get(kind).map(ToString::to_string).unwrap_or_default());
    let mut text =
        MESSAGES.text(locale, id, &[("flag", &flag), ("value", &value), ("other", &other)]);
    // The standard library's reasons, such as for a number, have no translation.
    let reason = std::error::Error::source(error)
        .map(|it| translated(&it.to_string()))
        .filter(|it| !it.is_ascii());
    text.extend(
        reason
            .or(error.get(ContextKind::ValidValue).map(ToString::to_string))
            .map(|it| format!(": {it}")),
    );
    print_error(&format!("{text}\n{}", MESSAGES.text(locale, "usage-see-help", &[])));
    process::exit(2)
}
