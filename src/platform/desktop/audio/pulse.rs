//! kira's output on Linux: a PulseAudio or PipeWire server, spoken to in pure Rust.

use std::os::unix::net::UnixStream;

use anyhow::{Context, Error, Result, anyhow};
use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::{self, ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

const SAMPLES_PER_SECOND: u32 = 48_000;
const BYTES_PER_FRAME: u32 = 8;
const COOKIE_BYTES: usize = 256;
const LATENCY_MS: u32 = 30;

pub struct Pulse {
    client: Client,
    stream: Option<PlaybackStream>,
}

fn connect() -> Result<Client> {
    let socket_path = pulseaudio::socket_path_from_env().context("there is no socket")?;
    let socket = UnixStream::connect(socket_path)?;
    // A server that trusts the user anyway, as PipeWire does, makes no cookie, but it still wants one of the right
    // length.
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
    Ok(Client::new_unix(c"Twinwell", socket, Some(cookie))?)
}

impl Backend for Pulse {
    type Settings = ();
    type Error = Error;

    fn setup((): (), _internal_buffer_size: usize) -> Result<(Self, u32)> {
        let client = connect().map_err(|error| {
            anyhow!(
                "no PulseAudio or PipeWire server answers ({error}); \
                 start one, or on Debian or Ubuntu install pipewire-pulse"
            )
        })?;
        Ok((Self { client, stream: None }, SAMPLES_PER_SECOND))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<()> {
        let mut params = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 2,
                sample_rate: SAMPLES_PER_SECOND,
            },
            channel_map: ChannelMap::stereo(),
            // The volume is the server's to choose. With flat volumes, a stream that asks for more than its output has
            // raises that output for every program.
            cvolume: None,
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            ..Default::default()
        };
        // Left to itself, the server would hold two seconds of sound.
        params.buffer_attr.target_length = SAMPLES_PER_SECOND / 1000 * LATENCY_MS * BYTES_PER_FRAME;
        params.flags.adjust_latency = true;
        let mut samples = Vec::new();
        let fill = move |bytes: &mut [u8]| {
            samples.resize(bytes.len() / BYTES_PER_FRAME as usize * 2, 0.0);
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
            for (bytes, sample) in bytes.chunks_exact_mut(size_of::<f32>()).zip(&samples) {
                bytes.copy_from_slice(&sample.to_le_bytes());
            }
            size_of_val(samples.as_slice())
        };
        let stream = pollster::block_on(self.client.create_playback_stream(params, fill.as_playback_source()))
            .map_err(|error| anyhow!("the sound server refused a stream ({error}); check that it has an output"))?;
        self.stream = Some(stream);
        Ok(())
    }
}
