//! Joins the parts of a large map along their seams.
//!
//! Each part has keys of its own, as if it were the whole map. Few of its regions reach a seam, and
//! only those are *shared*: they are the labels of a second, small forest.

use super::TooLarge;
use super::forest::{Forest, Keys, SIZE_BITS, SIZE_MASK};
use super::measure::Part;

/// A part that waits for its neighbours.
#[derive(Debug)]
pub struct Piece {
    keys: Keys,
    /// The keys of the shared regions, sorted. The largest region, with key 0, is always one.
    shared: Vec<u32>,
    /// For each contact across the seam, its region's index in `shared`.
    top: Vec<u32>,
    bottom: Vec<u32>,
}

impl Piece {
    #[inline(always)]
    pub fn of(part: Part) -> Self {
        let mut keys = part.forest.into_keys();
        keys.of_labels.shrink_to_fit();
        let key_of = |&label: &u32| keys.of_labels[label as usize];
        let mut shared = Vec::from_iter(part.top.iter().chain(&part.bottom).map(key_of).chain([0]));
        shared.sort_unstable();
        shared.dedup();
        let index_of = |label| shared.partition_point(|&key| key < key_of(label)) as u32;
        let [top, bottom] = [&part.top, &part.bottom].map(|it| it.iter().map(index_of).collect());
        Self { keys, shared, top, bottom }
    }

    /// A size with the right last digit, which is large only for a large region, and never 0.
    fn size_of(&self, key: u32) -> u32 {
        10 + if key == 0 { self.keys.main_size } else { key & SIZE_MASK }
    }
}

#[derive(Debug)]
pub struct Seams {
    pieces: Vec<Piece>,
    /// By piece, the label of its first shared region.
    first_labels: Vec<u32>,
    shared: Keys,
}

impl Seams {
    pub fn join(pieces: Vec<Piece>) -> Result<Self, TooLarge> {
        let (mut forest, mut first_labels) = (Forest::new(), vec![1]);
        for piece in &pieces {
            forest.make_room(piece.shared.len())?;
            for &key in &piece.shared {
                let label = forest.fresh_label();
                forest.sizes_mut()[label as usize] = piece.size_of(key);
            }
            first_labels.push(first_labels[first_labels.len() - 1] + piece.shared.len() as u32);
        }
        for (pair, firsts) in pieces.windows(2).zip(first_labels.windows(2)) {
            for (upper, lower) in pair[0].bottom.iter().zip(&pair[1].top) {
                forest.unite(firsts[0] + upper, firsts[1] + lower);
            }
        }
        Ok(Self { pieces, first_labels, shared: forest.into_keys() })
    }

    /// The keys with which to replay a part, and then up to `beyond` labels of the next.
    pub fn keys_of(&self, part: usize, beyond: usize) -> Keys {
        let mut keys = Keys { of_labels: vec![0], ..self.shared };
        self.add_keys(part, usize::MAX, &mut keys);
        if part + 1 < self.pieces.len() {
            self.add_keys(part + 1, beyond, &mut keys);
        }
        keys
    }

    /// A shared region takes its joined key. The others are numbered on from the regions in `keys`.
    fn add_keys(&self, part: usize, count: usize, keys: &mut Keys) {
        const NOT_SHARED: u32 = u32::MAX;
        let Piece { keys: own, shared, .. } = &self.pieces[part];
        let mut joined = vec![NOT_SHARED; own.regions as usize + 1];
        let joined_keys = &self.shared.of_labels[self.first_labels[part] as usize..];
        for (key, &joined_key) in shared.iter().zip(joined_keys) {
            joined[(key >> SIZE_BITS) as usize] = joined_key;
        }
        let offset = keys.regions << SIZE_BITS;
        let renamed = |key: &u32| match joined[(key >> SIZE_BITS) as usize] {
            NOT_SHARED => key + offset,
            joined_key => joined_key,
        };
        keys.of_labels.extend(own.of_labels[1..].iter().take(count).map(renamed));
        keys.regions += own.regions;
    }
}
