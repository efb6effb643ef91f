//! The back end for x86-64 processors with AVX2: eight labels, or 32 digits, an instruction.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Backend, Surroundings};
use crate::fast::bits::run_ends;
use crate::fast::forest::SIZE_MASK;
use crate::fast::word::Word;

/// Holding one proves that the processor has the features that [`Backend::enter`] turns on.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }

    /// For eight cells from `start`, the sum of the sizes in the different keys around each.
    #[inline(always)]
    fn sizes_around(self, keys: [&[u32; 64]; 4], start: usize) -> __m256i {
        // SAFETY: `self` proves AVX2, and each load reads a slice of eight keys.
        unsafe {
            let a = _mm256_loadu_si256(keys[0][start..][..8].as_ptr().cast());
            let b = _mm256_loadu_si256(keys[1][start..][..8].as_ptr().cast());
            let c = _mm256_loadu_si256(keys[2][start..][..8].as_ptr().cast());
            let d = _mm256_loadu_si256(keys[3][start..][..8].as_ptr().cast());
            let b_repeats = _mm256_cmpeq_epi32(b, a);
            let c_repeats = _mm256_or_si256(_mm256_cmpeq_epi32(c, a), _mm256_cmpeq_epi32(c, b));
            let d_repeats = _mm256_or_si256(_mm256_cmpeq_epi32(d, a), _mm256_cmpeq_epi32(d, b));
            let d_repeats = _mm256_or_si256(d_repeats, _mm256_cmpeq_epi32(d, c));
            let sum = _mm256_add_epi32(a, _mm256_andnot_si256(b_repeats, b));
            let sum = _mm256_add_epi32(sum, _mm256_andnot_si256(c_repeats, c));
            let sum = _mm256_add_epi32(sum, _mm256_andnot_si256(d_repeats, d));
            _mm256_and_si256(sum, _mm256_set1_epi32(SIZE_MASK as i32))
        }
    }

    /// The same for 32 cells, as bytes.
    #[inline(always)]
    fn size_bytes(self, keys: [&[u32; 64]; 4], start: usize) -> __m256i {
        let (a, b) = (self.sizes_around(keys, start), self.sizes_around(keys, start + 8));
        let (c, d) = (self.sizes_around(keys, start + 16), self.sizes_around(keys, start + 24));
        // SAFETY: `self` proves AVX2.
        unsafe {
            let bytes = _mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d));
            // Packing works on each half of a vector, which leaves the cells out of order.
            _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))
        }
    }

    /// For the 32 bits from `start`, a byte of -1 if it is set and of 0 if not.
    #[inline(always)]
    fn bytes_of_bits(self, bits: u64, start: usize) -> __m256i {
        let byte = |index: i64| (start as i64 / 8 + index) * 0x0101_0101_0101_0101;
        // SAFETY: `self` proves AVX2.
        unsafe {
            let own_byte = _mm256_setr_epi64x(byte(0), byte(1), byte(2), byte(3));
            let own_bit = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
            let bytes = _mm256_shuffle_epi8(_mm256_set1_epi64x(bits as i64), own_byte);
            _mm256_cmpeq_epi8(_mm256_and_si256(bytes, own_bit), own_bit)
        }
    }
}

impl Backend for Avx2 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        unsafe fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn spread(self, word: &Word, cells: &mut [u32; 64]) {
        let ends = run_ends(word.labelled);
        for start in (0..64).step_by(8) {
            // Eight cells touch at most four runs, so one shuffle of four labels serves them.
            let ended = (ends & ((1 << start) - 1)).count_ones() as usize;
            let four = &word.labels[ended..][..4];
            let shuffle = &SHUFFLES[usize::from((word.labelled >> start) as u8)];
            // SAFETY: `self` proves AVX2, and each load and store covers its slice exactly.
            unsafe {
                let four = _mm256_broadcastsi128_si256(_mm_loadu_si128(four.as_ptr().cast()));
                let eight = _mm256_shuffle_epi8(four, _mm256_loadu_si256(shuffle.as_ptr().cast()));
                _mm256_storeu_si256(cells[start..][..8].as_mut_ptr().cast(), eight);
            }
        }
    }

    #[inline(always)]
    fn digits(self, around: &Surroundings, digits: &mut [u8; 64]) {
        const HALVES: [usize; 2] = [0, 32];
        // SAFETY: `self` proves AVX2, and each store covers its slice exactly.
        unsafe {
            let mut counts = [_mm256_set1_epi8(1); 2];
            if let Some(keys) = around.keys {
                counts[0] = _mm256_add_epi8(counts[0], self.size_bytes(keys, HALVES[0]));
                counts[1] = _mm256_add_epi8(counts[1], self.size_bytes(keys, HALVES[1]));
            }
            if let Some(lone) = around.lone {
                for side in lone {
                    for (count, start) in counts.iter_mut().zip(HALVES) {
                        *count = _mm256_sub_epi8(*count, self.bytes_of_bits(side, start));
                    }
                }
            }
            for (mut count, start) in counts.into_iter().zip(HALVES) {
                let near_main = self.bytes_of_bits(around.near_main, start);
                let main = _mm256_and_si256(near_main, _mm256_set1_epi8(around.main_size as i8));
                count = _mm256_add_epi8(count, main);
                // The count is at most 37. Where a subtraction wraps, the minimum undoes it.
                for tens in [20, 10] {
                    count = _mm256_min_epu8(count, _mm256_sub_epi8(count, _mm256_set1_epi8(tens)));
                }
                let digit = _mm256_andnot_si256(self.bytes_of_bits(around.open, start), count);
                let text = _mm256_add_epi8(digit, _mm256_set1_epi8(b'0' as i8));
                _mm256_storeu_si256(digits[start..][..32].as_mut_ptr().cast(), text);
            }
        }
    }
}

/// By the bits of eight cells: for each cell, the four bytes of its run's label, or else bytes that
/// a shuffle turns into 0.
static SHUFFLES: [[u32; 8]; 256] = {
    let mut table = [[0x8080_8080; 8]; 256];
    let mut entry: usize = 0;
    while entry < 256 * 8 {
        let (bits, cell) = (entry / 8, entry % 8);
        if (bits >> cell) & 1 == 1 {
            let runs_ended = (bits & !(bits >> 1) & ((1 << cell) - 1)).count_ones();
            table[bits][cell] = 0x0302_0100 + runs_ended * 0x0404_0404;
        }
        entry += 1;
    }
    table
};
