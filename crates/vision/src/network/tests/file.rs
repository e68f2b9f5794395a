//! Writing the ONNX file of a small network of YuNet's shape, with random weights.

use prost::Message;

use crate::network::onnx::messages::{Attribute, FLOAT, Graph, Model, Node, Tensor};

pub struct File {
    pub nodes: Vec<Node>,
    pub tensors: Vec<Tensor>,
    random: fastrand::Rng,
}

fn integers(name: &str, integers: &[i64]) -> Attribute {
    Attribute { name: name.into(), integers: integers.into(), ..Attribute::default() }
}

impl File {
    /// Its widest maps have `channels`.
    pub fn new(channels: i64) -> Self {
        let mut file = Self { nodes: Vec::new(), tensors: Vec::new(), random: fastrand::Rng::with_seed(7) };
        let stem = file.convolve("input", [16, 3, 3, 3], 1, 2, 0.002);
        let mut map = file.add("Relu", &[&stem], Vec::new());
        let (mut width, mut kept) = (16, Vec::new());
        for outputs in [16, channels, channels, channels, channels] {
            if !kept.is_empty() {
                map =
                    file.add("MaxPool", &[&map], vec![integers("kernel_shape", &[2, 2]), integers("strides", &[2, 2])]);
            }
            map = file.unit(&map, width, outputs);
            width = outputs;
            kept.push(map.clone());
        }
        for (stride, finer) in [(32, Some(&kept[3])), (16, Some(&kept[2])), (8, None)] {
            file.head(&map, channels, stride);
            if let Some(finer) = finer {
                let doubled = file.double(&map);
                let merged = file.add("Add", &[finer, &doubled], Vec::new());
                map = file.unit(&merged, channels, channels);
            }
        }
        file
    }

    pub fn bytes(&self) -> Vec<u8> {
        let nodes = self.nodes.iter().map(Message::encode_to_vec).collect();
        let initializers = self.tensors.iter().map(Message::encode_to_vec).collect();
        Model { graph: Some(Graph { nodes, initializers }) }.encode_to_vec()
    }

    fn add(&mut self, operator: &str, inputs: &[&str], attributes: Vec<Attribute>) -> String {
        let (inputs, output) = (inputs.iter().map(|&name| name.into()).collect(), format!("node {}", self.nodes.len()));
        self.nodes.push(Node {
            inputs,
            outputs: vec![output.clone()],
            operator: operator.into(),
            attributes,
            domain: String::new(),
        });
        output
    }

    fn tensor(&mut self, shape: &[i64], floats: Vec<f32>) -> String {
        let name = format!("tensor {}", self.tensors.len());
        self.tensors.push(Tensor {
            shape: shape.into(),
            data_type: FLOAT,
            floats,
            name: name.clone(),
            ..Tensor::default()
        });
        name
    }

    fn convolve(&mut self, input: &str, shape: [i64; 4], groups: i64, stride: i64, spread: f32) -> String {
        let mut draw = |count, spread| Vec::from_iter((0..count).map(|_| (2.0 * self.random.f32() - 1.0) * spread));
        let (weights, biases) = (draw(shape.iter().product(), spread), draw(shape[0], 0.1));
        let (weights, biases) = (self.tensor(&shape, weights), self.tensor(&shape[..1], biases));
        let group = Attribute { name: "group".into(), integer: groups, ..Attribute::default() };
        let attributes = vec![group, integers("strides", &[stride; 2]), integers("pads", &[shape[2] / 2; 4])];
        self.add("Conv", &[input, &weights, &biases], attributes)
    }

    fn filter(&mut self, input: &str, inputs: i64, outputs: i64) -> String {
        let mixed = self.convolve(input, [outputs, inputs, 1, 1], 1, 1, (4.0 / inputs as f32).sqrt());
        self.convolve(&mixed, [outputs, 1, 3, 3], outputs, 1, 0.55)
    }

    fn unit(&mut self, input: &str, inputs: i64, outputs: i64) -> String {
        let filtered = self.filter(input, inputs, outputs);
        self.add("Relu", &[&filtered], Vec::new())
    }

    fn double(&mut self, input: &str) -> String {
        let text =
            |(name, text): (&str, &str)| Attribute { name: name.into(), text: text.into(), ..Attribute::default() };
        let attributes = [("coordinate_transformation_mode", "asymmetric"), ("nearest_mode", "floor")].map(text);
        let scales = self.tensor(&[4], vec![1.0, 1.0, 2.0, 2.0]);
        self.add("Resize", &[input, "", &scales], attributes.into())
    }

    fn head(&mut self, input: &str, inputs: i64, stride: usize) {
        for (name, outputs) in [("cls", 1), ("obj", 1), ("bbox", 4), ("kps", 10)] {
            let filtered = self.filter(input, inputs, outputs);
            let by_cell = self.add("Transpose", &[&filtered], vec![integers("perm", &[0, 2, 3, 1])]);
            if outputs == 1 {
                self.add("Sigmoid", &[&by_cell], Vec::new());
            }
            self.nodes.last_mut().unwrap().outputs = vec![format!("{name}_{stride}")];
        }
    }
}
