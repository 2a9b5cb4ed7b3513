//! What to tell somebody whose machine lacks something, in the words of their own system.

/// Each is one or more sentences, to follow the trouble.
pub struct Advice {
    pub driver: &'static str,
    /// When all there is, is a software driver.
    pub faster_driver: &'static str,
    pub display: &'static str,
    pub sound: &'static str,
    /// When none is plugged in.
    pub pads: &'static str,
    /// When they can't even be looked for.
    pub pad_service: &'static str,
    /// Why guests may not reach a host.
    pub firewall: &'static str,
}

pub const ADVICE: Advice = if cfg!(windows) {
    WINDOWS
} else if cfg!(target_os = "macos") {
    MACOS
} else {
    LINUX
};

const WINDOWS: Advice = Advice {
    driver: "Install the newest driver from your graphics card's maker (AMD, Intel or NVIDIA), or from Windows Update",
    faster_driver: "For smooth play, install the driver from your graphics card's maker",
    display: "Start Coinop from the desktop, and not from a service or over SSH",
    sound: "Choose an output in Settings, under System and then Sound",
    pads: "Plug one in or pair it at any time. Windows must list it under Game Controllers (joy.cpl)",
    pad_service: "They need Windows 10 or later",
    firewall: "To host, allow Coinop in Windows Security, under Firewall & network protection",
};

const MACOS: Advice = Advice {
    driver: "Coinop needs Metal, so update macOS. In a virtual machine, turn on its graphics acceleration",
    faster_driver: "In a virtual machine, turn on its graphics acceleration for smooth play",
    display: "Start Coinop from the Finder or from Terminal, and not over SSH",
    sound: "Choose an output in System Settings, under Sound",
    pads: "Plug one in at any time, or pair it in System Settings, under Bluetooth",
    pad_service: "Allow Coinop in System Settings, under Privacy & Security and then Input Monitoring",
    firewall: "To host or join, allow Coinop in System Settings, under Privacy & Security and then Local Network",
};

const LINUX: Advice = Advice {
    driver: "Install a Vulkan or OpenGL driver: mesa-vulkan-drivers on Debian, Ubuntu and Fedora, or NVIDIA's own",
    faster_driver: "For smooth play, install your graphics card's Vulkan driver",
    display: "Start Coinop from a desktop, or set DISPLAY or WAYLAND_DISPLAY",
    sound: "Check that PipeWire or PulseAudio is running, and that its ALSA plug-in is installed",
    pads: "Plug one in at any time. It must be readable in /dev/input",
    pad_service: "Check that udev is running",
    firewall: "To host, let that port through any firewall, such as ufw or firewalld",
};
