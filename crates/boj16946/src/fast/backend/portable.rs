//! The back end in plain Rust, for any processor.

use super::{Backend, Surroundings, window_mut};
use crate::fast::bits::run_ends;
use crate::fast::forest::SIZE_MASK;
use crate::fast::word::Word;

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Backend for Portable {
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn spread(self, word: &Word, cells: &mut [u32; 64]) {
        *cells = [0; 64];
        let mut rest = word.labelled;
        let (ends, mut run) = (run_ends(rest), 0);
        while rest != 0 {
            let cell = rest.trailing_zeros() as usize;
            cells[cell] = word.labels[run % 64];
            run += (ends >> cell) as usize & 1;
            rest &= rest - 1;
        }
    }

    #[inline(always)]
    fn digits(self, surroundings: &Surroundings, digits: &mut [u8; 64]) {
        let mut counts = [1; 64];
        if let Some([above, left, right, below]) = surroundings.keys {
            for (cell, count) in counts.iter_mut().enumerate() {
                let (a, b, c, d) = (above[cell], left[cell], right[cell], below[cell]);
                let b_once = if b == a { 0 } else { b };
                let c_once = if (c == a) | (c == b) { 0 } else { c };
                let d_once = if (d == a) | (d == b) | (d == c) { 0 } else { d };
                let sum = a.wrapping_add(b_once).wrapping_add(c_once).wrapping_add(d_once);
                *count += (sum & SIZE_MASK) as u8;
            }
        }
        add(&mut counts, surroundings.near_main, surroundings.main_size);
        if let Some(lone) = surroundings.lone {
            lone.into_iter().for_each(|side| add(&mut counts, side, 1));
        }
        let walls = bytes_of_bits(!surroundings.open);
        for ((digit, count), is_wall) in digits.iter_mut().zip(counts).zip(walls) {
            // The count is at most 37. Where a subtraction wraps, the minimum undoes it.
            let count = count.min(count.wrapping_sub(20));
            *digit = b'0' + (count.min(count.wrapping_sub(10)) & is_wall);
        }
    }
}

#[inline(always)]
fn add(counts: &mut [u8; 64], cells: u64, amount: u8) {
    for (count, is_set) in counts.iter_mut().zip(bytes_of_bits(cells)) {
        *count += amount & is_set;
    }
}

/// 64 bytes: all ones for each set bit, 0 for each clear one.
#[inline(always)]
fn bytes_of_bits(bits: u64) -> [u8; 64] {
    const BYTES: [[u8; 8]; 256] = {
        let mut table = [[0; 8]; 256];
        let mut entry = 0;
        while entry < 256 * 8 {
            table[entry / 8][entry % 8] = 0xFF * (((entry / 8) >> (entry % 8)) as u8 & 1);
            entry += 1;
        }
        table
    };
    let mut bytes = [0; 64];
    for (group, eight) in bits.to_le_bytes().into_iter().enumerate() {
        *window_mut(&mut bytes, 8 * group) = BYTES[usize::from(eight)];
    }
    bytes
}
