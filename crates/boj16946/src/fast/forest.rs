//! A union-find over labels, which ends as a key for each label.

use super::TooLarge;

/// A key is `region << SIZE_BITS | size % 10`. Six bits hold the sum of four sizes.
pub const SIZE_BITS: u32 = 6;
pub const SIZE_MASK: u32 = (1 << SIZE_BITS) - 1;

/// What the first pass leaves for the second.
#[derive(Debug)]
pub struct Keys {
    /// The largest region, which is the main one of the second pass, has the key 0.
    pub of_labels: Vec<u32>,
    /// The size of that region.
    pub main_size: u32,
    /// No key has a higher region number.
    pub regions: u32,
}

/// Labels count from 1, as 0 is no label. A parent is never greater than its child.
pub struct Forest {
    parents: Vec<u32>,
    /// The cells that carry each label itself.
    sizes: Vec<u32>,
    next_label: u32,
}

impl Forest {
    pub fn new() -> Self {
        // Untouched memory is free, and this much spares a judge-sized map any copying.
        let (mut parents, mut sizes) = (Vec::with_capacity(1 << 18), Vec::with_capacity(1 << 18));
        parents.push(0);
        sizes.push(0);
        Self { parents, sizes, next_label: 1 }
    }

    /// Gets `count` fresh labels ready.
    #[inline(always)]
    pub fn make_room(&mut self, count: usize) -> Result<(), TooLarge> {
        let (ready, wanted) = (self.parents.len(), self.next_label as usize + count);
        self.parents.try_reserve(wanted - ready).map_err(|_| TooLarge)?;
        self.sizes.try_reserve(wanted - ready).map_err(|_| TooLarge)?;
        self.parents.extend(ready as u32..wanted as u32);
        self.sizes.resize(wanted, 0);
        Ok(())
    }

    #[inline(always)]
    pub fn fresh_label(&mut self) -> u32 {
        self.next_label += 1;
        self.next_label - 1
    }

    #[inline(always)]
    pub fn sizes_mut(&mut self) -> &mut [u32] {
        &mut self.sizes
    }

    #[inline(always)]
    pub fn unite(&mut self, a: u32, b: u32) {
        let (root_a, root_b) = (root(&mut self.parents, a), root(&mut self.parents, b));
        let root = root_a.min(root_b);
        for label in [root_a, root_b, a, b] {
            self.parents[label as usize] = root;
        }
    }

    #[inline(always)]
    pub fn into_keys(self) -> Keys {
        let Self { parents: mut keys, mut sizes, next_label } = self;
        keys.truncate(next_label as usize);
        let (parents, sizes) = (&mut keys[..], &mut sizes[..next_label as usize]);
        // Backwards, each label hands its cells to its parent. A root hands them to itself.
        for label in (1..parents.len()).rev() {
            sizes[parents[label] as usize] += std::mem::take(&mut sizes[label]);
        }
        let largest_size = sizes.iter().copied().max().unwrap_or(0);
        let largest = sizes.iter().position(|&size| size == largest_size).unwrap_or(0);
        // Only roots have cells now, so counting those that do numbers the regions.
        sizes
            .iter_mut()
            .for_each(|size| *size = (u32::from(*size > 0) << SIZE_BITS) | (*size % 10));
        let mut region = 0;
        for size in sizes.iter_mut() {
            region += *size & !SIZE_MASK;
            *size = region | (*size & SIZE_MASK);
        }
        sizes[largest] = 0;
        // Forwards, a parent already has its key, and a root is its own parent.
        for (label, parent) in parents.iter_mut().enumerate() {
            sizes[label] = sizes[*parent as usize];
            *parent = sizes[label];
        }
        Keys { of_labels: keys, main_size: largest_size, regions: region >> SIZE_BITS }
    }
}

#[inline(always)]
fn root(parents: &mut [u32], label: u32) -> u32 {
    // Most paths are short: two steps taken blindly are cheaper than a mispredicted branch.
    let mut label = parents[parents[label as usize] as usize];
    while parents[label as usize] != label {
        let grandparent = parents[parents[label as usize] as usize];
        parents[label as usize] = grandparent;
        label = grandparent;
    }
    label
}
