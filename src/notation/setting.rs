use std::fmt;
use std::str::FromStr;

use super::quoted;
use crate::puzzle::Metric;

/// Why some text is no setting, such as a [`Notation`](crate::Notation) or an [`Order`](crate::Order).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}, but found {found}")]
pub struct SettingError {
    expected: &'static str,
    found: String,
}

impl SettingError {
    pub(crate) fn new(expected: &'static str, found: &str) -> Self {
        Self { expected, found: quoted(found.as_bytes()) }
    }
}

/// Reads `single` or `multi`.
impl FromStr for Metric {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let named = [Self::Single, Self::Multi].into_iter().find(|metric| metric.to_string() == text);
        named.ok_or_else(|| SettingError::new("the metric single or multi", text))
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Single => "single",
            Self::Multi => "multi",
        })
    }
}
