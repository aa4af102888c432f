//! No draw reads past a buffer.

use twinwell_gl::{Attribute, Buffer, Error, Gl, IndexBuffer, VertexArray};

use crate::{BLACK, COVER, RED, colour_after, cover, red_program, vertex_array};

fn out_of_bounds(buffer: &str, needed: usize, held: usize) -> Result<(), Error> {
    Err(Error::OutOfBounds {
        buffer: buffer.into(),
        needed,
        held,
    })
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn an_index_past_the_vertices_is_refused_and_draws_nothing() {
    let gl = Gl::headless().unwrap();
    let program = red_program(&gl);
    let indices = IndexBuffer::new(&gl, "indices", &[0, 1, 2, 0, 3, 1]).unwrap();
    let triangles = cover(&gl).indexed(&indices);

    let refused = || assert_eq!(triangles.draw(&program), out_of_bounds("corners", 4, 3));
    assert_eq!(colour_after(&gl, refused), BLACK);
    assert_eq!(colour_after(&gl, || triangles.draw_range(&program, 0..3).unwrap()), RED);
    assert_eq!(triangles.draw_range(&program, 3..9), out_of_bounds("indices", 9, 6));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_check_follows_later_uploads_to_either_buffer() {
    let gl = Gl::headless().unwrap();
    let program = red_program(&gl);
    let corners = Buffer::filled(&gl, "corners", &COVER).unwrap();
    let indices = IndexBuffer::new(&gl, "indices", &[0, 1, 2]).unwrap();
    let triangle = vertex_array(&gl, &corners).indexed(&indices);

    corners.upload(&COVER[..2]);
    assert_eq!(triangle.draw(&program), out_of_bounds("corners", 3, 2));
    corners.upload(&COVER);
    indices.upload(&[0, 1, u32::MAX]).unwrap();
    assert_eq!(triangle.draw(&program), out_of_bounds("corners", 1 << 32, 3));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn making_an_index_buffer_leaves_the_bound_vertex_array_its_own() {
    let gl = Gl::headless().unwrap();
    let triangle = cover(&gl).indexed(&IndexBuffer::new(&gl, "indices", &[0, 1, 2]).unwrap());
    let _other = IndexBuffer::new(&gl, "other", &[0, 0, 0]).unwrap();
    assert_eq!(colour_after(&gl, || triangle.draw(&red_program(&gl)).unwrap()), RED);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn counts_of_vertices_and_instances_are_checked_against_every_buffer() {
    let gl = Gl::headless().unwrap();
    let program = red_program(&gl);
    assert_eq!(cover(&gl).draw_range(&program, 0..6), out_of_bounds("corners", 6, 3));

    let floats = |label, count| Buffer::filled(&gl, label, &vec![0.0_f32; count]).unwrap();
    let one_float = [Attribute::Floats(1)];
    let instanced = cover(&gl).per_instance(&floats("five", 5), &one_float).unwrap();
    assert_eq!(instanced.draw_instanced(&program, 0..3, 6), out_of_bounds("five", 6, 5));

    let instanced = instanced.with_divisor(2, &floats("two", 2), &one_float).unwrap();
    assert_eq!(instanced.draw(&program), out_of_bounds("two", 3, 2));
    assert_eq!(
        colour_after(&gl, || instanced.draw_instanced(&program, 0..3, 4).unwrap()),
        RED
    );
    assert_eq!((gl.counters().draw_calls, gl.counters().triangles), (1, 4));

    assert!(matches!(
        cover(&gl).draw_instanced(&program, 0..3, usize::MAX),
        Err(Error::Invalid(_))
    ));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn attributes_that_no_driver_could_read_are_refused() {
    let gl = Gl::headless().unwrap();
    let buffer = Buffer::new(&gl, "empty").unwrap();
    let layouts: [(&[Attribute], &str); 5] = [
        (&[], "at least 1 attribute"),
        (&[Attribute::Floats(1); 100], "at most"),
        (&[Attribute::Floats(0)], "1 to 4 components"),
        (&[Attribute::Bytes(5)], "1 to 4 components"),
        (&[Attribute::Bytes(3), Attribute::Floats(1)], "multiples of 4 bytes"),
    ];
    for (attributes, message) in layouts {
        let error = VertexArray::new(&gl)
            .unwrap()
            .per_vertex(&buffer, attributes)
            .err()
            .unwrap();
        assert!(error.to_string().contains(message), "{error}");
    }
    gl.check().unwrap();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn passes_with_one_name_are_added_up() {
    let gl = Gl::headless().unwrap();
    let program = red_program(&gl);
    let triangle = cover(&gl);
    colour_after(&gl, || {
        let ((), passes) = gl.passes_during(|| {
            for (name, instances) in [("a", 1), ("b", 10), ("a", 100)] {
                gl.begin_pass(name);
                triangle.draw_instanced(&program, 0..3, instances).unwrap();
            }
        });
        let costs: Vec<_> = passes
            .iter()
            .map(|pass| (pass.name, pass.draw_calls, pass.triangles))
            .collect();
        assert_eq!(costs, [("a", 2, 101), ("b", 1, 10)]);
    });
}
