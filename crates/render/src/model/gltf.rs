//! glTF 2.0, as text or binary, which the gltf crate parses.

use std::path::Path;

use base64::Engine;
use glam::{Mat3, Mat4, Vec3, vec2};
use gltf::accessor::DataType::{self, F32, U8, U16, U32};
use gltf::accessor::Dimensions;
use gltf::json::validation::Checked::Valid;
use gltf::mesh::Mode;
use gltf::{Accessor, Document, Gltf, Primitive, Semantic};

use super::{Geometry, MOST_BYTES, MOST_VERTICES, read_file, text};

/// A part is one primitive, placed by one node.
const MOST_PARTS: usize = 100_000;
/// A required extension with one of these in its name changes only the look, which is not read.
const LOOK_EXTENSIONS: [&str; 3] = ["_materials_", "_texture_", "_lights_"];
const BINARY_HEADER_BYTES: usize = 12;

/// Buffer files are looked for from `folder`.
pub(super) fn read(bytes: &[u8], folder: &Path) -> Result<Geometry, String> {
    let Gltf { document, blob } = parse(bytes)?;
    let document = checked(document.into_json())?;
    let buffers = buffers(&document, blob, folder, MOST_BYTES - bytes.len() as u64)?;
    let mut geometry = Geometry::default();
    for (primitive, model_from_part) in parts(&document)? {
        if !matches!(
            primitive.mode(),
            Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan
        ) {
            continue;
        }
        geometry.add(placed(read_part(&primitive, &buffers)?, model_from_part))?;
    }
    Ok(geometry)
}

fn parse(bytes: &[u8]) -> Result<Gltf, String> {
    let outcome = if let [b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d, ..] = *bytes {
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        if !(BINARY_HEADER_BYTES..=bytes.len()).contains(&length) {
            return Err(format!("it has {} bytes, but its header says {length}", bytes.len()));
        }
        Gltf::from_slice_without_validation(&bytes[..length])
    } else {
        Gltf::from_slice_without_validation(text(bytes).as_bytes())
    };
    outcome.map_err(|error| format!("it is not glTF 2.0: {error}"))
}

/// Drops what is not read, so that no extension of it is refused, and checks the rest.
fn checked(mut root: gltf::json::Root) -> Result<Document, String> {
    for name in std::mem::take(&mut root.extensions_required) {
        if !LOOK_EXTENSIONS.iter().any(|word| name.contains(word)) {
            return Err(format!(
                "it needs the extension {name:.60}; export it without that, and with no compression"
            ));
        }
    }
    root.animations.clear();
    root.images.clear();
    root.materials.clear();
    root.textures.clear();
    for primitive in root.meshes.iter_mut().flat_map(|mesh| &mut mesh.primitives) {
        primitive.material = None;
        primitive.attributes.retain(|semantic, _| matches!(semantic, Valid(_)));
        // The crate's own check follows these indices before it has checked them.
        let is_missing = |index: &usize| *index >= root.accessors.len();
        if let Some(index) = primitive
            .attributes
            .values()
            .map(|index| index.value())
            .find(is_missing)
        {
            return Err(format!("a mesh uses accessor {index}, which the file lacks"));
        }
    }
    Document::from_json(root).map_err(|error| format!("{:.300}", error.to_string()))
}

fn buffers(
    document: &Document,
    mut blob: Option<Vec<u8>>,
    folder: &Path,
    mut bytes_left: u64,
) -> Result<Vec<Vec<u8>>, String> {
    let mut buffers = Vec::new();
    for buffer in document.buffers() {
        let index = buffer.index();
        let gltf::buffer::Source::Uri(uri) = buffer.source() else {
            buffers.push(blob.take().ok_or(format!("buffer {index} has no data"))?);
            continue;
        };
        if uri.starts_with("data:") {
            let encoded = uri.split_once(";base64,").map(|(_, encoded)| encoded);
            let bytes = encoded.and_then(|encoded| base64::prelude::BASE64_STANDARD.decode(encoded).ok());
            buffers.push(bytes.ok_or(format!("buffer {index} is not valid base64"))?);
            continue;
        }
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        if uri.contains(':') || Path::new(&*name).has_root() {
            return Err(format!(
                "buffer {index} is at {uri:.100}; use a path from the model's folder, or export a .glb"
            ));
        }
        let bytes = read_file(&folder.join(&*name), bytes_left);
        let bytes = bytes.map_err(|reason| format!("its buffer file {name:.100}: {reason}"))?;
        bytes_left -= bytes.len() as u64;
        buffers.push(bytes);
    }
    Ok(buffers)
}

