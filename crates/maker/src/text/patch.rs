//! Changes a file's tree as little as will make it say something new.
//!
//! `old` and `new` are the two meanings as `ron` writes them. The file may put the old one differently,
//! with its fields in any order and its defaults spelt out, and that is left alone.

use std::mem::swap;

use skoolyard_content::write::{on_lines, on_one_line};

use super::align::{Step, align};
use super::scan::comments;
use super::tree::{Body, Node};

const INDENT: &str = "    ";

/// `margin` is the space at the start of the node's line. Says whether anything was added.
pub fn patch(node: &mut Node, old: &Node, new: &Node, margin: &str) -> bool {
    if old.key != new.key {
        node.key = on_one_line(&new.key);
    }
    if old.source == new.source {
        return false;
    }
    node.open();
    let (old, new) = (&old.opened(), &new.opened());
    let brackets = |it: &Node| it.body.as_ref().map(|body| body.brackets);
    let is_alike = old.head == new.head && old.body.is_some() && brackets(old) == brackets(new);
    let is_record = |it: &Node| it.source.ends_with(')') && it.children().iter().all(|it| !it.key.is_empty());
    match &mut node.body {
        Some(Body { children, .. }) if node.head == "Some" => patch(&mut children[0], old, new, margin),
        Some(body) if is_alike && is_record(old) && is_record(new) => body.patch_fields(old, new, margin),
        Some(body) if is_alike => body.patch_items(old, new, margin),
        _ => {
            node.replace(on_one_line(&new.source), margin);
            false
        }
    }
}

impl Node {
    /// The comments that were in the old value go before the new one.
    fn replace(&mut self, value: String, margin: &str) {
        let rescued = String::from_iter(comments(&self.source).iter().map(|it| format!("{it}\n{margin}")));
        self.lead.push_str(&rescued);
        (self.head, self.body) = (value, None);
    }
}

impl Body {
    fn patch_fields(&mut self, old: &Node, new: &Node, margin: &str) -> bool {
        let (mut has_grown, mut next) = (false, 0);
        for field in new.children() {
            let found = self.children.iter().position(|child| child.is_field(&field.key));
            has_grown |= match found {
                Some(at) => {
                    let empty = empty_like(field);
                    self.patch_child(at, old.field(&field.key).unwrap_or(&empty), field, margin)
                }
                None => self.insert(next, field, margin),
            };
            next = found.unwrap_or(next) + 1;
        }
        for gone in old.children().iter().filter(|field| new.field(&field.key).is_none()) {
            if let Some(at) = self.children.iter().position(|child| child.is_field(&gone.key)) {
                self.remove(at, margin);
            }
        }
        has_grown
    }

    fn patch_items(&mut self, old: &Node, new: &Node, margin: &str) -> bool {
        let (mut old, new) = (Vec::from_iter(old.children()), new.children());
        for at in 1..old.len().min(new.len()) {
            let is_now = |was: usize, now: usize| old[was].is_same_entry(&new[now]);
            if !is_now(at, at) && is_now(at, at - 1) && is_now(at - 1, at) {
                old.swap(at - 1, at);
                self.move_up(at);
            }
        }
        let (mut has_grown, mut at) = (false, 0);
        for step in align(&old, new) {
            match step {
                Step::Kept { old, new } => has_grown |= self.patch_child(at, old, new, margin),
                Step::Added(new) => has_grown |= self.insert(at, new, margin),
                Step::Removed => {
                    self.remove(at, margin);
                    continue;
                }
            }
            at += 1;
        }
        has_grown
    }

    /// Swaps a child with the one before. If each has lines of its own, the comments on those go with it.
    fn move_up(&mut self, at: usize) {
        let have_own_lines = (at - 1..=at + 1).all(|at| self.starts_line(at));
        let [first, second] = &mut self.children[at - 1..=at] else { return };
        swap(first, second);
        swap(&mut first.has_comma, &mut second.has_comma);
        if !have_own_lines {
            swap(&mut first.lead, &mut second.lead);
            swap(&mut first.tail, &mut second.tail);
        }
    }

