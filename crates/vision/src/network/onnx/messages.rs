//! The parts of ONNX's protobuf messages that are read, with the field numbers of `onnx.proto`.

use prost::Message;

pub const FLOAT: i32 = 1;

#[derive(Clone, PartialEq, Message)]
pub struct Model {
    #[prost(message, optional, tag = "7")]
    pub graph: Option<Graph>,
}

/// Nodes and tensors are left as bytes, so that they can be counted before memory is taken for them.
#[derive(Clone, PartialEq, Message)]
pub struct Graph {
    #[prost(bytes = "vec", repeated, tag = "1")]
    pub nodes: Vec<Vec<u8>>,
    #[prost(bytes = "vec", repeated, tag = "5")]
    pub initializers: Vec<Vec<u8>>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Node {
    #[prost(string, repeated, tag = "1")]
    pub inputs: Vec<String>,
    #[prost(string, repeated, tag = "2")]
    pub outputs: Vec<String>,
    #[prost(string, tag = "4")]
    pub operator: String,
    #[prost(message, repeated, tag = "5")]
    pub attributes: Vec<Attribute>,
    /// Whose operator it is. Empty for the standard's own.
    #[prost(string, tag = "7")]
    pub domain: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct Attribute {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(int64, tag = "3")]
    pub integer: i64,
    #[prost(bytes = "vec", tag = "4")]
    pub text: Vec<u8>,
    #[prost(int64, repeated, tag = "8")]
    pub integers: Vec<i64>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Tensor {
    #[prost(int64, repeated, tag = "1")]
    pub shape: Vec<i64>,
    #[prost(int32, tag = "2")]
    pub data_type: i32,
    #[prost(float, repeated, tag = "4")]
    pub floats: Vec<f32>,
    #[prost(string, tag = "8")]
    pub name: String,
    #[prost(bytes = "vec", tag = "9")]
    pub raw_data: Vec<u8>,
    #[prost(bool, tag = "14")]
    pub is_in_another_file: bool,
}

impl Node {
    fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    /// Each of these gives an attribute, or else the standard's `default` for it.
    pub fn integer(&self, name: &str, default: i64) -> i64 {
        self.attribute(name).map_or(default, |attribute| attribute.integer)
    }

    pub fn integers<'a>(&'a self, name: &str, default: &'a [i64]) -> &'a [i64] {
        self.attribute(name).map_or(default, |attribute| &attribute.integers)
    }

    pub fn text<'a>(&'a self, name: &str, default: &'a str) -> &'a [u8] {
        self.attribute(name).map_or(default.as_bytes(), |attribute| &attribute.text)
    }

    /// Whether its window moves by `stride`, over a map with `padding` zeros on each side.
    pub fn slides(&self, stride: i64, padding: i64) -> bool {
        self.integers("strides", &[1; 2]) == [stride; 2]
            && self.integers("pads", &[0; 4]) == [padding; 4]
            && self.integers("dilations", &[1; 2]) == [1; 2]
            && self.text("auto_pad", "NOTSET") == b"NOTSET"
    }
}

impl Tensor {
    /// The values, if they are as many finite floats as the shape says.
    pub fn values(&self) -> Option<Vec<f32>> {
        let raw = self.raw_data.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        let values: Vec<f32> = raw.chain(self.floats.iter().copied()).collect();
        let count = self.shape.iter().try_fold(1_usize, |count, &side| count.checked_mul(side.try_into().ok()?))?;
        (self.data_type == FLOAT && values.len() == count && values.iter().all(|it| it.is_finite())).then_some(values)
    }
}