/// The default scene's primitives, each with its node's matrix. A file with no scene gives each mesh as it is.
fn parts(document: &Document) -> Result<Vec<(Primitive<'_>, Mat4)>, String> {
    let mut meshes = Vec::new();
    if let Some(scene) = document.default_scene().or(document.scenes().next()) {
        let mut is_placed = vec![false; document.nodes().len()];
        let mut waiting: Vec<_> = scene.nodes().map(|node| (node, Mat4::IDENTITY)).collect();
        while let Some((node, model_from_parent)) = waiting.pop() {
            if is_placed[node.index()] {
                return Err(format!("node {} is its own ancestor, or has two parents", node.index()));
            }
            is_placed[node.index()] = true;
            let model_from_node = model_from_parent * Mat4::from_cols_array_2d(&node.transform().matrix());
            waiting.extend(node.children().map(|child| (child, model_from_node)));
            if let Some(mesh) = node.mesh() {
                meshes.push((mesh, model_from_node));
            }
        }
    } else {
        meshes.extend(document.meshes().map(|mesh| (mesh, Mat4::IDENTITY)));
    }

    let mut parts = Vec::new();
    for (mesh, model_from_node) in meshes {
        parts.extend(mesh.primitives().map(|primitive| (primitive, model_from_node)));
        if parts.len() > MOST_PARTS {
            return Err(format!("it has more than {MOST_PARTS} parts; join some"));
        }
    }
    Ok(parts)
}

fn read_part(primitive: &Primitive, buffers: &[Vec<u8>]) -> Result<Geometry, String> {
    let accessors: [(_, _, &[DataType]); 4] = [
        (primitive.get(&Semantic::Positions), Dimensions::Vec3, &[F32]),
        (primitive.get(&Semantic::Normals), Dimensions::Vec3, &[F32]),
        (
            primitive.get(&Semantic::TexCoords(0)),
            Dimensions::Vec2,
            &[F32, U8, U16],
        ),
        (primitive.indices(), Dimensions::Scalar, &[U8, U16, U32]),
    ];
    for (accessor, dimensions, types) in accessors {
        if let Some(accessor) = accessor {
            check_accessor(&accessor, dimensions, types, buffers)
                .map_err(|reason| format!("accessor {} {reason}", accessor.index()))?;
        }
    }

    let reader = primitive.reader(|buffer| Some(&buffers[buffer.index()][..]));
    let mut part = Geometry::default();
    if let Some(positions) = reader.read_positions() {
        part.positions = positions.map(Vec3::from).collect();
    }
    if let Some(normals) = reader.read_normals() {
        part.normals = normals.map(Vec3::from).collect();
    }
    if let Some(uvs) = reader.read_tex_coords(0) {
        // In glTF, v grows downward.
        part.uvs = uvs.into_f32().map(|[u, v]| vec2(u, 1.0 - v)).collect();
    }
    let corners: Vec<u32> = match reader.read_indices() {
        Some(indices) => indices.into_u32().collect(),
        None => (0..part.positions.len() as u32).collect(),
    };
    part.indices = triangles(primitive.mode(), corners)?;
    Ok(part)
}

/// The crate's reader trusts an accessor's type, count and stride.
fn check_accessor(
    accessor: &Accessor,
    dimensions: Dimensions,
    types: &[DataType],
    buffers: &[Vec<u8>],
) -> Result<(), String> {
    if accessor.dimensions() != dimensions || !types.contains(&accessor.data_type()) {
        return Err("has the wrong type for its use".into());
    }
    let count = accessor.count();
    if !(1..=MOST_VERTICES).contains(&count) {
        return Err(format!("has {count} entries; use 1 to {MOST_VERTICES}"));
    }
    let (Some(view), None) = (accessor.view(), accessor.sparse()) else {
        return Err("is sparse; export the model without sparse accessors".into());
    };
    let stride = view.stride().unwrap_or(accessor.size());
    if stride < accessor.size() {
        return Err("has a stride that is shorter than an entry".into());
    }
    let end_in_view = accessor.offset().saturating_add(stride * (count - 1) + accessor.size());
    let end_of_view = view.offset().saturating_add(view.length());
    if end_in_view > view.length() || end_of_view > buffers[view.buffer().index()].len() {
        return Err("reaches past the end of its buffer".into());
    }
    Ok(())
}

/// A strip or a fan, as a plain list.
fn triangles(mode: Mode, corners: Vec<u32>) -> Result<Vec<u32>, String> {
    if corners.len() < 3 || (mode == Mode::Triangles && !corners.len().is_multiple_of(3)) {
        return Err(format!(
            "a part has {} corners, which make no whole triangles",
            corners.len()
        ));
    }
    if mode == Mode::Triangles {
        return Ok(corners);
    }
    let mut list = Vec::new();
    for (index, three) in corners.windows(3).enumerate() {
        list.extend(match mode {
            Mode::TriangleFan => [corners[0], three[1], three[2]],
            // Every other triangle of a strip runs backward.
            _ if index % 2 == 1 => [three[0], three[2], three[1]],
            _ => [three[0], three[1], three[2]],
        });
    }
    Ok(list)
}

fn placed(mut part: Geometry, model_from_part: Mat4) -> Geometry {
    for position in &mut part.positions {
        *position = model_from_part.transform_point3(*position);
    }
    // The inverse transpose, but for its length. Written as cross products, it exists for a flat part too.
    let axes = Mat3::from_mat4(model_from_part);
    let Mat3 { x_axis, y_axis, z_axis } = axes;
    let cofactors = Mat3::from_cols(y_axis.cross(z_axis), z_axis.cross(x_axis), x_axis.cross(y_axis));
    let is_mirrored = axes.determinant() < 0.0;
    for normal in &mut part.normals {
        *normal = cofactors * if is_mirrored { -*normal } else { *normal };
    }
    if is_mirrored {
        for triangle in part.indices.as_chunks_mut::<3>().0 {
            triangle.swap(1, 2);
        }
    }
    part
}