    /// A child that outgrows its one line is laid out again.
    fn patch_child(&mut self, at: usize, old: &Node, new: &Node, outer: &str) -> bool {
        if old.is_same_entry(new) {
            return false;
        }
        let (starts_line, margin) = (self.starts_line(at), self.margin_at(at, outer));
        let child = &mut self.children[at];
        let has_grown = patch(child, old, new, &margin);
        if has_grown && starts_line && !child.source.contains('\n') && comments(&child.source).is_empty() {
            let lines = on_lines(&new.entry(), margin.len());
            if let Some(value) = lines.strip_prefix(&on_one_line(&new.key)).filter(|it| it.contains('\n')) {
                child.replace(value.trim_start_matches([':', ' ']).into(), &margin);
            }
        }
        has_grown
    }

    fn starts_line(&self, at: usize) -> bool {
        !at.checked_sub(1).map_or(&self.opening, |previous| &self.children[previous].tail).is_empty()
    }

    /// The space at the start of the line that a child is on.
    fn margin_at(&self, at: usize, outer: &str) -> String {
        let Some(first) = (0..=at).rev().find(|at| self.starts_line(*at)) else { return outer.into() };
        let line = self.children[first].lead.rsplit('\n').next().unwrap_or_default();
        line[..line.len() - line.trim_start().len()].into()
    }

    /// It gets a line of its own if one starts here. Always says that something was added.
    fn insert(&mut self, at: usize, new: &Node, outer: &str) -> bool {
        let mut child = Node { has_comma: at < self.children.len(), ..Node::default() };
        if self.starts_line(at) {
            child.lead = match self.children.is_empty() {
                true => format!("{outer}{INDENT}"),
                false => self.margin_at(at.saturating_sub(1), outer),
            };
            child.head = on_lines(&new.entry(), child.lead.len());
            (child.has_comma, child.tail) = (true, "\n".into());
        } else {
            child.head = on_one_line(&new.entry());
            match self.children.first_mut() {
                Some(first) if at == 0 => first.lead.insert(0, ' '),
                Some(_) => child.lead = " ".into(),
                None => {}
            }
        }
        if let Some(previous) = self.children[..at].last_mut() {
            previous.has_comma = true;
        }
        self.children.insert(at, child);
        true
    }

    /// Its comments stay where it was, each on a line of its own.
    fn remove(&mut self, at: usize, outer: &str) {
        let (starts_line, margin) = (self.starts_line(at), self.margin_at(at, outer));
        let gone = self.children.remove(at);
        let text = gone.to_string();
        let rescued = String::from_iter(comments(&text).iter().map(|it| format!("{margin}{it}\n")));
        let is_last = at == self.children.len();
        let breaks_line = !starts_line && (!gone.tail.is_empty() || !rescued.is_empty());
        match self.children[..at].last_mut() {
            Some(previous) if breaks_line => previous.tail = "\n".into(),
            Some(previous) if is_last && !starts_line => previous.has_comma = gone.has_comma,
            None if breaks_line => self.opening = "\n".into(),
            _ => {}
        }
        let next = self.children.get_mut(at).map_or(&mut self.closing, |next| &mut next.lead);
        if gone.tail.is_empty() && (starts_line || breaks_line || at == 0) {
            let margin = if starts_line || breaks_line { &margin } else { "" };
            *next = format!("{margin}{}", next.trim_start());
        }
        next.insert_str(0, &rescued);
    }
}

/// What a field meant that was written with its default value, which `ron` leaves out.
fn empty_like(field: &Node) -> Node {
    let empty = ["[]", "{}"].into_iter().find(|empty| field.source.starts_with(&empty[..1]));
    Node { key: field.key.clone(), ..Node::of(empty.unwrap_or_default()) }
}
