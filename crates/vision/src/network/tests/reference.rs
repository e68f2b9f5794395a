//! An ONNX file's nodes, run one by one in the plainest way.

use std::collections::HashMap;

use super::file::File;
use crate::pixels::ImageView;

/// By channel, row and column.
pub type Planes = Vec<Vec<Vec<f64>>>;

fn planes([channels, height, width]: [usize; 3], value: impl Fn(usize, usize, usize) -> f64) -> Planes {
    (0..channels).map(|c| (0..height).map(|y| (0..width).map(|x| value(c, y, x)).collect()).collect()).collect()
}

/// Every node's output, with no sigmoid taken.
pub fn run(file: &File, picture: ImageView) -> HashMap<String, Planes> {
    let (channels, [red, green, blue]) = (picture.format().channels(), picture.format().rgb_offsets());
    let padded = [3, picture.height().next_multiple_of(32), picture.width().next_multiple_of(32)];
    let input = planes(padded, |c, y, x| match x < picture.width() && y < picture.height() {
        true => picture.row(y)[x * channels + [blue, green, red][c]].into(),
        false => 0.0,
    });
    let mut values = HashMap::from([("input".to_string(), input)]);
    for node in &file.nodes {
        let input = &values[&node.inputs[0]];
        let [channels, height, width] = [input.len(), input[0].len(), input[0][0].len()];
        let output = match node.operator.as_str() {
            "Conv" => {
                let [weights, biases] =
                    [1, 2].map(|at| file.tensors.iter().find(|it| it.name == node.inputs[at]).unwrap());
                let [outputs, inputs, side] = [0, 1, 2].map(|axis| weights.shape[axis] as usize);
                let stride = node.integers("strides", &[])[0] as usize;
                planes([outputs, height / stride, width / stride], |c, y, x| {
                    let term = |(term, &weight): (usize, &f32)| {
                        let plane = &input[if inputs == 1 { c } else { term / side / side }];
                        let row = plane.get((stride * y + term / side % side).checked_sub(side / 2)?)?;
                        Some(f64::from(weight) * row.get((stride * x + term % side).checked_sub(side / 2)?)?)
                    };
                    let filter = weights.floats.chunks(inputs * side * side).nth(c).unwrap();
                    f64::from(biases.floats[c]) + filter.iter().enumerate().filter_map(term).sum::<f64>()
                })
            }
            "Relu" => planes([channels, height, width], |c, y, x| input[c][y][x].max(0.0)),
            "MaxPool" => planes([channels, height / 2, width / 2], |c, y, x| {
                (0..4).map(|at| input[c][2 * y + at / 2][2 * x + at % 2]).fold(f64::MIN, f64::max)
            }),
            "Resize" => planes([channels, 2 * height, 2 * width], |c, y, x| input[c][y / 2][x / 2]),
            "Add" => planes([channels, height, width], |c, y, x| input[c][y][x] + values[&node.inputs[1]][c][y][x]),
            _ => input.clone(),
        };
        values.insert(node.outputs[0].clone(), output);
    }
    values
}
