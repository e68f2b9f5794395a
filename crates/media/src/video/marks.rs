//! What a track's side data tells a player: which way is up, how bright it was mastered, and whether it is a sphere or 3D.

use super::report::SideData;

/// What makes a frame upright: exchanging its rows and columns, and then mirroring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Turn {
    pub transposes: bool,
    pub mirrors_columns: bool,
    pub mirrors_rows: bool,
}

/// What tells a player how to show a video, besides its colours.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Marks {
    /// The x and y of the mastering display's red, green, blue and white, and its most and least light in nits.
    pub mastering: Option<[f64; 10]>,
    /// The most light of any pixel, and of any frame on average, in nits.
    pub light_levels: Option<[f64; 2]>,
    pub sphere: Option<Sphere>,
    /// How two eyes' views share a frame, by Matroska's number.
    pub stereo_mode: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sphere {
    pub projection: String,
    /// Yaw, pitch and roll, in degrees.
    pub pose: [f64; 3],
    /// The shares of the whole sphere's picture that are missing at the top, bottom, left and right.
    pub bounds: [f64; 4],
    /// The pixels around each face of a cube.
    pub padding: f64,
}

fn side_data<'a>(list: &'a [SideData], kind: &str) -> Option<&'a SideData> {
    list.iter().find(|data| data.text("side_data_type") == kind)
}

impl Turn {
    /// The nearest quarter turn, as browsers take it. Any other angle would cut the frame's corners off.
    pub fn new(list: &[SideData]) -> Option<Self> {
        let data = side_data(list, "Display Matrix")?;
        // The matrix is printed in rows, each after its number and a colon.
        let mut numbers = data.text("displaymatrix").split_whitespace().filter_map(|word| word.parse::<f64>().ok());
        let [Some(a), Some(b), _, Some(c), Some(d)] = [(); 5].map(|()| numbers.next()) else { return None };
        // It takes (x, y) to (a x + c y, b x + d y).
        let transposes = b.abs() + c.abs() > a.abs() + d.abs();
        let [across, down] = if transposes { [c, b] } else { [a, d] };
        Some(Self { transposes, mirrors_columns: across < 0.0, mirrors_rows: down < 0.0 })
    }
}

impl Marks {
    pub fn new(list: &[SideData], [width, height]: [u32; 2]) -> Self {
        let mastering = side_data(list, "Mastering display metadata").map(|data| {
            let points = ["red", "green", "blue", "white_point"].map(|it| [format!("{it}_x"), format!("{it}_y")]);
            let mut fields = points.into_iter().flatten().chain(["max_luminance".into(), "min_luminance".into()]);
            [(); 10].map(|()| fields.next().and_then(|field| data.number(&field)).unwrap_or(0.0))
        });
        let light_levels = side_data(list, "Content light level metadata")
            .map(|data| ["max_content", "max_average"].map(|field| data.number(field).unwrap_or(0.0)));
        let sphere = side_data(list, "Spherical Mapping").map(|data| {
            let number = |field| data.number(field).unwrap_or(0.0);
            let [top, bottom, left, right] = ["bound_top", "bound_bottom", "bound_left", "bound_right"].map(number);
            let (whole_width, whole_height) = (f64::from(width) + left + right, f64::from(height) + top + bottom);
            Sphere {
                projection: data.text("projection").into(),
                pose: ["yaw", "pitch", "roll"].map(number),
                bounds: [top / whole_height, bottom / whole_height, left / whole_width, right / whole_width],
                padding: number("padding"),
            }
        });
        let stereo_mode = side_data(list, "Stereo 3D").and_then(|data| {
            match (data.text("type"), data.number("inverted") == Some(1.0)) {
                ("side by side", false) => Some(1),
                ("side by side", true) => Some(11),
                ("top and bottom", false) => Some(3),
                ("top and bottom", true) => Some(2),
                _ => None,
            }
        });
        Self { mastering, light_levels, sphere, stereo_mode }
    }
}
