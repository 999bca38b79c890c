//! RON as a tree that holds every space and comment, and so prints as the text that it was read from.

use std::fmt;

use ron2::ast::{Expr, StructBody, StructField, TupleElement, parse_document};
use ron2::error::Span;

/// A value, with its key and the spaces and comments around it.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub lead: String,
    /// A field's name or a row's ID.
    pub key: String,
    pub around_colon: [String; 2],
    /// The value as it was read, whatever has been done to it since.
    pub source: String,
    /// All of a plain value, or the name before a bracket.
    pub head: String,
    pub body: Option<Body>,
    pub before_comma: String,
    pub has_comma: bool,
    /// The rest of its line, with the line break, if no other value is there.
    pub tail: String,
}

/// A pair of brackets and what is in them.
#[derive(Clone, Debug)]
pub struct Body {
    before: String,
    pub brackets: (char, char),
    /// Like [`Node::tail`], for the opening bracket.
    pub opening: String,
    pub children: Vec<Node>,
    pub closing: String,
}

/// A child as `ron2` gives it: its key and colon, its value and its comma.
type Entry<'a> = (Option<(Span, Span)>, &'a Expr<'a>, Option<Span>);

impl Node {
    /// The root's `lead` and `tail` are the rest of the file.
    pub fn parse(text: &str) -> Option<Self> {
        let value = parse_document(text).ok()?.value?;
        let (lead, tail) = (&text[..value.span().start_offset], &text[value.span().end_offset..]);
        Some(Self { lead: lead.into(), tail: tail.into(), ..Self::of(&value, text) })
    }

    fn of(value: &Expr, text: &str) -> Self {
        let (start, end) = (value.span().start_offset, value.span().end_offset);
        let source = text[start..end].to_owned();
        let Some((name_end, open, entries)) = entries_of(value) else {
            return Self { head: source.clone(), source, ..Self::default() };
        };
        let bracket = |at: usize| char::from(text.as_bytes()[at]);
        let (mut children, mut opening, mut at) = (Vec::<Self>::new(), String::new(), open + 1);
        let mut share_gap = |children: &mut Vec<Self>, gap: &str| {
            let (tail, lead) = split_gap(gap);
            *children.last_mut().map_or(&mut opening, |previous| &mut previous.tail) = tail.into();
            lead.to_owned()
        };
        for (key, value, comma) in entries {
            let (mut child, span) = (Self::of(value, text), value.span());
            let first = key.map_or(span.start_offset, |(key, _)| key.start_offset);
            child.lead = share_gap(&mut children, &text[at..first]);
            if let Some((key, colon)) = key {
                child.key = text[first..key.end_offset].into();
                child.around_colon =
                    [key.end_offset..colon.start_offset, colon.end_offset..span.start_offset]
                        .map(|gap| text[gap].into());
            }
            at = span.end_offset;
            if let Some(comma) = comma {
                (child.before_comma, child.has_comma) = (text[at..comma.start_offset].into(), true);
                at = comma.end_offset;
            }
            children.push(child);
        }
        let closing = share_gap(&mut children, &text[at..end - 1]);
        let (before, brackets) = (text[name_end..open].into(), (bracket(open), bracket(end - 1)));
        let body = Some(Body { before, brackets, opening, children, closing });
        Self { source, head: text[start..name_end].into(), body, ..Self::default() }
    }

    pub fn children(&self) -> &[Self] {
        self.body.as_ref().map_or(&[], |body| &body.children)
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.children().iter().find(|child| child.key == name)
    }

    /// Its key and its value, as they were read.
    pub fn entry(&self) -> String {
        if self.key.is_empty() { self.source.clone() } else { format!("{}:{}", self.key, self.source) }
    }

    /// The comments in and around it. Those that stand together come as one.
    pub fn comments(&self) -> Vec<&str> {
        let [before_colon, after_colon] = &self.around_colon;
        let mut comments = Vec::from_iter(said([&self.lead, before_colon, after_colon]));
        comments.extend(self.inner_comments());
        comments.extend(said([&self.before_comma, &self.tail]));
        comments
    }

    /// The comments inside its value.
    pub fn inner_comments(&self) -> Vec<&str> {
        let Some(body) = &self.body else { return Vec::new() };
        let of_children = body.children.iter().flat_map(Self::comments);
        said([&body.before, &body.opening]).chain(of_children).chain(said([&body.closing])).collect()
    }
}

fn said<const N: usize>(gaps: [&String; N]) -> impl Iterator<Item = &str> {
    gaps.into_iter().map(|gap| gap.trim()).filter(|gap| !gap.is_empty())
}

/// Divides what lies between two values into the end of one's line and the way to the other.
fn split_gap(gap: &str) -> (&str, &str) {
    let ends_line = |at: &usize| gap[..*at].trim().is_empty() || gap.trim_start().starts_with("//");
    gap.split_at(gap.find('\n').filter(ends_line).map_or(0, |at| at + 1))
}

/// For a value with brackets: where its name ends, where they open, and what is in them.
fn entries_of<'a>(value: &'a Expr<'a>) -> Option<(usize, usize, Vec<Entry<'a>>)> {
    let fields = |fields: &'a [StructField<'a>]| {
        fields.iter().map(|it| (Some((it.name.span, it.colon)), &it.value, it.comma)).collect()
    };
    let elements = |all: &'a [TupleElement<'a>]| all.iter().map(|it| (None, &it.expr, it.comma)).collect();
    let start = value.span().start_offset;
    let entries = match value {
        Expr::Unit(_) => Vec::new(),
        Expr::Seq(list) => list.items.iter().map(|it| (None, &it.expr, it.comma)).collect(),
        Expr::Map(map) => {
            map.entries.iter().map(|it| (Some((*it.key.span(), it.colon)), &it.value, it.comma)).collect()
        }
        Expr::Tuple(tuple) => elements(&tuple.elements),
        Expr::AnonStruct(record) => fields(&record.fields),
        Expr::Option(option) => {
            let some = option.value.as_ref()?;
            return Some((
                start + "Some".len(),
                some.open_paren.start_offset,
                vec![(None, &some.expr, None)],
            ));
        }
        Expr::Struct(named) => {
            let (open, entries) = match named.body.as_ref()? {
                StructBody::Tuple(body) => (body.open_paren, elements(&body.elements)),
                StructBody::Fields(body) => (body.open_brace, fields(&body.fields)),
            };
            return Some((named.name.span.end_offset, open.start_offset, entries));
        }
        _ => return None,
    };
    Some((start, start, entries))
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [before_colon, after_colon] = &self.around_colon;
        let colon = if self.key.is_empty() { "" } else { ":" };
        write!(f, "{}{}{before_colon}{colon}{after_colon}{}", self.lead, self.key, self.head)?;
        if let Some(Body { before, brackets: (open, close), opening, children, closing }) = &self.body {
            write!(f, "{before}{open}{opening}")?;
            children.iter().try_for_each(|child| child.fmt(f))?;
            write!(f, "{closing}{close}")?;
        }
        write!(f, "{}{}{}", self.before_comma, if self.has_comma { "," } else { "" }, self.tail)
    }
}
