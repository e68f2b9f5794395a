use std::ops::ControlFlow;

use super::*;
use crate::detection::DetectorSpec;
use crate::geometry::{Rect, Size};
use crate::pixels::{Image, PixelFormat};
use crate::testing::{assert_fails, astronaut, devices};
use crate::training::{Options, Trainer};
use crate::{Device, Error, cascade, hog};

/// A part of a photo with one sign on it: a dark hook on white, which may be mirrored.
fn scene(photo: &Image, index: i32, is_mirrored: bool) -> (Image, Rect) {
    let mut scene = photo.view().crop(Rect::new(index * 71 % 400, index * 113 % 430, 96, 72)).unwrap().to_image();
    let height = 18 + index % 5;
    let sign = Rect::new(4 + index * 7 % 40, 3 + index * 11 % 40, 2 * height, height);
    for (x, y) in (0..sign.width).flat_map(|x| (0..sign.height).map(move |y| (x, y))) {
        let (across, down) = (if is_mirrored { sign.width - 1 - x } else { x } * 12 / sign.width, y * 6 / sign.height);
        let is_dark =
            (1..5).contains(&down) && (across == 1 || across - down == 4) || down == 4 && (1..9).contains(&across);
        let at = 3 * ((sign.y + y) * 96 + sign.x + x) as usize;
        scene.pixels_mut()[at..at + 3].fill(if is_dark { 20 } else { 230 });
    }
    (scene, sign)
}

fn photos(count: i32, is_mirrored: impl Fn(i32) -> bool) -> Photos {
    let (photo, mut photos) = (astronaut(), Photos::new(count as usize, 100).unwrap());
    for (scene, sign) in (0..count).map(|index| scene(&photo, index, is_mirrored(index))) {
        photos.add(&scene, &[sign], &[]).unwrap();
    }
    photos
}

fn assert_finds_new_signs(spec: &dyn DetectorSpec) {
    let (photo, mut detector) = (astronaut(), spec.detector(&Device::cpu()).unwrap());
    for (scene, sign) in (50..56).map(|index| scene(&photo, index, false)) {
        let found = detector.detect((&scene).into()).unwrap();
        assert!(found.len() == 1 && found[0].rect.overlap(sign) > 0.5, "{sign}: {found:?}");
    }
}

#[test]
fn the_recipe_follows_from_the_boxes() {
    let recipe = |photos: &Photos| Recipe::for_hog(photos, &Choices::default());
    let one_way = recipe(&photos(20, |_| false)).unwrap();
    assert_eq!((one_way.window, one_way.mirror, one_way.objects), (Size::new(31, 15), false, 20));
    let mut both_ways = photos(40, |index| index % 2 == 0);
    both_ways.add(&astronaut(), &[Rect::new(0, 0, 4, 2), Rect::new(9, 9, 20, 90)], &[]).unwrap();
    let both_ways = recipe(&both_ways).unwrap();
    assert_eq!((both_ways.mirror, both_ways.left_out, both_ways.jitter), (true, 2, one_way.jitter / 4));
    assert_fails(recipe(&photos(9, |_| false)), "there are 9, and training needs 10");
}

#[test]
fn a_large_photo_is_reduced_unless_its_objects_are_small() {
    let (large, mut photos) = (Image::blank(4000, 2000, PixelFormat::Grey).unwrap(), Photos::new(2, 100).unwrap());
    photos.add(&large, &[Rect::new(1000, 400, 800, 600)], &[]).unwrap();
    photos.add(&large, &[Rect::new(1000, 400, 80, 60)], &[]).unwrap();
    let objects = Vec::from_iter(photos.objects().map(|(photo, rect)| (photo.width(), rect)));
    assert_eq!(objects, [(2000, Rect::new(500, 200, 400, 300)), (4000, Rect::new(1000, 400, 80, 60))]);
}

#[test]
fn every_device_trains_the_same_working_hog_model() {
    let photos = photos(12, |_| false);
    let recipe = Recipe::for_hog(&photos, &Choices { jitter: Some(8), ..Choices::default() }).unwrap();
    let train =
        |device: &Device| HogTrainer::new(device).train(&photos, &recipe, |_| ControlFlow::Continue(())).unwrap();
    let models: Vec<_> = devices().iter().map(train).collect();
    assert!(models.iter().all(|model| *model == models[0]));
    assert_finds_new_signs(&(models[0].clone(), hog::Options::default()));
    let stopped = HogTrainer::new(&Device::cpu()).train(&photos, &recipe, |_| ControlFlow::Break(()));
    assert!(matches!(stopped, Err(Error::Cancelled)));
}

#[test]
fn a_cascade_needs_no_backgrounds() {
    let (photos, mut options) =
        (photos(20, |_| false), Options { negatives: 400, max_features: 2000, ..Options::default() });
    let recipe = Recipe::for_cascade(&photos, &Choices { jitter: Some(20), ..Choices::default() }).unwrap();
    let (positives, backgrounds) = recipe.cascade_samples(&photos, &mut options).unwrap();
    let mut trainer = Trainer::new(options, &Device::cpu()).unwrap();
    let trained = trainer.train(&positives, &backgrounds, |_| ControlFlow::Continue(())).unwrap();
    assert_finds_new_signs(&(trained.cascade, cascade::Options::default()));
}
