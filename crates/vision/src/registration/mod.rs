//! VideoOrbits.
