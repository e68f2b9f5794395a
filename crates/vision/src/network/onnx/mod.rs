//! Reading an ONNX file. Its nodes are followed one by one, and gathered into units.

pub(super) mod messages;

use std::collections::HashMap;

use messages::{Model, Node, Tensor};
use prost::Message;

use super::graph::{Graph, HEAD_STRIDES, LANES, Lanes, STEM_TERMS, Source, Unit};
use crate::error::ensure;
use crate::{Error, Result};

const OPERATORS: [&str; 8] = ["Conv", "Relu", "MaxPool", "Resize", "Add", "Transpose", "Reshape", "Sigmoid"];
const MAX_NODES: usize = 512;
const MAX_NODE_BYTES: usize = 8192;
const MAX_CHANNELS: usize = 128;
/// The outputs of each head: their name, their channels, and whether the file takes their sigmoid.
const OUTPUTS: [(&str, usize, bool); 4] = [("cls", 1, true), ("obj", 1, true), ("bbox", 4, false), ("kps", 10, false)];

/// For each output channel of a convolution: its bias, then its weights.
type Weights = Vec<Vec<f32>>;

/// Something that a unit can read.
#[derive(Clone, Copy, PartialEq)]
struct Input {
    source: Source,
    channels: usize,
    stride: usize,
}

/// A unit's two convolutions.
#[derive(Clone)]
struct Filtered {
    input: Input,
    pointwise: Weights,
    depthwise: Weights,
}

/// What a named tensor of the file is.
#[derive(Clone)]
enum Value {
    Picture,
    /// The first convolution, before its rectifier.
    Stem,
    Ready(Input),
    /// A unit's output at twice its size.
    Doubled(Input),
    Mixed(Input, Weights),
    Filtered(Filtered),
    /// Laid out cell by cell, for the caller.
    Output {
        filtered: Filtered,
        has_sigmoid: bool,
    },
}

#[derive(Default)]
struct Reader {
    tensors: HashMap<String, Tensor>,
    values: HashMap<String, Value>,
    stem: Option<[Lanes; STEM_TERMS + 1]>,
    units: Vec<Unit>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Graph> {
    let graph = decode::<Model>(bytes)?.graph.filter(|graph| !graph.nodes.is_empty());
    let graph = graph.ok_or_else(|| Error::invalid_file("not an ONNX model: it has no graph"))?;
    let is_small = graph.nodes.len() <= MAX_NODES && graph.initializers.len() <= 2 * MAX_NODES;
    ensure!(is_small, InvalidFile, "the network is too large: the limit is {MAX_NODES} nodes");
    let holds_data = graph.nodes.iter().any(|node| node.len() > MAX_NODE_BYTES);
    ensure!(!holds_data, InvalidFile, "the network has a node of over {MAX_NODE_BYTES} bytes, and YuNet has none");
    let nodes = graph.nodes.iter().map(|bytes| decode::<Node>(bytes)).collect::<Result<Vec<_>>>()?;
    if let Some(Node { operator, .. }) = nodes.iter().find(|node| !OPERATORS.contains(&node.operator.as_str())) {
        return Err(not_yunet(format!("it has the operator {operator:.40}")));
    }
    if let Some(Node { operator, domain, .. }) = nodes.iter().find(|node| !["", "ai.onnx"].contains(&&*node.domain)) {
        return Err(not_yunet(format!("it has the operator {domain:.40}.{operator}")));
    }
    let mut reader = Reader::default();
    for bytes in &graph.initializers {
        let tensor = decode::<Tensor>(bytes)?;
        ensure!(!tensor.is_in_another_file, InvalidFile, "its weights are in another file; save the network as one");
        reader.tensors.insert(tensor.name.clone(), tensor);
    }
    reader.values.extend(nodes[0].inputs.first().map(|name| (name.clone(), Value::Picture)));
    for node in &nodes {
        let name = node.outputs.first().cloned().unwrap_or_default();
        let unlike = || not_yunet(format!("the {} that makes `{name:.40}` is unlike any of YuNet's", node.operator));
        let value = reader.follow(node).ok_or_else(unlike)?;
        reader.values.insert(name, value);
    }
    for stride in HEAD_STRIDES {
        let lacking = || not_yunet(format!("it lacks the outputs cls, obj, bbox and kps for cells of {stride} pixels"));
        reader.units.push(unit(reader.head(stride).ok_or_else(lacking)?, f32::NEG_INFINITY));
    }
    Ok(Graph::new(reader.stem.expect("every unit leads back to the stem"), reader.units))
}

fn decode<M: Message + Default>(bytes: &[u8]) -> Result<M> {
    M::decode(bytes).map_err(|_| Error::invalid_file("the file is damaged, or is not an ONNX model"))
}

fn not_yunet(cause: String) -> Error {
    Error::invalid_file(format!("only face networks of YuNet's kind can be run, in 32-bit floats: {cause}"))
}

impl Reader {
    /// What `node` makes, unless no unit can do that.
    fn follow(&mut self, node: &Node) -> Option<Value> {
        let input = |index: usize| self.values.get(node.inputs.get(index)?).cloned();
        Some(match (node.operator.as_str(), input(0)?, input(1)) {
            ("Conv", value, _) => self.convolve(node, value)?,
            ("Relu", Value::Stem, _) => Value::Ready(Input { source: Source::Stem, channels: LANES, stride: 2 }),
            ("Relu", Value::Filtered(filtered), _) if filtered.depthwise.len() % LANES == 0 => {
                let source = Source::Map(self.units.len());
                let output = Input { source, channels: filtered.depthwise.len(), ..filtered.input };
                self.units.push(unit(filtered, 0.0));
                Value::Ready(output)
            }
            ("MaxPool", Value::Ready(Input { source: Source::Map(unit), channels, stride }), _) => {
                let halves = node.integers("kernel_shape", &[]) == [2, 2] && node.slides(2, 0);
                let pooled = Input { source: Source::Pooled(unit), channels, stride: 2 * stride };
                (halves && pooled.stride <= HEAD_STRIDES[2]).then_some(Value::Ready(pooled))?
            }
            ("Resize", Value::Ready(input), _) if self.doubles(node) => {
                Value::Doubled(Input { stride: input.stride / 2, ..input })
            }
            ("Add", Value::Ready(fine), Some(Value::Doubled(coarse)))
            | ("Add", Value::Doubled(coarse), Some(Value::Ready(fine))) => {
                let (Source::Map(first), Source::Map(second)) = (fine.source, coarse.source) else { return None };
                let is_alike = (fine.channels, fine.stride) == (coarse.channels, coarse.stride);
                is_alike.then_some(Value::Ready(Input { source: Source::Merged(first, second), ..fine }))?
            }
            ("Transpose", Value::Filtered(filtered), _) if node.integers("perm", &[]) == [0, 2, 3, 1] => {
                Value::Output { filtered, has_sigmoid: false }
            }
            ("Reshape", output @ Value::Output { .. }, _) => output,
            ("Sigmoid", Value::Output { filtered, has_sigmoid: false }, _) => {
                Value::Output { filtered, has_sigmoid: true }
            }
            _ => return None,
        })
    }

