use super::quoted;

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
