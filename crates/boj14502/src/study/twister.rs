//! The Mersenne Twister, seeded and drawn from as Python's `random` does. The labs whose answers
//! were confirmed by other methods were made with it.

use std::collections::HashSet;

use sha2::{Digest, Sha512};

const WORDS: usize = 624;

pub struct Twister {
    state: [u32; WORDS],
    next: usize,
}

impl Twister {
    /// `random.Random(text)`.
    pub fn from_text(text: &str) -> Self {
        let number = [text.as_bytes(), &Sha512::digest(text)].concat();
        let word = |bytes: &[u8]| bytes.iter().fold(0, |word, &byte| (word << 8) | u32::from(byte));
        let key: Vec<u32> = number.rchunks(4).map(word).collect();

        let fold = |word: u32, factor: u32| (word ^ (word >> 30)).wrapping_mul(factor);
        let mut state = [19_650_218; WORDS];
        for at in 1..WORDS {
            state[at] = fold(state[at - 1], 1_812_433_253).wrapping_add(at as u32);
        }
        let key_steps = WORDS.max(key.len());
        for step in 0..key_steps + WORDS - 1 {
            let (at, part) = (1 + step % (WORDS - 1), step % key.len());
            state[at] = if step < key_steps {
                (state[at] ^ fold(state[at - 1], 1_664_525))
                    .wrapping_add(key[part])
                    .wrapping_add(part as u32)
            } else {
                (state[at] ^ fold(state[at - 1], 1_566_083_941)).wrapping_sub(at as u32)
            };
            if at == WORDS - 1 {
                state[0] = state[at];
            }
        }
        state[0] = 1 << 31;
        Self { state, next: 0 }
    }

    fn word(&mut self) -> u32 {
        let (at, state) = (self.next, &mut self.state);
        self.next = (at + 1) % WORDS;
        let joined = (state[at] & (1 << 31)) | (state[self.next] & !(1 << 31));
        state[at] = state[(at + 397) % WORDS] ^ (joined >> 1) ^ ((joined & 1) * 0x9908_B0DF);
        let mut word = state[at] ^ (state[at] >> 11);
        word ^= (word << 7) & 0x9D2C_5680;
        word ^= (word << 15) & 0xEFC6_0000;
        word ^ (word >> 18)
    }

    /// `random() < percent / 100`.
    pub fn chance(&mut self, percent: usize) -> bool {
        let bits = (u64::from(self.word() >> 5) << 26) | u64::from(self.word() >> 6);
        (bits as f64 / (1_u64 << 53) as f64) < percent as f64 / 100.0
    }

    /// `randrange(end)`, for an `end` from 1 to `u32::MAX`.
    pub fn below(&mut self, end: usize) -> usize {
        loop {
            let draw = (self.word() >> (end as u32).leading_zeros()) as usize;
            if draw < end {
                return draw;
            }
        }
    }

    /// `sample(items, count)`, with the same choice between its two methods.
    pub fn sample<T: Copy>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        let table = if count > 5 { 4_usize.pow((3 * count - 1).ilog(4) + 1) } else { 0 };
        if items.len() <= 21 + table {
            return (0..count).map(|_| items.swap_remove(self.below(items.len()))).collect();
        }
        let mut seen = HashSet::new();
        let draws = std::iter::repeat_with(|| self.below(items.len()));
        draws.filter(|&index| seen.insert(index)).take(count).map(|index| items[index]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Twister;

    #[test]
    fn draws_what_python_draws() {
        // r = random.Random("maze 8 2 1"); r.randrange(1000), r.sample(range(9), 3), r.sample(range(99), 3)
        let mut twister = Twister::from_text("maze 8 2 1");
        assert_eq!(twister.below(1000), 778);
        assert_eq!(twister.sample((0..9).collect(), 3), [1, 8, 2]);
        assert_eq!(twister.sample((0..99).collect(), 3), [91, 90, 29]);
    }
}
