//! Lehmer codes: the place of a sequence of distinct labels in dictionary order.
//!
//! Each digit counts the labels still unused that are smaller than its own. `2 0 3 1` has the
//! digits 2, 0, 1, 0 in the radices 4, 3, 2, 1, so its rank is 13. The digits sum to the number
//! of inversions.

use super::MAX_TABLE_CELLS;
use super::nibbles::Nibbles;

pub(crate) const fn factorial(n: usize) -> usize {
    const FACTORIALS: [usize; MAX_TABLE_CELLS + 1] =
        [1, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880, 3_628_800, 39_916_800, 479_001_600];
    FACTORIALS[n]
}

/// A sequence's place in dictionary order, and the parity of its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    pub rank: usize,
    pub odd: bool,
}

/// The code of distinct `labels`, each below `choices`, among the sequences of their length.
#[inline(always)]
pub(crate) fn encode(labels: impl IntoIterator<Item = u8>, choices: usize) -> Code {
    let mut smaller_unused = Nibbles::COUNTING;
    let (mut rank, mut sum) = (0, 0);
    for (position, label) in labels.into_iter().enumerate() {
        let digit = usize::from(smaller_unused.get(label.into()));
        smaller_unused = smaller_unused.lowered_after(label.into());
        rank = rank * (choices - position) + digit;
        sum += digit;
    }
    Code { rank, odd: sum % 2 == 1 }
}

/// The inverse of [`encode`]: the `length` labels of that rank, and the parity of their digits.
#[inline]
pub(crate) fn decode(rank: usize, length: usize, choices: usize) -> ([u8; MAX_TABLE_CELLS], bool) {
    let mut labels = [0; MAX_TABLE_CELLS];
    let mut rest = rank as u32;
    for position in (0..length).rev() {
        let radix = (choices - position) as u32;
        labels[position] = (rest % radix) as u8;
        rest /= radix;
    }
    let odd = labels.iter().sum::<u8>() % 2 == 1;
    let mut unused = Nibbles::COUNTING;
    for label in &mut labels[..length] {
        let digit = usize::from(*label);
        (*label, unused) = (unused.get(digit), unused.without(digit));
    }
    (labels, odd)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_holds() {
        assert_eq!(encode([2, 0, 3, 1], 4), Code { rank: 13, odd: true });
    }

    #[test]
    fn ranks_follow_dictionary_order_and_decode_again() {
        for choices in 3..MAX_TABLE_CELLS {
            let mut before = None;
            for rank in (0..factorial(choices)).step_by(factorial(choices) / 5000 + 1) {
                let (labels, odd) = decode(rank, choices, choices);
                let inversions: usize =
                    (0..choices).map(|i| labels[..i].iter().filter(|&&l| l > labels[i]).count()).sum();
                assert_eq!(odd, inversions % 2 == 1);
                assert_eq!(encode(labels[..choices].iter().copied(), choices), Code { rank, odd });
                assert!(before.replace(labels) < Some(labels));
            }
        }
    }
}
