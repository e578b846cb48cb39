//! Telling a board that begins with a hyphen, its blank, from an option.

use std::env;
use std::ffi::{OsStr, OsString};

use clap::builder::{StringValueParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};

/// Those of the command line. A row such as `-1,7,8` that follows another gets a space before it, which a board ignores.
pub fn arguments() -> Vec<OsString> {
    let mut words: Vec<OsString> = env::args_os().collect();
    for place in 1..words.len() {
        if is_row(&words[place - 1]) && is_row(&words[place]) && words[place].as_encoded_bytes()[0] == b'-' {
            words[place] = [OsStr::new(" "), &words[place]].into_iter().collect();
        }
    }
    words
}

fn is_row(word: &OsStr) -> bool {
    let bytes = word.as_encoded_bytes();
    bytes.iter().any(u8::is_ascii_digit)
        && bytes.iter().all(|byte| byte.is_ascii_digit() || b"-,; ".contains(byte))
}

/// Two hyphens, or one and a letter, are a mistyped option, unless they come after `--` or `=`.
#[derive(Clone)]
pub(super) struct NoOption;

impl TypedValueParser for NoOption {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        let text = StringValueParser::new().parse_ref(command, arg, value)?;
        let is_bare = || env::args_os().take_while(|word| word != "--").any(|word| word == value);
        if !matches!(text.as_bytes(), [b'-', b'-', ..] | [b'-', b'a'..=b'z' | b'A'..=b'Z']) || !is_bare() {
            return Ok(text);
        }
        let mut error = clap::Error::new(ErrorKind::UnknownArgument).with_cmd(command);
        error.insert(ContextKind::InvalidArg, ContextValue::String(text));
        Err(error)
    }
}
