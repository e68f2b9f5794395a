use kestrel_cv::geometry::Size;

/// What a strip or tile is to hold.
pub(super) struct Block {
    pub size: Size,
    pub bytes: usize,
    /// Whether a row of Group 3 may be coded against the row above it.
    pub has_2d_rows: bool,
}
