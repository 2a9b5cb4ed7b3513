//! Puts the icon and the version in a Windows executable.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/windows/coinop.ico");
    #[cfg(feature = "desktop")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        // Task Manager and the firewall call a program by its description.
        resource
            .set_icon("packaging/windows/coinop.ico")
            .set("ProductName", "Coinop")
            .set("FileDescription", "Coinop");
        resource.compile()?;
    }
    Ok(())
}
