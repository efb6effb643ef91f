//! How large a lab the fast solver takes.

/// The most cells that the fast solver takes with this many walls, each of which multiplies its time.
///
/// ```
/// assert!(boj14502::fast::max_cells(4) >= 1000 * 1000);
/// ```
pub const fn max_cells(walls: usize) -> usize {
    match walls {
        0..=3 => 4_000_000,
        4 => 1_000_000,
        5 => 100_000,
        6 => 10_000,
        7 => 2_500,
        8 => 1_024,
        9..=10 => 256,
        11..=12 => 144,
        _ => 64,
    }
}
