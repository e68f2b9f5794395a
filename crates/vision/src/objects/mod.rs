//! Receptive field co-occurrence histograms.
