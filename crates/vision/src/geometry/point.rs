/// `[x, y]`, where `[0, 0]` is the centre of the top-left pixel.
pub type Point = [f64; 2];

pub(crate) fn length([x, y]: Point) -> f64 {
    (x * x + y * y).sqrt()
}

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    length([a[0] - b[0], a[1] - b[1]])
}

/// The least and the greatest coordinates.
pub(crate) fn extent(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    points.into_iter().fold([[f64::INFINITY; 2], [f64::NEG_INFINITY; 2]], |[low, high], [x, y]| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    })
}
