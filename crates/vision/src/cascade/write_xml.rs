//! OpenCV's current XML format for cascades.

use super::model::{Child, Model, Split, Tree};
use crate::geometry::Rect;

pub(super) fn format(model: &Model) -> String {
    let (feature_type, categories) = if model.is_lbp() { ("LBP", 256) } else { ("HAAR", 0) };
    let most_trees = model.stages.iter().map(|stage| stage.trees.len()).max().unwrap_or(0);
    let mut xml = format!(
        "<?xml version=\"1.0\"?>\n<opencv_storage>\n<cascade type_id=\"opencv-cascade-classifier\">
  <stageType>BOOST</stageType>
  <featureType>{feature_type}</featureType>
  <height>{}</height>
  <width>{}</width>
  <stageParams><maxWeakCount>{most_trees}</maxWeakCount></stageParams>
  <featureParams><maxCatCount>{categories}</maxCatCount></featureParams>
  <stageNum>{}</stageNum>
  <stages>\n",
        model.window.height,
        model.window.width,
        model.stages.len()
    );
    let mut features_used = 0;
    for stage in &model.stages {
        xml += &format!("    <_>\n      <maxWeakCount>{}</maxWeakCount>\n", stage.trees.len());
        xml += &format!("      <stageThreshold>{}</stageThreshold>\n      <weakClassifiers>\n", real(stage.threshold));
        for tree in &stage.trees {
            xml += &format_tree(tree, features_used);
            features_used += tree.nodes.len();
        }
        xml += "      </weakClassifiers>\n    </_>\n";
    }
    xml += "  </stages>\n  <features>\n";
    xml.extend(model.splits().map(format_feature));
    xml + "  </features>\n</cascade>\n</opencv_storage>\n"
}

/// Digits that come back as the same f32 when they are read through f64.
fn real(value: f32) -> String {
    format!("{value:.8e}")
}

fn format_tree(tree: &Tree, first_feature: usize) -> String {
    let nodes = tree.nodes.iter().zip(first_feature..).map(|(node, feature)| {
        let [left, right] = node.children.map(|child| match child {
            Child::Node(index) => index as i64,
            Child::Leaf(index) => -(index as i64),
        });
        let test = match &node.split {
            Split::Haar { threshold, .. } => real(*threshold),
            Split::Lbp { subset, .. } => subset.map(|word| (word as i32).to_string()).join(" "),
        };
        format!("{left} {right} {feature} {test}")
    });
    let nodes = nodes.collect::<Vec<_>>().join(" ");
    let leaves = tree.leaves.iter().copied().map(real).collect::<Vec<_>>().join(" ");
    format!("        <_><internalNodes>{nodes}</internalNodes>\n          <leafValues>{leaves}</leafValues></_>\n")
}

fn format_feature(split: &Split) -> String {
    let numbers = |rect: Rect| format!("{} {} {} {}", rect.x, rect.y, rect.width, rect.height);
    match split {
        Split::Haar { rects, tilted, .. } => {
            let rects: String =
                rects.iter().map(|&(rect, weight)| format!("<_>{} {}</_>", numbers(rect), real(weight))).collect();
            format!("    <_><rects>{rects}</rects><tilted>{}</tilted></_>\n", u8::from(*tilted))
        }
        Split::Lbp { cell, .. } => format!("    <_><rect>{}</rect></_>\n", numbers(*cell)),
    }
}
