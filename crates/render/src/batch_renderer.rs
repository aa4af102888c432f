//! A technique, kept up to date with a batch.

use crate::{Batch, Error, Pass, Renderer, Technique, TechniqueFactory};

/// Draws a [`Batch`] with one [`Technique`], and uploads its poses only when they have changed.
///
/// ```no_run
/// # use twinwell_render::glam::vec3;
/// # use twinwell_render::{Batch, BatchRenderer, Error, Material, Mesh, Object, Pass, Pose, TechniqueName};
/// # fn example(pass: &Pass, new_poses: &[Pose]) -> Result<(), Error> {
/// let ball = |x: u8| {
///     let material = Material::from_colour([x, 120, 255]);
///     Object::new(0, material, 0.8, Pose::at(vec3(x.into(), 0.0, 0.0)))
/// };
/// let mut batch = Batch::new(vec![Mesh::sphere(8)], (0..200).map(ball).collect())?;
/// let mut balls = BatchRenderer::new(TechniqueName::Orphan);
///
/// // In each frame, and then in each of its passes:
/// batch.set_poses(new_poses)?;
/// balls.draw(pass, &batch)?;
/// # Ok(())
/// # }
/// ```
pub struct BatchRenderer {
    factory: TechniqueFactory,
    built: Option<Built>,
}

/// A technique, and what it was built for.
struct Built {
    technique: Box<dyn Technique>,
    renderer_id: u64,
    batch_id: u64,
    /// That of the poses which the technique holds.
    revision: Option<u64>,
}

impl BatchRenderer {
    /// One that uses this technique: a [`TechniqueName`](crate::TechniqueName), or [`TechniqueFactory::of`] your own.
    pub fn new(technique: impl Into<TechniqueFactory>) -> Self {
        Self {
            factory: technique.into(),
            built: None,
        }
    }

    /// Takes in the batch's poses, if they have changed. Drawing does this too; call it to do that work at another time.
    ///
    /// The technique is made anew for another renderer or another batch. If it cannot draw this batch on this driver,
    /// an [`Error::Unsupported`] says why.
    pub fn update(&mut self, renderer: &Renderer, batch: &Batch) -> Result<(), Error> {
        self.updated_technique(renderer, batch)?;
        Ok(())
    }

    /// Draws all of the objects.
    pub fn draw(&mut self, pass: &Pass, batch: &Batch) -> Result<(), Error> {
        let technique = self.updated_technique(pass.renderer(), batch)?;
        // An update may have drawn somewhere else.
        pass.bind_target();
        pass.set_solid_state()?;
        technique.draw(pass)
    }

    fn updated_technique(&mut self, renderer: &Renderer, batch: &Batch) -> Result<&mut dyn Technique, Error> {
        self.built
            .take_if(|built| built.renderer_id != renderer.id || built.batch_id != batch.id());
        let built = match &mut self.built {
            Some(built) => built,
            empty => empty.insert(Built {
                technique: self.factory.build(renderer, batch)?,
                renderer_id: renderer.id,
                batch_id: batch.id(),
                revision: None,
            }),
        };
        if built.revision != Some(batch.revision()) {
            // If it fails half way, the technique holds neither the old poses nor the new.
            built.revision = None;
            built.technique.update(batch)?;
            built.revision = Some(batch.revision());
        }
        Ok(&mut *built.technique)
    }
}
