//! The partitions of each shape.
//!
//! A letter is a group of cells, and a small letter also marks where the target's blank may be. Up to symmetry, that
//! must be anywhere. The drawings of a `large` tier are part of the file format, and so may never change.

use crate::puzzle::Shape;

pub(crate) struct Plan {
    /// The partitions whose tables are built in memory. Those of 4x4 are built in.
    pub small: &'static [&'static str],
    /// Those of the generated table. Twelve cells have a complete one instead.
    pub large: &'static [&'static str],
}

/// For a shape on which larger groups would not fit in a file.
const fn both(partitions: &'static [&'static str]) -> Plan {
    Plan { small: partitions, large: partitions }
}

/// By their cells. A thin shape wants few groups and large ones, since its tiles get in each other's way the most.
pub(crate) const PLANS: [Plan; 16] = [
    Plan { small: &["aA/aA/aA/BB/BB/BB"], large: &[] },
    Plan { small: &["aaA/aaA/BBB/BBB"], large: &[] },
    Plan { small: &["aA/aA/aA/aB/BB/BB/BB"], large: &["aA/aA/aA/aA/BB/BB/BB"] },
    Plan { small: &["aaA/aaB/aaB/BBB/BBC"], large: &["aaA/aaA/aaB/BBB/BBB"] },
    Plan { small: &["aA/aA/aA/aA/BB/BB/BB/BC"], large: &["aA/aA/aA/aA/BB/BB/BB/BB"] },
    Plan { small: &["aaAA/bbCC/BBCC/BBCC"], large: &["aaAA/aaAA/BBBB/BBBB"] },
    Plan { small: &["aA/aA/aA/bB/bB/BB/CC/CC/CC"], large: &["aA/aA/aA/aB/bB/BB/BB/CC/CC"] },
    Plan {
        small: &["aaA/aaA/bbB/BBB/CCC/CCC", "aaA/aaB/aaB/BBB/CCC/CCC"],
        large: &["aaA/aaA/aaB/BBB/BBB/CCC", "aaA/aaA/bbB/BBB/CCC/CCC", "aaA/aaB/aaB/BBB/CCC/CCC"],
    },
    Plan { small: &["aA/aA/aA/bB/bB/BB/CC/CC/CC/DD"], large: &["aA/aA/aA/bB/bB/BB/BC/CC/CC/CC"] },
    Plan {
        small: &["aaAB/aaBB/aaBB/CCCB/CCCD"],
        large: &[
            "aaBB/aaBB/aaBB/ACCC/CCCC",
            "aaaA/aaaB/BBBB/BCCC/CCCC",
            "aaAB/aaBB/aaBB/CCCB/CCCC",
            "aaBB/aaBB/aaBB/CCCB/CCCC",
            "aaBB/aaBB/aaCB/ACCB/CCCC",
            "aaaB/aaaB/aCBB/CCBB/CCCB",
        ],
    },
    Plan { small: &["aaA/aaA/bbB/bbB/CCC/CCC/DDD"], large: &["aaA/aaA/abB/bbB/BBC/CCC/CCC"] },
    both(&["aA/aA/aA/bB/bB/bB/CC/CC/CC/DD/DD"]),
    both(&["aA/aA/aA/bB/bB/bB/CC/CC/CC/DD/DD/DD"]),
    both(&["aaA/aaA/bbB/bbB/CCC/CCC/DDD/DDD"]),
    Plan {
        small: &["aaBB/aaBB/aaBB/CCDD/CCDD/CCDD"],
        large: &[
            "aaBB/aaBB/aaBB/CCDD/CCDD/CCDD",
            "aaAA/aaBB/bbBB/CCCC/CCDD/DDDD",
            "aaAB/aaAB/bbBB/CCCD/CCCD/DDDD",
        ],
    },
    Plan {
        small: &["aaBBB/aaBBB/aaaCC/DDDCC/DDDCC"],
        large: &[
            "aaBBB/aaBBB/aaaCC/DDDCC/DDDCC",
            "aaaBB/aaBBB/aaBCC/DDDCC/DDDCC",
            "aaBBB/aaBBB/aaaCC/CCCCD/DDDDD",
            "aaaBB/aaBBB/aaBCC/CCCCD/DDDDD",
            "aaBBB/aaBBB/aCCDD/aCCDD/aCCDD",
            "aaaBB/aaCCB/aaCCB/DDDCB/DDDCB",
            "aaBBB/aaBBB/aCCCD/aCCCD/aDDDD",
            "aAABB/AABBB/AACDB/CCDDD/CCCDD",
            "aABBB/AABBB/AAACC/DDCCC/DDDDC",
            "aAABB/AABBC/AABBC/DDDCC/DDDCC",
            "aABBB/AACBB/ACCBD/ACCDD/ACDDD",
            "aABBB/AABBB/AAACC/DDDDC/DDCCC",
            "aAABC/AABBC/AABBC/DDDBC/DDDCC",
            "aABBB/AABBB/ACCCC/ACCDD/ADDDD",
            "aABBB/AABBB/ACCCD/ACCDD/ACDDD",
            "aAABB/AACBB/AACCB/DDCCB/DDCDD",
            "aAABB/AACBB/AACCC/DDCCB/DDDDB",
        ],
    },
];

impl Plan {
    /// The place in [`PLANS`] of the one that serves `shape`.
    pub fn number(shape: Shape) -> Option<usize> {
        let (rows, cols) = (shape.tall().rows(), shape.tall().cols());
        PLANS
            .iter()
            .map(|plan| plan.small[0])
            .position(|drawing| drawing.len() + 1 == rows * (cols + 1) && drawing.find('/') == Some(cols))
    }
}
