//! Mosaics from a camera that turns.

use std::f64::consts::TAU;

use nalgebra::{Rotation3, Vector3};

use super::*;

const SHOT: Size = Size::new(200, 150);
const FOCAL: f64 = 160.0;
/// The whole sphere, in longitude and latitude.
static WORLD: LazyLock<Image> = LazyLock::new(|| landscape(1008, 504, 7));

fn world_at(longitude: f64, latitude: f64, channel: usize) -> f64 {
    let [x, y] = [longitude.rem_euclid(TAU), latitude + TAU / 4.0].map(|angle| angle / TAU * 1008.0);
    let at = |dx: usize, dy: usize| value_at(&WORLD, (x as usize + dx) % 1008, (y as usize + dy).min(503), channel);
    let row = |dy: usize| at(0, dy) * (1.0 - x.fract()) + at(1, dy) * x.fract();
    row(0) * (1.0 - y.fract()) + row(1) * y.fract()
}

/// The view at a yaw, pitch and roll in degrees, through a lens with a `barrel`.
fn shot([yaw, pitch, roll]: [f64; 3], focal: f64, barrel: f64) -> Image {
    let turn = |axis, degrees: f64| Rotation3::from_axis_angle(&axis, degrees.to_radians());
    let camera = turn(Vector3::y_axis(), yaw) * turn(Vector3::x_axis(), pitch) * turn(Vector3::z_axis(), roll);
    painted(SHOT, PixelFormat::Rgb, |x, y, channel| {
        let point = nalgebra::Vector2::new(x as f64 - 99.5, y as f64 - 74.5) / focal;
        let ray = camera * (point * (1.0 + barrel * point.norm_squared())).push(1.0);
        world_at(libm::atan2(ray.x, ray.z), libm::asin(ray.y / ray.norm()), channel)
    })
}

fn ring() -> Vec<[f64; 3]> {
    [0, 5, 2, 7, 4, 1, 8, 3, 6]
        .map(|step| [40.0 * f64::from(step), 8.0 + f64::from(step % 2), f64::from(step % 3) - 1.0])
        .into()
}

#[test]
fn a_shuffled_circle_closes_level_and_alike_on_every_device() {
    let shots: Vec<_> = ring().into_iter().map(|direction| shot(direction, FOCAL, 0.06)).collect();
    let options = MosaicOptions { crop: true, ..Default::default() };
    let panorama = mosaic(&shots, options.clone(), &Device::cpu()).unwrap();
    let Panorama { image, positions, projection, focal_length, is_full_circle, .. } = &panorama;
    assert_eq!((*projection, *is_full_circle, image.width()), (Projection::Cylinder, true, 1008));
    assert!((focal_length.unwrap() - FOCAL).abs() < 0.3, "{focal_length:?}");
    for (position, truth) in positions.iter().zip(ring()) {
        let errors = Vector3::from(position.direction.unwrap()) - Vector3::from(truth);
        assert!(
            position.homography.is_none()
                && errors.iter().all(|it| ((it + 180.0).rem_euclid(360.0) - 180.0).abs() < 0.2),
            "{errors}"
        );
    }
    let (radius, [middle, y]) = (1008.0 / TAU, positions[0].centre.unwrap());
    let horizon = y + radius * libm::tan(positions[0].direction.unwrap()[1].to_radians());
    let errors = (0..image.size().area()).map(|at| {
        let (x, y) = (at % 1008, at / 1008);
        (value_at(image, x, y, 0)
            - world_at((x as f64 - middle) / radius, libm::atan((y as f64 - horizon) / radius), 0))
        .abs()
    });
    let (mean, worst) =
        errors.fold((0.0, 0.0_f64), |(sum, worst), error| (sum + error / image.size().area() as f64, worst.max(error)));
    assert!(image.height() > 120 && mean < 2.5 && worst < 30.0, "{image:?}: {mean}, {worst}");
    assert!(gpus().iter().all(|gpu| mosaic(&shots, options.clone(), gpu).unwrap() == panorama));

    let flat = mosaic(&shots, MosaicOptions { projection: Projection::Plane, ..Default::default() }, &Device::cpu());
    assert!(flat.unwrap_err().to_string().contains("use a cylinder or a sphere"));
}

#[test]
fn the_surface_follows_how_far_the_camera_turned() {
    let compose = |directions: &[[f64; 3]], projection| {
        let shots: Vec<_> = directions.iter().map(|&direction| shot(direction, FOCAL, 0.0)).collect();
        mosaic(&shots, MosaicOptions { projection, transparent: true, ..Default::default() }, &Device::cpu())
    };
    let surface = |directions: &[[f64; 3]]| compose(directions, Projection::Auto).unwrap().projection;
    assert_eq!(surface(&[[0.0; 3], [15.0, 0.0, 0.0]]), Projection::Plane);
    let wide = compose(&[0.0, 40.0, 80.0, 120.0].map(|yaw| [yaw, 0.0, 0.0]), Projection::Auto).unwrap();
    // The canvas is the turn and one picture wide, and its corners are bare.
    assert!(wide.projection == Projection::Cylinder && !wide.is_full_circle && wide.image.width().abs_diff(514) < 5);
    assert_eq!([0, 75].map(|y| value_at(&wide.image, 2, y, 3)), [0.0, 255.0]);

    let upwards = [[0.0, 0.0, 0.0], [35.0, 0.0, 0.0], [0.0, 25.0, 0.0], [0.0, 50.0, 0.0], [0.0, 75.0, 0.0]];
    let zenith = compose(&upwards, Projection::Auto).unwrap();
    assert!(zenith.projection == Projection::Sphere && zenith.is_full_circle);
    assert!((0..zenith.image.width()).all(|x| value_at(&zenith.image, x, 0, 3) == 255.0));
    assert!(compose(&upwards, Projection::Cylinder).unwrap_err().to_string().contains("use a sphere"));
}

#[test]
fn a_zoomed_photo_has_its_own_focal_length() {
    let shots =
        [(0.0, FOCAL), (30.0, FOCAL), (55.0, 1.5 * FOCAL)].map(|(yaw, focal)| shot([yaw, 0.0, 0.0], focal, 0.0));
    let options = MosaicOptions { projection: Projection::Sphere, reference: Some(2), ..Default::default() };
    let panorama = mosaic(&shots, options, &Device::cpu()).unwrap();
    let yaws: Vec<f64> = panorama.positions.iter().map(|position| position.direction.unwrap()[0]).collect();
    assert!(
        (panorama.focal_length.unwrap() / FOCAL - 1.5).abs() < 0.03 && (yaws[2] - yaws[0] - 55.0).abs() < 1.0,
        "{yaws:?}"
    );
}
