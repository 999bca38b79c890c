//! Masters, workers and their scripts.

mod events;
mod imports;
mod jumbles;
mod lifecycle;
mod persistence;
mod runaways;
mod slips;

use skoolyard_sim::Event;

use crate::scene::{Scene, SceneBuilder};

/// A worker that prints each hook of its life, and whose steps are its arguments.
const ECHO: &str = r#"
    fn init(me, name, ticks) { this.name = name; print(`init ${name}`); }
    fn start(me, name, ticks) { print(`start ${name}`); if ticks > 0 { task("Wait", ticks) } }
    fn pause(me) { print(`pause ${this.name}`); }
    fn resume(me) { print(`resume ${this.name}`); }
    fn stop(me, why) { print(`stop ${this.name} ${why}`); }
    fn drop(me) { print(`drop ${this.name}`); }
"#;

/// Mr Quill, at (40, 17) and facing right, with this script for his master.
fn mastered(script: &str) -> SceneBuilder {
    let stage = SceneBuilder::new("old_mill").put("QUILL", (40, 17), "Right", "").hero((20, 17), "Left");
    stage
        .with(r#"characters: { "QUILL": (brain: Script("master")) }"#)
        .script("master", script)
        .script("echo", ECHO)
}

/// A master that runs these activities once, and then waits.
fn once(activities: &str) -> String {
    format!(
        r#"fn run(me) {{ if this.ran == () {{ this.ran = true; {activities} }} else {{ print("again"); task("SitStill") }} }}"#
    )
}

impl Scene {
    fn printed(&self) -> Vec<&str> {
        let texts = self.events.iter().filter_map(|event| match event {
            Event::Printed { text, .. } => Some(text.as_str()),
            _ => None,
        });
        texts.collect()
    }

    fn errors(&self) -> Vec<(&str, usize, &str)> {
        let errors = self.events.iter().filter_map(|event| match event {
            Event::ScriptError { file, line, message, .. } => {
                Some((file.rsplit(['/', '\\']).next()?, *line, message.as_str()))
            }
            _ => None,
        });
        errors.collect()
    }
}
