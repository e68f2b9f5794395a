//! The lessons of an object's first frame.

use fastrand::Rng;

use super::engine::{Readings, TrackingEngine};
use super::filter::OBJECT_SCORE;
use super::look::{MISFITS, goal_at};
use super::model::{Appearance, FLAT_SPREAD};
use super::patch::PatchProbe;
use super::region::Region;
use super::silhouette::ColourMap;
use super::view::{BOX_CELLS, SURVEY_CELLS, ViewProbe};
use super::work::Work;
use super::{Options, learning};
use crate::Result;
use crate::error::ensure;
use crate::geometry::{Rect, Size};

/// Warps of the first box.
const FIRST_WARPS: usize = 300;
/// How often the first frame is scanned for background that the detector would mistake for the object.
const FIRST_SCANS: usize = 3;
/// The windows taken from each of those scans, and as many again at random.
const FIRST_WINDOWS: usize = 64;
/// The N expert picks one patch from each group of this many.
const FIRST_WINDOWS_PER_PATCH: usize = 16;
/// How often the filter is trained on the first frame, for how many steps, and with how many of its mistakes.
const FIRST_LESSONS: usize = 4;
const FIRST_STEPS: usize = 200;
const FIRST_MISTAKES: usize = 6;

impl Work {
    /// Teaches the last of `models` the object in `rect`, and the rest of the frame as background.
    pub fn learn_first(
        &mut self,
        engine: &mut dyn TrackingEngine,
        models: &mut [Appearance],
        rect: Rect,
        frame: Size,
        options: &Options,
        random: &mut Rng,
    ) -> Result<()> {
        let (index, object) = (models.len() - 1, Region::from(rect));
        let probe = |(region, angle), wants| PatchProbe::new(region, angle, frame, index, wants);
        self.probes.clear();
        self.probes.patches.push(probe((object, 0.0), PatchProbe::LEAVES | PatchProbe::NEIGHBOURS));
        self.probes.patches.extend((0..FIRST_WARPS).map(|_| probe(learning::warp(object, random), PatchProbe::LEAVES)));
        engine.examine(models, &self.probes, &mut self.readings)?;
        ensure!(
            self.readings.patches[0].spread >= FLAT_SPREAD,
            InvalidInput,
            "the box {rect} has no texture to follow"
        );
        learning::learn_view(&mut models[index], &self.readings.patches[0], random);
        let warps = self.readings.patches.clone();
        learning::learn_warps(&mut models[index], &warps);

        let mut windows = Vec::new();
        for _ in 0..FIRST_SCANS {
            self.plan_scan(models, &[], index, frame, options)?;
            engine.search(models, &[], &mut self.motions, &mut self.grid)?;
            self.grid.best_windows(index, FIRST_WINDOWS, &mut windows);
            let levels = &self.grid.levels;
            windows.extend((0..if levels.is_empty() { 0 } else { FIRST_WINDOWS }).map(|_| {
                let level = &levels[random.u32(..levels.len() as u32) as usize];
                level.window(random.u32(..level.columns) as usize, random.u32(..level.rows) as usize)
            }));
            windows.retain(|&window| learning::is_background(window, object));
            self.probes.clear();
            self.probes.patches.extend(
                windows.iter().map(|&window| probe((window, 0.0), PatchProbe::LEAVES | PatchProbe::NEIGHBOURS)),
            );
            engine.examine(models, &self.probes, &mut self.readings)?;
            for group in self.readings.patches.chunks(FIRST_WINDOWS_PER_PATCH) {
                learning::learn_background(&mut models[index], group.iter(), random);
            }
            learning::learn_warps(&mut models[index], &warps);
        }
        self.learn_look(engine, models, index, object)
    }

    /// Gives the model at `index` its filter and its palette, from the object in `region`.
    pub fn learn_look(
        &mut self,
        engine: &mut dyn TrackingEngine,
        models: &mut [Appearance],
        index: usize,
        region: Region,
    ) -> Result<()> {
        let Self { probes, readings, .. } = self;
        let mut read = |models: &mut [Appearance], crops: &[(Region, f32)], readings: &mut Readings| {
            probes.clear();
            probes.crops.extend(crops.iter().map(|&(region, _)| ViewProbe::new(region, index)));
            probes.surveys.extend(crops.is_empty().then(|| ViewProbe::new(region, index)));
            engine.examine(models, probes, readings)
        };
        read(models, &[], readings)?;
        let look = &mut models[index].look;
        // The second pass gives less weight to the ground that the first found in the box.
        for _ in 0..2 {
            look.palette.begin(&readings.surveys[0], &look.tables.likelihoods);
            look.publish();
        }

        let mut exercises = vec![(region, OBJECT_SCORE)];
        exercises.extend(MISFITS.map(|(shape, goal)| (region.stretched(shape), goal)));
        for place in [3.0, 9.0].into_iter().flat_map(|far| [[far, 0.0], [-far, 0.0], [0.0, far], [0.0, -far]]) {
            exercises.extend(goal_at(place).map(|goal| (region.shifted(place.map(|cells| cells / BOX_CELLS)), goal)));
        }
        for _ in 0..FIRST_LESSONS {
            read(models, &exercises, readings)?;
            let look = &mut models[index].look;
            readings.crops.iter().zip(&exercises).for_each(|(crop, &(_, goal))| look.filter.add(crop, goal));
            look.filter.train(FIRST_STEPS);
            look.publish();
            read(models, &[], readings)?;
            exercises = models[index].look.mistakes(&readings.surveys[0], region, [0.0; 2], FIRST_MISTAKES);
        }
        let (look, colours, middle) =
            (&mut models[index].look, ColourMap::new(&readings.surveys[0]), [SURVEY_CELLS / 2; 2]);
        look.tint = colours.tint(middle);
        look.spread = colours.silhouette(middle).spread.map(|spread| spread.clamp(1.0, 10.0));
        Ok(())
    }
}
