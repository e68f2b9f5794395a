//! Non-maximum suppression.

use crate::geometry::Rect;

/// Goes through `ranked`, best first, and drops each whose box overlaps a kept one's by more than `max_overlap`.
pub fn suppress_overlaps<T>(ranked: &mut Vec<T>, max_overlap: f32, rect_of: impl Fn(&T) -> Rect) {
    let mut kept: Vec<(Rect, [i32; 2])> = Vec::new();
    ranked.retain(|item| {
        let rect = rect_of(item);
        let [right, bottom] = [rect.right(), rect.bottom()];
        let is_clear_of = |&(other, [other_right, other_bottom]): &(Rect, [i32; 2])| {
            // Most boxes are apart. Without short cuts, that is one branch, and easy to predict.
            let is_apart =
                (other.x >= right) | (other.y >= bottom) | (rect.x >= other_right) | (rect.y >= other_bottom);
            (if is_apart { 0.0 } else { other.overlap(rect) as f32 }) <= max_overlap
        };
        let is_kept = kept.iter().all(is_clear_of);
        kept.extend(is_kept.then_some((rect, [right, bottom])));
        is_kept
    });
}

/// The share of `part` that lies in `whole`.
pub(crate) fn share_inside(part: Rect, whole: Rect) -> f64 {
    part.intersection(whole).map_or(0.0, |both| both.area() as f64 / part.area() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_kept_box_suppresses_others() {
        let mut lefts = vec![0, 4, 8, 30];
        suppress_overlaps(&mut lefts, 0.3, |&x| Rect::new(x, 0, 10, 10));
        assert_eq!(lefts, [0, 8, 30]);
    }
}
