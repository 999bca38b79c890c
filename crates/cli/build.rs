//! Rebuilds the binary when a file is added to or changed in the assets that it embeds, and gives it an icon on Windows.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    #[cfg(windows)]
    embed_icon();
}

#[cfg(windows)]
fn embed_icon() {
    const ICON: &str = "packaging/windows/skoolyard.ico";
    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    // The description is what the task bar and the task manager call a program.
    resource.set_icon(ICON).set("ProductName", "Skoolyard").set("FileDescription", "Skoolyard");
    resource.compile().expect("the linker's tools should include a resource compiler");
}
