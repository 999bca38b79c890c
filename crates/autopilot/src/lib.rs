//! A Skoolyard player that looks at the school and presses keys.
