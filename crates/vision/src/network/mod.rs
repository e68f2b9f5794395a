//! Finding faces with a small neural network.
