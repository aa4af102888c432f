//! Model files as programs and people save them, good and bad.

use twinwell_render::Mesh;
use twinwell_render::glam::{Vec3, vec2, vec3};

const SQUARE_OBJ: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n";
/// The corners (0, 0, 0), (1, 0, 0) and (0, 1, 0).
const TRIANGLE_URI: &str = "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA";
const TRIANGLE_GLTF: &str = r#"{
    "asset": {"version": "2.0"},
    "scenes": [{"nodes": [0]}],
    "nodes": [{"translation": [0, 0, 5], "children": [1]}, {"mesh": 0, "scale": [2, 2, 2]}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "_HEAT": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "buffers": [{"uri": "the%20corners.bin", "byteLength": 36}]
}"#;

fn triangle_bytes() -> Vec<u8> {
    bytemuck::cast_slice(&[Vec3::ZERO, Vec3::X, Vec3::Y]).to_vec()
}

/// From a folder that also has the triangle's buffer file.
fn load(name: &str, bytes: impl AsRef<[u8]>) -> Result<Mesh, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("the corners.bin"), triangle_bytes()).unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    Mesh::load(folder.path().join(name)).map_err(|error| error.to_string())
}

fn glb() -> Vec<u8> {
    let mut json = TRIANGLE_GLTF.replace(r#""uri": "the%20corners.bin","#, "").into_bytes();
    json.resize(json.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let chunks = [
        &word(json.len())[..],
        b"JSON",
        &json,
        &word(36),
        b"BIN\0",
        &triangle_bytes(),
    ]
    .concat();
    [&b"glTF"[..], &word(2), &word(12 + chunks.len()), &chunks].concat()
}

#[test]
fn an_obj_reads_the_same_however_it_was_saved() {
    let square = load("a.obj", SQUARE_OBJ).unwrap();
    assert_eq!(square.indices(), [0, 1, 2, 0, 2, 3]);
    assert_eq!(square.positions()[2], vec3(1.0, 1.0, 0.0));
    assert_eq!(square.normals(), [Vec3::Z; 4]);

    let with_mark = format!("\u{feff}{}", SQUARE_OBJ.replace('\n', "\r\n"));
    let utf16: Vec<u8> = with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"# caf\xe9\nmtllib missing.mtl\nusemtl\no\n", SQUARE_OBJ.as_bytes()].concat();
    let untidy = "v 0 0 0 1 0 0\n  v\t1 0 0 1.0\nv 1e0 1 0 # top\nv 0 1 0\nl 1 2\nf -4/1 -3/1 \\\n -2/1 -1/1";
    for bytes in [
        with_mark.into_bytes(),
        SQUARE_OBJ.replace('\n', "\r").into(),
        utf16,
        latin1,
        untidy.into(),
    ] {
        assert_eq!(load("A.OBJ", bytes).as_ref(), Ok(&square));
    }
}

#[test]
fn an_obj_keeps_its_own_normals_and_uvs() {
    let text = SQUARE_OBJ.replace("f 1 2 3 4", "vt 0.25 1\nvn 0 3 0\nvn 0 0 0\nf 1/1/1 2/1/1 3/1/2");
    let mesh = load("a.obj", text).unwrap();
    assert_eq!(mesh.normals(), [Vec3::Y, Vec3::Y, Vec3::Z]);
    assert_eq!(mesh.uvs(), [vec2(0.25, 1.0); 3]);
}

#[test]
fn a_bad_obj_is_refused_with_its_line() {
    for (old, new, reason) in [
        ("v 1 0 0", "v 1,5 0 0", "line 2: `v` needs three numbers"),
        ("v 1 0 0", "v nan 0 0", "not finite"),
        ("3 4", "3 5", "line 5: a face uses `v` number 5, but 4 come before it"),
        ("f 1", "f 0", "line 5: a face uses `v` number 0"),
        ("f 1", "vt 0 0\nf 1/-3", "line 6: a face uses `vt` number -3"),
        ("3 4", "x", "line 5: a face's corner should be like 7"),
        ("3 4", "", "line 5: a face needs three corners"),
        ("f 1", "l 1", "it has no triangles"),
    ] {
        let error = load("a.obj", SQUARE_OBJ.replace(old, new)).unwrap_err();
        assert!(error.contains("a.obj") && error.contains(reason), "{error}");
    }
    let too_many = SQUARE_OBJ.replace("3 4", &"3 4 ".repeat(1_000_001));
    assert!(
        load("a.obj", too_many)
            .unwrap_err()
            .contains("more than 2000000 triangles")
    );
}

#[test]
fn a_gltf_is_placed_by_its_nodes_wherever_its_buffer_is() {
    let triangle = load("a.gltf", TRIANGLE_GLTF).unwrap();
    let corners = [vec3(0.0, 0.0, 5.0), vec3(2.0, 0.0, 5.0), vec3(0.0, 2.0, 5.0)];
    assert_eq!(triangle.positions(), corners);
    assert_eq!(triangle.normals(), [Vec3::Z; 3]);

    let embedded = TRIANGLE_GLTF.replace("the%20corners.bin", TRIANGLE_URI);
    let unlit = TRIANGLE_GLTF.replace(
        r#""asset""#,
        r#""extensionsRequired": ["KHR_materials_unlit"], "asset""#,
    );
    let strip = TRIANGLE_GLTF.replace(r#""attributes""#, r#""mode": 5, "attributes""#);
    for text in [embedded, unlit, strip, format!("\u{feff}{TRIANGLE_GLTF}")] {
        assert_eq!(load("a.gltf", text).as_ref(), Ok(&triangle));
    }
    assert_eq!(load("a.glb", glb()), Ok(triangle));
}

#[test]
fn a_mirrored_node_still_shows_its_front() {
    let mirrored = load("a.gltf", TRIANGLE_GLTF.replace("[2, 2, 2]", "[-1, 1, 1]")).unwrap();
    assert_eq!(mirrored.indices(), [0, 2, 1]);
    assert_eq!(mirrored.normals(), [Vec3::Z; 3]);
}

#[test]
fn a_bad_gltf_is_refused_with_the_cause() {
    let draco = r#""extensionsRequired": ["KHR_draco_mesh_compression"], "asset""#;
    for (old, new, reason) in [
        (r#""asset""#, draco, "needs the extension KHR_draco_mesh_compression"),
        (r#""asset":"#, "", "it is not glTF 2.0"),
        (
            r#""POSITION": 0"#,
            r#""POSITION": 9"#,
            "accessor 9, which the file lacks",
        ),
        (r#""mesh": 0"#, r#""mesh": 4"#, "nodes[1].mesh"),
        (r#""mesh": 0"#, r#""children": [0]"#, "node 0 is its own ancestor"),
        (r#""count": 3"#, r#""count": 0"#, "accessor 0 has 0 entries"),
        (r#""count": 3"#, r#""count": 2"#, "make no whole triangles"),
        (r#""count": 3"#, r#""count": 6"#, "past the end of its buffer"),
        (r#""buffer": 0"#, r#""buffer": 0, "byteStride": 4"#, "stride"),
        (r#""attributes""#, r#""indices": 0, "attributes""#, "wrong type"),
        (r#""attributes""#, r#""mode": 1, "attributes""#, "it has no triangles"),
        ("the%20corners", "lost", "its buffer file lost.bin"),
        ("the%20corners", "file:corners", "use a path from the model's folder"),
        ("the%20corners.bin", "data:;base64,?", "not valid base64"),
    ] {
        let error = load("a.gltf", TRIANGLE_GLTF.replace(old, new)).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_glb_that_is_cut_short_is_refused_and_a_changed_byte_never_panics() {
    let whole = glb();
    for index in 0..whole.len() {
        assert!(load("a.glb", &whole[..index]).is_err(), "{index}");
        for byte in [0, b'0', b'9'] {
            let mut changed = whole.clone();
            changed[index] = byte;
            if let Ok(mesh) = load("a.glb", changed) {
                assert_eq!(mesh.indices().len(), 3);
            }
        }
    }
}

#[test]
fn what_is_no_model_is_refused() {
    assert!(
        load("a.stl", "solid")
            .unwrap_err()
            .ends_with("must end in .obj, .gltf or .glb")
    );
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str| Mesh::load(folder.path().join(name)).unwrap_err().to_string();
    std::fs::create_dir(folder.path().join("folder.obj")).unwrap();
    assert!(refusal("folder.obj").ends_with("it is not a file"));
    assert!(refusal("missing.obj").contains("No such file"));
    let huge = std::fs::File::create(folder.path().join("huge.glb")).unwrap();
    huge.set_len(257 << 20).unwrap();
    assert!(refusal("huge.glb").ends_with("larger than 256 MiB"));
}
