//! The placeholders in an adventure's text.

pub(crate) enum Piece<'a> {
    Plain(&'a str),
    /// What stands between a pair of braces.
    Blank(&'a str),
    /// A brace that nothing closes.
    Unclosed,
}

pub(crate) fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, rest) = match text.strip_prefix('{') {
            None if text.is_empty() => return None,
            None => {
                let (plain, rest) = text.split_at(text.find('{').unwrap_or(text.len()));
                (Piece::Plain(plain), rest)
            }
            Some(rest) if rest.starts_with('{') => (Piece::Plain("{"), &rest[1..]),
            Some(rest) => {
                rest.split_once('}').map_or((Piece::Unclosed, ""), |(name, rest)| (Piece::Blank(name), rest))
            }
        };
        text = rest;
        Some(piece)
    })
}
