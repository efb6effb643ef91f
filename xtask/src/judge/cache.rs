//! What is made once and kept: builds, cases and judgements.
//!
//! An entry is a folder that is named after all that went into it, with a list of its files' digests.
//! One that does not match its list is made again, so the cache can never change a verdict.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest as _, Sha256};

use super::text::{Digest, Text};
use crate::process::locked;
use crate::{console, files};

/// Beyond this size, the entries that were used longest ago are removed.
const MAX_BYTES: u64 = 2 << 30;
const BYTES_BETWEEN_TRIMS: u64 = 256 << 20;
const KEPT: &str = "kept";
const LIST: &str = ".digests";
const VALUE: &str = "value.json";
/// The folder of an entry that holds what a compiler has made.
const MADE: &str = "made";

/// All that goes into an entry.
#[derive(Clone)]
pub struct Key(Sha256);

impl Key {
    pub fn new(label: &str) -> Self {
        Self(Sha256::new()).and(label)
    }

    pub fn and(mut self, part: impl AsRef<[u8]>) -> Self {
        self.0.update(part.as_ref().len().to_le_bytes());
        self.0.update(part);
        self
    }

    pub fn and_value(self, value: &impl Serialize) -> Self {
        self.and(serde_json::to_vec(value).unwrap_or_default())
    }

    pub fn and_file(self, path: &Path) -> Result<Self> {
        Ok(self.and(files::file_name(path)).and(digest_of(path)?))
    }

    /// For a program that is too large to read each time.
    pub fn and_stamp_of(self, path: &Path) -> Self {
        let Ok(metadata) = fs::metadata(path) else { return self };
        self.and_value(&(path.to_string_lossy(), metadata.len(), metadata.modified().ok()))
    }

    /// For what another version of the judge might make otherwise.
    pub fn and_this_judge(self) -> Self {
        self.and_stamp_of(&std::env::current_exe().unwrap_or_default())
    }

    pub fn name(&self) -> String {
        format!("{:x}", self.0.clone().finalize())[..32].to_owned()
    }
}

pub struct Cache {
    root: PathBuf,
    max_bytes: u64,
    bytes_since_trim: AtomicU64,
    locks: Mutex<HashMap<String, Arc<Mutex<()>>>>,
    /// The entries that have matched their lists in this run. Some take long to read.
    checked: Mutex<HashSet<PathBuf>>,
}

impl Cache {
    pub fn at(root: PathBuf) -> Self {
        Self {
            root,
            max_bytes: MAX_BYTES,
            bytes_since_trim: AtomicU64::new(0),
            locks: Mutex::default(),
            checked: Mutex::default(),
        }
    }

    /// The entry's folder, if it is there and whole.
    pub fn find(&self, key: &Key) -> Option<PathBuf> {
        let folder = self.entry(key);
        let listed = fs::read(folder.join(LIST)).ok()?;
        let is_checked = locked(&self.checked).contains(&folder);
        if !is_checked && listed != digests_in(&folder).ok()? {
            return None;
        }
        locked(&self.checked).insert(folder.clone());
        let list = File::options().write(true).open(folder.join(LIST));
        let _ = list.and_then(|list| list.set_modified(SystemTime::now()));
        Some(folder)
    }

    /// Makes an entry of what `fill` puts into a folder, unless there is a whole one. A cache that
    /// cannot be written keeps nothing.
    pub fn keep(&self, key: &Key, fill: impl FnOnce(&Path) -> Result<()>) {
        let Ok(bytes) = self.try_to_keep(key, fill) else { return };
        if self.bytes_since_trim.fetch_add(bytes, Ordering::Relaxed) + bytes > BYTES_BETWEEN_TRIMS {
            self.trim();
        }
    }

    fn try_to_keep(&self, key: &Key, fill: impl FnOnce(&Path) -> Result<()>) -> Result<u64> {
        let kept = self.root.join(KEPT);
        fs::create_dir_all(&kept)?;
        // It gets its name only when it is whole, as another judge may be at work too.
        let draft = tempfile::TempDir::with_prefix_in("draft-", kept)?;
        fill(draft.path())?;
        fs::write(draft.path().join(LIST), digests_in(draft.path())?)?;
        let entry = self.entry(key);
        if fs::rename(draft.path(), &entry).is_err() {
            // That judge has made it meanwhile, and may be reading from it.
            if self.find(key).is_some() {
                return Ok(0);
            }
            self.forget(key);
            fs::rename(draft.path(), &entry)?;
        }
        locked(&self.checked).insert(entry.clone());
        Ok(bytes_in(&entry))
    }

    pub fn forget(&self, key: &Key) {
        let _ = fs::remove_dir_all(self.entry(key));
    }

    /// Keeps a value with these files of a folder.
    pub fn keep_files(&self, key: &Key, value: &impl Serialize, folder: &Path, names: &[PathBuf]) {
        self.keep(key, |entry| {
            for name in names {
                files::link(&folder.join(name), &entry.join(MADE).join(name))?;
            }
            put_value(entry, value)
        });
    }

    /// Puts such files into a folder, and gives their value.
    pub fn link_files<T: DeserializeOwned>(&self, key: &Key, folder: &Path) -> Option<T> {
        let entry = self.find(key)?;
        let made = entry.join(MADE);
        for name in files::all_below(&made).ok()? {
            files::link(&made.join(&name), &folder.join(name)).ok()?;
        }
        value_in(&entry)
    }

    pub fn load<T: DeserializeOwned>(&self, key: &Key) -> Option<T> {
        value_in(&self.find(key)?)
    }

