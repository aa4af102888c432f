//! The ways to feed many instances: streams, blocks, storage, indirect draws and queries.

use twinwell_gl::glam::Vec3;
use twinwell_gl::{DrawCommand, Error, IndexBuffer, IndirectBuffer, OcclusionQuery, StreamBuffer, Streaming, Target};

use super::*;

const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const STREAMINGS: [Streaming; 4] = [
    Streaming::SubData,
    Streaming::Orphan,
    Streaming::Unsynchronised,
    Streaming::Persistent,
];

/// Covers the picture with each instance's colour, so the last one shows.
fn instance_program(gl: &Gl) -> Program {
    let vertex = "
        layout(location = 0) in vec2 a_position;
        layout(location = 1) in vec3 a_colour;
        out vec3 v_colour;
        void main() { v_colour = a_colour; gl_Position = vec4(a_position, 0.0, 1.0); }";
    let fragment = "in vec3 v_colour; out vec4 o_colour; void main() { o_colour = vec4(v_colour, 1.0); }";
    Program::new(gl, &ShaderSource::new("v", vertex), &ShaderSource::new("f", fragment)).unwrap()
}

/// An indexed cover with three instances: red, green and blue.
fn three_covers(gl: &Gl) -> VertexArray {
    let colours = Buffer::filled(gl, "colours", &Vec3::AXES).unwrap();
    let instanced = cover(gl).per_instance(&colours, &[Attribute::Floats(3)]).unwrap();
    instanced.indexed(&IndexBuffer::new(gl, "indices", &[0, 1, 2]).unwrap())
}

fn command(instances: std::ops::Range<usize>) -> DrawCommand {
    DrawCommand {
        corners: 0..3,
        instances,
    }
}

#[test]
fn a_stream_keeps_each_frame_for_the_draw_that_read_it() {
    let gl = Gl::headless().unwrap();
    let program = instance_program(&gl);
    for streaming in STREAMINGS {
        let mut stream = StreamBuffer::new(&gl, "colours", streaming, 2).unwrap();
        let covers = cover(&gl)
            .per_streamed_instance(&stream, &[Attribute::Floats(3)])
            .unwrap();
        // More frames than a ring has regions, and none is read back until all are sent.
        let mut targets = Vec::new();
        for frame in 0..8_u8 {
            let target = Target::offscreen(&gl, [3, 3], 0).unwrap();
            target.clear(Some([0.0; 3]));
            stream
                .write([Vec3::ONE, Vec3::X * f32::from(frame) / 255.0].into_iter())
                .unwrap();
            covers.draw(&program).unwrap();
            targets.push(target);
        }
        for (frame, target) in (0..).zip(targets) {
            assert_eq!(target.read().unwrap().get_pixel(1, 1).0, [frame, 0, 0], "{streaming:?}");
        }
        gl.check().unwrap();
    }
}

#[test]
fn a_stream_refuses_what_would_reach_past_its_contents() {
    let gl = Gl::headless().unwrap();
    let program = instance_program(&gl);
    for streaming in STREAMINGS {
        assert!(StreamBuffer::<Vec3>::new(&gl, "none", streaming, 0).is_err());
        assert!(StreamBuffer::<Vec3>::new(&gl, "huge", streaming, usize::MAX).is_err());
        let mut stream = StreamBuffer::new(&gl, "colours", streaming, 2).unwrap();
        assert!(
            cover(&gl)
                .per_streamed_instance(&stream, &[Attribute::Floats(4)])
                .is_err()
        );
        let covers = cover(&gl)
            .per_streamed_instance(&stream, &[Attribute::Floats(3)])
            .unwrap();
        let draw = |instances| covers.draw_instanced(&program, 0..3, instances);

        let while_writing = [Vec3::Y].into_iter().inspect(|_| assert!(draw(1).is_err()));
        stream.write(while_writing).unwrap();
        let error = stream.write(Vec3::AXES.into_iter()).unwrap_err().to_string();
        assert_eq!(
            error,
            "3 entries do not fit the buffer \"colours\", which was made for 2"
        );
        assert!(matches!(draw(2), Err(Error::OutOfBounds { held: 1, .. })));
        assert_eq!(colour_after(&gl, || draw(1).unwrap()), GREEN);
    }
}

#[test]
fn a_draw_starts_at_any_instance_with_or_without_a_base_instance() {
    for make_context in [Gl::headless, Gl::headless_es] {
        let gl = make_context().unwrap();
        let program = instance_program(&gl);
        let covers = three_covers(&gl);
        for (instances, colour) in [(1..2, GREEN), (1..3, BLUE), (0..1, RED), (2..2, BLACK)] {
            let draw = || covers.draw_instance_range(&program, 0..3, instances).unwrap();
            assert_eq!(colour_after(&gl, draw), colour);
        }
        let past_the_end = covers.draw_instance_range(&program, 0..3, 2..4);
        assert!(matches!(past_the_end, Err(Error::OutOfBounds { needed: 4, .. })));
    }
}

