//! Which of the faces in a photo is the one to enrol.

use crate::detection::Detection;
use crate::error::ensure;
use crate::geometry::Rect;
use crate::{Error, Result};

/// About a third of the cascade's boxes with fewer neighbours than this are no faces, and hardly any of the others.
const SURE_NEIGHBORS: u32 = 8;
/// The same for the network's score.
const SURE_SCORE: f64 = 0.8;
/// A box that overlaps a face this much was drawn round that face, and not round a whole person.
const TIGHT_OVERLAP: f64 = 0.3;

/// The one face among those `found`, or among those whose middle is `within` a box.
pub(super) fn the_one(mut found: Vec<Detection>, within: Option<Rect>) -> Result<Detection> {
    let place = within.map_or(String::new(), |rect| format!(" in the box {rect}"));
    if let Some(within) = within {
        found.retain(|Detection { rect, .. }| within.contains(rect.x + rect.width / 2, rect.y + rect.height / 2));
        // Whoever drew the box has seen that it is a face.
        if let [face] = found.iter().filter(|face| face.rect.overlap(within) >= TIGHT_OVERLAP).collect::<Vec<_>>()[..] {
            return Ok(*face);
        }
    }
    // Beside a clear face, a far weaker box of a cascade's is a false alarm.
    let strongest = found.iter().map(|face| face.neighbors).max().unwrap_or(0);
    found.retain(|face| face.neighbors >= SURE_NEIGHBORS.min(strongest / 3));
    let count = found.len();
    ensure!(count > 0, InvalidInput, "no face was found{place}");
    ensure!(count == 1, InvalidInput, "{count} faces were found{place}, and enrolment needs one; give a box round it");
    match doubt(&found[0]) {
        None => Ok(found[0]),
        Some(doubt) => Err(Error::InvalidInput(format!(
            "what was found at {} may not be a face ({doubt}); if it is, give that as the box",
            found[0].rect
        ))),
    }
}

fn doubt(&Detection { neighbors, score, landmarks, .. }: &Detection) -> Option<String> {
    match landmarks {
        Some(_) => (score < SURE_SCORE).then(|| format!("its score is {score:.3}, and enrolment needs {SURE_SCORE}")),
        None => (1..SURE_NEIGHBORS)
            .contains(&neighbors)
            .then(|| format!("{neighbors} windows agree, and enrolment needs {SURE_NEIGHBORS}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_fails;

    fn by_cascade(x: i32, neighbors: u32) -> Detection {
        Detection { neighbors, ..Detection::new(Rect::new(x, 0, 40, 40), 50.0) }
    }

    fn by_network(x: i32, score: f64) -> Detection {
        Detection { landmarks: Some([[0.0; 2]; 5]), ..Detection::new(Rect::new(x, 0, 40, 40), score) }
    }

    #[test]
    fn a_doubtful_face_needs_a_box_drawn_round_it() {
        for (doubtful, sure) in [(by_cascade(0, 7), by_cascade(0, 8)), (by_network(0, 0.79), by_network(0, 0.8))] {
            assert_eq!(the_one(vec![sure], None).unwrap(), sure);
            assert_fails(the_one(vec![doubtful], None), "may not be a face");
            assert_fails(the_one(vec![doubtful], Some(Rect::new(0, 0, 80, 200))), "may not be a face");
            assert_eq!(the_one(vec![doubtful], Some(Rect::new(-5, -10, 50, 60))).unwrap(), doubtful);
        }
    }

    #[test]
    fn a_box_picks_one_face_of_a_group() {
        let group = || vec![by_cascade(0, 30), by_cascade(50, 20), by_cascade(100, 4)];
        assert_fails(the_one(group(), None), "2 faces");
        assert_fails(the_one(group(), Some(Rect::new(0, 0, 90, 90))), "2 faces were found in the box");
        assert_fails(the_one(group(), Some(Rect::new(0, 50, 90, 90))), "no face was found in the box");
        assert_eq!(the_one(group(), Some(Rect::new(45, 0, 200, 200))).unwrap(), group()[1]);
    }
}
