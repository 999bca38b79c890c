//! Pasting commands into an adventure.

use skoolyard_window::Page;

#[test]
fn each_whole_line_is_a_command_and_the_rest_waits_on_the_line() {
    let mut line = Page::default().line;
    assert!(line.paste("take ").is_empty());
    assert_eq!(line.paste("key\r\n\r\nnorth\rx\tme\nlook"), ["take key", "north", "x me"]);
    assert_eq!(line.enter(), "look");
    assert_eq!(line.paste(&("é".repeat(9999) + "\n"))[0].len(), 500);
}
