//! The two steps that touch every cell, 64 cells at a time. Only these differ by processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use super::word::Word;

pub trait Backend: Copy {
    /// Calls `work`, compiled for this back end's processor as far as it is inlined.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// Gives each labelled cell of `word` its run's label, and all other cells 0.
    fn spread(self, word: &Word, cells: &mut [u32; 64]);

    /// Writes the ASCII digit of each cell.
    fn digits(self, surroundings: &Surroundings, digits: &mut [u8; 64]);
}

/// What lies around each of 64 cells. The arrays go above, left, right, below.
pub struct Surroundings<'a> {
    /// Which of the cells are open themselves.
    pub open: u64,
    /// Which have the main region on any side.
    pub near_main: u64,
    pub main_size: u8,
    /// Which have a lone cell on that side, unless none has any.
    pub lone: Option<[u64; 4]>,
    /// The key on that side, unless none has any.
    pub keys: Option<[&'a [u32; 64]; 4]>,
}

/// The back end that was chosen at run time.
#[derive(Clone, Copy, Debug)]
pub enum Engine {
    Portable(portable::Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Engine {
    pub const PORTABLE: Self = Self::Portable(portable::Portable);

    pub fn detect() -> Self {
        let portable_only = std::env::var_os("GRIDCORE_PORTABLE").is_some_and(|value| value == "1");
        Self::vector().filter(|_| !portable_only).unwrap_or(Self::PORTABLE)
    }

    /// The vector back end of this processor, if there is one.
    pub fn vector() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return avx2::Avx2::detect().map(Self::Avx2);
        #[cfg(not(target_arch = "x86_64"))]
        None
    }
}

/// Evaluates `$work` on the engine's back end. A closure cannot be generic, so this is a macro.
macro_rules! with_backend {
    ($engine:expr, |$backend:ident| $work:expr) => {
        match $engine {
            Engine::Portable($backend) => $backend.enter(|| $work),
            #[cfg(target_arch = "x86_64")]
            Engine::Avx2($backend) => $backend.enter(
                #[inline(always)]
                || $work,
            ),
        }
    };
}
pub(super) use with_backend;

/// The `N` items from `start`. One bounds check here spares one for each item.
#[inline(always)]
pub fn window<T, const N: usize>(items: &[T], start: usize) -> &[T; N] {
    items[start..start + N].try_into().expect("N items")
}

#[inline(always)]
pub fn window_mut<T, const N: usize>(items: &mut [T], start: usize) -> &mut [T; N] {
    (&mut items[start..start + N]).try_into().expect("N items")
}
