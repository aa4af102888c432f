//! A shader's inputs must be fed with what they expect.

use twinwell_gl::{Attribute, Buffer, Error, Gl, Program, ShaderSource};

use crate::{RED, colour_after, cover, red_program, vertex_array};

/// A red program with a second input, `a_more`, from which the expression `depth` gives a float.
fn with_input(gl: &Gl, glsl_type: &str, depth: &str) -> Program {
    let vertex = format!(
        "layout(location = 0) in vec2 a_position;
        layout(location = 1) in {glsl_type} a_more;
        void main() {{ gl_Position = vec4(a_position, {depth}, 1.0); }}"
    );
    let fragment = "out vec4 o_colour; void main() { o_colour = vec4(1.0, 0.0, 0.0, 1.0); }";
    Program::new(
        gl,
        &ShaderSource::new("a.vert", vertex),
        &ShaderSource::new("a.frag", fragment),
    )
    .unwrap()
}

#[track_caller]
fn assert_refused<T>(outcome: Result<T, Error>, words: &str) {
    let message = outcome.err().expect("it should fail").to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn an_input_that_is_used_needs_a_buffer_of_floats() {
    let gl = Gl::headless().unwrap();
    let float = with_input(&gl, "float", "a_more");
    assert_refused(
        cover(&gl).draw(&float),
        "no buffer feeds its input a_more at location 1",
    );
    let unused = with_input(&gl, "float", "float(gl_InstanceID)");
    assert_eq!(colour_after(&gl, || cover(&gl).draw(&unused).unwrap()), RED);

    let zeros = Buffer::filled(&gl, "zeros", &[0_i8; 4]).unwrap();
    let fed = cover(&gl).per_instance(&zeros, &[Attribute::Bytes(4)]).unwrap();
    assert_eq!(colour_after(&gl, || fed.draw(&float).unwrap()), RED);
    assert_refused(fed.draw(&with_input(&gl, "mat2", "a_more[1].x")), "at location 2");
    assert_refused(
        fed.draw(&with_input(&gl, "ivec3", "float(a_more.x)")),
        "a_more takes integers",
    );
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_buffer_must_hold_whole_entries() {
    let gl = Gl::headless().unwrap();
    let corners = Buffer::filled(&gl, "corners", &[[0.0_f32; 3]; 3]).unwrap();
    let outcome = vertex_array(&gl, &corners).draw(&red_program(&gl));
    assert_refused(outcome, "\"corners\" holds 36 bytes, which is no multiple of the 8");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_fragment_input_needs_a_vertex_output() {
    let gl = Gl::headless().unwrap();
    let vertex = ShaderSource::new(
        "a.vert",
        "out vec2 v_uv; void main() { v_uv = vec2(0.0); gl_Position = vec4(0.0); }",
    );
    let fragment = ShaderSource::new("a.frag", "in vec2 v_vu; out vec4 o; void main() { o = v_vu.xyxy; }");
    // A driver that notices has words of its own.
    assert_refused(Program::new(&gl, &vertex, &fragment), "v_vu");
}
