//! The program that people double-click. It has no console, so what goes wrong is said in a message box.
#![windows_subsystem = "windows"]

use rfd::{MessageDialog, MessageLevel};

fn main() -> std::process::ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        // Other threads' panics are caught where they are joined, and play goes on.
        if std::thread::current().name() == Some("main") {
            alert(&format!("Coinop has met a fault of its own, and must close.\n\n{panic}"));
        }
    }));
    coinop::run_without_console(coinop::CATALOGUE, alert)
}

fn alert(message: &str) {
    MessageDialog::new().set_level(MessageLevel::Error).set_title("Coinop").set_description(message).show();
}
