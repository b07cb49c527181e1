// Node loads this file itself, so the Ink that it imports has none of the swaps.
module.exports = import('ink');