#[test]
fn a_uniform_block_reads_a_part_of_a_buffer_that_is_long_enough() {
    let gl = Gl::headless().unwrap();
    let program = program(&gl, "layout(std140) uniform Paint { vec4 u_colour; };", "u_colour.rgb");
    let start = gl.driver().block_alignment as usize;
    let floats = [vec![0.0_f32; start / 4], vec![0.0, 1.0, 0.0, 1.0]].concat();
    let buffer = Buffer::filled(&gl, "paints", &floats).unwrap();
    assert!(program.set_block("Pain", &buffer, 0).is_err());
    assert!(program.set_block("Paint", &buffer, 1).is_err());
    program.set_block("Paint", &buffer, start).unwrap();
    assert_eq!(colour_after(&gl, || cover(&gl).draw(&program).unwrap()), GREEN);

    buffer.upload(&floats[1..]);
    assert!(matches!(cover(&gl).draw(&program), Err(Error::CannotDraw { .. })));
}

#[test]
fn a_shader_stays_inside_its_storage() {
    let gl = Gl::headless().unwrap();
    let text = "
        layout(local_size_x = 4) in;
        #storage read uint given
        #storage write uint sums
        void main() { add_to_sums(gl_GlobalInvocationID.x, load_given(gl_GlobalInvocationID.x)); }";
    let program = Program::compute(&gl, &ShaderSource::new("sum.comp", text)).unwrap();
    let given = Buffer::filled(&gl, "given", &[1_u32, 10]).unwrap();
    let sums = Buffer::filled(&gl, "sums", &[0_u32; 3]).unwrap();
    program.set_storage("given", &given).unwrap();
    assert!(program.set_storage("sum", &sums).is_err());
    let unset = program.dispatch(2).unwrap_err().to_string();
    assert!(unset.ends_with("its storage sums has no buffer; call `set_storage`"));

    program.set_storage("sums", &sums).unwrap().dispatch(2).unwrap();
    assert_eq!(sums.read().unwrap(), [1_u32, 10, 60].map(u32::to_ne_bytes).concat());
    assert!(program.dispatch(65_536).is_err());
    assert!(cover(&gl).draw(&program).is_err());
    assert!(red_program(&gl).dispatch(1).is_err());
    sums.upload::<u32>(&[]);
    assert!(program.dispatch(1).is_err());

    let misspelt = Program::compute(&gl, &ShaderSource::new("bad.comp", "#storage reed uint given"));
    assert!(
        misspelt
            .err()
            .unwrap()
            .to_string()
            .contains("should be `#storage read TYPE NAME`")
    );
    gl.check().unwrap();
}

#[test]
fn an_indirect_draw_is_checked_and_counted_and_a_count_can_only_lower_it() {
    let gl = Gl::headless().unwrap();
    let program = instance_program(&gl);
    let covers = three_covers(&gl);
    let mut commands = IndirectBuffer::new(&gl, "commands").unwrap();
    commands.upload(&[command(0..1), command(1..3), command(2..4)]).unwrap();
    let before = gl.counters();
    assert_eq!(
        colour_after(&gl, || commands.draw(&covers, &program, 0..2).unwrap()),
        BLUE
    );

    let counts = Buffer::new(&gl, "counts").unwrap();
    for (given, colour) in [([u32::MAX, 0], RED), ([0, 1], GREEN), ([7, u32::MAX], BLUE)] {
        counts.upload(&given);
        let draw = || commands.draw_counted(&covers, &program, 0..2, &counts).unwrap();
        assert_eq!(colour_after(&gl, draw), colour);
    }
    assert_eq!(gl.counters().draw_calls - before.draw_calls, 4);
    assert_eq!(gl.counters().triangles - before.triangles, 3 + 1 + 1 + 3);

    let is_out_of_bounds = |outcome| matches!(outcome, Err(Error::OutOfBounds { .. }));
    assert!(is_out_of_bounds(commands.draw(&covers, &program, 0..3)));
    assert!(is_out_of_bounds(commands.draw(&covers, &program, 3..4)));
    counts.upload(&[1_u32]);
    assert!(is_out_of_bounds(commands.draw_counted(
        &covers,
        &program,
        0..2,
        &counts
    )));
    assert!(commands.draw(&cover(&gl), &red_program(&gl), 0..1).is_err());
}

#[test]
fn a_query_says_whether_a_pixel_passed() {
    let gl = Gl::headless().unwrap();
    let query = OcclusionQuery::new(&gl).unwrap();
    assert!(!query.any_passed());
    colour_after(&gl, || query.watch(|| cover(&gl).draw(&red_program(&gl)).unwrap()));
    assert!(query.any_passed());
    colour_after(&gl, || query.watch(|| {}));
    assert!(!query.any_passed());
}
