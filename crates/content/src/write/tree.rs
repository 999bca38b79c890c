//! Lays out RON: on one line where that fits and reads well, and otherwise broken at its brackets.

const WIDTH: usize = 110;
const INDENT: usize = 4;
/// Items no wider than this may share a line.
const SHORT: usize = 30;

/// A value, with the key or field name that it goes by.
#[derive(Default)]
pub struct Node<'a> {
    pub key: &'a str,
    /// All of a plain value, or the name before a bracket.
    head: &'a str,
    brackets: Option<(char, char)>,
    pub children: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    /// Reads what `ron` itself writes, which has no spaces or comments.
    pub fn parse(mut compact: &'a str) -> Self {
        Self::take(&mut compact)
    }

    fn take(rest: &mut &'a str) -> Self {
        let mut node = Self { head: take_word(rest), ..Self::default() };
        if skip(rest, ':') {
            (node.key, node.head) = (node.head, take_word(rest));
        }
        node.brackets = [('(', ')'), ('[', ']'), ('{', '}')].into_iter().find(|(open, _)| skip(rest, *open));
        if let Some((_, close)) = node.brackets {
            while !rest.is_empty() && !skip(rest, close) {
                node.children.push(Self::take(rest));
                skip(rest, ',');
            }
        }
        node
    }

    /// Turns `(only: {...})` into `{...}`, for a table that has nothing under it to replace.
    pub fn drop_only(&mut self) {
        if let Some(table) = self.children.pop_if(|child| child.key == "only") {
            *self = Self { key: self.key, ..table };
        }
        self.children.iter_mut().for_each(Self::drop_only);
    }

    /// The lines for a field at the top of a file.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        // The rows of a table get a line each, and so do the commands of a list.
        let levels = if matches!(self.key, "lists" | "animations") { 2 } else { 1 };
        self.write(&mut text, INDENT, levels);
        text
    }

    /// Writes whole lines. The outermost `levels` have one item a line even if more would fit.
    fn write(&self, text: &mut String, indent: usize, levels: usize) {
        let margin = " ".repeat(indent);
        let is_forced = levels > 0 && !self.children.is_empty() && !self.is_list_of_short_items(indent);
        let flat = self.flat();
        let Some((open, close)) = self.brackets.filter(|_| is_forced || !fits(indent, &flat)) else {
            *text += &format!("{margin}{flat},\n");
            return;
        };
        *text += &format!("{margin}{}{open}\n", self.opening());
        let shares_lines = !is_forced && (open == '(' || self.children.iter().all(Self::is_brief));
        let (indent, mut line) = (indent + INDENT, String::new());
        for child in &self.children {
            let flat = child.flat();
            if !fits(indent + line.chars().count(), &flat) {
                end_line(text, indent, &mut line);
            }
            if shares_lines && fits(indent, &flat) {
                line += &format!("{flat}, ");
            } else {
                // `(only: ...)` is not a level, but a wrapper round one.
                child.write(text, indent, levels.saturating_sub(usize::from(child.key != "only")));
            }
        }
        end_line(text, indent, &mut line);
        *text += &format!("{margin}{close},\n");
    }

    /// Whether this is a list such as the timetable, which would be far too long at one item a line.
    fn is_list_of_short_items(&self, indent: usize) -> bool {
        indent == INDENT && self.brackets == Some(('[', ']')) && self.children.iter().all(Self::is_brief)
    }

    /// Whether it is short, or no more than IDs.
    fn is_brief(&self) -> bool {
        (self.brackets.is_none() && !self.head.contains(' ')) || self.flat().chars().count() <= SHORT
    }

    fn opening(&self) -> String {
        let colon = if self.key.is_empty() { "" } else { ": " };
        // `ron` escapes apostrophes, for which there is no need. It escapes every one, so none is misread.
        format!("{}{colon}{}", self.key, self.head).replace("\\'", "'")
    }

    fn flat(&self) -> String {
        let Some((open, close)) = self.brackets else { return self.opening() };
        let children: Vec<_> = self.children.iter().map(Self::flat).collect();
        format!("{}{open}{}{close}", self.opening(), children.join(", "))
    }
}

/// One value or field as `ron` writes it, spaced out on one line.
pub fn on_one_line(compact: &str) -> String {
    Node::parse(compact).flat()
}

/// The same, to follow `indent` spaces, and broken into lines if it is too wide.
pub fn on_lines(compact: &str, indent: usize) -> String {
    let (node, mut text) = (Node::parse(compact), String::new());
    node.write(&mut text, indent, usize::from(!fits(indent, &node.flat())));
    text.trim().trim_end_matches(',').to_owned()
}

fn fits(column: usize, item: &str) -> bool {
    column + item.chars().count() < WIDTH
}

fn end_line(text: &mut String, indent: usize, line: &mut String) {
    if !line.is_empty() {
        *text += &format!("{:indent$}{}\n", "", std::mem::take(line).trim_end());
    }
}

fn skip(rest: &mut &str, mark: char) -> bool {
    rest.strip_prefix(mark).map(|after| *rest = after).is_some()
}

/// Takes a string, a number or a name.
fn take_word<'a>(rest: &mut &'a str) -> &'a str {
    let (mut in_string, mut escaped) = (false, false);
    let end = rest.find(|c| {
        let is_escaped = std::mem::take(&mut escaped);
        match c {
            _ if is_escaped => {}
            '\\' => escaped = true,
            '"' => in_string = !in_string,
            _ => return !in_string && "()[]{},:".contains(c),
        }
        false
    });
    let word;
    (word, *rest) = rest.split_at(end.unwrap_or(rest.len()));
    word
}