    pub fn store(&self, key: &Key, value: &impl Serialize) {
        self.keep(key, |folder| put_value(folder, value));
    }

    /// The kept value, or else the one that `make` gives.
    pub fn remember<T: Serialize + DeserializeOwned>(
        &self,
        key: &Key,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if let Some(value) = self.load(key) {
            return Ok(value);
        }
        let value = make()?;
        self.store(key, &value);
        Ok(value)
    }

    /// Does `work` while no other thread does any for this key.
    pub fn in_turn<R>(&self, key: &Key, work: impl FnOnce() -> R) -> R {
        let lock = locked(&self.locks).entry(key.name()).or_default().clone();
        let _turn = locked(&lock);
        work()
    }

    /// The place of a file that is for the user, and is never removed.
    pub fn path_for_user(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.root.clone(), |path, part| path.join(part))
    }

    /// Saves a file for the user. A cache that cannot be written costs the file, and not the verdict.
    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) -> Option<PathBuf> {
        self.save_with(name, |path| files::write(path, contents))
    }

    pub fn save_text(&self, name: &str, text: &Text) -> Option<PathBuf> {
        self.save_with(name, |path| text.save(path))
    }

    fn save_with(&self, name: &str, write: impl FnOnce(&Path) -> Result<()>) -> Option<PathBuf> {
        let path = self.path_for_user(name);
        if write(&path).is_err() {
            console::note(files::cannot_write(&path));
            return None;
        }
        Some(path)
    }

    fn entry(&self, key: &Key) -> PathBuf {
        self.root.join(KEPT).join(key.name())
    }

    fn trim(&self) {
        self.bytes_since_trim.store(0, Ordering::Relaxed);
        let mut entries = files::entries(&self.root.join(KEPT)).unwrap_or_default();
        entries.sort_by_cached_key(|entry| last_use(entry));
        let mut total = 0;
        for entry in entries.iter().rev() {
            total += bytes_in(entry);
            if total > self.max_bytes {
                let _ = fs::remove_dir_all(entry);
            }
        }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if *self.bytes_since_trim.get_mut() > 0 {
            self.trim();
        }
    }
}

pub fn value_in<T: DeserializeOwned>(entry: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(entry.join(VALUE)).ok()?).ok()
}

pub fn put_value(entry: &Path, value: &impl Serialize) -> Result<()> {
    files::write(&entry.join(VALUE), serde_json::to_vec(value)?)
}

fn digest_of(path: &Path) -> Result<Digest> {
    let mut hasher = Sha256::new();
    io::copy(&mut files::open(path)?, &mut hasher)?;
    Ok(hasher.finalize().into())
}

/// The list of an entry. A program that may no longer be run is damaged too.
fn digests_in(entry: &Path) -> Result<Vec<u8>> {
    let mut digests = BTreeMap::new();
    for name in files::all_below(entry)? {
        let path = entry.join(&name);
        let rights = format!("{:?}", fs::metadata(&path)?.permissions());
        digests.insert(name, (digest_of(&path)?, rights));
    }
    Ok(serde_json::to_vec(&digests)?)
}

fn bytes_in(entry: &Path) -> u64 {
    let names = files::all_below(entry).unwrap_or_default();
    names.iter().filter_map(|name| fs::metadata(entry.join(name)).ok()).map(|file| file.len()).sum()
}

/// A draft has no list yet.
fn last_use(entry: &Path) -> Option<SystemTime> {
    let metadata = fs::metadata(entry.join(LIST)).or_else(|_| fs::metadata(entry));
    metadata.and_then(|metadata| metadata.modified()).ok()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_damaged_entry_is_made_again() {
        let folder = files::temporary_folder().unwrap();
        let open = || Cache::at(folder.path().to_owned());
        let cache = open();
        let key = Key::new("answer");
        let remember = |value: u32| open().remember(&key, || Ok(value)).unwrap();
        assert_eq!([remember(1), remember(2)], [1, 1]);
        fs::write(cache.entry(&key).join(VALUE), "7").unwrap();
        assert_eq!(remember(3), 3);
        fs::remove_file(cache.entry(&key).join(VALUE)).unwrap();
        assert_eq!([remember(4), remember(5)], [4, 4]);
    }

    #[test]
    fn a_second_judge_leaves_a_whole_entry_in_place() {
        let folder = files::temporary_folder().unwrap();
        let open = || Cache::at(folder.path().to_owned());
        let key = Key::new("answer");
        open().store(&key, &1);
        open().store(&key, &2);
        assert_eq!(open().load(&key), Some(1));
        open().forget(&key);
        open().store(&key, &3);
        assert_eq!(open().load(&key), Some(3));
    }

    #[test]
    fn what_was_used_longest_ago_goes_first() {
        let folder = files::temporary_folder().unwrap();
        let mut cache = Cache::at(folder.path().to_owned());
        cache.max_bytes = 250;
        let keys = ["oldest", "older", "newest"].map(Key::new);
        for (key, hours_ago) in keys.iter().zip([3, 2, 1]) {
            cache.store(key, &"x".repeat(100));
            let list = File::options().write(true).open(cache.entry(key).join(LIST)).unwrap();
            list.set_modified(SystemTime::now() - Duration::from_secs(3600 * hours_ago)).unwrap();
        }
        cache.find(&keys[0]).unwrap();
        cache.trim();
        assert_eq!(keys.map(|key| cache.find(&key).is_some()), [true, false, true]);
    }
}