    fn tensor(&self, node: &Node, input: usize) -> Option<&Tensor> {
        self.tensors.get(node.inputs.get(input)?)
    }

    /// Whether a `Resize` repeats each pixel twice each way.
    fn doubles(&self, node: &Node) -> bool {
        self.tensor(node, 2).and_then(Tensor::values).is_some_and(|scales| scales == [1.0, 1.0, 2.0, 2.0])
            && node.text("mode", "nearest") == b"nearest"
            && node.text("coordinate_transformation_mode", "") == b"asymmetric"
            && node.text("nearest_mode", "") == b"floor"
    }

    fn convolve(&mut self, node: &Node, value: Value) -> Option<Value> {
        let tensor = self.tensor(node, 1)?;
        let shape: Vec<usize> = tensor.shape.iter().map(|&side| side.try_into().unwrap_or(0)).collect();
        let &[outputs @ 1..=MAX_CHANNELS, inputs @ 1..=MAX_CHANNELS, side @ (1 | 3), other_side @ 1..=3] = &shape[..]
        else {
            return None;
        };
        let has_biases = node.inputs.get(2).is_some_and(|name| !name.is_empty());
        let biases = if has_biases { self.tensor(node, 2)?.values()? } else { vec![0.0; outputs] };
        let values = tensor.values().filter(|_| biases.len() == outputs && side == other_side)?;
        let rows = biases.iter().zip(values.chunks(inputs * side * side));
        let weights: Weights = rows.map(|(&bias, row)| [&[bias], row].concat()).collect();
        let groups = usize::try_from(node.integer("group", 1)).ok()?;
        match value {
            Value::Picture if (outputs, inputs, side, groups) == (LANES, 3, 3, 1) && node.slides(2, 1) => {
                // The file has a 3x3 filter for blue, green and red in turn; pixels come as red, green and blue.
                let place = |term: usize| term.checked_sub(1).map_or(0, |term| 1 + (2 - term % 3) * 9 + term / 3);
                let by_term = in_blocks(&weights);
                self.stem.replace(std::array::from_fn(|term| by_term[place(term)])).is_none().then_some(Value::Stem)
            }
            Value::Ready(input) if (inputs, side, groups) == (input.channels, 1, 1) && node.slides(1, 0) => {
                Some(Value::Mixed(input, weights))
            }
            Value::Mixed(input, pointwise) if (inputs, side, groups) == (1, 3, outputs) && node.slides(1, 1) => {
                (pointwise.len() == outputs).then_some(Value::Filtered(Filtered {
                    input,
                    pointwise,
                    depthwise: weights,
                }))
            }
            _ => None,
        }
    }

    /// The four outputs for cells of `stride` pixels, as one unit of 16 channels.
    fn head(&self, stride: usize) -> Option<Filtered> {
        let mut parts = Vec::new();
        for (name, channels, needs_sigmoid) in OUTPUTS {
            let Value::Output { filtered, has_sigmoid } = self.values.get(&format!("{name}_{stride}"))? else {
                return None;
            };
            let found = (filtered.depthwise.len(), *has_sigmoid, filtered.input.stride);
            parts.push((found == (channels, needs_sigmoid, stride)).then_some(filtered)?);
        }
        let input = parts[0].input;
        parts.iter().all(|part| part.input == input).then(|| Filtered {
            input,
            pointwise: parts.iter().flat_map(|part| part.pointwise.clone()).collect(),
            depthwise: parts.iter().flat_map(|part| part.depthwise.clone()).collect(),
        })
    }
}

fn unit(Filtered { input, pointwise, depthwise }: Filtered, floor: f32) -> Unit {
    let (pointwise, depthwise) = (in_blocks(&pointwise), in_blocks(&depthwise));
    let Input { source, channels, stride } = input;
    Unit { source, stride, input_channels: channels, pointwise, depthwise, floor, pools: false }
}

/// For each 16 channels, each term of all 16.
fn in_blocks(weights: &Weights) -> Vec<Lanes> {
    let terms = |block| (0..weights[0].len()).map(move |term| (block, term));
    let lanes = |(block, term): (&[Vec<f32>], usize)| Lanes(std::array::from_fn(|lane| block[lane][term]));
    weights.chunks_exact(LANES).flat_map(terms).map(lanes).collect()
}
