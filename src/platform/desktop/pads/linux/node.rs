//! The input devices' nodes, and what the kernel tells anyone about them without opening them.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use evdev::KeyCode;

/// A node such as `/dev/input/event3`.
pub struct Node {
    pub path: PathBuf,
    /// Its device's folder in sysfs.
    facts: PathBuf,
}

impl Node {
    pub fn all() -> Vec<Self> {
        Self::all_in(Path::new("/dev/input"), Path::new("/sys/class/input"))
    }

    fn all_in(nodes: &Path, sysfs: &Path) -> Vec<Self> {
        let Ok(entries) = fs::read_dir(nodes) else {
            return Vec::new();
        };
        let mut all = Vec::new();
        for entry in entries.flatten() {
            if entry.file_name().to_string_lossy().starts_with("event") {
                all.push(Self {
                    path: entry.path(),
                    facts: sysfs.join(entry.file_name()).join("device"),
                });
            }
        }
        all
    }

    /// When the node or its permissions last changed, in seconds and nanoseconds.
    pub fn changed_at(&self) -> io::Result<(i64, i64)> {
        let metadata = self.path.metadata()?;
        Ok((metadata.ctime(), metadata.ctime_nsec()))
    }

    pub fn name(&self) -> String {
        match fs::read_to_string(self.facts.join("name")) {
            Ok(name) if !name.trim().is_empty() => name.trim().into(),
            _ => "an unnamed pad".into(),
        }
    }

    /// The name of the kernel driver behind it, such as `xpad`.
    pub fn driver(&self) -> Option<String> {
        let driver = fs::read_link(self.facts.join("device/driver")).ok()?;
        Some(driver.file_name()?.to_string_lossy().into())
    }

    pub fn has_key(&self, key: KeyCode) -> bool {
        // A bit for each key, as machine words in hexadecimal with the lowest word last.
        let bitmap = fs::read_to_string(self.facts.join("capabilities/key")).unwrap_or_default();
        let code = u32::from(key.code());
        let Some(word) = bitmap.split_whitespace().nth_back((code / usize::BITS) as usize) else {
            return false;
        };
        usize::from_str_radix(word, 16).is_ok_and(|word| (word >> (code % usize::BITS)) & 1 == 1)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Folders that stand for `/dev/input` and sysfs. Their nodes are plain files, so none opens as a device.
    pub struct FakeSystem(tempfile::TempDir);

    impl FakeSystem {
        pub fn new() -> Self {
            Self(tempfile::tempdir().unwrap())
        }

        pub fn add(&self, node: &str, name: &str, keys: &[KeyCode]) -> Node {
            let mut words = vec![0_usize; (0x300 / usize::BITS) as usize];
            for key in keys {
                let code = u32::from(key.code());
                words[(code / usize::BITS) as usize] |= 1 << (code % usize::BITS);
            }
            let bitmap: Vec<String> = words.iter().rev().map(|word| format!("{word:x}")).collect();

            let sysfs = self.0.path().join("sys");
            let facts = sysfs.join(node).join("device");
            fs::create_dir_all(facts.join("capabilities")).unwrap();
            fs::write(facts.join("capabilities/key"), bitmap.join(" ")).unwrap();
            fs::write(facts.join("name"), format!("{name}\n")).unwrap();
            fs::write(self.0.path().join(node), "").unwrap();
            let all = Node::all_in(self.0.path(), &sysfs);
            all.into_iter().find(|found| found.path.ends_with(node)).unwrap()
        }
    }

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn the_keys_and_the_driver_of_an_xbox_pad_are_read_from_sysfs() {
        let system = FakeSystem::new();
        let node = system.add("event7", "Pad", &[]);
        assert_eq!(node.driver(), None);

        fs::write(node.facts.join("capabilities/key"), "7cdb000000000000 0 0 0 0\n").unwrap();
        fs::create_dir(node.facts.join("device")).unwrap();
        std::os::unix::fs::symlink("../../bus/usb/drivers/xpad", node.facts.join("device/driver")).unwrap();
        assert!(node.has_key(KeyCode::BTN_SOUTH) && node.has_key(KeyCode::BTN_START));
        assert!(!node.has_key(KeyCode::BTN_TRIGGER) && !node.has_key(KeyCode::BTN_TRIGGER_HAPPY1));
        assert_eq!(node.driver().as_deref(), Some("xpad"));
    }
}
